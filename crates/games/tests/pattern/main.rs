//! `games::pattern`: what it finds, what it refuses to find, and how it prints.

mod brute;
mod grid;
mod honesty;
mod rates;
mod sequence;
mod table;
