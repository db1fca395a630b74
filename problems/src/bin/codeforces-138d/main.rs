//! Codeforces 138D: World of Darkraft
//!
//! URL: <https://codeforces.com/problemset/problem/138/D>
//! Limits: 2 s, 256 MB
//!
//! A move picks a live cell and kills it with one or both of its diagonals, as its letter says,
//! as far as the nearest dead cells. Does the first player win?

use games::solver::Solver;
use itertools::iproduct;
use proconio::{input, marker::Bytes};

pub fn main() {
    input! { n: usize, m: usize, grid: [Bytes; n] }
    // Turned by 45 degrees, a part is a rectangle of the cells of one chessboard colour.
    let mut cells = [vec![], vec![]];
    for (i, j) in iproduct!(0..n, 0..m) {
        cells[(i + j) % 2].push((i + j, i + m - j, grid[i][j]));
    }
    let mut game = Solver::new(|&(color, [x0, x1, y0, y1]): &(usize, [usize; 4]), moves| {
        for &(x, y, letter) in &cells[color] {
            if (x0..x1).contains(&x) && (y0..y1).contains(&y) {
                let xs: &[_] = if letter == b'R' { &[(x0, x1)] } else { &[(x0, x), (x + 1, x1)] };
                let ys: &[_] = if letter == b'L' { &[(y0, y1)] } else { &[(y0, y), (y + 1, y1)] };
                moves.split(iproduct!(xs, ys).map(|(x, y)| (color, [x.0, x.1, y.0, y.1])));
            }
        }
    });
    let board = [0, n + m, 0, n + m];
    println!("{}", if game.sum(&[(0, board), (1, board)]).first_wins() { "WIN" } else { "LOSE" });
}
