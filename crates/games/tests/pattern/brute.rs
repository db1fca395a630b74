//! Tables made straight from the rules of a game, with none of the library.

fn mex(mut reached: Vec<u64>) -> u64 {
    reached.sort_unstable();
    reached.dedup();
    (0..).zip(&reached).take_while(|(place, value)| place == *value).count() as u64
}

/// The Grundy values of a game whose `moves` give the smaller heaps that a heap can become.
pub fn values(len: usize, moves: impl Fn(usize) -> Vec<usize>) -> Vec<u64> {
    let mut values = vec![];
    for heap in 0..len {
        values.push(mex(moves(heap).into_iter().map(|left| values[left]).collect()));
    }
    values
}

pub fn subtraction(len: usize, takes: &[usize]) -> Vec<u64> {
    values(len, |heap| takes.iter().filter_map(|&take| heap.checked_sub(take)).collect())
}

/// The wins, as 1, where the first move leaves something and a move that follows one of `take`
/// items takes at most `most(take)`.
pub fn take_away(len: usize, most: impl Fn(usize) -> usize) -> Vec<u64> {
    let mut least_win = vec![usize::MAX];
    for heap in 1..len {
        least_win.push((1..=heap).find(|&take| least_win[heap - take] > most(take)).unwrap());
    }
    (0..len).map(|heap| u64::from(least_win[heap] < heap)).collect()
}

/// The wins of a game on two heaps. `reaches` is given a position and the losing ones before it,
/// and tells whether a move leads from the one to another.
pub fn two_heaps(
    size: usize,
    reaches: impl Fn((usize, usize), (usize, usize)) -> bool,
) -> Vec<Vec<bool>> {
    let mut losing: Vec<(usize, usize)> = vec![];
    let mut wins = vec![vec![true; size]; size];
    for (a, b) in (0..size).flat_map(|a| (0..size).map(move |b| (a, b))) {
        if !losing.iter().rev().any(|&to| to.1 <= b && reaches((a, b), to)) {
            wins[a][b] = false;
            losing.push((a, b));
        }
    }
    wins
}

/// The same, where `allows` tells whether a move may take so many from each heap.
pub fn taking(size: usize, allows: impl Fn(usize, usize) -> bool) -> Vec<Vec<bool>> {
    two_heaps(size, |from, to| allows(from.0 - to.0, from.1 - to.1))
}

pub fn cells(size: u64, loses: impl Fn(u64, u64) -> bool) -> Vec<Vec<bool>> {
    (0..size).map(|a| (0..size).map(|b| !loses(a, b)).collect()).collect()
}

/// The wins of a game on two heaps in which a move takes one of a few pairs of amounts.
pub fn stepping(size: usize, takes: &[(usize, usize)]) -> Vec<Vec<bool>> {
    let mut wins = vec![vec![true; size]; size];
    for (a, b) in (0..size).flat_map(|a| (0..size).map(move |b| (a, b))) {
        wins[a][b] = takes.iter().any(|&(x, y)| x <= a && y <= b && !wins[a - x][b - y]);
    }
    wins
}

/// The wins among `len` positions, of which those in the increasing list `losing` lose.
pub fn losing_at(len: usize, losing: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut wins = vec![1; len];
    losing.into_iter().take_while(|&n| n < len as u64).for_each(|n| wins[n as usize] = 0);
    wins
}

/// floor(k · slope) for k = 0, 1, 2, …, which `f64` gets right for the small k of a test.
pub fn multiples(slope: f64) -> impl Iterator<Item = u64> {
    (0..).map(move |k: u32| (f64::from(k) * slope) as u64)
}
