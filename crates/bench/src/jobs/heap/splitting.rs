//! Octal games and Grundy's game.

use super::{octal, tabulating};
use crate::job::Job;
use crate::race::{Side, race, side};
use games::grundys_game;
use ogs::{NaiveSolver, RC2Solver, RCSolver, Solver};
use testkit::checksum;

/// Tabulates so many heaps of the game with this code.
type Rival = fn(&str, usize) -> Side;

pub fn jobs() -> Vec<Job> {
    let (sparse, parity, naive): (Rival, Rival, Rival) =
        (ogs::<RCSolver>, ogs::<RC2Solver>, ogs::<NaiveSolver>);
    let job = |name: &str, code: &str, len: usize, rival: Rival| {
        let code = code.to_owned();
        Job::new(format!("heap/octal/{name}"), move || {
            race(tabulating(|| octal(&code), len as u64 - 1), rival(&code, len))
        })
        .against("ogs")
    };
    let grundy = |len: usize| tabulating(grundys_game::game, len as u64 - 1);
    let plain_grundy = |name: &str, len: usize| {
        let rival = move || side(move || textbook_grundy(len), checksum);
        Job::new(format!("heap/grundy/{name}"), move || race(grundy(len), rival()))
            .against("textbook")
    };
    vec![
        job("0.6 2^20", "0.6", 1 << 20, sparse).expect(0x6804_19e2_ea37_fb36).need(2.0),
        job("0.161 2^20", "0.161", 1 << 20, sparse).expect(0x4d10_becf_28a6_c282).need(2.0),
        job("0.16 509622", "0.16", 509_622, sparse).expect(0x6a93_0f24_682f_84d9).need(2.0),
        job("0.007 2^16", "0.007", 1 << 16, naive).expect(0x21ab_2f02_d660_a23d).need(2.5),
        job("0.104 2^17, sparse by parity", "0.104", 1 << 17, parity),
        job("0.644 2^16, three splits", "0.644", 1 << 16, sparse),
        job("0.6 10^4", "0.6", 10_000, sparse),
        job("0.6 10^5", "0.6", 100_000, sparse),
        job("0.77 100", "0.77", 100, naive),
        job("30 sevens 2000", &format!("0.{}", "7".repeat(30)), 2000, naive),
        Job::new("heap/grundy/2^20", move || race(grundy(1 << 20), sparse("0.6", 1 << 20)))
            .yardstick("ogs on 0.6")
            .expect(0x51db_13eb_bf91_25b5)
            .need(1.5),
        plain_grundy("50", 50),
        plain_grundy("2000", 2000),
        plain_grundy("20000", 20_000),
    ]
}

fn ogs<S: Solver<Stats = ()>>(code: &str, len: usize) -> Side<'_> {
    let work = move || {
        let mut solver = S::with_capacity(code.parse().expect("a valid code"), len);
        solver.nth(len - 1);
        solver
    };
    side(work, |solver| checksum(solver.nimbers().iter().copied()))
}

fn textbook_grundy(len: usize) -> Vec<u8> {
    let mut values = vec![0u8; len];
    for heap in 3..len {
        let mut seen = [false; 256];
        for part in 1..heap.div_ceil(2) {
            seen[usize::from(values[part] ^ values[heap - part])] = true;
        }
        values[heap] = seen.iter().position(|&seen| !seen).expect("a value below 256") as u8;
    }
    values
}
