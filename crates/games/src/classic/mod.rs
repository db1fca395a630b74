//! Games with a closed form.

pub mod bash;
pub mod coins;
pub mod euclid;
pub mod fibonacci;
pub mod k_times;
pub mod misere;
pub mod moore;
pub mod nim;
pub mod staircase;
pub mod stalks;
pub mod wythoff;
