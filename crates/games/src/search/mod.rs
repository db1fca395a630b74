//! Solvers that take the rules as a closure.

mod engine;
mod marks;
pub mod memo;
pub mod solver;
