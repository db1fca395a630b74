//! `cargo contest test`.

use crate::files::shown;
use crate::project::Solution;
use anyhow::{Context, Result, ensure};
use judge::{Case, Judge, Program, Referee};
use std::io::{self, Write};
use std::path::PathBuf;

/// Build a solution and run it on its samples
#[derive(clap::Args)]
pub struct Test {
    /// A binary of this project, or the path of its source
    id: String,
    /// Run the cases in this folder instead: NAME.in with NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Let `COMMAND INPUT ACTUAL EXPECTED` decide on each output
    #[arg(long, value_name = "COMMAND")]
    checker: Option<String>,
    /// Let the solution talk with `COMMAND INPUT`
    #[arg(long, value_name = "COMMAND", conflicts_with = "checker")]
    interactor: Option<String>,
}

impl Test {
    pub fn run(self) -> Result<()> {
        let solution = Solution::find(&self.id)?;
        let (cases, folder) = match self.cases {
            Some(folder) => (Case::all_in(&folder)?, folder),
            None => (solution.problem.samples()?, solution.problem.samples_folder()),
        };
        ensure!(!cases.is_empty(), "there are no cases in {}: add 1.in and 1.out", shown(&folder));
        let mut judge = solution.judge()?;
        if let Some(checker) = &self.checker {
            judge.referee = Referee::Checker(program(checker, &solution)?);
        }
        if let Some(interactor) = &self.interactor {
            judge.referee = Referee::Interactor(program(interactor, &solution)?);
        }
        run_cases(&judge, &solution.build()?, &cases, io::stdout())
    }
}

/// Reports on each case. It is an error unless all pass.
pub fn run_cases(
    judge: &Judge,
    program: &Program,
    cases: &[Case],
    mut log: impl Write,
) -> Result<()> {
    let mut failed = 0;
    for case in cases {
        let report = judge.run(program, case);
        failed += usize::from(!report.as_ref().is_ok_and(|report| report.accepted()));
        match report {
            Ok(report) => writeln!(log, "{}: {report}", case.name)?,
            Err(error) => writeln!(log, "{}: not judged: {error:#}", case.name)?,
        }
    }
    ensure!(failed == 0, "{failed} of {} cases failed (limits: {})", cases.len(), judge.limits);
    Ok(writeln!(log, "{0} of {0} cases passed", cases.len())?)
}

/// Splits `command` into words as a shell would, but starts no shell. The first word may name
/// a binary of the solution's project, or the source of one, which is then built.
pub fn program(command: &str, solution: &Solution) -> Result<Program> {
    let words =
        shell_words::split(command).with_context(|| format!("in the command {command:?}"))?;
    let (name, arguments) = words.split_first().context("the command is empty")?;
    let program = match solution.project.solution(name)? {
        Some(binary) => binary.build()?,
        None if name.ends_with(".rs") => Solution::find(name)?.build()?,
        None => Program::new(name),
    };
    Ok(program.with(arguments))
}
