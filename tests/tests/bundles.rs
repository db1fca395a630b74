//! Every problem's bundle fits the tightest limit, builds with bare `rustc` and passes its samples.

use end_to_end::{Rustc, cache, contest, problems, root, run};
use judge::{Problem, Program};
use libtest_mimic::{Arguments, Failed, Trial};

/// Some builds are not optimised. The benchmark holds optimised ones to the real limits.
const SLOWDOWN: u32 = 20;

fn main() {
    let trial = |problem: Problem| Trial::test(problem.id(), move || passes(&problem));
    let trials = problems().into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn passes(problem: &Problem) -> Result<(), Failed> {
    let arguments = ["bundle", &problem.id(), "--judge", "luogu", "--no-check"];
    let bundle = run(contest(root()).args(arguments)).succeeds().stdout;
    assert!(bundle.len() <= 50_000, "{} bytes", bundle.len());
    let mut judge = problem.judge(&cache())?;
    judge.limits.time *= SLOWDOWN;
    for rustc in Rustc::all() {
        let folder = tempfile::tempdir()?;
        let program = Program::new(rustc.build(&bundle, folder.path()));
        for case in problem.samples()? {
            let report = judge.run(&program, &case)?;
            assert!(report.accepted(), "sample {}: {report}", case.name);
        }
    }
    Ok(())
}
