//! The published results that take too long for a test. Each job recomputes one row.

use super::octal;
use crate::job::Job;
use crate::race::{side, solo};
use games::heap_game::HeapGame;
use testkit::{checksum, tables};

pub fn jobs() -> Vec<Job> {
    let parse =
        |words: &[String]| words.iter().map(|word| word.parse().expect("a number")).collect();
    let mut jobs = Vec::new();
    for row in tables::rows("octal_periods_long") {
        let (code, published): (_, Vec<u64>) = (row[0].clone(), parse(&row[1..]));
        let name = format!("tables/period of {code}");
        let prove = move || {
            let mut game = octal(&code);
            let period = game.period(u64::MAX).expect("a period");
            [[period.preperiod, period.length], record(game, period.preperiod + period.length)]
                .concat()
        };
        jobs.push(Job::new(name, move || solo(side(&prove, checksum))).expect(checksum(published)));
    }
    for row in tables::rows("octal_unsolved_records") {
        let (name, published) = (row[0].clone(), parse(&row[1..]));
        jobs.push(record_job(&name, move || octal(&row[0]), published));
    }
    jobs.push(record_job(
        "Grundy's game",
        games::grundys_game::game,
        tables::numbers("grundys_game_record"),
    ));
    jobs
}

/// `published` is the logarithm of the number of heaps, and then their `record`.
fn record_job(name: &str, game: impl Fn() -> HeapGame + 'static, published: Vec<u64>) -> Job {
    let len = 1 << published[0];
    Job::new(format!("tables/record of {name}"), move || {
        solo(side(|| record(game(), len), checksum))
    })
    .expect(checksum(published[1..].iter().copied()))
}

/// The first of `len` heaps with the largest value, and that value.
fn record(mut game: HeapGame, len: u64) -> [u64; 2] {
    let heaps = (0..).zip(game.values(len - 1));
    heaps.fold([0, 0], |best, (heap, value)| if value > best[1] { [heap, value] } else { best })
}
