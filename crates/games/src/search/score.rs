//! What the solvers of score games share: the best of the totals that the moves offer.

use super::engine::{Probe, Search};
use super::memo::Memo;
use super::note::Note;
use std::num::NonZeroU64;

/// A score minus `i64::MIN`, so that an empty slot takes no extra room. The order is the same.
pub(crate) type Stored = NonZeroU64;

pub(crate) const OVERFLOW: &str = "a score overflows: it must lie between -i64::MAX and i64::MAX";

/// Packs the result of checked arithmetic.
#[inline(always)]
fn pack(score: Option<i64>) -> Stored {
    let stored = score.and_then(|score| Stored::new(score as u64 ^ 1 << 63));
    stored.expect(OVERFLOW)
}

#[inline(always)]
fn unpack(stored: Stored) -> i64 {
    (stored.get() ^ 1 << 63) as i64
}

/// A move, as what it makes of the score of the position it leads to.
pub(crate) trait Step: Copy + Default {
    /// The mover's total, or `None` on overflow.
    fn total(self, reply: i64) -> Option<i64>;
}

/// A move that gives the mover `points`, and perhaps another turn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gain {
    points: i64,
    /// What the next score is multiplied by. A `bool` would leave padding, which is slow to copy.
    sign: i64,
}

impl Gain {
    #[inline(always)]
    pub fn new(points: i64, again: bool) -> Self {
        Self { points, sign: if again { 1 } else { -1 } }
    }
}

impl Step for Gain {
    #[inline(always)]
    fn total(self, reply: i64) -> Option<i64> {
        self.points.checked_add(self.sign * reply)
    }
}

impl<S: Step> Note<Stored> for S {
    type Tally = Stored;

    #[inline(always)]
    fn merge(self, best: &mut Stored, reply: Stored) -> bool {
        *best = pack(self.total(unpack(reply))).max(*best);
        false
    }

    #[inline(always)]
    fn value(best: Stored) -> Option<Stored> {
        Some(best)
    }
}

pub(crate) type ScoreSearch<P, M, S = Gain> = Search<P, M, Stored, S>;

/// Weighs the moves of one position for the player to move, who wants the greatest total.
pub(crate) struct Choice<'a, P, M, S = Gain> {
    probe: Probe<'a, P, M, S>,
    best: Option<Stored>,
    /// Where the best move leads, if that is wanted.
    next: Option<&'a mut Option<P>>,
}

impl<P: Clone, M: Memo<P, Stored>, S: Step> Choice<'_, P, M, S> {
    /// A move to `next`.
    #[inline(always)]
    pub fn offer(&mut self, next: P, step: S) {
        let kept = self.next.is_some().then(|| next.clone());
        if let Some(reply) = self.probe.get(next, step) {
            self.consider(step.total(unpack(reply)), kept);
        }
    }

    /// A move worth `total` in all, which ends the game if it has no `next`.
    #[inline(always)]
    pub fn consider(&mut self, total: Option<i64>, next: Option<P>) {
        let (total, best) = (pack(total).get(), self.best.map_or(0, Stored::get));
        if let Some(best_next) = self.next.as_mut().filter(|_| total > best) {
            **best_next = next;
        }
        self.best = Stored::new(best.max(total));
    }
}

impl<P: Clone, M: Memo<P, Stored>, S: Step> ScoreSearch<P, M, S> {
    /// The best total of the player to move. `weigh` runs the rules.
    #[inline]
    pub fn score(&mut self, position: &P, mut weigh: impl FnMut(&P, &mut Choice<P, M, S>)) -> i64 {
        unpack(self.solve(position, |position, probe| {
            let mut choice = Choice { probe, best: None, next: None };
            weigh(position, &mut choice);
            let stuck = choice.probe.is_complete();
            choice.best.unwrap_or(if stuck { pack(Some(0)) } else { Stored::MIN })
        }))
    }

    /// Where the first best move leads.
    pub fn best_move(
        &mut self,
        position: &P,
        mut weigh: impl FnMut(&P, &mut Choice<P, M, S>),
    ) -> Option<P> {
        self.score(position, &mut weigh);
        let mut next = None;
        weigh(position, &mut Choice { probe: self.probe(), best: None, next: Some(&mut next) });
        next
    }
}
