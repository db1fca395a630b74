//! `cargo contest new --listen`.

use super::companion::{Batch, Task};
use super::draft::Shelf;
use super::http::{self, Refusal};
use crate::files::numbered;
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::thread;

/// Saves the problems that arrive, until every batch that has begun is whole.
pub fn run(shelf: Shelf, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
        format!("cannot listen on port {port}; another tool may hold it, see --port")
    })?;
    eprintln!(
        "listening on {}: click Competitive Companion on a problem or a contest",
        listener.local_addr()?
    );

    // Each connection is read on its own thread, so that a silent one holds up no other.
    let (sender, tasks) = mpsc::channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            thread::spawn(move || receive(stream, &sender));
        }
    });

    let mut awaited = HashMap::new();
    for (task, stream) in tasks {
        let Batch { id, size } = task.batch.clone().unwrap_or(Batch { id: String::new(), size: 1 });
        let saved = save(&shelf, task);
        // The problem is saved whether or not the browser waits to hear it.
        http::respond(&stream, if saved.is_ok() { 200 } else { 500 }, "").ok();
        saved?;
        let left = awaited.entry(id).or_insert(size);
        *left = left.saturating_sub(1);
        if awaited.values().all(|&left| left == 0) {
            break;
        }
    }
    Ok(())
}

fn receive(stream: TcpStream, tasks: &Sender<(Task, TcpStream)>) {
    let task = http::read_post(&stream).and_then(|body| {
        serde_json::from_slice(&body)
            .map_err(|error| Refusal(400, format!("it is not a problem: {error}")))
    });
    match task {
        Ok(task) => drop(tasks.send((task, stream))),
        Err(Refusal(status, reason)) => {
            eprintln!("refused a request: {reason}");
            http::respond(&stream, status, &reason).and_then(|()| http::drain(&stream)).ok();
        }
    }
}

/// Saves the problem under its ID, numbered if another problem has that ID.
fn save(shelf: &Shelf, task: Task) -> Result<()> {
    let stem = task.id();
    let draft = task.draft();
    for id in numbered(&stem) {
        if draft.url.is_some() && shelf.url_of(&id) == draft.url {
            eprintln!("kept {id}, which exists already");
            break;
        }
        if shelf.admit(&id).is_ok() && !shelf.has_folder(&id) {
            return shelf.add(&id, &draft);
        }
    }
    Ok(())
}
