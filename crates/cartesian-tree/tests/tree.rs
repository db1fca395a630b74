//! The tree against its definition.

use cartesian_tree::CartesianTree;
use proptest::prelude::*;
use std::cmp::Reverse;
use std::ops::Range;

/// The parent, left child and right child of a position.
type Links = [Option<usize>; 3];

/// The earliest least value of `range` is its root.
fn define<T: Ord>(
    values: &[T],
    range: Range<usize>,
    parent: Option<usize>,
    links: &mut [Links],
) -> Option<usize> {
    let root = range.clone().min_by_key(|&i| (&values[i], i))?;
    let left = define(values, range.start..root, Some(root), links);
    let right = define(values, root + 1..range.end, Some(root), links);
    links[root] = [parent, left, right];
    Some(root)
}

fn check<T: Ord + std::fmt::Debug>(values: &[T]) {
    let mut links = vec![[None; 3]; values.len()];
    let root = define(values, 0..values.len(), None, &mut links);
    let tree = CartesianTree::new(values);
    let children = tree.children();
    assert_eq!(tree.root(), root, "{values:?}");
    for (i, &expected) in links.iter().enumerate() {
        assert_eq!([tree.parent(i), children.left(i), children.right(i)], expected, "{values:?}");
    }
    assert!(tree.parents().eq(links.iter().map(|links| links[0])));
}

#[test]
fn every_short_sequence_with_every_pattern_of_ties() {
    for len in 0..=6_u32 {
        for code in 0..len.pow(len) {
            check(&(0..len).map(|place| code / len.pow(place) % len).collect::<Vec<_>>());
        }
    }
}

#[test]
fn values_need_only_be_ordered() {
    check(&["pear", "fig", "plum", "fig", "apple"].map(String::from));
    check(&[i64::MAX, i64::MIN, 0, i64::MIN, i64::MAX]);
    check(&[(); 9]);
}

#[test]
fn a_path_a_million_deep() {
    let len: usize = 1_000_000;
    let rising: Vec<usize> = (0..len).collect();
    let tree = CartesianTree::new(&rising);
    assert!(tree.parents().eq((0..len).map(|i| i.checked_sub(1))));
    let tree = CartesianTree::by(&rising, |a, b| b.cmp(a));
    assert!(tree.parents().eq((1..len).map(Some).chain([None])));
    assert_eq!(tree.children().left(len - 1), Some(len - 2));
}

#[test]
fn comparisons_are_fewer_than_three_an_element() {
    let len = 1000;
    let shapes: [&dyn Fn(usize) -> usize; 3] =
        [&|i| i.min(len - i), &|i| i.abs_diff(len / 2), &|i| i * 7919 % len];
    for shape in shapes {
        let mut count = 0;
        CartesianTree::by(&(0..len).map(shape).collect::<Vec<_>>(), |a, b| {
            count += 1;
            a.cmp(b)
        });
        assert!(count < 3 * len, "{count} comparisons");
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
#[should_panic(expected = "there are 4294967296 values; the limit is 2^32 - 1")]
fn too_many_values_are_refused() {
    CartesianTree::new(&[(); 1 << 32]);
}

#[test]
#[should_panic(expected = "the len is 2 but the index is 2")]
fn a_missing_vertex_is_refused() {
    CartesianTree::new(&[1, 2]).parent(2);
}

#[test]
#[should_panic(expected = "the len is 2 but the index is 2")]
fn a_missing_vertex_has_no_children_to_ask_for() {
    CartesianTree::new(&[1, 2]).children().left(2);
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn longer_sequences(values in prop::collection::vec(0..40_u8, 0..200)) {
        check(&values);
    }

    #[test]
    fn a_comparator_acts_as_the_order(values in prop::collection::vec(0..10_u8, 0..50)) {
        let reversed: Vec<_> = values.iter().map(Reverse).collect();
        prop_assert_eq!(CartesianTree::by(&values, |a, b| b.cmp(a)), CartesianTree::new(&reversed));
    }
}
