//! Games with a closed form.

pub mod coins;
pub mod nim;
