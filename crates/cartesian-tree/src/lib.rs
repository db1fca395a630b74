//! The Cartesian tree of a sequence, in linear time.
//!
//! The root is the position of the least value, and the positions before and after it form its
//! left and right subtrees in the same way. So the least value of a range is at the lowest common
//! ancestor of its ends. **Of equal values, the earliest counts as the least.**
//!
//! Building takes fewer than `3n` comparisons and no recursion. The parents take 4 bytes an
//! element, and the children, if asked for, 4 more. Nothing else is allocated.
//!
//! ```
//! use cartesian_tree::CartesianTree;
//!
//! let tree = CartesianTree::new(&[30, 10, 40, 10, 50]);
//! assert_eq!(tree.root(), Some(1));
//! assert_eq!(tree.parent(2), Some(3));
//!
//! let children = tree.children();
//! assert_eq!((children.left(1), children.right(1)), (Some(0), Some(3)));
//! ```
#![warn(missing_docs)]

use std::cmp::Ordering;

/// Stands for no position.
const NONE: u32 = u32::MAX;

/// The Cartesian tree of a sequence. Its vertices are the positions, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "笛卡尔树")]
pub struct CartesianTree {
    root: u32,
    parents: Vec<u32>,
}

/// The children of every position of a [`CartesianTree`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Children {
    /// Of two neighbours, one is an ancestor of the other, and only that one has a child on the
    /// side that faces the other. So entry `i` is the right child of `i - 1` or the left one of `i`.
    gaps: Vec<u32>,
}

impl CartesianTree {
    /// The tree with the least value at the root; of equal values, the earliest. O(n).
    ///
    /// # Panics
    /// If there are 2^32 values or more.
    pub fn new<T: Ord>(values: &[T]) -> Self {
        Self::build(values, T::lt)
    }

    /// The tree with the least value by `compare` at the root; of equal values, the earliest. O(n).
    ///
    /// ```
    /// use cartesian_tree::CartesianTree;
    ///
    /// let greatest_on_top = CartesianTree::by(&[0.5, 2.5, 1.0], |a: &f64, b| b.total_cmp(a));
    /// assert_eq!(greatest_on_top.root(), Some(1));
    /// ```
    ///
    /// # Panics
    /// If there are 2^32 values or more.
    pub fn by<T>(values: &[T], mut compare: impl FnMut(&T, &T) -> Ordering) -> Self {
        Self::build(values, |a, b| compare(a, b).is_lt())
    }

    /// The root, unless the sequence is empty.
    pub fn root(&self) -> Option<usize> {
        position(self.root)
    }

    /// The parent of `vertex`, unless that is the root. Panics if there is no such vertex.
    #[inline]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        position(self.parents[vertex])
    }

    /// The parent of each position in turn.
    pub fn parents(&self) -> impl ExactSizeIterator<Item = Option<usize>> + '_ {
        self.parents.iter().map(|&parent| position(parent))
    }

    /// Works out the children of all positions. O(n).
    pub fn children(&self) -> Children {
        let mut gaps = vec![NONE; self.parents.len() + 1];
        for (child, &parent) in self.parents.iter().enumerate() {
            if let Some(parent) = position(parent) {
                gaps[parent + usize::from(child > parent)] = child as u32;
            }
        }
        Children { gaps }
    }

    fn build<T>(values: &[T], mut less: impl FnMut(&T, &T) -> bool) -> Self {
        let len = values.len();
        assert!(u32::try_from(len).is_ok(), "there are {len} values; the limit is 2^32 - 1");
        if len < 2 {
            return Self { root: if len == 0 { NONE } else { 0 }, parents: vec![NONE; len] };
        }
        let mut parents = vec![NONE; len];
        // Each step of a sweep waits for the one before, so two sweeps take the time of one.
        let middle = len / 2;
        let (mut left, mut right) = (Sweep::starting_at(0), Sweep::starting_at(middle));
        while left.next < middle && right.next < len {
            left.step(values, &mut parents, &mut less);
            right.step(values, &mut parents, &mut less);
        }
        for (sweep, end) in [(&mut left, middle), (&mut right, len)] {
            while sweep.next < end {
                sweep.step(values, &mut parents, &mut less);
            }
        }
        let left_is_above = zip_spines(middle, &mut parents, |a, b| less(&values[a], &values[b]));
        let root = if left_is_above { left.root } else { right.root } as u32;
        Self { root, parents }
    }
}

impl Children {
    /// The left child of `vertex`. Panics if there is no such vertex.
    #[inline]
    pub fn left(&self, vertex: usize) -> Option<usize> {
        let child = self.beside(vertex)[0] as usize;
        (child < vertex).then_some(child)
    }

    /// The right child of `vertex`. Panics if there is no such vertex.
    #[inline]
    pub fn right(&self, vertex: usize) -> Option<usize> {
        position(self.beside(vertex)[1]).filter(|&child| child > vertex)
    }

    #[inline]
    fn beside(&self, vertex: usize) -> [u32; 2] {
        let after = self.gaps[1..][vertex];
        [self.gaps[vertex], after]
    }
}

#[inline]
fn position(packed: u32) -> Option<usize> {
    (packed != NONE).then_some(packed as usize)
}

/// The usual stack algorithm, one push or pop at a time. The stack is the right spine of the tree
/// so far, and is linked through `parents`.
struct Sweep {
    /// The bottom of the stack.
    root: usize,
    /// The top of the stack, or `NONE`.
    top: usize,
    /// The position to push.
    next: usize,
    /// What was last popped to make room for `next`; `next` itself if nothing was.
    popped: usize,
}

impl Sweep {
    fn starting_at(start: usize) -> Self {
        Self { root: start, top: start, next: start + 1, popped: start + 1 }
    }

    #[inline(always)]
    fn step<T>(
        &mut self,
        values: &[T],
        parents: &mut [u32],
        less: &mut impl FnMut(&T, &T) -> bool,
    ) {
        let Self { top, next, popped, .. } = *self;
        if top >= values.len() {
            parents[popped] = next as u32;
            parents[next] = NONE;
            *self = Self::starting_at(next);
            return;
        }
        // No processor can guess `pop`, so it only selects values. Both stores are made either
        // way: after a pop, the first changes nothing and the second is made again later.
        let pop = less(&values[next], &values[top]);
        let below = parents[top] as usize;
        parents[popped] = if pop { top } else { next } as u32;
        parents[next] = top as u32;
        self.next = next + usize::from(!pop);
        self.popped = if pop { top } else { self.next };
        self.top = if pop { below } else { next };
    }
}

/// Joins the trees before and from `middle`, by merging the two paths that lead up from there.
/// Tells whether the root of the left one ends up on top.
fn zip_spines(
    middle: usize,
    parents: &mut [u32],
    mut less: impl FnMut(usize, usize) -> bool,
) -> bool {
    let (mut left, mut right) = (middle as u32 - 1, middle as u32);
    let mut child = None;
    while left != NONE && right != NONE {
        let lower = if less(right as usize, left as usize) { &mut left } else { &mut right };
        if let Some(child) = child.replace(*lower as usize) {
            parents[child] = *lower;
        }
        *lower = parents[*lower as usize];
    }
    if let Some(child) = child {
        parents[child] = if right == NONE { left } else { right };
    }
    right == NONE
}
