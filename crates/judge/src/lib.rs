//! Runs a program on cases: limits, comparison, checkers and interaction.
//!
//! ```no_run
//! use judge::{Problem, Program};
//!
//! let problem = Problem::open("src/bin/luogu-p2197/main.rs".as_ref())?;
//! let judge = problem.judge("target/contest".as_ref())?;
//! for case in problem.samples()? {
//!     let report = judge.run(&Program::new("target/release/luogu-p2197"), &case)?;
//!     println!("{}: {report}", case.name);
//! }
//! # anyhow::Ok(())
//! ```

mod case;
mod compare;
mod header;
mod interaction;
mod platform;
mod problem;
mod process;
mod program;
mod referee;
mod report;
mod text;

pub use case::Case;
pub use header::{Header, Limits};
pub use problem::Problem;
pub use process::{Usage, kill_all_and_exit};
pub use program::{Program, Run};
pub use referee::{Judge, Referee};
pub use report::{Report, Verdict};
pub use text::read_text;
