//! The rivals: what a strong contestant writes, over `Vec<Vec<usize>>`.

use games::Outcome;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

type Edges = [(usize, usize)];

fn lists<T: Clone>(n: usize, pairs: impl Iterator<Item = (usize, T)>) -> Vec<Vec<T>> {
    let mut lists = vec![vec![]; n];
    pairs.for_each(|(vertex, item)| lists[vertex].push(item));
    lists
}

fn out_degrees(n: usize, origins: impl Iterator<Item = usize>) -> Vec<u32> {
    let mut degrees = vec![0; n];
    origins.for_each(|from| degrees[from] += 1);
    degrees
}

pub struct Solved {
    pub outcomes: Vec<Outcome>,
    pub lengths: Vec<u32>,
    pub moves: Vec<u32>,
}

pub fn retrograde(n: usize, edges: &Edges) -> Solved {
    let sources = lists(n, edges.iter().map(|&(from, to)| (to, from)));
    let degrees = out_degrees(n, edges.iter().map(|edge| edge.0));
    let mut solved = backwards(degrees, |vertex| sources[vertex].iter().copied());
    for &(from, to) in edges {
        if solved.outcomes[from] == Outcome::Draw && solved.outcomes[to] == Outcome::Draw {
            solved.moves[from] = to as u32;
        }
    }
    solved
}

pub fn from_predecessors<I: Iterator<Item = usize>>(
    degrees: Vec<u32>,
    sources: impl Fn(usize) -> I,
) -> Solved {
    let mut solved = backwards(degrees, &sources);
    let drawn = |vertex: &usize| solved.outcomes[*vertex] == Outcome::Draw;
    for to in (0..solved.moves.len()).filter(drawn) {
        sources(to).filter(drawn).for_each(|from| solved.moves[from] = to as u32);
    }
    solved
}

/// Gives no move for a draw.
fn backwards<I: Iterator<Item = usize>>(
    mut degrees: Vec<u32>,
    sources: impl Fn(usize) -> I,
) -> Solved {
    let n = degrees.len();
    let (mut outcomes, mut lengths, mut moves) = (vec![Outcome::Draw; n], vec![0; n], vec![0; n]);
    let mut queue: VecDeque<usize> = (0..n).filter(|&vertex| degrees[vertex] == 0).collect();
    queue.iter().for_each(|&vertex| outcomes[vertex] = Outcome::Loss);
    while let Some(vertex) = queue.pop_front() {
        let lost = outcomes[vertex] == Outcome::Loss;
        for from in sources(vertex) {
            if outcomes[from] != Outcome::Draw {
                continue;
            }
            degrees[from] -= 1;
            if lost || degrees[from] == 0 {
                outcomes[from] = if lost { Outcome::Win } else { Outcome::Loss };
                (lengths[from], moves[from]) = (lengths[vertex] + 1, vertex as u32);
                queue.push_back(from);
            }
        }
    }
    Solved { outcomes, lengths, moves }
}

/// Numbers the positions in the order found, then solves the graph.
pub fn explore<I: Iterator<Item = u64>>(start: u64, moves: impl Fn(u64) -> I) -> Solved {
    let (mut positions, mut numbers) = (vec![start], FxHashMap::from_iter([(start, 0)]));
    let (mut edges, mut from) = (vec![], 0);
    while from < positions.len() {
        for next in moves(positions[from]) {
            let to = *numbers.entry(next).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            });
            edges.push((from, to));
        }
        from += 1;
    }
    retrograde(positions.len(), &edges)
}

/// Sorts the vertices with a queue, then takes each mex with a table of time stamps.
pub fn grundy(n: usize, edges: &Edges) -> Vec<u64> {
    let targets = lists(n, edges.iter().copied());
    let mut waiting = out_degrees(n, edges.iter().map(|edge| edge.1));
    let mut order: Vec<usize> = (0..n).filter(|&vertex| waiting[vertex] == 0).collect();
    for index in 0..n {
        for &to in &targets[order[index]] {
            waiting[to] -= 1;
            if waiting[to] == 0 {
                order.push(to);
            }
        }
    }
    let (mut values, mut stamps) = (vec![0; n], vec![n; n + 1]);
    for &vertex in order.iter().rev() {
        targets[vertex].iter().for_each(|&to| stamps[values[to] as usize] = vertex);
        values[vertex] = stamps.iter().take_while(|&&stamp| stamp == vertex).count() as u64;
    }
    values
}

