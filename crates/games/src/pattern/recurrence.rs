//! Losing positions that follow from those before them.

use super::{Sequence, evidence};

/// The most coefficients that are solved for.
const MOST_ORDER: usize = 10;
/// Unless it is a polynomial, a recurrence must outgrow `u64` within so many terms.
const MOST_TERMS: usize = 4096;
/// Coefficients are solved for modulo this prime, and then checked exactly.
const PRIME: i128 = (1 << 61) - 1;

/// After the listed `terms`, the losing positions obey
/// `x(k) = coefficients[0] · x(k - 1) + coefficients[1] · x(k - 2) + … + constant`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recurrence {
    /// The first losing positions, up to where the recurrence takes over.
    pub terms: Vec<u64>,
    /// The weights of the latest term, the one before it, and so on.
    pub coefficients: Vec<i32>,
    /// What each step adds.
    pub constant: i64,
}

impl Recurrence {
    /// The losing positions in increasing order, as far as `u64` reaches.
    pub fn losing(&self) -> impl Iterator<Item = u64> + '_ {
        let mut latest = self.terms[self.terms.len() - self.coefficients.len()..].to_vec();
        self.terms.iter().copied().chain(std::iter::from_fn(move || {
            let next = u64::try_from(self.after(&latest)).ok()?;
            latest.remove(0);
            latest.push(next);
            Some(next)
        }))
    }

    /// Whether the player to move wins. O(log n).
    pub fn first_wins(&self, n: u64) -> bool {
        let Some((start, [base, rise, bend, twist])) = self.polynomial() else {
            return self.losing().find(|&term| term >= n) != Some(n);
        };
        // Every polynomial here has left `u64` by k = 2^33.
        let term = |k: i128| {
            let pairs = k * (k - 1) / 2;
            (base + rise * k + bend * pairs)
                .saturating_add(twist.saturating_mul(pairs * (k - 2) / 3))
        };
        let k = super::line::least(0, 1 << 33, |k| term(k as i128) >= n as i128);
        !self.terms[..start].contains(&n) && term(k as i128) != n as i128
    }

    /// If the terms from some index on are a quadratic or a cubic: that index, and the weights
    /// of 1, k, (k choose 2) and (k choose 3), with k counted from there.
    pub fn polynomial(&self) -> Option<(usize, [i128; 4])> {
        if self.coefficients != [2, -1] && self.coefficients != [3, -3, 1] {
            return None;
        }
        let start = self.terms.len() - self.coefficients.len();
        let mut weights = [0; 4];
        let mut terms = self.losing().skip(start);
        for weight in &mut weights {
            *weight = terms.next()? as i128;
        }
        for depth in 1..4 {
            (depth..4).rev().for_each(|k| weights[k] -= weights[k - 1]);
        }
        let bends = self.constant > 0 && weights.iter().all(|&weight| weight >= 0);
        (bends && weights[2] < 1 << 48).then_some((start, weights))
    }

    fn after(&self, terms: &[u64]) -> i128 {
        let products = self.coefficients.iter().zip(terms.iter().rev());
        products.map(|(&weight, &term)| weight as i128 * term as i128).sum::<i128>()
            + self.constant as i128
    }

    pub(super) fn fit(table: &Sequence, losing: &[u64]) -> Option<Self> {
        let held_out = (losing.len() / 4).max(3);
        let fitted = &losing[..losing.len().checked_sub(held_out)?.min(MOST_TERMS)];
        let gaps: Vec<u64> = fitted.windows(2).map(|pair| pair[1] - pair[0]).collect();
        // The gaps obey the same recurrence, without its constant.
        let solved = (1..=MOST_ORDER).filter_map(|order| {
            let seen = gaps.len().checked_sub(2 * order)?;
            Some((solve(&gaps[seen..], order)?, 2 * order + 1))
        });
        // In take-away games each gap is an earlier term, which takes little to see at any depth.
        let depth = fitted.iter().rev().skip(1).take(64).position(|term| Some(term) == gaps.last());
        let take_away = depth.map(|depth| {
            let mut coefficients = vec![0; depth + 1];
            coefficients[0] += 1;
            coefficients[depth] += 1;
            (coefficients, depth + 2)
        });
        take_away.into_iter().chain(solved).find_map(|(coefficients, used)| {
            Self::check(table, losing, fitted.len() - used..fitted.len(), coefficients)
        })
    }

    /// The recurrence whose `coefficients` came from the terms in `used`, if the others bear it out.
    fn check(
        table: &Sequence,
        losing: &[u64],
        used: std::ops::Range<usize>,
        coefficients: Vec<i32>,
    ) -> Option<Self> {
        let order = coefficients.len();
        let mut rule = Self { terms: vec![], coefficients, constant: 0 };
        let last = used.end - 1;
        rule.constant = (losing[last] as i128 - rule.after(&losing[..last])).try_into().ok()?;
        let follows = |k: usize| k >= order && rule.after(&losing[..k]) == losing[k] as i128;
        let start = (0..losing.len()).rfind(|&k| !follows(k))? + 1;
        if start >= used.end || rule.after(losing) < table.end() as i128 {
            return None;
        }
        // Hitting a term exactly is worth the bits of the gap before it, and a gap of 1 none.
        let bits = |gap: u64| (gap as f64).log2() + if gap > 1 { 1.0 } else { 0.0 };
        let predicted = (used.end..losing.len()).chain(start..used.start + order);
        let evidence = predicted.map(|k| bits(losing[k] - losing[k - 1])).sum::<f64>()
            + bits(table.end() - losing[losing.len() - 1]) / 2.0;
        rule.terms = losing[..start].to_vec();
        (evidence >= evidence::needed(table.values.len()) && rule.grows()).then_some(rule)
    }

    /// Whether the terms rise all the way out of `u64`, and in a way that `first_wins` can follow.
    fn grows(&self) -> bool {
        let terms: Vec<u64> = self.losing().take(MOST_TERMS).collect();
        let leaves = terms.len() < MOST_TERMS && self.after(&terms) > 0;
        terms.windows(2).all(|pair| pair[0] < pair[1]) && (leaves || self.polynomial().is_some())
    }
}

/// The small whole coefficients by which each of the last `order` terms follows from as many
/// before it, by Gaussian elimination.
fn solve(terms: &[u64], order: usize) -> Option<Vec<i32>> {
    let reduced = |term: &u64| *term as i128 % PRIME;
    let mut rows: Vec<Vec<i128>> =
        terms.windows(order + 1).map(|row| row.iter().map(reduced).collect()).collect();
    for column in 0..order {
        let found = (column..order).find(|&row| rows[row][column] != 0)?;
        rows.swap(column, found);
        let scale = inverse(rows[column][column]);
        let pivot: Vec<i128> = rows[column].iter().map(|entry| entry * scale % PRIME).collect();
        for row in &mut rows {
            let factor = row[column];
            for (entry, above) in row.iter_mut().zip(&pivot) {
                *entry = (*entry - factor * above).rem_euclid(PRIME);
            }
        }
        rows[column] = pivot;
    }
    let signed = |residue: i128| if residue > PRIME / 2 { residue - PRIME } else { residue };
    let small = |row: &Vec<i128>| i16::try_from(signed(row[order])).ok().map(i32::from);
    rows.iter().rev().map(small).collect::<Option<Vec<_>>>().filter(|found| found[order - 1] != 0)
}

fn inverse(residue: i128) -> i128 {
    (0..61).rev().fold(1, |power, bit| {
        let square = power * power % PRIME;
        if (PRIME - 2) >> bit & 1 == 1 { square * residue % PRIME } else { square }
    })
}
