//! Times the libraries beside their rivals, and whole programs against their judges' limits.
//!
//! Each argument selects the jobs whose names start with it. The exit code is 0 only if every
//! answer agrees and every job is as fast as it needs to be.

mod job;
mod jobs;
mod programs;
mod race;

use anyhow::{Result, ensure};
use std::env;

fn main() -> Result<()> {
    let prefixes: Vec<String> = env::args().skip(1).collect();
    let (mut jobs, mut problems) = (jobs::all(), programs::problems()?);
    let names: Vec<String> = jobs
        .iter()
        .map(|job| job.name.clone())
        .chain(problems.iter().map(programs::name))
        .collect();
    if prefixes == ["--list"] {
        println!("{}", names.join("\n"));
        return Ok(());
    }
    for prefix in &prefixes {
        ensure!(
            names.iter().any(|name| name.starts_with(prefix)),
            "no job starts with {prefix:?}; --list names them all"
        );
    }
    let wanted =
        |name: &str| prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix));
    jobs.retain(|job| wanted(&job.name));
    problems.retain(|problem| wanted(&programs::name(problem)));

    let mut failures = 0;
    if !jobs.is_empty() {
        println!("{}", job::HEADER);
        failures += jobs.iter().filter(|job| !job.report()).count();
    }
    if !problems.is_empty() {
        failures += programs::report(&problems)?;
    }
    ensure!(failures == 0, "{failures} rows are wrong or too slow");
    Ok(())
}
