//! What the solvers of score games share: the best of the totals that the moves offer.

use super::engine::{Probe, Search};
use super::memo::Memo;
use std::num::NonZeroU64;

/// A score minus `i64::MIN`, so that an empty slot takes no extra room.
pub(crate) type Stored = NonZeroU64;

fn unpack(stored: Stored) -> i64 {
    i64::MIN.wrapping_add_unsigned(stored.get())
}

/// Weighs the moves of one position for the player to move, who wants the greatest total.
pub(crate) struct Choice<'a, P, M> {
    probe: Probe<'a, P, M>,
    /// Wider than a score, so that only the total that is chosen has to fit. It starts at
    /// `i128::MIN`, which no move offers.
    best: i128,
    /// Where the best move leads, if that is wanted.
    next: Option<&'a mut Option<P>>,
}

impl<P: Clone, M: Memo<P, Stored>> Choice<'_, P, M> {
    /// A move to `next`, whose score `total` turns into what the move is worth.
    #[inline(always)]
    pub fn offer(&mut self, next: P, total: impl FnOnce(i128) -> i128) {
        let kept = self.next.is_some().then(|| next.clone());
        if let Some(stored) = self.probe.get(next) {
            self.consider(total(unpack(stored).into()), kept);
        }
    }

    /// A move worth `total` in all, which ends the game if it has no `next`.
    #[inline(always)]
    pub fn consider(&mut self, total: i128, next: Option<P>) {
        if let Some(best_next) = &mut self.next {
            if total > self.best {
                **best_next = next;
            }
        }
        self.best = self.best.max(total);
    }
}

/// The best total of the player to move. `weigh` runs the rules.
#[inline]
pub(crate) fn score<P: Clone, M: Memo<P, Stored>>(
    search: &mut Search<P, M>,
    position: &P,
    mut weigh: impl FnMut(&P, &mut Choice<P, M>),
) -> i64 {
    unpack(search.solve(position, None, |position, probe| {
        let mut choice = Choice { probe, best: i128::MIN, next: None };
        weigh(position, &mut choice);
        let Choice { probe, best, .. } = choice;
        let score = if best != i128::MIN && probe.is_complete() { best } else { 0 };
        let stored = u64::try_from(score - i128::from(i64::MIN)).ok().and_then(Stored::new);
        stored.expect("a score overflows: it must lie between -i64::MAX and i64::MAX")
    }))
}

/// Where the first best move leads.
pub(crate) fn best_move<P: Clone, M: Memo<P, Stored>>(
    search: &mut Search<P, M>,
    position: &P,
    mut weigh: impl FnMut(&P, &mut Choice<P, M>),
) -> Option<P> {
    score(search, position, &mut weigh);
    let mut next = None;
    let probe = search.idle_probe();
    weigh(position, &mut Choice { probe, best: i128::MIN, next: Some(&mut next) });
    next
}
