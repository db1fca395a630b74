use super::{HASHED, TABLE, duel, sized};
use crate::job::Job;
use crate::race::{side, solo};
use games::solver::Solver;
use igs::dbs::{NimbersProvider, NimbersStorer};
use igs::solver::def::DefSimpleGameSolver;
use rustc_hash::FxHashMap;
use std::hint::black_box;

pub fn jobs() -> Vec<Job> {
    let chomp = |rows: u8, columns: u8| {
        Job::new(format!("search/chomp-{rows}x{columns}"), move || {
            duel(&(rows, columns), chomp, igs_chomp)
        })
        .against("igs 0.1.4, FxHash")
    };
    let hashed = |n| sized("wythoff-hashed", n, wythoff_hashed, wythoff_by_hand).against(HASHED);
    let numbered =
        |n| sized("wythoff-numbered", n, wythoff_numbered, wythoff_by_hand).against(HASHED);
    let splits = |n| sized("splits-numbered", n, splits, splits_by_hand).against(TABLE);
    let kayles = |n| sized("kayles-hashed", n, kayles, kayles_by_hand).against(HASHED);
    let subsets = |n| sized("subsets-numbered", n, subsets, subsets_by_hand).against(TABLE);
    vec![
        chomp(3, 4),
        chomp(8, 10).expect(51).need(1.0),
        chomp(10, 12),
        hashed(5),
        hashed(230),
        hashed(499).expect(749).need(1.0),
        numbered(5),
        numbered(230),
        numbered(499).expect(749).need(2.5),
        splits(20),
        splits(3000),
        splits(10_000),
        kayles(20),
        kayles(2000),
        subsets(5),
        subsets(17),
        Job::new("search/chain-1000000", || solo(side(|| chain(black_box(1_000_000)), |x| x)))
            .expect(0),
    ]
}

fn chain(length: u32) -> u64 {
    Solver::new(|p: &u32, moves| moves.extend(p.checked_sub(1))).grundy(&length)
}

/// A position is the edge of the bar, as a 0 for each column and a 1 for each row. A square is a 0
/// with a 1 above it, and biting there moves the 1s from one to the other down.
fn chomp(&(rows, columns): &(u8, u8)) -> u64 {
    let eaten: u32 = (1 << rows) - 1;
    let mut game = Solver::new(|&edge: &u32, moves| {
        let mut zeros = !edge & ((1 << edge.ilog2()) - 1);
        while zeros != 0 {
            let zero = zeros & zeros.wrapping_neg();
            let (mut low, mut high, mut place) = (edge & (zero - 1), edge & !(zero - 1), zero);
            while high != 0 {
                (low, high, place) = (low | place, high & (high - 1), place << 1);
                if low | high != eaten {
                    moves.to(low | high);
                }
            }
            zeros ^= zero;
        }
    });
    game.grundy(&(eaten << columns))
}

struct FxTable(FxHashMap<u64, u8>);

impl NimbersProvider<u64> for FxTable {
    fn get_nimber(&self, position: &u64) -> Option<u8> {
        self.0.get(position).copied()
    }
}

impl NimbersStorer<u64> for FxTable {
    fn store_nimber(&mut self, position: u64, nimber: u8) {
        self.0.insert(position, nimber);
    }
}

/// The fastest of its solvers and of its two forms of Chomp. It also merges mirror images.
fn igs_chomp(&(rows, columns): &(u8, u8)) -> u64 {
    let game = igs::games::Chomp::new(columns, rows);
    let mut solver = igs::solver::Solver::new(&game, FxTable(FxHashMap::default()), (), (), ());
    solver.nimber_of_initial_def().into()
}

/// The rules as a closure, written out where it is used, as in a solution.
macro_rules! wythoff {
    () => {
        |&(a, b): &(u32, u32), moves| {
            (0..a).for_each(|a| moves.to((a, b)));
            (0..b).for_each(|b| moves.to((a, b)));
            (0..a.min(b)).for_each(|less| moves.to((a - 1 - less, b - 1 - less)));
        }
    };
}

fn wythoff_hashed(&n: &usize) -> u64 {
    Solver::new(wythoff!()).grundy(&(n as u32, n as u32))
}

