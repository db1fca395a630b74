//! What the search keeps of a move while the position it leads to waits for a value.

/// A move to a position that will have a value `V`.
pub(crate) trait Note<V>: Copy + Default {
    /// What is kept of a position's other moves.
    type Tally: Copy;

    /// Brings the move, whose successor is worth `reply`, into the tally.
    /// Tells whether that settles the position, whatever moves remain.
    fn merge(self, tally: &mut Self::Tally, reply: V) -> bool;

    /// The value, once all moves are in the tally, or `None` if it takes a new attempt.
    /// The tally of an attempt that missed nothing has one.
    fn value(tally: Self::Tally) -> Option<V>;

    /// Orders the successors that an attempt missed, so that the first to solve is last.
    /// Unless a solver knows better, they are solved in the order of the rules.
    #[inline(always)]
    fn arrange<P>(missed: &mut [(P, Self)], _backwards: bool) {
        missed.reverse();
    }
}

/// What a successor is to its move, in games that split.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Part {
    #[default]
    Whole,
    First,
    Later,
}

impl Part {
    /// Aims to solve small positions before large ones, which then need only one attempt.
    /// As the first parts of a position's splits grow, the later parts tend to shrink, so those
    /// are taken afterwards and from the other end.
    #[inline(always)]
    pub fn arrange<P>(missed: &mut [(P, Self)], backwards: bool) {
        let later = missed.iter().filter(|(_, part)| *part == Self::Later).count();
        if later > 0 {
            missed.sort_by_key(|(_, part)| *part != Self::Later);
        }
        let (later, first) = missed.split_at_mut(later);
        if backwards { later.reverse() } else { first.reverse() }
    }
}
