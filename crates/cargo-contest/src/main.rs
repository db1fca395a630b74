//! `cargo contest`: from a new problem to a file that a judge takes.

mod bundle;
mod files;
mod init;
mod judges;
mod new;
mod project;
mod snippet;
mod stress;
mod test;

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::io;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Cargo {
    /// Make, test and bundle contest solutions, and print library snippets
    #[command(subcommand, version)]
    Contest(Command),
}

#[derive(Subcommand)]
enum Command {
    Init(init::Init),
    New(new::New),
    Test(test::Test),
    Stress(stress::Stress),
    Bundle(bundle::Bundle),
    Snippet(snippet::Snippet),
}

fn run(command: Command) -> Result<()> {
    ctrlc::set_handler(|| judge::kill_all_and_exit(130))?;
    match command {
        Command::Init(init) => init.run(),
        Command::New(new) => new.run(),
        Command::Test(test) => test.run(),
        Command::Stress(stress) => stress.run(),
        Command::Bundle(bundle) => bundle.run(),
        Command::Snippet(snippet) => snippet.run(),
    }
}

fn main() -> ExitCode {
    let Cargo::Contest(command) = Cargo::parse();
    let Err(error) = run(command) else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen enough, which needs no message.
    if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
        eprintln!("error: {error:#}");
    }
    ExitCode::FAILURE
}
