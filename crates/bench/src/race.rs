//! Times two pieces of code in turn, on one thread.

use cpu_time::ThreadTime;
use std::hint::black_box;
use std::time::Duration;

/// Short work is repeated until one timing lasts this long, so the clock's own cost vanishes.
const BATCH: Duration = Duration::from_millis(5);
/// Rounds go on until both sides together have run this long, within `ROUNDS`.
const BUDGET: Duration = Duration::from_secs(1);
const ROUNDS: std::ops::RangeInclusive<u32> = 2..=25;

/// What one side achieved.
#[derive(Clone, Copy)]
pub struct Lap {
    /// The least CPU time of one run, over all rounds.
    pub seconds: f64,
    /// A digest of the answer.
    pub answer: u64,
}

/// One side of a race: runs its work a given number of times.
pub struct Side<'a>(Box<dyn FnMut(u32) -> Lap + 'a>);

/// `work` is timed. `digest` turns its result into a number to compare, and is not.
pub fn side<'a, T>(mut work: impl FnMut() -> T + 'a, digest: impl Fn(T) -> u64 + 'a) -> Side<'a> {
    Side(Box::new(move |repeats| {
        let start = ThreadTime::now();
        for _ in 1..repeats {
            black_box(black_box(&mut work)());
        }
        let result = black_box(work());
        let seconds = start.elapsed().as_secs_f64() / f64::from(repeats);
        Lap { seconds, answer: digest(result) }
    }))
}

/// Our lap, and the rival's where there is one.
pub struct Laps {
    pub ours: Lap,
    pub rival: Option<Lap>,
}

/// Alternates the two sides and keeps the best lap of each.
pub fn race<'a>(ours: Side<'a>, rival: Side<'a>) -> Laps {
    let [ours, rival] = best_laps([ours, rival]);
    Laps { ours, rival: Some(rival) }
}

/// Times work that has no rival.
pub fn solo(ours: Side) -> Laps {
    let [ours] = best_laps([ours]);
    Laps { ours, rival: None }
}

fn best_laps<const N: usize>(mut sides: [Side; N]) -> [Lap; N] {
    let start = ThreadTime::now();
    let mut best = sides.each_mut().map(|side| side.0(1));
    for round in 1..*ROUNDS.end() {
        // Work that takes many seconds is steady enough to be timed once.
        let allowed = if round < *ROUNDS.start() { 15 * BUDGET } else { BUDGET };
        if start.elapsed() > allowed {
            break;
        }
        for (side, best) in sides.iter_mut().zip(&mut best) {
            let repeats = (BATCH.as_secs_f64() / best.seconds).clamp(1.0, 1e6) as u32;
            let lap = side.0(repeats);
            assert_eq!(lap.answer, best.answer, "the answer changed between rounds");
            best.seconds = best.seconds.min(lap.seconds);
        }
    }
    best
}
