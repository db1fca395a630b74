//! Eventually periodic sequences: the least period and preperiod.
//!
//! Suppose each term follows by one rule from the `window` terms before it. Once the last
//! `window` terms have occurred before, all that followed them must follow again, for ever.
//! The nearest such occurrence gives the least period.
//!
//! ```
//! use games::period::Period;
//!
//! // A term is the square of the one before, modulo 100.
//! let terms = [2, 4, 16, 56, 36, 96, 16];
//! let period = Period::find(terms.len(), 1, |index| terms[index]).unwrap();
//! assert_eq!(period, Period { preperiod: 2, length: 4 });
//! assert_eq!(terms[period.reduce(u64::MAX) as usize], 56);
//! ```
#![doc(alias = "周期")]

/// From index `preperiod` on, a sequence repeats every `length` terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first index of the periodic part, counting from 0.
    pub preperiod: u64,
    /// How many terms repeat; at least 1.
    pub length: u64,
}

impl Period {
    /// The least period that makes the last `window` of `len` terms a repeat of earlier ones,
    /// with its least preperiod. Expected O(len) time, O(1) memory.
    ///
    /// # Panics
    /// If `window` is 0.
    pub fn find(len: usize, window: usize, term: impl Fn(usize) -> u64) -> Option<Self> {
        // Multiplying by this takes one addition.
        const BASE: u64 = 5;
        assert!(window > 0, "a window of 0 terms proves no period");
        let last = len.checked_sub(window).filter(|&last| last > 0)?;
        let (mut wanted, mut power) = (0u64, 1u64);
        for index in (last..len).rev() {
            wanted = wanted.wrapping_mul(BASE).wrapping_add(term(index));
            power = power.wrapping_mul(BASE);
        }
        // The rolling hash only spares comparisons: the terms themselves decide.
        let mut hash = wanted;
        let start = (0..last).rev().find(|&start| {
            let change = term(start).wrapping_sub(term(start + window).wrapping_mul(power));
            hash = hash.wrapping_mul(BASE).wrapping_add(change);
            hash == wanted && (0..window).all(|step| term(start + step) == term(last + step))
        })?;
        let length = last - start;
        let exception = (0..start).rfind(|&index| term(index) != term(index + length));
        let preperiod = exception.map_or(0, |index| index + 1);
        Some(Self { preperiod: preperiod as u64, length: length as u64 })
    }

    /// The index below `preperiod + length` that holds the same term as `index`. O(1).
    pub fn reduce(self, index: u64) -> u64 {
        match index.checked_sub(self.preperiod) {
            Some(past) if past >= self.length => self.preperiod + past % self.length,
            _ => index,
        }
    }
}
