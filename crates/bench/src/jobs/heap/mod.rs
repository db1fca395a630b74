//! Heap games. Heaps are `0..n` for games that split and `0..=n` for subtraction games.

mod play;
mod splitting;
mod subtraction;
mod tables;
mod wythoff;

use crate::job::Job;
use crate::race::{Side, side};
use games::heap_game::HeapGame;
use testkit::checksum;

pub fn jobs() -> Vec<Job> {
    let topics = [splitting::jobs, subtraction::jobs, wythoff::jobs, play::jobs, tables::jobs];
    topics.iter().flat_map(|jobs| jobs()).collect()
}

/// Sets a game up and has it value every heap up to `last`.
fn tabulating<'a>(game: impl Fn() -> HeapGame + 'a, last: u64) -> Side<'a> {
    let work = move || {
        let mut game = game();
        game.grundy(last);
        game
    };
    side(work, move |mut game| checksum(game.values(last)))
}

fn octal(code: &str) -> HeapGame {
    games::octal::game(code).expect("a valid code")
}
