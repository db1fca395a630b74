//! The solvers that take rules as a closure, beside the recursion that one would write by hand.

mod grundy;
mod partisan;
mod scores;
mod win_loss;

use crate::job::Job;
use crate::race::{Laps, race, side};
use std::hint::black_box;

const HASHED: &str = "textbook recursion, FxHash";
const TABLE: &str = "textbook recursion, array";

pub fn jobs() -> Vec<Job> {
    [grundy::jobs, win_loss::jobs, scores::jobs, partisan::jobs]
        .iter()
        .flat_map(|jobs| jobs())
        .collect()
}

/// Races two functions of one input.
fn duel<I: ?Sized>(input: &I, ours: fn(&I) -> u64, rival: fn(&I) -> u64) -> Laps {
    let [ours, rival] =
        [ours, rival].map(|work| side(move || work(black_box(input)), |answer| answer));
    race(ours, rival)
}

/// A job whose whole input is a size.
fn sized(name: &str, size: usize, ours: fn(&usize) -> u64, rival: fn(&usize) -> u64) -> Job {
    Job::new(format!("search/{name}-{size}"), move || duel(&size, ours, rival))
}
