//! Heap games, tabulated from their rules.

pub mod grundys_game;
pub mod heap_game;
pub mod octal;
pub mod subtraction;
pub mod wythoff_matrix;
