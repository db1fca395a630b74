//! Luogu P5854: Cartesian tree
//!
//! URL: <https://www.luogu.com.cn/problem/P5854>
//! Limits: 1 s, 125 MB (assumed)
//!
//! Build the Cartesian tree of a permutation of up to 10^7 numbers. With positions from 1, and 0
//! for no child, print the xor of all `i * (left child of i + 1)`, then the same for the right.

use cartesian_tree::CartesianTree;
use fast_io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let n = input.read();
    let tree = CartesianTree::new(&input.vec::<u32>(n));
    let children = tree.children();
    let term = |i: usize, child: Option<usize>| (i as u64 + 1) * child.map_or(1, |c| c as u64 + 2);
    let (left, right) = (0..n).fold((0, 0), |(left, right), i| {
        (left ^ term(i, children.left(i)), right ^ term(i, children.right(i)))
    });
    println!("{left} {right}");
}
