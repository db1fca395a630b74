//! Combinatorial games for competitive programming.
//!
//! Every module speaks one vocabulary. "First" is the player to move.
//!
//! | Name | Meaning |
//! |---|---|
//! | `first_wins` | The player to move wins with best play |
//! | `winning_move` | A move that leaves the opponent lost, if there is one |
//! | `winning_moves` | All of them, in a stated order |
//! | `grundy` | The Sprague-Grundy value |
//! | [`Outcome`] | Win, loss or draw, where play can go on for ever |
//!
//! Heap sizes are `u64`. Vertices are `usize` and start at 0.
#![warn(missing_docs)]

mod classic;
mod graph;
mod heap;
pub mod pattern;
mod search;
mod values;

pub use classic::*;
pub use graph::*;
pub use heap::*;
pub use search::*;
pub use values::*;
