//! The memory bound, seen by an allocator that counts.

use cartesian_tree::CartesianTree;
use testkit::Random;

#[test]
fn parents_take_4_bytes_an_element_and_children_4_more() {
    let len = 100_000;
    let shuffled = Random::new(1).permutation(len);
    for values in [shuffled, (0..len).collect(), (0..len).rev().collect(), vec![7; len]] {
        let parents = allocation_counter::measure(|| drop(CartesianTree::new(&values)));
        assert_eq!(parents.bytes_total, 4 * len as u64);
        let both = allocation_counter::measure(|| drop(CartesianTree::new(&values).children()));
        assert_eq!(both.bytes_total, 8 * len as u64 + 4);
    }
}
