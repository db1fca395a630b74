//! HDU 3404: Switch lights
//!
//! URL: <https://acm.hdu.edu.cn/showproblem.php?pid=3404>
//! Limits: 1 s, 125 MB (assumed)
//!
//! A move switches the corners of a rectangle, which may be flat, whose far corner is lit.
//! Whoever puts out the last light wins. Does the first player?

use games::coins::{Game, Product, Turtles};
use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, lit: [(u64, u64); n] }
        let wins = Product(Turtles, Turtles).first_wins(&lit);
        println!("{}", if wins { "Have a try, lxhgww." } else { "Don't waste your time." });
    }
}
