//! Turns a solution and its crates into one pruned source file, and library modules into snippets.
//!
//! The work is done in four steps.
//!
//! 1. `load` reads the crates into one `tree` of items, settles their features, and expands the
//!    macros that stand where an item would.
//! 2. `reach` marks what the solution needs. It finds the paths in an item with `scan`, and
//!    follows them with `resolve`. Methods have no paths, so they are matched by name.
//! 3. `layout` gives each module its place in the output, and mends the paths that this breaks.
//! 4. `render` edits the original text, so what is kept looks as its author wrote it.

mod bundle;
mod cache;
mod cargo;
mod cfg;
mod compact;
mod crates;
mod edition;
mod expand;
mod layout;
mod load;
mod path;
mod reach;
mod render;
mod resolve;
mod retouch;
mod scan;
mod snippet;
mod source;
mod tree;

pub use bundle::Bundle;
pub use cargo::crates_of;
pub use compact::compact;
pub use crates::{Crate, Origin};
pub use snippet::{Entry, Library};
