//! The command line.

use crate::plot::Target;
use crate::subject::MAX_CELLS;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use games::pattern::MAX_FIRST;
use std::path::PathBuf;

/// Finds the pattern in a game: from a table to a sentence, a plot or a formula.
#[derive(Parser)]
#[command(name = "cargo-explore", bin_name = "cargo explore", version)]
pub struct Cli {
    #[command(subcommand)]
    pub source: Source,
    /// Print only a paste-ready Rust formula; fail if there is none
    #[arg(long, global = true, help_heading = "Output")]
    rust: bool,
    /// Print only the findings, as JSON
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
    /// Print only the values, one a line, and search for no pattern
    #[arg(long, global = true, help_heading = "Output")]
    values: bool,
    /// Also draw the table into FILE, which ends in .png or .svg
    #[arg(long, global = true, help_heading = "Output", value_name = "FILE")]
    pub plot: Option<Target>,
}

#[derive(Subcommand)]
pub enum Source {
    /// Two heaps: take any number from one, or the same number from both
    Wythoff(Size),
    /// Two heaps: take any number from one
    Nim(Size),
    /// Two heaps: take a multiple of the smaller from the larger; emptying one wins
    Euclid(Size),
    /// One heap: take 1 to M
    Bash {
        /// The most that a move takes
        #[arg(value_name = "M", value_parser = value_parser!(u64).range(1..))]
        most: u64,
        #[command(flatten)]
        heaps: Heaps,
    },
    /// One heap: take part of it, and from then on at most twice the last move
    Fibonacci(Heaps),
    /// Grundy's game: split a heap into two of different sizes
    Grundy(Heaps),
    /// One heap: take one of the listed amounts
    Subtraction {
        /// The amounts, such as 1,3,4
        #[arg(required = true, value_delimiter = ',', value_parser = amount)]
        moves: Vec<u64>,
        #[command(flatten)]
        heaps: Heaps,
    },
    /// An octal game
    Octal {
        /// Its code, such as 0.77 for Kayles
        code: String,
        #[command(flatten)]
        heaps: Heaps,
    },
    /// Your own table of the positions n; 0, L or false means that the player to move loses
    Sequence(File),
    /// Your own table of the positions (a, b), with a row for each a
    Grid(File),
}

#[derive(Args)]
pub struct Size {
    /// Tabulate both heaps from 0 to N-1
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = side)]
    pub size: usize,
}

#[derive(Args)]
pub struct Heaps {
    /// Tabulate the heaps 0 to N-1 [default: 10000, or more to suit the largest move]
    #[arg(long, value_name = "N", value_parser = length)]
    pub heaps: Option<usize>,
}

#[derive(Args)]
pub struct File {
    /// The table [default: standard input]
    pub file: Option<PathBuf>,
    /// The index of the first value [default: 0, or the first index of `index value` pairs]
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(..=MAX_FIRST))]
    pub from: Option<u64>,
}

/// What goes to standard output.
#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Text,
    Rust,
    Json,
    Values,
}

impl Cli {
    pub fn read() -> Self {
        // Cargo passes the name of its subcommand first.
        let arguments = std::env::args_os().enumerate();
        let own = arguments.filter(|(place, word)| *place != 1 || word != "explore");
        Self::parse_from(own.map(|(_, word)| word))
    }

    /// Clap would miss a conflict between flags on the two sides of the subcommand.
    pub fn report(&self) -> Report {
        match (self.rust, self.json, self.values) {
            (false, false, false) => Report::Text,
            (true, false, false) => Report::Rust,
            (false, true, false) => Report::Json,
            (false, false, true) => Report::Values,
            _ => {
                let message = "give only one of --rust, --json and --values";
                Self::command().error(ErrorKind::ArgumentConflict, message).exit()
            }
        }
    }
}

fn amount(text: &str) -> Result<u64, String> {
    match text.trim().parse::<u64>() {
        Ok(0) => Err("a move must take at least 1 item".into()),
        parsed => parsed.map_err(|error| error.to_string()),
    }
}

fn length(text: &str) -> Result<usize, String> {
    count(text, MAX_CELLS)
}

fn side(text: &str) -> Result<usize, String> {
    count(text, MAX_CELLS.isqrt())
}

fn count(text: &str, most: usize) -> Result<usize, String> {
    text.parse().ok().filter(|count| (1..=most).contains(count)).ok_or_else(|| {
        format!("expected a whole number from 1 to {most}: the limit is {MAX_CELLS} cells")
    })
}
