//! Finds the rule behind a brute-force table of Grundy values, or of wins and losses.
//!
//! Give [`sequence`] or [`grid`] a table in which 0 or `false` means that the player to move
//! loses. Print it to see the losing positions, and print its `findings` to read the rule.
//!
//! ```
//! use games::pattern;
//!
//! // A move takes 1, 3 or 4 items.
//! let mut wins = vec![];
//! for n in 0..100 {
//!     wins.push([1, 3, 4].iter().any(|&take| take <= n && wins[n - take] == false));
//! }
//! let table = pattern::sequence(&wins);
//! println!("{table}");
//! assert_eq!(
//!     table.findings()[1].to_string(),
//!     "The player to move loses exactly when n mod 7 is 0 or 2.\n  \
//!      Conjecture, checked for n = 0 to 99."
//! );
//! ```
//!
//! [`Rule`] lists what can be found. The numbers in a rule are fitted on the first part of the
//! table, and the rule must then hold on all the rest, which must be too surprising to be luck.
//! That makes it a good conjecture and no more: a game may change its ways past any table.
//! A table that follows no rule gets "no pattern found".
//!
//! Time and memory are linear in the table.
//!
//! # Panics
//! On a negative value, a ragged grid, or a first index above [`MAX_FIRST`].
#![doc(alias = "打表找规律")]

mod beatty;
mod cells;
mod evidence;
mod finding;
mod grid_search;
mod halving;
mod line;
mod periodic;
mod rays;
mod recurrence;
mod sentences;
mod sequence_search;
mod show;
mod slanted;
mod surd;
mod table;

pub use beatty::Beatty;
pub use cells::{Cells, Cone, Ray, Shape};
pub use finding::{Finding, Findings, Rule, Trend};
pub use halving::{Branch, Halving};
pub use line::Line;
pub use periodic::{Periodic, Residues};
pub use recurrence::Recurrence;
pub use slanted::Slanted;
pub use surd::Surd;
pub use table::{Grid, MAX_FIRST, Sequence, grid, sequence};
