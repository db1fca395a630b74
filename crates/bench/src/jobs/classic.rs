//! The closed forms, beside the loops that contestants write for them.

use crate::job::Job;
use crate::race::{race, side};
use games::{bash, euclid, fibonacci, k_times, misere, moore, nim, staircase, wythoff};
use testkit::{Random, checksum};

pub fn jobs() -> Vec<Job> {
    let mut jobs = Vec::new();
    for n in [10, 100_000, 1_000_000] {
        jobs.extend([
            on_pairs(
                "bash",
                n,
                |a, b| bash::first_wins(a, b).into(),
                |a, b| (a % (b + 1) != 0).into(),
            ),
            on_pairs("wythoff", n, |a, b| wythoff::first_wins(a, b).into(), wythoff_by_root),
            on_pairs("euclid", n, |a, b| euclid::first_wins(a, b).into(), euclid_by_steps),
            on_pairs(
                "fibonacci",
                n,
                |a, _| fibonacci::first_wins(a).into(),
                |a, _| fibonacci_by_steps(a),
            ),
            on_pairs(
                "fibonacci-move",
                n,
                |a, _| fibonacci::midgame::winning_move(a, a).unwrap_or(0),
                |a, _| least_fibonacci_term(a),
            ),
            on_piles("nim", n, nim::first_wins, |piles| xor(piles.iter()) != 0),
            on_piles("misere", n, misere::first_wins, misere_by_maximum),
            on_piles("staircase", n, staircase::first_wins, |steps| {
                xor(steps.iter().skip(1).step_by(2)) != 0
            }),
            on_piles("moore", n, |piles| moore::first_wins(piles, 2), moore_by_bits),
        ]);
    }
    for (heap, k) in [(100, 3), (100_000_000, 100_000), (u64::MAX / 1000, 1000)] {
        let ours = move || k_times::midgame::winning_move(heap, heap, k).unwrap_or(0);
        let run = move || {
            race(side(ours, |take| take), side(move || k_times_by_list(heap, k), |take| take))
        };
        jobs.push(Job::new(format!("classic/k-times-{heap}-{k}"), run).against("textbook list"));
    }
    jobs
}

/// Up to 10^9, where the rivals are still exact.
fn numbers(n: usize) -> Vec<u64> {
    let mut random = Random::new(2);
    (0..n).map(|_| 1 + random.below(1_000_000_000)).collect()
}

fn on_pairs(
    name: &str,
    n: usize,
    ours: impl Fn(u64, u64) -> u64 + 'static,
    rival: impl Fn(u64, u64) -> u64 + 'static,
) -> Job {
    let run = move || {
        let numbers = numbers(2 * n);
        let pairs = || numbers.chunks_exact(2);
        race(
            side(|| checksum(pairs().map(|pair| ours(pair[0], pair[1]))), |sum| sum),
            side(|| checksum(pairs().map(|pair| rival(pair[0], pair[1]))), |sum| sum),
        )
    };
    Job::new(format!("classic/{name}-{n}"), run).against("textbook")
}

fn on_piles(name: &str, n: usize, ours: fn(&[u64]) -> bool, rival: fn(&[u64]) -> bool) -> Job {
    let run = move || {
        let piles = numbers(n);
        race(side(|| ours(&piles), u64::from), side(|| rival(&piles), u64::from))
    };
    Job::new(format!("classic/{name}-{n}"), run).against("textbook")
}

fn xor<'a>(piles: impl Iterator<Item = &'a u64>) -> u64 {
    piles.fold(0, |xor, pile| xor ^ pile)
}

fn misere_by_maximum(piles: &[u64]) -> bool {
    let (xor, largest) =
        piles.iter().fold((0, 0), |(xor, largest), &pile| (xor ^ pile, pile.max(largest)));
    (xor != 0) == (largest > 1)
}

fn moore_by_bits(piles: &[u64]) -> bool {
    let mut counts = [0; 30];
    for pile in piles {
        for (bit, count) in counts.iter_mut().enumerate() {
            *count += pile >> bit & 1;
        }
    }
    counts.iter().any(|count| count % 3 != 0)
}

fn wythoff_by_root(a: u64, b: u64) -> u64 {
    let k = a.abs_diff(b);
    u64::from(a.min(b) != (k + (5 * k * k).isqrt()) / 2)
}

fn euclid_by_steps(a: u64, b: u64) -> u64 {
    let (mut smaller, mut larger, mut wins) = (a.min(b), a.max(b), 1);
    while smaller != larger && larger < 2 * smaller {
        (smaller, larger, wins) = (larger - smaller, smaller, 1 - wins);
    }
    wins
}

fn fibonacci_by_steps(heap: u64) -> u64 {
    let (mut a, mut b) = (1, 2);
    while a < heap {
        (a, b) = (b, a + b);
    }
    u64::from(a != heap)
}

fn least_fibonacci_term(mut heap: u64) -> u64 {
    let (mut a, mut b) = (1, 2);
    while b <= heap {
        (a, b) = (b, a + b);
    }
    while a != heap {
        heap -= if a < heap { a } else { 0 };
        (a, b) = (b - a, a);
    }
    heap
}

fn k_times_by_list(mut heap: u64, k: u64) -> u64 {
    let (mut terms, mut step) = (vec![1], 0);
    while let Some(&last) = terms.last().filter(|&&last| last < heap) {
        while terms[step] * k < last {
            step += 1;
        }
        terms.push(last + terms[step]);
    }
    for term in terms.into_iter().rev() {
        if term == heap {
            break;
        }
        heap -= if term < heap { term } else { 0 };
    }
    heap
}
