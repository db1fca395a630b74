//! Tells a rule from luck. Evidence is in bits: b bits arise by chance once in 2^b tables.

use std::collections::HashSet;

/// A prime, so that values with a common factor still spread out.
const BUCKETS: u64 = 1021;

/// The evidence asked of a rule for a table of `len` values: odds of one in len³, since a longer
/// table offers more rules to try.
pub fn needed(len: usize) -> f64 {
    (3.0 * (len as f64).log2()).clamp(10.0, 32.0)
}

/// The evidence in predicting `hits` rare events among `len` positions, where they have `rate`.
pub fn of_events(hits: usize, len: usize, rate: f64) -> f64 {
    let bits = |count: usize, odds: f64| if count == 0 { 0.0 } else { -odds.log2() * count as f64 };
    bits(hits, rate) + bits(len - hits, 1.0 - rate)
}

/// Whether predicting `values[from..]` is beyond a guesser who knows how often each value occurs.
pub fn is_convincing(values: &[u64], from: usize) -> bool {
    let counts = tally(values);
    let surprise =
        |value: &u64| (values.len() as f64 / counts[(value % BUCKETS) as usize] as f64).log2();
    let (mut bits, needed) = (0.0, needed(values.len()));
    values[from..].iter().any(|value| {
        bits += surprise(value);
        bits >= needed
    })
}

/// Whether the events at these increasing indices have stopped for good, well before `len`.
pub fn have_ended(events: &[usize], len: usize) -> bool {
    let Some(&last) = events.last() else { return len >= 10 };
    // The odds that so many events, strewn at random, all come so early.
    let bits = |index: usize| ((len - index) as f64 / (last + 1 - index) as f64).log2();
    let early = last <= 2 || (0..events.len()).map(bits).sum::<f64>() >= needed(len).min(16.0);
    // The losses of real games are known to pause for long and then return, hence the quarter.
    early && len >= 10 && last < (len / 4).max(3) && is_long_silence(events, len)
}

/// Whether the stretch after the last event dwarfs every gap before it, and the wait for the
/// first. Events that only thin out, as the powers of 2 do, fail this, and so does a lone late one.
pub fn is_long_silence(events: &[usize], len: usize) -> bool {
    let Some(&last) = events.last() else { return true };
    let widest = events.windows(2).map(|pair| pair[1] - pair[0]).fold(events[0], usize::max);
    len - last > widest.saturating_mul(6)
}

/// Whether the table draws on so few values that a long absence of 0 means something.
pub fn would_show_zero(values: &[u64]) -> bool {
    // Only a jump is a fresh draw: values that creep can stay away from 0 by chance.
    let jumps = values.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count();
    let mut seen = HashSet::new();
    values.iter().all(|value| !seen.insert(value) || seen.len() <= (jumps / 11).max(2))
}

/// The odds that two of the values, drawn at random, differ.
pub fn odds_of_differing(values: &[u64]) -> f64 {
    let alike: u128 = tally(values).into_iter().map(|count| (count as u128).pow(2)).sum();
    1.0 - alike as f64 / (values.len() as f64).powi(2)
}

/// How often each value occurs. Large values share a count, which can only understate evidence.
fn tally(values: &[u64]) -> Vec<usize> {
    let mut counts = vec![0; BUCKETS as usize];
    for value in values {
        counts[(value % BUCKETS) as usize] += 1;
    }
    counts
}
