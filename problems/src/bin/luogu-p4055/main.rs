//! Luogu P4055: Game
//!
//! URL: <https://www.luogu.com.cn/problem/P4055>
//! Limits: 1 s, 125 MB (assumed)
//!
//! One player puts a token on a free cell of a grid. Then, the other first, they step it to a
//! free cell beside it where it has never been. On which cells does the one who put it win?

use games::geography;
use itertools::Itertools;
use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, m: usize, rows: [Bytes; n] }
    let free = |cell: usize| rows[cell / m][cell % m] == b'.';
    let across = (1..n * m).filter(|cell| cell % m > 0).map(|cell| (cell - 1, cell));
    let down = (m..n * m).map(|cell| (cell - m, cell));
    let edges = across.chain(down).filter(|&(a, b)| free(a) && free(b)).collect_vec();
    let game = geography::solve(n * m, &edges).expect("a grid is bipartite");
    let cells = (0..n * m).filter(|&cell| free(cell) && !game.first_wins(cell));
    match cells.map(|cell| format!("{} {}", cell / m + 1, cell % m + 1)).join("\n").as_str() {
        "" => println!("LOSE"),
        lines => println!("WIN\n{lines}"),
    }
}
