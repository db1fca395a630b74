//! `cargo explore`: tabulates a game or reads a table, and reports the pattern in it.

mod cli;
mod formula;
mod input;
mod json;
mod named;
mod plot;
mod progress;
mod subject;

use anyhow::{Context, Result};
use cli::{Cli, Report};
use games::pattern::Findings;
use progress::Progress;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use subject::{Subject, Table};

/// How much of a table is shown: values of a sequence, and rows and columns of a grid.
const SHOWN_VALUES: usize = 100;
const SHOWN_SIDE: usize = 16;

fn main() -> ExitCode {
    let Err(error) = run(Cli::read()) else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wants.
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(cli: Cli) -> Result<()> {
    let report = cli.report();
    let subject = Subject::load(cli.source)?;
    let findings = if report == Report::Values {
        Findings::default()
    } else {
        let _progress = Progress::endless("searching");
        subject.findings()
    };
    if let Some(target) = &cli.plot {
        let _progress = Progress::endless("plotting");
        let searched = (report != Report::Values).then_some(&findings);
        plot::save(target, &subject, searched)
            .with_context(|| format!("cannot write {}", target.path.display()))?;
    }

    let mut out = BufWriter::new(io::stdout().lock());
    match report {
        Report::Text => write_text(&mut out, &subject.table, &findings)?,
        Report::Rust => write!(out, "{}", formula::write(&subject, &findings)?)?,
        Report::Json => writeln!(out, "{}", json::document(&findings))?,
        Report::Values => subject.table.values().try_for_each(|value| writeln!(out, "{value}"))?,
    }
    Ok(out.flush()?)
}

fn write_text(out: &mut impl Write, table: &Table, findings: &Findings) -> io::Result<()> {
    let (shown, most, whole): (&dyn std::fmt::Display, _, _) = match table {
        Table::Sequence(sequence) => {
            let len = sequence.values().len();
            (sequence, SHOWN_VALUES, (len > SHOWN_VALUES).then(|| format!("{len} values")))
        }
        Table::Grid(grid) => {
            let (height, width) = (grid.height(), grid.width());
            let is_cut = height.max(width) > SHOWN_SIDE;
            (grid, SHOWN_SIDE, is_cut.then(|| format!("{height} rows of {width} values")))
        }
    };
    if io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() {
        writeln!(out, "{shown:#.most$}")?;
    } else {
        writeln!(out, "{shown:.most$}")?;
    }
    if let Some(whole) = whole {
        writeln!(out, "(the start of {whole})")?;
    }
    writeln!(out, "\n{findings}")
}
