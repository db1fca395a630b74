//! A solution and an interactor, talking through pipes.

use crate::process::Output;
use crate::referee::objection;
use crate::{Limits, Program, Report, Verdict};
use anyhow::Result;
use std::io;

pub fn run(solution: &Program, interactor: &Program, limits: Limits) -> Result<Report> {
    let (from_interactor, to_solution) = io::pipe()?;
    let (from_solution, to_interactor) = io::pipe()?;
    // When one side dies the other would trip over the closed pipe. We keep each side's ends open
    // until we have seen it end, so that the blame goes to whoever failed first.
    let solution_ends = (from_interactor.try_clone()?, to_interactor.try_clone()?);
    let interactor_ends = (from_solution.try_clone()?, to_solution.try_clone()?);
    let mut interactor = interactor.start(
        from_solution.into(),
        Output::Pipe(to_solution.into()),
        Limits::ASSISTANT,
    )?;
    let mut solution =
        solution.start(from_interactor.into(), Output::Pipe(to_interactor.into()), limits)?;

    let (mut report, objection) = loop {
        if let Some(exit) = solution.poll()? {
            let report = Report::from(exit);
            if !report.accepted() {
                return Ok(report);
            }
            drop((solution, solution_ends));
            break (report, objection("interactor", interactor.wait()?.into())?);
        }
        if let Some(exit) = interactor.poll()? {
            let objection = objection("interactor", exit.into())?;
            if let Some(reason) = &objection {
                solution.kill_for(Verdict::WrongAnswer(reason.clone()));
            }
            drop(interactor_ends);
            break (solution.wait()?.into(), objection);
        }
        solution.pause();
    };
    if let Some(reason) = objection {
        report.verdict = Verdict::WrongAnswer(reason);
    }
    Ok(report)
}
