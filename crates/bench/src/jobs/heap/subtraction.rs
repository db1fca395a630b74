//! Subtraction games.

use super::tabulating;
use crate::job::Job;
use crate::race::{race, side};
use games::subtraction;
use std::collections::BTreeSet;
use testkit::{Random, checksum};

pub fn jobs() -> Vec<Job> {
    let spread = || random_moves(100, 10_000);
    let small = || random_moves(60, 200);
    let tiny = || vec![1, 3, 4];
    let squares = || (1..=3162).map(|root| root * root).collect();
    let primes = || {
        let is_prime = |&n: &u64| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
        (2..200_000).filter(is_prime).collect()
    };
    vec![
        values("100 moves 10^7", spread, 10_000_000, mask_values)
            .expect(0xe483_dd87_70a1_f894)
            .need(4.0),
        values("100 moves 10^4", spread, 10_000, mask_values),
        values("100 moves 10^6", spread, 1_000_000, mask_values),
        values("60 small moves 10^6", small, 1_000_000, mask_values),
        values("3 moves 100", tiny, 100, mask_values),
        values("squares 10^6", squares, 1_000_000, stamp_values),
        values("primes 10^5", primes, 100_000, stamp_values),
        wins("100 moves 10^6", spread, 1_000_000).expect(0x1f06_166e_89b0_a71b).need(2.0),
        wins("100 moves 10^7", spread, 10_000_000),
        wins("squares 10^7", squares, 10_000_000).expect(0x4811_d25c_e15c_3fdc).need(1.2),
        wins("60 small moves 10^6", small, 1_000_000),
        wins("3 moves 100", tiny, 100),
        wins("3 moves 10^6", tiny, 1_000_000),
        wins("primes 2*10^5", primes, 200_000),
    ]
}

/// The first `count` distinct draws from `1..=most`, rising.
fn random_moves(count: usize, most: u64) -> Vec<u64> {
    let (mut random, mut moves) = (Random::new(5), BTreeSet::new());
    while moves.len() < count {
        moves.insert(1 + random.below(most));
    }
    moves.into_iter().collect()
}

fn values<T: Into<u64> + 'static>(
    name: &str,
    moves: fn() -> Vec<u64>,
    last: u64,
    rival: fn(&[u64], usize) -> Vec<T>,
) -> Job {
    let run = move || {
        let moves = moves();
        let ours = tabulating(|| subtraction::game(moves.iter().copied()), last);
        race(ours, side(|| rival(&moves, last as usize), checksum))
    };
    Job::new(format!("heap/subtraction/values/{name}"), run).against("textbook")
}

fn wins(name: &str, moves: fn() -> Vec<u64>, last: u64) -> Job {
    let run = move || {
        let moves = moves();
        let ours = || subtraction::win_table(moves.iter().copied(), last);
        let rival = side(|| sieve_wins(&moves, last as usize), checksum);
        race(side(ours, |wins| checksum(wins.iter())), rival)
    };
    Job::new(format!("heap/subtraction/wins/{name}"), run).against("textbook sieve")
}

/// For values below 64.
fn mask_values(moves: &[u64], last: usize) -> Vec<u8> {
    let (mut values, mut usable) = (vec![0u8; last + 1], 0);
    for heap in 0..=last {
        usable += usize::from(moves.get(usable) == Some(&(heap as u64)));
        let options = moves[..usable].iter().map(|&take| values[heap - take as usize]);
        values[heap] = options.fold(0u64, |seen, value| seen | 1 << value).trailing_ones() as u8;
    }
    values
}

fn stamp_values(moves: &[u64], last: usize) -> Vec<u16> {
    let (mut values, mut seen_at) = (vec![0u16; last + 1], vec![usize::MAX; moves.len() + 1]);
    for heap in 0..=last {
        for &take in moves.iter().take_while(|&&take| take as usize <= heap) {
            seen_at[usize::from(values[heap - take as usize])] = heap;
        }
        values[heap] = seen_at.iter().take_while(|&&at| at == heap).count() as u16;
    }
    values
}

fn sieve_wins(moves: &[u64], last: usize) -> Vec<bool> {
    let mut wins = vec![false; last + 1];
    for heap in 0..=last {
        if !wins[heap] {
            for &take in moves {
                let Some(wins) = wins.get_mut(heap + take as usize) else { break };
                *wins = true;
            }
        }
    }
    wins
}
