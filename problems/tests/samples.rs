//! One test for each sample of each problem, found from the folders.
//!
//! If `JUDGE_DATA` names a folder, the cases in `JUDGE_DATA/ID/` become tests too.

use anyhow::{Context, Result, ensure};
use judge::{Case, Limits, Problem, Program, Run, Verdict};
use libtest_mimic::{Arguments, Trial};
use std::path::Path;
use std::{env, fs};

/// These builds are not optimised. The benchmark holds optimised ones to the real limits.
const SLOWDOWN: u32 = 20;

fn main() -> Result<()> {
    let mut trials = Vec::new();
    for problem in Problem::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin"))? {
        trials.push(trial(&problem, "has_a_header_and_samples", is_complete));
        if !problem.folder().join("interactor.rs").exists() {
            trials.push(trial(&problem, "reads_untidy_input", reads_untidy_input));
            trials.push(trial(&problem, "refuses_broken_input", refuses_broken_input));
        }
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
    trials.push(Trial::test("codeforces-142d::refuses_a_short_row", || {
        Ok(refuses("codeforces-142d", "2 3 1\nR-G\nRG")?)
    }));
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
    let report = judge.run(&program(&problem.id()), case)?;
    ensure!(report.accepted(), "{report}");
    Ok(())
}

fn reads_untidy_input(problem: &Problem) -> Result<()> {
    let clean = first_input(problem)?;
    let untidy = format!("\n {}", clean.trim_end()).replace(' ', "  ").replace('\n', " \r\n\r\n");
    let (clean, untidy) = (run(&problem.id(), &clean)?, run(&problem.id(), &untidy)?);
    ensure!(untidy.report.accepted() && untidy.output == clean.output, "{}", untidy.report);
    Ok(())
}

fn refuses_broken_input(problem: &Problem) -> Result<()> {
    let clean = first_input(problem)?;
    refuses(&problem.id(), clean.trim_end().trim_end_matches(|c: char| !c.is_whitespace()))?;
    refuses(&problem.id(), &format!("x{clean}"))
}

fn refuses(id: &str, input: &str) -> Result<()> {
    let report = run(id, input)?.report;
    let refused = matches!(report.verdict, Verdict::Crash(_)) && !report.errors.is_empty();
    ensure!(refused, "on {input:?}: {report}");
    Ok(())
}

fn first_input(problem: &Problem) -> Result<String> {
    judge::read_text(&problem.samples()?.first().context("there is no sample")?.input)
}

/// Unlike the judge, this hands over the input untouched.
fn run(id: &str, input: &str) -> Result<Run> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, input)?;
    program(id).run(Some(file.path()), Limits::ASSISTANT)
}

/// Cargo puts all of a package's binaries in one folder.
fn program(id: &str) -> Program {
    Program::new(Path::new(env!("CARGO_BIN_EXE_p2917")).with_file_name(id))
}
