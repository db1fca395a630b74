//! Library Checker: Cartesian Tree
//!
//! URL: <https://judge.yosupo.jp/problem/cartesian_tree>
//! Limits: 5 s, 1024 MB
//!
//! Print each position's parent in the Cartesian tree of distinct numbers. The root is its own.

use cartesian_tree::CartesianTree;
use fast_io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let n = input.read();
    let tree = CartesianTree::new(&input.vec::<u32>(n));
    Writer::stdout().row((0..n).map(|i| tree.parent(i).unwrap_or(i)));
}
