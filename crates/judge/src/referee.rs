//! Deciding whether a run was right.

use crate::text::{read_text, temporary};
use crate::{Case, Limits, Program, Report, Run, Verdict, compare, interaction};
use anyhow::{Context, Result, bail};
use std::path::Path;
use std::time::Duration;

/// Who decides on an output. A checker or an interactor accepts by exiting with 0.
#[derive(Clone, Debug, Default)]
pub enum Referee {
    /// The output must be the answer, line by line.
    #[default]
    Compare,
    /// Called as `checker INPUT ACTUAL EXPECTED`.
    Checker(Program),
    /// Called as `interactor INPUT`, and talks with the solution.
    Interactor(Program),
}

/// The limits and the referee of one problem.
#[derive(Clone, Debug, Default)]
pub struct Judge {
    pub limits: Limits,
    pub referee: Referee,
}

impl Limits {
    /// For checkers, interactors and generators: generous, but they too must end.
    pub const ASSISTANT: Self = Self { time: Duration::from_secs(60), memory_bytes: 4 << 30 };
}

impl Judge {
    /// Runs `solution` on `case`. An error is a fault of the case or the referee.
    pub fn run(&self, solution: &Program, case: &Case) -> Result<Report> {
        let input = temporary(read_text(&case.input)?)?;
        let checker = match &self.referee {
            Referee::Compare => None,
            Referee::Checker(checker) => Some(checker),
            Referee::Interactor(interactor) => {
                return interaction::run(solution, &interactor.with([input.path()]), self.limits);
            }
        };
        let Run { mut report, output } = solution.run(Some(input.path()), self.limits)?;
        // Read only now: memory that we hold during the run would count as the solution's.
        let answer = case.answer.as_deref().map(read_text).transpose()?;
        if report.accepted() {
            let objection = match checker {
                Some(checker) => ask(checker, input.path(), &output, &answer.unwrap_or_default())?,
                None => {
                    let answer = answer.with_context(|| {
                        format!(
                            "{} has no answer: {}.out is missing",
                            case.input.display(),
                            case.name
                        )
                    })?;
                    compare::first_difference(&answer, &String::from_utf8_lossy(&output))
                }
            };
            report.verdict = objection.map_or(Verdict::Accepted, Verdict::WrongAnswer);
        }
        Ok(report)
    }
}

/// The checker's objection, if it has one.
fn ask(checker: &Program, input: &Path, actual: &[u8], expected: &str) -> Result<Option<String>> {
    let (actual, expected) = (temporary(actual)?, temporary(expected)?);
    let checker = checker.with([input, actual.path(), expected.path()]);
    objection("checker", checker.run(None, Limits::ASSISTANT)?.report)
}

/// Reads the exit of a checker or an interactor.
pub(crate) fn objection(role: &str, report: Report) -> Result<Option<String>> {
    match report.verdict {
        Verdict::Accepted => Ok(None),
        Verdict::Crash(status) if report.errors.is_empty() => {
            Ok(Some(format!("the {role} gave no reason ({status})")))
        }
        Verdict::Crash(_) => Ok(Some(report.errors)),
        _ => bail!("the {role} failed: {report}"),
    }
}
