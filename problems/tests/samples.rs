//! One test for each sample of each problem, found from the folders.
//!
//! If `JUDGE_DATA` names a folder, the cases in `JUDGE_DATA/ID/` become tests too.

use anyhow::{Result, ensure};
use judge::{Case, Problem, Program};
use libtest_mimic::{Arguments, Trial};
use std::env;
use std::path::Path;

/// These builds are not optimised. The benchmark holds optimised ones to the real limits.
const SLOWDOWN: u32 = 20;

fn main() -> Result<()> {
    let mut trials = Vec::new();
    for problem in Problem::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin"))? {
        trials.push(trial(&problem, "has_a_header_and_samples", is_complete));
        let mut cases: Vec<_> =
            problem.samples()?.into_iter().map(|case| ("sample", case)).collect();
        let data = env::var_os("JUDGE_DATA").map(|data| Path::new(&data).join(problem.id()));
        if let Some(data) = data.filter(|data| data.exists()) {
            cases.extend(Case::all_in(&data)?.into_iter().map(|case| ("judge_data", case)));
        }
        for (kind, case) in cases {
            let name = format!("{kind}_{}", case.name);
            trials.push(trial(&problem, &name, move |problem| passes(problem, &case)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn trial(
    problem: &Problem,
    name: &str,
    test: impl FnOnce(&Problem) -> Result<()> + Send + 'static,
) -> Trial {
    let problem = problem.clone();
    Trial::test(format!("{}::{name}", problem.id()), move || {
        Ok(test(&problem).map_err(|error| format!("{error:#}"))?)
    })
}

fn is_complete(problem: &Problem) -> Result<()> {
    let header = &problem.header;
    ensure!(header.title.is_some(), "the header has no title");
    ensure!(header.url.is_some(), "the header has no `URL:` line");
    ensure!(header.limits.is_some(), "the header has no `Limits:` line");
    ensure!(!problem.samples()?.is_empty(), "there is no sample");
    Ok(())
}

fn passes(problem: &Problem, case: &Case) -> Result<()> {
    let mut judge = problem.judge(env!("CARGO_TARGET_TMPDIR").as_ref())?;
    judge.limits.time *= SLOWDOWN;
    // Cargo puts all of a package's binaries in one folder.
    let executable = Path::new(env!("CARGO_BIN_EXE_p2917")).with_file_name(problem.id());
    let report = judge.run(&Program::new(executable), case)?;
    ensure!(report.accepted(), "{report}");
    Ok(())
}
