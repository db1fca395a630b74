//! Luogu P3185: Splitting game
//!
//! URL: <https://www.luogu.com.cn/problem/P3185>
//! Limits: 1 s, 125 MB (assumed)
//!
//! A move takes a bean from jar i and puts one each in jars j and k, where i < j <= k.
//! Print the least winning (i, j, k) and how many there are.

use games::solver::Solver;
use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, beans: [u32; n] }
        // Each bean is a game of its own, and two in one jar cancel.
        let mut game = Solver::new(|&i: &usize, moves| {
            for j in i + 1..n {
                (j..n).for_each(|k| moves.split([j, k]));
            }
        });
        let odd: Vec<usize> = (0..n).filter(|&i| beans[i] % 2 == 1).collect();
        let total = game.sum(&odd).grundy();
        let mut winning = Vec::new();
        for i in (0..n).filter(|&i| beans[i] > 0) {
            let wanted = total ^ game.grundy(&i);
            winning.extend(game.moves_to(&i, wanted).iter().map(|to| (i, to[0], to[1])));
        }
        match winning.first() {
            Some((i, j, k)) => println!("{i} {j} {k}\n{}", winning.len()),
            None => println!("-1 -1 -1\n0"),
        }
    }
}
