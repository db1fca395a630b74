//! Whole programs: each problem's bundle on its largest inputs, against its judge's limits.

mod build;
mod inputs;

use crate::job::duration;
use anyhow::{Result, ensure};
use judge::{Case, Judge, Limits, Problem, Program, Referee, Usage};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;
use testkit::Random;

const HEADER: &str = "
| Problem | Input | Time | Allowed | Memory | Allowed | Rival's time | Ratio | Need |
|---|---|---|---|---|---|---|---|---|";
const ROUNDS: usize = 5;

/// The problems with a program in `rivals/`, and the ratio needed on the first of their inputs.
const RIVALS: [(&str, f64); 2] = [("yosupo-nim-product-64", 5.0), ("yosupo-convolution-mod", 4.0)];

pub fn problems() -> Result<Vec<Problem>> {
    Problem::all_in(&build::root().join("problems/src/bin"))
}

pub fn name(problem: &Problem) -> String {
    format!("programs/{}", problem.id())
}

/// Prints a row for each input, and counts those that miss.
pub fn report(problems: &[Problem]) -> Result<usize> {
    println!("{HEADER}");
    let scratch = tempfile::tempdir()?;
    let mut misses = 0;
    for problem in problems {
        let id = problem.id();
        let judge = problem.judge(&build::folder())?;
        let allowed = allowance(&id, judge.limits);
        let mut programs = vec![build::bundle(problem)?];
        let mut need = RIVALS.iter().find(|rival| rival.0 == id).map(|rival| rival.1);
        programs.extend(need.map(|_| build::rival(&id)).transpose()?);

        for case in cases(problem, scratch.path())? {
            let best = best_usage(&judge, &programs, &case)?;
            let ratio = best.get(1).map(|rival| rival.time.div_duration_f64(best[0].time));
            let need = need.take();
            let marks = [
                best[0].time > allowed.time,
                best[0].memory_bytes > allowed.memory_bytes,
                ratio < need,
            ];
            misses += usize::from(marks.contains(&true));
            let [slow, large, beaten] = marks.map(|missed| if missed { " MISSED" } else { "" });
            let cells = [
                id.clone(),
                case.name,
                duration(best[0].time.as_secs_f64()),
                duration(allowed.time.as_secs_f64()) + slow,
                megabytes(best[0].memory_bytes),
                megabytes(allowed.memory_bytes) + large,
                best.get(1).map(|rival| duration(rival.time.as_secs_f64())).unwrap_or_default(),
                ratio.map(|ratio| format!("{ratio:.2}x")).unwrap_or_default(),
                need.map(|need| format!("{need}x{beaten}")).unwrap_or_default(),
            ];
            println!("| {} |", cells.join(" | "));
            fs::remove_file(case.input)?;
        }
    }
    Ok(misses)
}

/// A fifth of the time and half of the memory.
fn allowance(id: &str, limits: Limits) -> Limits {
    match id {
        // Its input alone is 79 MB.
        "luogu-p5854" => Limits { time: Duration::from_millis(300), memory_bytes: 200 << 20 },
        _ => Limits { time: limits.time / 5, memory_bytes: limits.memory_bytes / 2 },
    }
}

/// Writes the problem's largest inputs into `folder`, or its samples if it has none yet.
fn cases(problem: &Problem, folder: &Path) -> Result<Vec<Case>> {
    let id = problem.id();
    let mut cases = Vec::new();
    let mut add = |name: String, text: String| {
        let input = folder.join(cases.len().to_string());
        cases.push(Case { name, input: input.clone(), answer: None });
        fs::write(input, text)
    };
    let mut largest = inputs::all().filter(|input| input.0 == id).peekable();
    if largest.peek().is_none() {
        for sample in problem.samples()? {
            add(format!("only sample {}", sample.name), judge::read_text(&sample.input)?)?;
        }
    }
    for (_, shape, generate) in largest {
        add(shape.to_string(), generate(&mut Random::new(1)))?;
    }
    Ok(cases)
}

/// Runs the programs in turn and keeps the fastest run of each. All must print the same.
fn best_usage(judge: &Judge, programs: &[Program], case: &Case) -> Result<Vec<Usage>> {
    let mut usages = vec![Vec::new(); programs.len()];
    let mut first_digest = None;
    for _ in 0..ROUNDS {
        for (program, usages) in programs.iter().zip(&mut usages) {
            let mut digest = DefaultHasher::new();
            let report = if matches!(judge.referee, Referee::Interactor(_)) {
                judge.run(program, case)?
            } else {
                let run = program.run(Some(&case.input), judge.limits)?;
                run.output.trim_ascii_end().hash(&mut digest);
                run.report
            };
            ensure!(report.accepted(), "{program:?} on {}: {report}", case.name);
            let same = *first_digest.get_or_insert(digest.finish()) == digest.finish();
            ensure!(same, "{program:?} on {}: the outputs differ", case.name);
            usages.push(report.usage);
        }
    }
    Ok(usages
        .into_iter()
        .filter_map(|runs| runs.into_iter().min_by_key(|usage| usage.time))
        .collect())
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}
