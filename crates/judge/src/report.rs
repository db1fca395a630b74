//! What came of a run.

use crate::header::MB;
use crate::process::{Exit, Usage};
use std::fmt;
use std::process::ExitStatus;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// With the first difference, or the checker's or interactor's reason.
    WrongAnswer(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash(ExitStatus),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accepted => f.write_str("accepted"),
            Self::WrongAnswer(_) => f.write_str("wrong answer"),
            Self::TimeLimit => f.write_str("time limit"),
            Self::MemoryLimit => f.write_str("memory limit"),
            Self::OutputLimit => f.write_str("output limit"),
            Self::Crash(status) => write!(f, "crash ({status})"),
        }
    }
}

/// Prints as one line, with the reason for a failure indented below it.
#[derive(Clone, Debug)]
pub struct Report {
    pub verdict: Verdict,
    pub usage: Usage,
    /// The end of the program's standard error.
    pub errors: String,
}

impl Report {
    pub fn accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl From<Exit> for Report {
    fn from(Exit { usage, fault, errors }: Exit) -> Self {
        Self { verdict: fault.unwrap_or(Verdict::Accepted), usage, errors }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let megabytes = self.usage.memory_bytes as f64 / MB as f64;
        write!(f, "{}, {} ms, {megabytes:.1} MB", self.verdict, self.usage.time.as_millis())?;
        let (reason, errors) = match &self.verdict {
            Verdict::WrongAnswer(reason) => (reason.as_str(), self.errors.as_str()),
            Verdict::Crash(_) => ("", self.errors.as_str()),
            _ => ("", ""),
        };
        reason.lines().chain(errors.lines()).try_for_each(|line| write!(f, "\n    {line}"))
    }
}
