//! A running program, watched until it ends or passes a limit.

use crate::header::Limits;
use crate::platform;
use crate::report::Verdict;
use anyhow::{Context, Result};
use process_wrap::std::ChildWrapper;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::process::{self, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

/// The most that a program may write to standard output, and to standard error.
pub const OUTPUT_LIMIT: u64 = 128 << 20;
/// How long past its time limit a program lives, so that a slow start is not held against it.
const GRACE: Duration = Duration::from_millis(200);
/// How much of the end of standard error a report keeps.
const ERROR_TAIL: u64 = 2000;

/// What a run used.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// CPU time, or the time on the clock if the program was killed.
    pub time: Duration,
    /// Peak resident memory.
    pub memory_bytes: u64,
}

/// How a program ended.
pub struct Exit {
    pub usage: Usage,
    /// The limit that it passed, or its crash.
    pub fault: Option<Verdict>,
    /// The end of its standard error.
    pub errors: String,
}

/// Children live here, not in their `Process`, so that an interrupt can reach them.
fn children() -> MutexGuard<'static, BTreeMap<u32, Box<dyn ChildWrapper>>> {
    static CHILDREN: Mutex<BTreeMap<u32, Box<dyn ChildWrapper>>> = Mutex::new(BTreeMap::new());
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every program being judged and exits. Call it on Ctrl-C, which the programs do not hear.
pub fn kill_all_and_exit(code: i32) -> ! {
    let mut children = children();
    for child in children.values_mut() {
        child.start_kill().ok();
    }
    process::exit(code)
}

/// Dropping it kills the program and all that the program started.
pub struct Process {
    id: u32,
    limits: Limits,
    started: Instant,
    errors: File,
    output: Option<File>,
    killed_for: Option<Verdict>,
    reaped: bool,
}

/// Where standard output goes.
pub enum Output<'a> {
    /// To a file, whose size is watched.
    File(&'a File),
    Pipe(Stdio),
}

impl Process {
    pub fn start(
        mut command: Command,
        input: Stdio,
        output: Output,
        limits: Limits,
    ) -> Result<Self> {
        let name = command.get_program().to_string_lossy().into_owned();
        let errors = tempfile::tempfile()?;
        let (stdout, output) = match output {
            Output::File(file) => (file.try_clone()?.into(), Some(file.try_clone()?)),
            Output::Pipe(pipe) => (pipe, None),
        };
        command.stdin(input).stdout(stdout).stderr(errors.try_clone()?);
        let mut children = children();
        let child = platform::contain(command, limits.memory_bytes)?
            .spawn()
            .with_context(|| format!("cannot run {name}"))?;
        let id = child.id();
        children.insert(id, child);
        let started = Instant::now();
        Ok(Self { id, limits, started, errors, output, killed_for: None, reaped: false })
    }

    pub fn wait(mut self) -> Result<Exit> {
        loop {
            if let Some(exit) = self.poll()? {
                return Ok(exit);
            }
            self.pause();
        }
    }

    /// Sleeps between polls: briefly at first, as most runs end within milliseconds.
    pub fn pause(&self) {
        let pause = self.started.elapsed() / 10;
        thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(5)));
    }

    /// The exit, if the program has ended. Kills it if it is past a limit.
    pub fn poll(&mut self) -> Result<Option<Exit>> {
        let Some(ended) = self.try_reap()? else {
            if self.flooded()? {
                self.kill_for(Verdict::OutputLimit);
            } else if self.started.elapsed() > self.limits.time + GRACE {
                self.kill_for(Verdict::TimeLimit);
            }
            return Ok(None);
        };
        let cpu = ended.rusage.utime + ended.rusage.stime;
        let time = if self.killed_for.is_some() { self.started.elapsed() } else { cpu };
        let usage = Usage { time, memory_bytes: ended.rusage.maxrss };
        let fault = if self.flooded()? {
            Some(Verdict::OutputLimit)
        } else if usage.memory_bytes > self.limits.memory_bytes {
            Some(Verdict::MemoryLimit)
        } else if usage.time > self.limits.time {
            Some(Verdict::TimeLimit)
        } else {
            (!ended.status.success()).then_some(Verdict::Crash(ended.status))
        };
        Ok(Some(Exit {
            usage,
            fault: self.killed_for.take().or(fault),
            errors: self.error_tail()?,
        }))
    }

    /// Kills the program. Its exit will carry the first verdict given here.
    pub fn kill_for(&mut self, verdict: Verdict) {
        self.killed_for.get_or_insert(verdict);
        self.kill();
    }

    fn kill(&self) {
        // This fails only when nothing is left to kill.
        children().get_mut(&self.id).map(|child| child.start_kill());
    }

    fn try_reap(&mut self) -> Result<Option<ResUse>> {
        let mut children = children();
        let child = children.get_mut(&self.id).context("the program is not running")?;
        // SAFETY: the bare child is only reaped. The wrapper is never asked to wait afterwards.
        let child =
            unsafe { child.try_inner_child_mut() }.context("the program is not a process")?;
        let ended = child.try_wait4()?;
        self.reaped = ended.is_some();
        Ok(ended)
    }

    fn flooded(&self) -> Result<bool> {
        for file in self.output.iter().chain([&self.errors]) {
            if file.metadata()?.len() > OUTPUT_LIMIT {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn error_tail(&mut self) -> Result<String> {
        self.errors
            .seek(SeekFrom::Start(self.errors.metadata()?.len().saturating_sub(ERROR_TAIL)))?;
        let mut tail = Vec::new();
        (&self.errors).take(ERROR_TAIL).read_to_end(&mut tail)?;
        Ok(String::from_utf8_lossy(&tail).trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let child = children().remove(&self.id);
        if let Some(mut child) = child.filter(|_| !self.reaped) {
            child.wait().ok();
        }
    }
}