/// Dijkstra over (vertex, mover): the totals for Min and for Max, `u64::MAX` if endless.
pub fn costs(n: usize, edges: &[(usize, usize, u64)]) -> Vec<[u64; 2]> {
    let sources = lists(n, edges.iter().map(|&(from, to, cost)| (to, (from, cost))));
    let mut open = out_degrees(n, edges.iter().map(|edge| edge.0));
    let (mut totals, mut heap) = (vec![[u64::MAX, 0]; n], BinaryHeap::new());
    for sink in (0..n).filter(|&vertex| open[vertex] == 0) {
        totals[sink][0] = 0;
        heap.extend([(Reverse(0), sink, 0), (Reverse(0), sink, 1)]);
    }
    while let Some((Reverse(total), vertex, mover)) = heap.pop() {
        if total != totals[vertex][mover] {
            continue;
        }
        for &(from, cost) in &sources[vertex] {
            if mover == 0 {
                totals[from][1] = totals[from][1].max(total + cost);
                open[from] -= 1;
                if open[from] == 0 {
                    heap.push((Reverse(totals[from][1]), from, 1));
                }
            } else if total + cost < totals[from][0] {
                totals[from][0] = total + cost;
                heap.push((Reverse(total + cost), from, 0));
            }
        }
    }
    (0..n).filter(|&vertex| open[vertex] > 0).for_each(|vertex| totals[vertex][1] = u64::MAX);
    totals
}

fn neighbours(n: usize, edges: &Edges) -> Vec<Vec<usize>> {
    lists(n, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]))
}

/// The winning starts, by Hopcroft and Karp's matching.
pub fn geography(n: usize, edges: &Edges) -> Vec<usize> {
    let graph = neighbours(n, edges);
    let mut sides = vec![None; n];
    for root in 0..n {
        let mut stack = vec![];
        if sides[root].is_none() {
            sides[root] = Some(true);
            stack.push(root);
        }
        while let Some(vertex) = stack.pop() {
            for &next in &graph[vertex] {
                if sides[next].is_none() {
                    sides[next] = sides[vertex].map(|side| !side);
                    stack.push(next);
                }
            }
        }
    }
    let mut mates = vec![NONE; n];
    loop {
        let free = (0..n).filter(|&vertex| mates[vertex] == NONE && sides[vertex] == Some(true));
        let free: Vec<usize> = free.collect();
        let mut levels = alternating_levels(&graph, &mates, free.clone());
        if free.iter().filter(|&&v| augment(&graph, &mut mates, &mut levels, v)).count() == 0 {
            break;
        }
    }
    let levels = alternating_levels(&graph, &mates, (0..n).filter(|&v| mates[v] == NONE).collect());
    (0..n).filter(|&vertex| levels[vertex] == NONE).collect()
}

const NONE: usize = usize::MAX;

fn alternating_levels(graph: &[Vec<usize>], mates: &[usize], free: Vec<usize>) -> Vec<usize> {
    let mut levels = vec![NONE; graph.len()];
    free.iter().for_each(|&vertex| levels[vertex] = 0);
    let mut queue = VecDeque::from(free);
    while let Some(vertex) = queue.pop_front() {
        for mate in graph[vertex].iter().map(|&next| mates[next]) {
            if mate != NONE && levels[mate] == NONE {
                levels[mate] = levels[vertex] + 1;
                queue.push_back(mate);
            }
        }
    }
    levels
}

fn augment(graph: &[Vec<usize>], mates: &mut [usize], levels: &mut [usize], from: usize) -> bool {
    let level = std::mem::replace(&mut levels[from], NONE);
    for &next in &graph[from] {
        let mate = mates[next];
        if mate == NONE || (levels[mate] == level + 1 && augment(graph, mates, levels, mate)) {
            (mates[from], mates[next]) = (next, from);
            return true;
        }
    }
    false
}

/// The value of a tree that stands on vertex 0, by recursion.
pub fn hackenbush_tree(edges: &Edges) -> u64 {
    fn value(graph: &[Vec<usize>], vertex: usize, parent: usize) -> u64 {
        let children = graph[vertex].iter().filter(|&&child| child != parent);
        children.fold(0, |xor, &child| xor ^ (value(graph, child, vertex) + 1))
    }
    value(&neighbours(edges.len() + 1, edges), 0, NONE)
}

/// The value of a graph that stands on vertex 0, by recursion with low links.
pub fn hackenbush_graph(n: usize, edges: &Edges) -> u64 {
    /// The value, and the least depth that the branch has an edge to.
    fn visit(graph: &[Vec<usize>], depths: &mut [u32], vertex: usize, parent: usize) -> (u64, u32) {
        let (mut value, mut low, mut loop_ends, mut parent) = (0, depths[vertex], 0, parent);
        for &next in &graph[vertex] {
            if next == parent {
                parent = NONE;
            } else if next == vertex {
                loop_ends += 1;
            } else if depths[next] == 0 {
                depths[next] = depths[vertex] + 1;
                let (branch, reach) = visit(graph, depths, next, vertex);
                value ^= if reach > depths[vertex] { branch + 1 } else { branch ^ 1 };
                low = low.min(reach);
            } else if depths[next] < depths[vertex] {
                (value, low) = (value ^ 1, low.min(depths[next]));
            }
        }
        (value ^ (loop_ends / 2 % 2), low)
    }
    let mut depths = vec![0; n];
    depths[0] = 1;
    visit(&neighbours(n, edges), &mut depths, 0, NONE).0
}
