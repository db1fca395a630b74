//! Solvers that take the rules as a closure, and the rules that go with their values.

pub mod anti_sg;
mod engine;
pub mod every_sg;
mod marks;
pub mod memo;
pub mod minimax;
pub mod negamax;
mod note;
pub mod partisan;
mod score;
pub mod solver;
pub mod win_loss;
