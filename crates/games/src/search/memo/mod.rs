//! Where a solver keeps its values: in a hash table, or by the caller's numbers.
//!
//! A solver's `new` picks [`Hashed`] and its `numbered` picks [`Numbered`].
//! These types need naming only in the signature of a function that takes a solver's `moves`.

mod hashed;
mod numbered;

pub use hashed::Hashed;
pub use numbered::{Numbered, Numbering};

/// A table that gives each position `P` a slot, which may hold a value `V`.
pub trait Memo<P, V> {
    /// The slot of `position`. It may be `None` if the position has not been entered.
    fn find(&self, position: &P) -> Option<usize>;
    /// The slot of `position`, which is made if need be.
    fn enter(&mut self, position: &P) -> usize;
    /// The value in `slot`.
    fn get(&self, slot: usize) -> Option<V>;
    /// Fills a slot that `enter` gave.
    fn set(&mut self, slot: usize, value: V);
    /// Forgets every value.
    fn clear(&mut self);
}
