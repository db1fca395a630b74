//! Luogu P9169: Pawn across the river
//!
//! URL: <https://www.luogu.com.cn/problem/P9169>
//! Limits: 1 s, 125 MB (assumed)
//!
//! On a grid with walls, Red steps one of two pieces any way, and Black steps one piece up or
//! sideways. A capture wins, as does Black's reaching the top row; having no step loses. Red
//! starts. Who wins, and in how many moves if the winner hurries and the loser delays?

use games::Outcome;
use games::retrograde::{
    self,
    Status::{Moves, Over},
};
use itertools::Itertools;
use proconio::{input, marker::Bytes};

/// A cell is `SIDE * row + column`.
const SIDE: usize = 10;
const CELLS: usize = SIDE * SIDE;
const PAIRS: usize = CELLS * (CELLS - 1) / 2;

fn main() {
    input! { _test: u32, cases: usize }
    for _ in 0..cases {
        input! { n: usize, m: usize, rows: [Bytes; n] }
        let holding = |marks: &[u8]| {
            let cells = (0..n * SIDE).filter(|cell| cell % SIDE < m);
            cells.filter(|cell| marks.contains(&rows[cell / SIDE][cell % SIDE])).collect_vec()
        };
        println!("{}", solve(&holding(b".OX"), &holding(b"O"), holding(b"X")[0]));
    }
}

fn solve(free: &[usize], reds: &[usize], black: usize) -> String {
    // Red's steps are the same run backwards; Black's are not.
    let mut red_steps = vec![vec![]; PAIRS];
    let (mut black_steps, mut black_origins) = ([0; CELLS], vec![vec![]; CELLS]);
    for &from in free {
        for &to in free.iter().filter(|&&to| beside(from, to)) {
            for &other in free.iter().filter(|&&other| other != from && other != to) {
                red_steps[pair(from, other)].push(pair(to, other) as u16);
            }
            if to != from + SIDE {
                black_steps[from] += 1;
                black_origins[to].push(from);
            }
        }
    }

    // Each step takes one piece to a cell of the other colour, so the colours tell who is to move.
    let pairs = (0..CELLS).flat_map(|a| (0..a).map(move |b| [a, b])).collect_vec();
    let dark: [bool; CELLS] = std::array::from_fn(|cell| (cell / SIDE + cell % SIDE) % 2 == 1);
    let red_turn = dark[reds[0]] ^ dark[reds[1]] ^ dark[black];
    let turns: [bool; PAIRS] =
        std::array::from_fn(|i| dark[pairs[i][0]] ^ dark[pairs[i][1]] ^ red_turn);
    let red_moves = |black: usize, reds: usize| dark[black] == turns[reds];

    // A vertex is PAIRS * Black's cell + Red's pair of cells.
    let game = retrograde::from_predecessors(
        PAIRS * CELLS,
        |vertex| match (vertex / PAIRS, vertex % PAIRS) {
            (black, reds) if black < SIDE || pairs[reds].contains(&black) => Over(Outcome::Loss),
            (black, reds) if red_moves(black, reds) => Moves(red_steps[reds].len()),
            (black, _) => Moves(black_steps[black]),
        },
        |vertex, before| {
            let (black, reds) = (vertex / PAIRS, vertex % PAIRS);
            if red_moves(black, reds) {
                before.extend(black_origins[black].iter().map(|from| PAIRS * from + reds));
            } else {
                before.extend(red_steps[reds].iter().map(|&from| PAIRS * black + from as usize));
            }
        },
    );
    let start = PAIRS * black + pair(reds[0], reds[1]);
    let winner = if game.first_wins(start) { "Red" } else { "Black" };
    game.length(start).map_or("Tie".to_owned(), |moves| format!("{winner} {moves}"))
}

/// Numbers two different cells, in either order, since the red pieces are alike.
fn pair(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) - 1) / 2 + a.min(b)
}

fn beside(a: usize, b: usize) -> bool {
    (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE) == 1
}
