//! Maximum matching in a bipartite graph, by push and relabel.
//!
//! Each uncovered vertex of side 1 takes the neighbour that seems nearest to an uncovered vertex
//! of side 2, and whoever it displaces looks next. The distances are lower bounds, which a
//! breadth-first search makes exact whenever as much work has been done as that search costs.

use crate::adjacency::Adjacency;
use crate::queue::Queue;
use crate::vertex::{NONE, some};
use std::collections::VecDeque;

const UNREACHED: u32 = u32::MAX;

pub(super) struct Matching<'a> {
    graph: &'a Adjacency,
    mates: Vec<u32>,
    /// How many vertices must change mates, at least, to leave this one uncovered.
    distances: Vec<u32>,
    queue: Queue,
}

impl<'a> Matching<'a> {
    pub(super) fn maximum(graph: &'a Adjacency, sides: &[u8]) -> Self {
        let vertices = sides.len();
        let (mates, distances) = (vec![NONE; vertices], vec![0; vertices]);
        let mut matching = Self { graph, mates, distances, queue: Queue::new(vertices) };
        let mut seekers = VecDeque::with_capacity(vertices);
        seekers.extend((0..vertices as u32).filter(|&vertex| sides[vertex as usize] == 1));
        let cost = |vertex: u32| 1 + graph.list(vertex as usize).len();
        let period: usize = seekers.iter().map(|&seeker| cost(seeker)).sum();
        let mut work = 0;
        while let Some(seeker) = seekers.pop_front() {
            if work >= period {
                matching.search(|vertex| sides[vertex] == 2, |_, _| ());
                work = 0;
            }
            work += cost(seeker);
            if let Some(displaced) = matching.take_nearest(seeker) {
                seekers.push_back(displaced as u32);
            }
        }
        matching
    }

    /// Gives `seeker` a mate unless that is hopeless, and returns who had it before.
    fn take_nearest(&mut self, seeker: u32) -> Option<usize> {
        let (mut nearest, mut least, mut second) = (NONE, UNREACHED, UNREACHED);
        for &next in self.graph.list(seeker as usize) {
            let distance = self.distances[next as usize];
            second = second.min(distance.max(least));
            if distance < least {
                (nearest, least) = (next, distance);
            }
        }
        let mate = some(nearest)?;
        // To give this mate up again, the seeker has to take its second best.
        let possible = (second as usize) < self.mates.len();
        self.distances[mate] = if possible { second + 1 } else { UNREACHED };
        self.mates[seeker as usize] = nearest;
        let displaced = some(std::mem::replace(&mut self.mates[mate], seeker))?;
        self.mates[displaced] = NONE;
        Some(displaced)
    }

    /// Makes the distances exact, from the uncovered vertices that are `wanted`.
    /// `reached` is told of each covered vertex found, and of who can take over its mate.
    fn search(&mut self, wanted: impl Fn(usize) -> bool, mut reached: impl FnMut(usize, usize)) {
        self.queue.clear();
        for (vertex, distance) in self.distances.iter_mut().enumerate() {
            let source = self.mates[vertex] == NONE && wanted(vertex);
            *distance = if source { 0 } else { UNREACHED };
            self.queue.push_if(vertex, source);
        }
        while let Some(heir) = self.queue.pop(|upcoming| self.graph.warm(upcoming)) {
            for &next in self.graph.list(heir) {
                let Some(vertex) = some(self.mates[next as usize]) else { continue };
                if self.distances[vertex] == UNREACHED {
                    self.distances[vertex] = self.distances[heir] + 1;
                    self.queue.push_if(vertex, true);
                    reached(vertex, heir);
                }
            }
        }
    }

    /// The mate of each vertex, and who can take that mate over, a step nearer to an uncovered
    /// vertex. Where nobody can, every maximum matching covers the vertex.
    pub(super) fn with_handovers(mut self) -> (Vec<u32>, Vec<u32>) {
        let mut handovers = vec![NONE; self.mates.len()];
        self.search(|_| true, |vertex, heir| handovers[vertex] = heir as u32);
        (self.mates, handovers)
    }
}
