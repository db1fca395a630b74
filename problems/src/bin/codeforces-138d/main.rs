//! Codeforces 138D: World of Darkraft
//!
//! URL: <https://codeforces.com/problemset/problem/138/D>
//! Limits: 2 s, 256 MB
//!
//! A move picks a live cell and kills it with one or both of its diagonals, as its letter says,
//! as far as the nearest dead cells. Does the first player win?

use games::solver::Solver;
use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, m: usize, grid: [Bytes; n] }
    // Turned by 45 degrees, a part is a rectangle of the cells of one chessboard colour.
    let mut cells = [vec![], vec![]];
    for (i, row) in grid.iter().enumerate() {
        (0..m).for_each(|j| cells[(i + j) % 2].push((i + j, i + m - j, row[j])));
    }
    let mut game = Solver::new(|&(color, [x0, x1, y0, y1]): &(usize, [usize; 4]), moves| {
        let inside = |&&(x, y, _): &&_| (x0..x1).contains(&x) && (y0..y1).contains(&y);
        for &(x, y, letter) in cells[color].iter().filter(inside) {
            let (xs, ys) = ([(x0, x), (x + 1, x1)], [(y0, y), (y + 1, y1)]);
            let part = |(x0, x1), (y0, y1)| (color, [x0, x1, y0, y1]);
            match letter {
                b'L' => moves.split(xs.map(|xs| part(xs, (y0, y1)))),
                b'R' => moves.split(ys.map(|ys| part((x0, x1), ys))),
                _ => moves.split([0, 1, 2, 3].map(|i| part(xs[i / 2], ys[i % 2]))),
            }
        }
    });
    let board = [0, n + m, 0, n + m];
    println!("{}", if game.sum(&[(0, board), (1, board)]).first_wins() { "WIN" } else { "LOSE" });
}
