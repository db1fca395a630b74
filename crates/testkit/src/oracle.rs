use std::collections::BTreeMap;
use std::fmt::Debug;

/// A plain search that knows only the rules of a small, finite, impartial game.
///
/// The rules list the positions that one move can reach.
pub struct Oracle<P, R> {
    rules: R,
    stuck_player_wins: bool,
    values: BTreeMap<P, u64>,
}

impl<P: Ord + Clone + Debug, R: Fn(&P) -> Vec<P>> Oracle<P, R> {
    /// Whoever cannot move loses.
    pub fn normal(rules: R) -> Self {
        Self { rules, stuck_player_wins: false, values: BTreeMap::new() }
    }

    /// Whoever cannot move wins.
    pub fn misere(rules: R) -> Self {
        Self { stuck_player_wins: true, ..Self::normal(rules) }
    }

    /// The least value that no move reaches. In misère play a position with no move has value 1.
    pub fn grundy(&mut self, position: &P) -> u64 {
        if let Some(&value) = self.values.get(position) {
            return value;
        }
        let reached: Vec<u64> =
            (self.rules)(position).iter().map(|next| self.grundy(next)).collect();
        let mut value = u64::from(reached.is_empty() && self.stuck_player_wins);
        while reached.contains(&value) {
            value += 1;
        }
        self.values.insert(position.clone(), value);
        value
    }

    pub fn first_wins(&mut self, position: &P) -> bool {
        self.grundy(position) != 0
    }

    /// The lost positions that one move reaches, in the order of the rules.
    pub fn winning_moves(&mut self, position: &P) -> Vec<P> {
        (self.rules)(position).into_iter().filter(|next| !self.first_wins(next)).collect()
    }

    /// Asserts that moving to `next` is legal and wins, or, for `None`, that no move does.
    #[track_caller]
    pub fn replay(&mut self, position: &P, next: Option<P>) {
        let winning = self.winning_moves(position);
        let right = next.as_ref().map_or(winning.is_empty(), |next| winning.contains(next));
        assert!(right, "{position:?} went to {next:?}, but the winning moves are {winning:?}");
    }
}
