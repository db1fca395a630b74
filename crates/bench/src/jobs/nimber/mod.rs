//! Nimbers, the xor basis and coin turning.

mod textbook;

use crate::job::Job;
use crate::race::{Laps, race, side, solo};
use games::coins::{Custom, Game, MockTurtles, Product, Ruler};
use games::nimber;
use games::xor_basis::{self, XorBasis};
use std::hint::black_box;
use testkit::{Random, checksum};
use textbook::{FIELD, Field};

const KARATSUBA: &str = "textbook Karatsuba";
const MILLION_PRODUCTS: u64 = 0xce08_fae2_08ca_93cb;

pub fn jobs() -> Vec<Job> {
    let mut jobs = vec![
        single("10^6", 1_000_000, 64).need(1.8).expect(MILLION_PRODUCTS),
        single("10^7", 10_000_000, 64),
        single("10^6 of 16 bits", 1_000_000, 16),
        single("1", 1, 64),
        slice("10^6", 1_000_000, 64).need(4.0).expect(MILLION_PRODUCTS),
        slice("10^7", 10_000_000, 64),
        slice("10^6 of 16 bits", 1_000_000, 16),
        slice("40", 40, 64),
        Job::new("nimber/chain of 10^6 products", chain).against(KARATSUBA),
    ];
    for len in [1, 100, 1000] {
        jobs.extend(field_jobs(len));
    }
    for (len, rank) in [(10, 64), (100_000, 64), (1_000_000, 64), (100_000, 40)] {
        jobs.push(basis(len, rank));
    }
    for len in [10, 100_000, 1_000_000] {
        jobs.extend([subset(len), custom_coins(len), grid_move(len)]);
    }
    jobs
}

fn pairs(len: usize, bits: u32) -> (Vec<u64>, Vec<u64>) {
    let mut random = Random::new(1);
    (0..len).map(|_| (random.u64() >> (64 - bits), random.u64() >> (64 - bits))).unzip()
}

fn each(a: &[u64], b: &[u64], operation: impl Fn(u64, u64) -> u64) -> Vec<u64> {
    a.iter().zip(b).map(|(&a, &b)| operation(a, b)).collect()
}

/// Races two ways to a result for each of `len` pairs.
fn pairwise(
    name: String,
    (len, bits): (usize, u32),
    ours: impl Fn(&[u64], &[u64]) -> Vec<u64> + 'static,
    rival: impl Fn(&Field, u64, u64) -> u64 + 'static,
) -> Job {
    let run = move || {
        let ((a, b), field) = (pairs(len, bits), &*FIELD);
        race(
            side(|| ours(&a, &b), checksum),
            side(|| each(&a, &b, |a, b| rival(field, a, b)), checksum),
        )
    };
    Job::new(format!("nimber/{name}"), run).against(KARATSUBA)
}

fn single(size: &str, len: usize, bits: u32) -> Job {
    let ours = |a: &[u64], b: &[u64]| each(a, b, nimber::product);
    pairwise(format!("one product at a time, {size}"), (len, bits), ours, Field::product)
}

fn slice(size: &str, len: usize, bits: u32) -> Job {
    pairwise(format!("slice of products, {size}"), (len, bits), nimber::products, Field::product)
}

/// A hash by Horner's rule, where each product waits for the last.
fn chain() -> Laps {
    let ((a, b), field) = (pairs(1_000_000, 64), &*FIELD);
    race(
        side(|| a.iter().fold(0, |hash, value| nimber::product(hash, b[0]) ^ value), |hash| hash),
        side(|| a.iter().fold(0, |hash, value| field.product(hash, b[0]) ^ value), |hash| hash),
    )
}

fn field_jobs(len: usize) -> [Job; 4] {
    let name = |operation: &str| format!("{operation}, {len}");
    [
        pairwise(name("power"), (len, 64), |a, b| each(a, b, nimber::power), Field::power),
        pairwise(
            name("inverse"),
            (len, 64),
            |a, b| each(a, b, |a, _| nimber::inverse(a).unwrap_or(0)),
            |field, a, _| field.power(a, u64::MAX - 1),
        ),
        pairwise(
            name("sqrt"),
            (len, 64),
            |a, b| each(a, b, |a, _| nimber::sqrt(a)),
            |field, a, _| field.power(a, 1 << 63),
        ),
        pairwise(
            name("log"),
            (len, 64),
            |a, b| each(a, b, |a, b| nimber::log(a, b).unwrap_or(u64::MAX)),
            |field, a, b| field.log(a, b).unwrap_or(u64::MAX),
        ),
    ]
}

/// Values from a random space of `rank` dimensions.
fn spanned(len: usize, rank: u32) -> Vec<u64> {
    let (a, b) = pairs(len, rank);
    a.iter().map(|&value| nimber::product(value, b[0] << (64 - rank))).collect()
}

fn basis(len: usize, rank: u32) -> Job {
    let run = move || {
        let values = spanned(len, rank);
        let ours = || {
            let basis: XorBasis = values.iter().copied().collect();
            [basis.rank().into(), basis.max_xor(0)]
        };
        race(side(ours, checksum), side(|| textbook::rank_and_max_xor(&values), checksum))
    };
    Job::new(format!("nimber/xor basis, {len} values in {rank} dimensions"), run)
        .against("textbook elimination")
}

fn subset(len: usize) -> Job {
    let run = move || {
        let piles = spanned(len, 64);
        let target = games::nim::grundy(&piles);
        let miss = |chosen: Option<Vec<usize>>| {
            chosen.into_iter().flatten().fold(target, |xor, index| xor ^ piles[index])
        };
        solo(side(|| xor_basis::subset(black_box(&piles), target), miss))
    };
    Job::new(format!("nimber/subset with an xor, {len} piles"), run).expect(0)
}

fn custom_coins(len: usize) -> Job {
    let run = move || {
        let reach = black_box(20);
        let ours = || {
            Custom::new(len as u64, |coin, moves| {
                (coin.saturating_sub(reach).max(1)..coin).for_each(|other| moves.turn([other]));
            })
        };
        race(
            side(ours, |game| checksum(game.values().iter().copied())),
            side(|| textbook::near_twins(len, reach as usize), checksum),
        )
    };
    Job::new(format!("nimber/coins from a closure, {len}"), run).against("textbook table")
}

fn grid_move(len: usize) -> Job {
    let run = move || {
        let (rows, columns) = pairs(len, 62);
        let heads: Vec<(u64, u64)> = rows.into_iter().zip(columns).collect();
        let game = Product(MockTurtles, Ruler);
        let value_left = |found: Option<(Vec<u64>, std::ops::RangeInclusive<u64>)>| {
            let turned = found.map_or(0, |(rows, run)| {
                FIELD.product(MockTurtles.grundy(&rows), Ruler.grundy(&Vec::from_iter(run)))
            });
            game.grundy(&heads) ^ turned
        };
        solo(side(|| game.winning_move(black_box(&heads)), value_left))
    };
    Job::new(format!("nimber/winning move on a grid, {len} heads"), run).expect(0)
}
