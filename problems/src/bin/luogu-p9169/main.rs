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
    // The red pieces are alike, so they are numbered as one pair.
    let mut pairs = vec![];
    let mut numbers = [[None; CELLS]; CELLS];
    for &a in free {
        for &b in free.iter().filter(|&&b| b < a) {
            (numbers[a][b], numbers[b][a]) = (Some(pairs.len()), Some(pairs.len()));
            pairs.push([a, b]);
        }
    }

    // Red's steps are the same run backwards; Black's are not.
    let mut red_steps = vec![vec![]; pairs.len()];
    let (mut black_steps, mut black_origins) = ([0; CELLS], vec![vec![]; CELLS]);
    for &from in free {
        for &to in free.iter().filter(|&&to| beside(from, to)) {
            for &other in free {
                if let Some(pair) = numbers[from][other] {
                    red_steps[pair].extend(numbers[to][other]);
                }
            }
            if to != from + SIDE {
                black_steps[from] += 1;
                black_origins[to].push(from);
            }
        }
    }

    // Each step takes one piece to a cell of the other colour, so the colours tell who is to move.
    let colours: [usize; CELLS] = std::array::from_fn(|cell| (cell / SIDE + cell) % 2);
    let parity = |[a, b]: [usize; 2], black: usize| colours[a] ^ colours[b] ^ colours[black];
    let red_turn = parity([reds[0], reds[1]], black);

    // A vertex is CELLS * pair + Black's cell.
    let game = retrograde::from_predecessors(
        CELLS * pairs.len(),
        |vertex| match (vertex / CELLS, vertex % CELLS) {
            (pair, black) if black < SIDE || pairs[pair].contains(&black) => {
                Status::Over(Outcome::Loss)
            }
            (pair, black) if parity(pairs[pair], black) == red_turn => {
                Status::Moves(red_steps[pair].len())
            }
            (_, black) => Status::Moves(black_steps[black]),
        },
        |vertex, before| {
            let (pair, black) = (vertex / CELLS, vertex % CELLS);
            if parity(pairs[pair], black) == red_turn {
                before.extend(black_origins[black].iter().map(|from| CELLS * pair + from));
            } else {
                before.extend(red_steps[pair].iter().map(|from| CELLS * from + black));
            }
        },
    );
    let start = CELLS * numbers[reds[0]][reds[1]].expect("two red pieces") + black;
    let winner = if game.first_wins(start) { "Red" } else { "Black" };
    game.length(start).map_or("Tie".to_owned(), |moves| format!("{winner} {moves}"))
}

fn beside(a: usize, b: usize) -> bool {
    (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE) == 1
}
