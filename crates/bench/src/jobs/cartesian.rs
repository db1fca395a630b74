//! The Cartesian tree beside the textbook stack.

use crate::job::Job;
use crate::race::{race, side};
use cartesian_tree::CartesianTree;
use testkit::{Random, checksum};

const USUAL: usize = 1_000_000;

pub fn jobs() -> Vec<Job> {
    let mut jobs = vec![
        parents("shuffle of 10^6", || shuffle(USUAL)).need(1.0).expect(0xac2e_486d_05cc_4fa7),
        parents("shuffle of 10", || shuffle(10)),
        parents("shuffle of 10^7", || shuffle(10 * USUAL)),
        parents("rising 10^6", || (0..USUAL as u32).collect()),
        parents("falling 10^6", || (0..USUAL as u32).rev().collect()),
        parents("nearly sorted 10^6", || {
            (0..).zip(shuffle(USUAL)).map(|(i, x)| i + x % 8).collect()
        }),
    ];
    jobs.extend([("10", 10), ("10^6", USUAL), ("10^7", 10 * USUAL)].map(children));
    jobs
}

fn shuffle(len: usize) -> Vec<u32> {
    Random::new(8).permutation(len).into_iter().map(|value| value as u32).collect()
}

fn parents(shape: &str, values: fn() -> Vec<u32>) -> Job {
    Job::new(format!("cartesian/parents, {shape}"), move || {
        let values = values();
        let digest = |tree: CartesianTree| {
            checksum(tree.parents().enumerate().map(|(i, parent)| parent.unwrap_or(i) as u64))
        };
        race(
            side(|| CartesianTree::new(&values), digest),
            side(|| textbook_parents(&values), checksum),
        )
    })
    .against("textbook stack")
}

fn children((size, len): (&str, usize)) -> Job {
    Job::new(format!("cartesian/children by a comparator, shuffle of {size}"), move || {
        let values = shuffle(len);
        let ours = side(
            || CartesianTree::by(&values, |a, b| b.cmp(a)).children(),
            |children| {
                let all = (0..len).flat_map(|i| [children.left(i), children.right(i)]);
                checksum(all.map(|child| child.map_or(u32::MAX, |child| child as u32)))
            },
        );
        race(ours, side(|| textbook_children(&values), |all| checksum(all.into_iter().flatten())))
    })
    .against("textbook stack")
}

/// The root is its own parent.
fn textbook_parents(values: &[u32]) -> Vec<u32> {
    let mut parents = vec![0; values.len()];
    let mut stack: Vec<u32> = Vec::with_capacity(values.len());
    for (i, &value) in (0..).zip(values) {
        let mut popped = i;
        while let Some(top) = stack.pop_if(|top| values[*top as usize] > value) {
            popped = top;
        }
        parents[popped as usize] = i;
        parents[i as usize] = stack.last().copied().unwrap_or(i);
        stack.push(i);
    }
    parents
}

/// The greatest value is the root, and `u32::MAX` is no child.
fn textbook_children(values: &[u32]) -> Vec<[u32; 2]> {
    let mut children = vec![[u32::MAX; 2]; values.len()];
    let mut stack: Vec<u32> = Vec::with_capacity(values.len());
    for (i, &value) in (0..).zip(values) {
        while let Some(top) = stack.pop_if(|top| values[*top as usize] < value) {
            children[i as usize][0] = top;
        }
        if let Some(&top) = stack.last() {
            children[top as usize][1] = i;
        }
        stack.push(i);
    }
    children
}
