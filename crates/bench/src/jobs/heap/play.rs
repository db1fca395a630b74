//! Periods and winning moves.

use super::octal;
use crate::job::Job;
use crate::race::{race, side};
use ogs::{RCSolver, Solver};
use testkit::{Random, checksum, tables};

pub fn jobs() -> Vec<Job> {
    let periods = ["0.77", "0.156", "0.56"].map(period);
    periods.into_iter().chain([3, 100_000, 1_000_000].map(kayles_move)).collect()
}

fn period(code: &'static str) -> Job {
    let ours = move || octal(code).period(u64::MAX).map(|found| [found.preperiod, found.length]);
    let rival = move || {
        let mut solver = <RCSolver>::new(code.parse().expect("a valid code"));
        loop {
            solver.nth(solver.nimbers().len().max(256) - 1);
            if let Some((preperiod, length)) = solver.game().period(solver.nimbers()) {
                return [preperiod as u64, length as u64];
            }
        }
    };
    let run = move || {
        race(side(ours, |found| checksum(found.into_iter().flatten())), side(rival, checksum))
    };
    Job::new(format!("heap/period/{code}"), run).against("ogs, doubling")
}

/// The first winning move on huge heaps. The rival is handed the published period.
fn kayles_move(count: usize) -> Job {
    let run = move || {
        let mut random = Random::new(2);
        let heaps: Vec<u64> = (0..count).map(|_| random.u64() | 1 << 32).collect();
        let published = tables::numbers("kayles");
        let value = |heap: u64| published[if heap < 72 { heap } else { 72 + heap % 12 } as usize];
        let rival = || {
            let xor = heaps.iter().fold(0, |xor, &heap| xor ^ value(heap));
            let moves =
                (0..count).flat_map(|pile| (0..2 * 84).map(move |at| (pile, 1 + at / 84, at % 84)));
            let mut winning = moves.filter(|&(pile, take, part)| {
                value(part) ^ value(heaps[pile] - take - part) == value(heaps[pile]) ^ xor
            });
            winning.next().map(|(pile, take, part)| [pile as u64, take, part])
        };
        let mut game = games::octal::kayles();
        let ours = || game.winning_move(&heaps).map(|to| [to.pile as u64, to.take, to.parts[0]]);
        let digest = |found: Option<[u64; 3]>| checksum(found.into_iter().flatten());
        race(side(ours, digest), side(rival, digest))
    };
    Job::new(format!("heap/move/kayles on {count} heaps"), run).against("a copied table")
}
