//! `cargo explore`, run as users run it.

mod formulas;
mod games;
mod plots;
mod tables;

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// The command, with `arguments` split at spaces.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-explore"));
    command.arg("explore").args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(mut command: Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    // A refusal may come before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// The standard output of a run that succeeds.
#[track_caller]
fn explore(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(command(arguments), input);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Asserts that a run fails without a panic, prints nothing, and gives `words` as the cause.
#[track_caller]
fn assert_refused(arguments: &str, input: impl AsRef<[u8]>, words: &str) {
    let output = run(command(arguments), input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(1 | 2)),
        "{arguments}: {}, {message}",
        output.status
    );
    assert!(output.stdout.is_empty() && message.contains(words), "no {words:?} in: {message}");
}

#[track_caller]
fn patterns(arguments: &str, input: &str) -> Vec<serde_json::Value> {
    let text = explore(&format!("{arguments} --json"), input);
    serde_json::from_str::<serde_json::Value>(&text).unwrap()["patterns"]
        .as_array()
        .unwrap()
        .clone()
}
