//! Luogu P9169: Pawn across the river (过河卒)
//!
//! URL: <https://www.luogu.com.cn/problem/P9169>
//! Limits: 1 s, 125 MB (assumed)
//!
//! On a grid with walls, Red steps one of two pieces any way, and Black steps one piece up or
//! sideways. A capture wins, as does Black's reaching the top row; having no step loses. Red
//! starts. Who wins, and in how many moves if the winner hurries and the loser delays?

use games::Outcome;
use games::retrograde::{self, Status};
use itertools::Itertools;
use proconio::{input, marker::Bytes};

/// A cell is `SIDE * row + column`.
const SIDE: usize = 10;
const CELLS: usize = SIDE * SIDE;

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
    let distance =
        |a: usize, b: usize| (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE);
    let steps = |allowed: fn(usize, usize) -> bool| {
        let beside = |from| free.iter().copied().filter(move |&to| distance(from, to) == 1);
        (0..CELLS)
            .map(|from| beside(from).filter(|&to| allowed(from, to)).collect_vec())
            .collect_vec()
    };
    let any_way = steps(|_, _| true);
    let black_steps = steps(|from, to| to != from + SIDE);
    let black_origins = steps(|to, from| to != from + SIDE);

    // The red pieces are alike, so they are one pair. Their steps are the same run backwards.
    let pairs: Vec<(usize, usize)> = free.iter().copied().tuple_combinations().collect();
    let mut numbers = [[None; CELLS]; CELLS];
    for (pair, &(a, b)) in pairs.iter().enumerate() {
        (numbers[a][b], numbers[b][a]) = (Some(pair), Some(pair));
    }
    let moving = |piece: usize, other: usize| {
        any_way[piece].iter().filter_map(|&to| numbers[to][other]).collect_vec()
    };
    let red_steps = pairs.iter().map(|&(a, b)| [moving(a, b), moving(b, a)].concat()).collect_vec();

    // A vertex is CELLS * pair + Black's cell. Each step changes the colour of one piece's cell,
    // so the colours tell who is to move.
    let colour = |cell: usize| (cell / SIDE + cell % SIDE) % 2;
    let start = CELLS * numbers[reds[0]][reds[1]].unwrap() + black;
    let parity = |vertex: usize| {
        let (a, b) = pairs[vertex / CELLS];
        colour(a) ^ colour(b) ^ colour(vertex % CELLS)
    };
    let red_parity = parity(start);
    let game = retrograde::from_predecessors(
        CELLS * pairs.len(),
        |vertex| {
            let (pair, black) = (vertex / CELLS, vertex % CELLS);
            if black < SIDE || black == pairs[pair].0 || black == pairs[pair].1 {
                Status::Over(Outcome::Loss)
            } else if parity(vertex) == red_parity {
                Status::Moves(red_steps[pair].len())
            } else {
                Status::Moves(black_steps[black].len())
            }
        },
        |vertex, before| {
            let (pair, black) = (vertex / CELLS, vertex % CELLS);
            if parity(vertex) == red_parity {
                before.extend(black_origins[black].iter().map(|from| CELLS * pair + from));
            } else {
                before.extend(red_steps[pair].iter().map(|from| CELLS * from + black));
            }
        },
    );
    let winner = if game.first_wins(start) { "Red" } else { "Black" };
    game.length(start).map_or("Tie".to_owned(), |moves| format!("{winner} {moves}"))
}
