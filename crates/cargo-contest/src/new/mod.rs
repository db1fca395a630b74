//! `cargo contest new`.

mod companion;
mod draft;
mod http;
mod listen;

use crate::project::Project;
use anyhow::Result;
use draft::{Draft, Shelf};

/// Start a solution in src/bin/ID/, or take problems from the browser
#[derive(clap::Args)]
pub struct New {
    /// The binary's name. Start it with the judge, as in codeforces-1310f
    #[arg(required_unless_present = "listen")]
    id: Option<String>,
    /// Wait for a problem or a whole contest from the Competitive Companion extension
    #[arg(long, conflicts_with = "id")]
    listen: bool,
    /// The port to listen on
    #[arg(long, default_value_t = 27121, conflicts_with = "id")]
    port: u16,
}

impl New {
    pub fn run(self) -> Result<()> {
        let shelf = Shelf::of(&Project::current()?)?;
        match self.id {
            Some(id) => shelf.add(&id, &Draft::default()),
            None => listen::run(shelf, self.port),
        }
    }
}
