//! `cargo contest stress`.

use crate::files::{create, numbered, shown};
use crate::project::Solution;
use crate::test::program;
use anyhow::{Result, bail, ensure};
use judge::{Case, Limits, Program, Referee, Run};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// How many characters of a failing input are shown. All of it is saved.
const SHOWN: usize = 2000;

/// Compare a solution with another on generated inputs
#[derive(clap::Args)]
pub struct Stress {
    /// The solution to test: a binary of this project, or the path of its source
    id: String,
    /// The solution to trust, such as a brute force: another ID, or a command like 'python3 slow.py'
    #[arg(long, value_name = "ID2")]
    against: String,
    /// Prints an input, given a seed as its last argument. It may start with a binary of this project
    #[arg(long, value_name = "COMMAND")]
    generator: String,
    /// Let `COMMAND INPUT ACTUAL EXPECTED` decide on each output
    #[arg(long, value_name = "COMMAND")]
    checker: Option<String>,
    /// Try the seeds 1 to N
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
}

impl Stress {
    pub fn run(self) -> Result<()> {
        let solution = Solution::find(&self.id)?;
        let mut judge = solution.judge()?;
        ensure!(
            !matches!(judge.referee, Referee::Interactor(_)),
            "{} is interactive, so it has no output to compare: use `cargo contest test`",
            self.id
        );
        let (trusted, trusted_limits) = self.trusted(&solution, judge.limits)?;
        if let Some(checker) = &self.checker {
            judge.referee = Referee::Checker(program(checker, &solution)?);
        }
        let (generator, tested) = (program(&self.generator, &solution)?, solution.build()?);

        let scratch = tempfile::tempdir()?;
        let [printed, input, answer] =
            ["printed", "input", "answer"].map(|name| scratch.path().join(name));
        let mut varied = false;
        for seed in 1..=self.rounds {
            if io::stderr().is_terminal() {
                // Whatever is printed next is longer, and covers this.
                eprint!("seed {seed}\r");
            }
            let Run { report, output } =
                generator.with([seed.to_string()]).run(None, Limits::ASSISTANT)?;
            ensure!(report.accepted(), "the generator failed on seed {seed}: {report}");
            ensure!(!output.is_empty(), "the generator printed nothing on seed {seed}");
            varied = varied || seed > 1 && fs::read(&printed)? != output;
            fs::write(&printed, output)?;
            fs::write(&input, judge::read_text(&printed)?)?;

            let expected = trusted.run(Some(&input), trusted_limits)?;
            let (culprit, report, answer) = if expected.report.accepted() {
                fs::write(&answer, expected.output)?;
                let case = Case {
                    name: seed.to_string(),
                    input: input.clone(),
                    answer: Some(answer.clone()),
                };
                (&self.id, judge.run(&tested, &case)?, Some(answer.as_path()))
            } else {
                (&self.against, expected.report, None)
            };
            if !report.accepted() {
                let saved = save(&solution.problem.samples_folder(), seed, &input, answer)?;
                writeln!(
                    io::stdout(),
                    "{culprit} on seed {seed}: {report}\ninput:\n{}",
                    start_of(&input)?
                )?;
                let hint = if answer.is_some() { "" } else { ", which still needs its answer" };
                bail!("{culprit} failed; the case is saved as {saved}{hint}");
            }
        }
        if !varied && self.rounds > 1 {
            eprintln!("warning: every seed gave the same input");
        }
        Ok(writeln!(io::stdout(), "no difference in {} rounds", self.rounds)?)
    }

    /// The program to trust, and its limits.
    fn trusted(&self, solution: &Solution, limits: Limits) -> Result<(Program, Limits)> {
        let is_source = Path::new(&self.against).is_dir() || self.against.ends_with(".rs");
        // The name of a binary has neither.
        if self.against.contains([' ', '/']) && !is_source {
            return Ok((program(&self.against, solution)?, Limits::ASSISTANT));
        }
        let reference = Solution::find(&self.against)?;
        Ok((reference.build()?, reference.problem.header.limits.unwrap_or(limits)))
    }
}

/// Saves the case under a free name, unless it is there already, and returns its input's path.
fn save(folder: &Path, seed: u64, input: &Path, answer: Option<&Path>) -> Result<String> {
    let contents = [("in", Some(fs::read(input)?)), ("out", answer.map(fs::read).transpose()?)];
    let fits = |stem: &Path| {
        contents.iter().all(|(extension, new)| {
            fs::read(stem.with_extension(extension))
                .ok()
                .is_none_or(|old| Some(&old) == new.as_ref())
        })
    };
    let stem = format!("stress-{seed}");
    let stem = numbered(&stem)
        .map(|name| folder.join(name))
        .find(|stem| fits(stem))
        .expect("names never run out");
    for (extension, new) in &contents {
        let path = stem.with_extension(extension);
        if let Some(new) = new.as_ref().filter(|_| !path.exists()) {
            create(&path, new)?;
        }
    }
    Ok(shown(&stem.with_extension("in")))
}

fn start_of(input: &Path) -> Result<String> {
    let text = fs::read_to_string(input)?;
    Ok(match text.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("{}… ({} bytes in all)", &text[..cut], text.len()),
        None => text.trim_end().to_owned(),
    })
}
