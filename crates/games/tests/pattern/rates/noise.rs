//! Tables with no rule behind them.

use super::between;
use testkit::Random;

pub fn uniform(random: &mut Random, len: usize) -> Vec<u64> {
    let bits = between(random, 1, 9);
    let end = between(random, 2, 1 << bits) as u64;
    (0..len).map(|_| random.below(end)).collect()
}

pub fn biased(random: &mut Random, len: usize) -> Vec<u64> {
    let percent = between(random, 5, 95);
    (0..len).map(|_| u64::from(random.index(100) >= percent)).collect()
}

pub fn runs(random: &mut Random, len: usize) -> Vec<u64> {
    let (end, longest) = (between(random, 2, 8) as u64, between(random, 2, 12));
    let run = || vec![random.below(end); between(random, 1, longest)];
    std::iter::repeat_with(run).flatten().take(len).collect()
}

pub fn walk(random: &mut Random, len: usize) -> Vec<u64> {
    let steps =
        std::iter::successors(Some(0), |&at: &u64| Some((at + random.below(3)).abs_diff(1)));
    steps.take(len).collect()
}

/// As in subtract-a-square, n loses about once in √n.
pub fn thinning(random: &mut Random, len: usize) -> Vec<u64> {
    (0..len).map(|n| random.below(1 + (n as f64).sqrt() as u64)).collect()
}

/// Each value is one of two that the value before it allows.
pub fn markov(random: &mut Random, len: usize) -> Vec<u64> {
    let states = between(random, 3, 9);
    let orders: Vec<Vec<usize>> = (0..states).map(|_| random.permutation(states)).collect();
    // The second choice goes round all the values, so none is ever left for good.
    let next = |&at: &usize| {
        let round = (at + 1) % states;
        let other = *orders[at].iter().find(|&&value| value != round)?;
        Some([other, round][random.index(2)])
    };
    std::iter::successors(Some(0), next).take(len).map(|value| value as u64).collect()
}

/// A period in which one value in ten is drawn afresh.
pub fn spoilt_period(random: &mut Random, len: usize) -> Vec<u64> {
    let period = between(random, 2, 12);
    (0..len)
        .map(|n| if random.index(10) == 0 { random.index(period) } else { n % period } as u64)
        .collect()
}

/// Losses are g or g + 1 apart, as in a Beatty sequence, but at random.
pub fn random_gaps(random: &mut Random, len: usize) -> Vec<u64> {
    let gap = between(random, 2, 5);
    let stretch = || (0..gap as u64 + random.below(2)).map(|place| place.min(1));
    std::iter::repeat_with(stretch).flatten().take(len).collect()
}

/// Each value is half as likely as the one below it.
pub fn geometric(random: &mut Random, len: usize) -> Vec<u64> {
    (0..len).map(|_| random.u64().trailing_zeros().into()).collect()
}
