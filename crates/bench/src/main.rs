//! Times the libraries beside their rivals. Each argument selects the jobs whose names start with it.

mod job;
mod jobs;
mod programs;
mod race;

use std::process::ExitCode;

fn main() -> ExitCode {
    let prefixes: Vec<String> = std::env::args().skip(1).collect();
    let wanted =
        |name: &str| prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix));
    println!("{}", job::HEADER);
    let failures = jobs::all().iter().filter(|job| wanted(&job.name) && !job.report()).count();
    ExitCode::from(u8::from(failures > 0))
}