fn wythoff_numbered(&n: &usize) -> u64 {
    let mut game =
        Solver::numbered(|&(a, b): &(u32, u32)| a as usize * (n + 1) + b as usize, wythoff!());
    game.grundy(&(n as u32, n as u32))
}

fn wythoff_by_hand(&n: &usize) -> u64 {
    fn grundy(heaps: (u32, u32), memo: &mut FxHashMap<(u32, u32), u32>) -> u32 {
        if let Some(&value) = memo.get(&heaps) {
            return value;
        }
        let mut seen = vec![false; 2 * (heaps.0 + heaps.1) as usize + 1];
        let (a, b) = heaps;
        (0..a).for_each(|a| seen[grundy((a, b), memo) as usize] = true);
        (0..b).for_each(|b| seen[grundy((a, b), memo) as usize] = true);
        (0..a.min(b))
            .for_each(|less| seen[grundy((a - 1 - less, b - 1 - less), memo) as usize] = true);
        let value = first_gap(&seen);
        memo.insert(heaps, value);
        value
    }
    grundy((n as u32, n as u32), &mut FxHashMap::default()).into()
}

fn first_gap(seen: &[bool]) -> u32 {
    seen.iter().take_while(|&&seen| seen).count() as u32
}

/// Grundy's game.
fn splits(heap: &usize) -> u64 {
    let mut game = Solver::numbered(
        |&heap: &usize| heap,
        |&heap, moves| (1..heap.div_ceil(2)).for_each(|left| moves.split([left, heap - left])),
    );
    game.grundy(heap)
}

fn splits_by_hand(&heap: &usize) -> u64 {
    fn grundy(heap: usize, memo: &mut [Option<u32>]) -> u32 {
        if let Some(value) = memo[heap] {
            return value;
        }
        let mut seen = vec![false; heap.next_power_of_two()];
        for left in 1..heap.div_ceil(2) {
            seen[(grundy(left, memo) ^ grundy(heap - left, memo)) as usize] = true;
        }
        *memo[heap].insert(first_gap(&seen))
    }
    grundy(heap, &mut vec![None; heap + 1]).into()
}

/// Knock down one pin or two neighbours, anywhere in a row.
fn kayles_moves(pins: u32, mut split: impl FnMut([u32; 2])) {
    for rest in pins.saturating_sub(2)..pins {
        (0..rest + 1).for_each(|left| split([left, rest - left]));
    }
}

fn kayles(&pins: &usize) -> u64 {
    Solver::new(|&pins, moves| kayles_moves(pins, |parts| moves.split(parts)))
        .grundy(&(pins as u32))
}

fn kayles_by_hand(&pins: &usize) -> u64 {
    fn grundy(pins: u32, memo: &mut FxHashMap<u32, u32>) -> u32 {
        if let Some(&value) = memo.get(&pins) {
            return value;
        }
        let mut seen = 0u64;
        kayles_moves(pins, |[a, b]| seen |= 1 << (grundy(a, memo) ^ grundy(b, memo)));
        memo.insert(pins, seen.trailing_ones());
        seen.trailing_ones()
    }
    grundy(pins as u32, &mut FxHashMap::default()).into()
}

/// Take a card from a set, alone or with the card three above it.
fn subset_moves(cards: usize, mut to: impl FnMut(usize)) {
    for (mut starts, taken) in [(cards, 1), (cards & cards >> 3, 0b1001)] {
        while starts != 0 {
            to(cards ^ taken << starts.trailing_zeros());
            starts &= starts - 1;
        }
    }
}

fn subsets(&n: &usize) -> u64 {
    Solver::numbered(|&cards| cards, |&cards, moves| subset_moves(cards, |next| moves.to(next)))
        .grundy(&((1 << n) - 1))
}

fn subsets_by_hand(&n: &usize) -> u64 {
    fn grundy(cards: usize, memo: &mut [Option<u8>]) -> u8 {
        if let Some(value) = memo[cards] {
            return value;
        }
        let mut seen = 0u64;
        subset_moves(cards, |next| seen |= 1 << grundy(next, memo));
        *memo[cards].insert(seen.trailing_ones() as u8)
    }
    grundy((1 << n) - 1, &mut vec![None; 1 << n]).into()
}
