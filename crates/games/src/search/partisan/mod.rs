//! Partisan games from their rules: each position's value as a number plus a nimber.
//!
//! Left and Right have their own moves, and whoever cannot move loses. The rules are a closure
//! that is given a position and a player, and lists that player's moves. It may run more than once
//! on a position, and must list the same moves each time.
//!
//! If some number is above all of Left's options and below all of Right's, the position is worth
//! the simplest one. If both players' best options are one number `x` plus nimbers with the same
//! mex `m`, it is worth `x + *m`. Any other position is reported as [`NoValue::OtherKind`]. The
//! solver still knows how it compares with every number plus a nimber, so the positions before it
//! get exact answers, and so does a sum with one such part. Two such parts are
//! [`NoValue::Undecided`].
//!
//! Time is linear in the moves of the positions reached, and memory in those positions; one of
//! another kind also keeps a set of the nimbers near it. Values are kept between calls. Nothing
//! recurses, so a game may be millions of moves deep.
//!
//! ```
//! use games::partisan::{Partisan, Player};
//!
//! // Cutcake: Left cuts a cake between two columns, Right between two rows.
//! let mut game = Partisan::new(|&(rows, columns): &(u32, u32), player, moves| match player {
//!     Player::Left => (1..columns).for_each(|at| moves.split([(rows, at), (rows, columns - at)])),
//!     Player::Right => (1..rows).for_each(|at| moves.split([(at, columns), (rows - at, columns)])),
//! });
//! assert_eq!(game.value(&(2, 8)).unwrap().to_string(), "3");
//! assert_eq!(game.sum(&[(2, 8), (4, 1)]).first_wins(Player::Left), Ok(false));
//! ```
//!
//! # Panics
//! If a position can follow itself, by moves of either player in any order.
//! Such games are for `games::retrograde`.
#![doc(alias = "不平等博弈", alias = "非公平组合游戏")]

mod stars;
mod value;
mod worth;

pub use crate::solver::Move;
pub use value::{NoValue, Player, Value};

use super::engine::{Probe, Search};
use super::memo::{Hashed, Memo, Numbered};
use super::note::{Note, Part};
use super::solver::record;
use std::hash::Hash;
use worth::{Options, Others, Worth};

/// A worth needs all the moves at once, so only a complete attempt has one.
impl Note<Worth> for Part {
    type Tally = Option<Worth>;

    fn merge(self, _: &mut Self::Tally, _: Worth) -> bool {
        false
    }

    fn value(tally: Self::Tally) -> Option<Worth> {
        tally
    }

    fn arrange<P>(missed: &mut [(P, Self)], backwards: bool) {
        Self::arrange(missed, backwards);
    }
}

/// Finds values and winning moves from a closure that lists each player's moves.
pub struct Partisan<P, R, M = Hashed<P, Worth>> {
    rules: R,
    search: Search<P, M, Worth, Part>,
    others: Others,
    options: [Options; 2],
}

/// Takes the moves of one player in one position from the rules.
pub struct Moves<'a, P, M = Hashed<P, Worth>> {
    probe: Probe<'a, P, M, Part>,
    player: Player,
    others: &'a Others,
    options: &'a mut Options,
    failure: Option<NoValue>,
    /// Where the moves go when they are wanted themselves, not their values.
    list: Option<&'a mut Vec<Vec<P>>>,
}

impl<P, M: Memo<P, Worth>> Moves<'_, P, M> {
    /// A move to `next`.
    #[inline(always)]
    pub fn to(&mut self, next: P) {
        self.split([next]);
    }

    /// A move to each of `positions`.
    #[inline(always)]
    pub fn extend(&mut self, positions: impl IntoIterator<Item = P>) {
        positions.into_iter().for_each(|next| self.to(next));
    }

    /// One move that leaves all of `parts`, side by side. With no parts it leaves nothing.
    #[inline(always)]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        if let Some(list) = &mut self.list {
            return record(list, parts);
        }
        let (mut option, mut note) = (Worth::default(), Part::First);
        for part in parts {
            if let Some(worth) = self.probe.get(part, note) {
                option = option.plus(worth);
            }
            note = Part::Later;
        }
        if let Err(failure) = self.options.add(option, self.player, self.others) {
            self.failure.get_or_insert(failure);
        }
    }
}

impl<P: Clone + Hash + Eq, R: FnMut(&P, Player, &mut Moves<P>)> Partisan<P, R> {
    /// A solver for any hashable position.
    pub fn new(rules: R) -> Self {
        Self::with_memo(Hashed::new(), rules)
    }
}

