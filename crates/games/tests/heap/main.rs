//! Heap games against their rules and the published tables.

mod grundys_game;
mod memory;
mod octal;
mod period;
mod plain;
mod subtraction;
mod wythoff_matrix;
