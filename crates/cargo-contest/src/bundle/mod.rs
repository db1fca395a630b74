//! `cargo contest bundle`.

mod compiler;

use crate::files::{kb, shown};
use crate::judges::OnlineJudge;
use crate::project::Solution;
use crate::test::run_cases;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Edition;
use compiler::Compiler;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

/// Make one file of a solution and the library code that it uses
#[derive(clap::Args)]
pub struct Bundle {
    /// A binary of this project, or the path of its source
    id: String,
    /// Where it will be submitted [default: the judge in the ID, or else `other`]
    #[arg(long, value_name = "JUDGE", ignore_case = true)]
    judge: Option<OnlineJudge>,
    /// Write it here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Compact the library part even if the file fits
    #[arg(long)]
    minify: bool,
    /// Do not build it and run the samples first
    #[arg(long)]
    no_check: bool,
}

impl Bundle {
    pub fn run(self) -> Result<()> {
        let solution = Solution::find(&self.id)?;
        let id = format!("{}-{}", solution.target.name, solution.problem.id());
        let judge = self.judge.unwrap_or_else(|| OnlineJudge::in_id(&id));
        let cache = solution.cache.join("bundler");
        let crates = bundler::crates_of(
            &solution.package,
            &solution.problem.source,
            judge.packages,
            &cache,
        )?;
        let mut bundle = bundler::Bundle::new(&crates)?;
        if let Some(output) = &self.output {
            ensure!(!bundle.is_made_from(output), "{} is a source of the bundle", shown(output));
        }
        let edition = judge.edition.unwrap_or(solution.target.edition.max(Edition::E2021).as_str());
        let compiler = Compiler { solution: &solution, crates: &crates, edition };
        let is_sound = bundle.migrate(edition, &cache, |code| compiler.command(code))?;
        let text = self.fit(bundle, judge)?;
        if !self.no_check {
            check(&compiler, &text)?;
        } else if !is_sound {
            compiler.build(&text)?;
        }
        match &self.output {
            Some(file) => {
                fs::write(file, &text).with_context(|| format!("cannot write {}", shown(file)))?
            }
            None => io::stdout().write_all(text.as_bytes())?,
        }
        let (name, size, limit) = (&solution.target.name, kb(text.len()), kb(judge.limit));
        let unchecked = if self.no_check { ", not checked" } else { "" };
        eprintln!("{name} for {}: {size} of {limit}{unchecked}", judge.name);
        Ok(())
    }

    /// The bundle's text, compacted if that is asked for or needed.
    fn fit(&self, mut bundle: bundler::Bundle, judge: OnlineJudge) -> Result<String> {
        let readable = bundle.to_string();
        if !self.minify && readable.len() <= judge.limit {
            return Ok(readable);
        }
        bundle.compact();
        let text = bundle.to_string();
        if text.len() > judge.limit {
            let row = |(part, size): &(String, usize)| format!("\n{:>10}  {part}", kb(*size));
            bail!(
                "even compacted, the bundle takes {}, and the limit for {} is {}. Its largest parts:{}",
                kb(text.len()),
                judge.name,
                kb(judge.limit),
                bundle.sizes().iter().take(10).map(row).collect::<String>(),
            );
        }
        if !self.minify {
            eprintln!("{} is over the limit, so the library part is compacted", kb(readable.len()));
        }
        Ok(text)
    }
}

/// Builds the very text that will be handed over, and runs the samples on it.
fn check(compiler: &Compiler, text: &str) -> Result<()> {
    let solution = compiler.solution;
    let (program, _folder) = compiler.build(text)?;
    let samples = solution.problem.samples()?;
    if samples.is_empty() {
        let folder = shown(&solution.problem.samples_folder());
        eprintln!("there are no samples in {folder}, so only compilation was checked");
        return Ok(());
    }
    run_cases(&solution.judge()?, &program, &samples, io::stderr())
}