impl<P: Clone, N, R> Partisan<P, R, Numbered<N, Worth>>
where
    N: Fn(&P) -> usize,
    R: FnMut(&P, Player, &mut Moves<P, Numbered<N, Worth>>),
{
    /// A faster solver, for positions that `number` maps to distinct small numbers, below 2^30.
    pub fn numbered(number: N, rules: R) -> Self {
        Self::with_memo(Numbered::new(number), rules)
    }
}

impl<P: Clone, R: FnMut(&P, Player, &mut Moves<P, M>), M: Memo<P, Worth>> Partisan<P, R, M> {
    fn with_memo(memo: M, rules: R) -> Self {
        Self { rules, search: Search::new(memo), others: Vec::new(), options: Default::default() }
    }

    fn worth(&mut self, position: &P) -> Worth {
        let Self { rules, search, others, options } = self;
        search.solve(position, |position, probe| {
            let mut failure = None;
            for player in [Player::Left, Player::Right] {
                let options = &mut options[player as usize];
                options.clear();
                let probe = Probe { memo: probe.memo, waiting: &mut *probe.waiting };
                let mut moves = Moves { probe, player, others, options, failure, list: None };
                rules(position, player, &mut moves);
                failure = moves.failure;
            }
            let worth = || failure.map_or_else(|| worth::combine(options, others), Worth::from);
            probe.is_complete().then(worth)
        })
    }

    /// The value of `position`.
    pub fn value(&mut self, position: &P) -> Result<Value, NoValue> {
        self.worth(position).value()
    }

    /// Whether `player` wins by moving first, even where the value is of another kind.
    pub fn first_wins(&mut self, position: &P, player: Player) -> Result<bool, NoValue> {
        self.sum(std::slice::from_ref(position)).first_wins(player)
    }

    /// The parts that the first winning move of `player` leaves.
    pub fn winning_move(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Option<Vec<P>>, NoValue> {
        let found = self.sum(std::slice::from_ref(position)).winning_move(player)?;
        Ok(found.map(|found| found.becomes))
    }

    /// The game of all `parts` side by side, where a move is made in one of them.
    pub fn sum<'a>(&'a mut self, parts: &'a [P]) -> Sum<'a, P, R, M> {
        let worth = self.beside(Worth::default(), parts);
        Sum { solver: self, parts, worth }
    }

    fn beside(&mut self, rest: Worth, parts: &[P]) -> Worth {
        parts.iter().map(|part| self.worth(part)).fold(rest, Worth::plus)
    }

    fn moves(&mut self, position: &P, player: Player) -> Vec<Vec<P>> {
        let Self { rules, search, others, options: [options, _] } = self;
        let (probe, mut found) = (search.probe(), Vec::new());
        let list = Some(&mut found);
        rules(position, player, &mut Moves { probe, player, others, options, failure: None, list });
        found
    }
}

/// Positions side by side, from [`Partisan::sum`].
pub struct Sum<'a, P, R, M> {
    solver: &'a mut Partisan<P, R, M>,
    parts: &'a [P],
    worth: Worth,
}

impl<P: Clone, R: FnMut(&P, Player, &mut Moves<P, M>), M: Memo<P, Worth>> Sum<'_, P, R, M> {
    /// The value: the parts' numbers add up, and their nimbers are xored.
    pub fn value(&self) -> Result<Value, NoValue> {
        self.worth.value()
    }

    /// Whether `player` wins by moving first.
    pub fn first_wins(&self, player: Player) -> Result<bool, NoValue> {
        Ok(!self.worth.second_wins(player.opponent(), &self.solver.others)?)
    }

    /// The first move of `player` that is known to win, by part and then in the order of the rules.
    pub fn winning_move(&mut self, player: Player) -> Result<Option<Move<P>>, NoValue> {
        if !self.first_wins(player)? {
            return Ok(None);
        }
        let mut failure = None;
        for (part, position) in self.parts.iter().enumerate() {
            let rest = self.worth.without(self.solver.worth(position));
            for (choice, becomes) in self.solver.moves(position, player).into_iter().enumerate() {
                let after = self.solver.beside(rest, &becomes);
                match after.second_wins(player, &self.solver.others) {
                    Ok(true) => return Ok(Some(Move { part, choice, becomes })),
                    verdict => failure = failure.or(verdict.err()),
                }
            }
        }
        Err(failure.expect("some move wins, so its verdict failed"))
    }
}
