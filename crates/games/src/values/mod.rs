//! The values that games have, and the arithmetic on them.

pub mod dyadic;
pub mod hasher;
pub mod mex;
pub mod nimber;
pub mod outcome;
pub mod period;
pub mod xor_basis;

pub use outcome::Outcome;
