//! Finds the lost heaps among some candidates: those with no move to an earlier lost heap.
//!
//! Sets of heaps are bit sets. The heaps that can move to a lost one are the lost heaps shifted by
//! each move (*pulling*), or equally the moves shifted by each lost heap (*pushing*).

/// The words in the longest stretch that is pulled at once.
const BLOCK: usize = 16;
/// A set of heaps starts with so many empty words, so that a move may reach below heap 0.
pub(super) const PAD: usize = BLOCK + 1;

pub(super) struct Sieve<'a> {
    /// The moves below 64, as bits.
    near: u64,
    /// The other moves, rising.
    far: &'a [u32],
    /// Those again as bits, in stretches without long gaps: the index of the first word, and the
    /// words with an empty one added at each end.
    runs: Vec<(usize, Vec<u64>)>,
}

impl<'a> Sieve<'a> {
    /// `moves` rise and are not 0.
    pub fn new(moves: &'a [u32]) -> Self {
        let (near, far) = moves.split_at(moves.partition_point(|&take| take < 64));
        let near = near.iter().fold(0, |bits, take| bits | 1 << take);
        let mut sieve = Self { near, far, runs: Vec::new() };
        for &take in far {
            let (word, bit) = (take as usize / 64, 1 << (take % 64));
            if sieve.runs.last().map_or(true, |(first, words)| word > first + words.len() + BLOCK) {
                sieve.runs.push((word, Vec::new()));
            }
            let (first, words) = sieve.runs.last_mut().expect("just pushed");
            words.resize(word - *first + 3, 0);
            words[word - *first + 1] |= bit;
        }
        sieve
    }

    /// The first `known` words of `heaps` are lost heaps. Cuts the rest down to those that lose.
    pub fn run(&self, heaps: &mut [u64], known: usize) {
        // Rough cycles: pulling costs the same for any block, and pushing for any lost heap.
        let usable = 64 * (heaps.len() - PAD);
        let pull_block = 8 * self.far.partition_point(|&take| (take as usize) < usable) as u64;
        let runs = self.runs.iter().take_while(|run| 64 * run.0 < usable);
        let push_heap: u64 = runs.map(|run| 10 + run.1.len().min(usable / 64) as u64 / 2).sum();
        let sample = &heaps[known.saturating_sub(256).max(PAD)..known];
        let lost: u64 = sample.iter().map(|word| u64::from(word.count_ones())).sum();
        let push = (lost + 1) * push_heap < pull_block * (sample.len() / BLOCK + 1) as u64;
        super::vectorised(
            #[inline(always)]
            || self.run_by(heaps, known, push),
        );
    }

    /// All that this calls is inlined, so that it can be compiled again for wider vectors.
    #[inline(always)]
    fn run_by(&self, heaps: &mut [u64], known: usize, push: bool) {
        if push { self.push(heaps, known) } else { self.pull(heaps, known) }
    }

    /// Settles one word, given the heaps in it that earlier words rule out. Returns those of the
    /// next word that it rules out by near moves.
    #[inline(always)]
    fn settle(&self, word: &mut u64, ruled_out: u64) -> u64 {
        *word &= !ruled_out;
        let (mut open, mut next) = (if self.near == 0 { 0 } else { *word }, 0);
        while open != 0 {
            let reached = u128::from(self.near) << (open.trailing_zeros() % 64);
            *word &= !(reached as u64);
            open &= (open - 1) & !(reached as u64);
            next |= (reached >> 64) as u64;
        }
        next
    }

    /// The longer a move, the more words it can be pulled for before any of them is settled.
    #[inline(always)]
    fn pull(&self, heaps: &mut [u64], known: usize) {
        let below = |words: usize| self.far.partition_point(|&take| (take as usize) < 64 * words);
        let (short, long) = self.far.split_at(below(BLOCK));
        let (shortest, short) = short.split_at(below(4));
        let mut carry = self.settle(&mut heaps[known - 1], 0);
        for block in (known..heaps.len()).step_by(BLOCK) {
            let end = heaps.len().min(block + BLOCK);
            if heaps[block..end].iter().all(|&word| word == 0) {
                carry = 0;
                continue;
            }
            let by_long: [u64; BLOCK] = shifted(heaps, block, long);
            for quarter in (block..end).step_by(4) {
                let by_short: [u64; 4] = shifted(heaps, quarter, short);
                for word in quarter..end.min(quarter + 4) {
                    let [by_shortest] = shifted(heaps, word, shortest);
                    let by_far = by_long[word - block] | by_short[word - quarter] | by_shortest;
                    carry = self.settle(&mut heaps[word], carry | by_far);
                }
            }
        }
    }

    #[inline(always)]
    fn push(&self, heaps: &mut [u64], known: usize) {
        let mut carry = self.settle(&mut heaps[known - 1], 0);
        for word in PAD..heaps.len() {
            if word >= known {
                carry = self.settle(&mut heaps[word], carry);
            }
            if heaps[word] == 0 {
                continue;
            }
            let spent = self.runs.partition_point(|run| word + run.0 + run.1.len() <= known + 1);
            for bit in ones(heaps[word]) {
                for (first, moves) in &self.runs[spent..] {
                    let skip = known.saturating_sub(word + first);
                    let Some(later) = heaps.get_mut(word + first + skip..) else { break };
                    let pairs = moves[skip..].iter().zip(&moves[skip + 1..]);
                    for (candidates, (&low, &high)) in later.iter_mut().zip(pairs) {
                        *candidates &= !funnel(low, high, bit);
                    }
                }
            }
        }
    }
}

/// Which heaps of the `N` words from `first` reach one of `lost` by `moves`, which rise from `64 * N`.
#[inline(always)]
fn shifted<const N: usize>(lost: &[u64], first: usize, moves: &[u32]) -> [u64; N] {
    let mut reached = [0; N];
    for &take in moves {
        let Some(from) = first.checked_sub(take as usize / 64 + 1) else { break };
        let words = &lost[from..][..N + 1];
        for (at, reached) in reached.iter_mut().enumerate() {
            *reached |= funnel(words[at], words[at + 1], take as usize % 64);
        }
    }
    reached
}

/// The word `high` after a shift by less than 64 of a bit set in which it follows `low`.
#[inline(always)]
fn funnel(low: u64, high: u64, shift: usize) -> u64 {
    high << shift | low >> 1 >> (63 - shift)
}

/// The places of the set bits, rising.
#[inline(always)]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use testkit::Random;

    #[test]
    fn pushing_pulling_and_vectors_agree() {
        let mut random = Random::new(1);
        for (count, most) in [(3, 70), (40, 300), (5, 9000), (60, 4000), (900, 1500)] {
            let mut moves: Vec<u32> = (0..count).map(|_| 1 + random.below(most) as u32).collect();
            moves.sort_unstable();
            let sieve = Sieve::new(&moves);
            let candidates: Vec<u64> =
                (0..PAD + 200).map(|at| if at < PAD { 0 } else { random.u64() }).collect();
            let mut expected = candidates.clone();
            sieve.run_by(&mut expected, PAD, false);
            for (push, known) in [(true, PAD), (true, PAD + 77), (false, PAD + 77)] {
                let mut plain = [&expected[..known], &candidates[known..]].concat();
                let mut wide = plain.clone();
                sieve.run_by(&mut plain, known, push);
                crate::subtraction::vectorised(
                    #[inline(always)]
                    || sieve.run_by(&mut wide, known, push),
                );
                assert_eq!([&plain, &wide], [&expected; 2]);
            }
        }
    }
}
