//! Games on graphs. Every time includes building the lists from the edges.

mod shapes;
mod textbook;

use crate::job::Job;
use crate::race::{Laps, race, side};
use games::costs::Player;
use games::retrograde::Status;
use games::{Outcome, costs, dag, geography, hackenbush, retrograde};
use shapes::{DENSE, Edges, GRID, MILLION, PATH, STAR, Shape, acyclic, bipartite, cyclic, tree};
use testkit::{Random, checksum};

const TINY: Shape = ("tiny", || acyclic(10));
const USUAL: Shape = ("acyclic-1e5", || acyclic(MILLION / 10));
const ACYCLIC: Shape = ("acyclic", || acyclic(MILLION));
const CYCLIC: Shape = ("cyclic", || cyclic(MILLION));

const SHORT_PATH: Shape = ("path-1e5", || tree(MILLION / 10, |_, vertex| vertex - 1));
const SMALL_GRID: Shape = ("grid-300", || shapes::grid(300));

const PRICED: [Shape; 6] =
    [TINY, ("acyclic-1e4", || acyclic(10_000)), USUAL, SHORT_PATH, SMALL_GRID, DENSE];

const BIPARTITE: [Shape; 7] = [
    ("tiny", || bipartite(10, 20)),
    ("random-1e4", || bipartite(10_000, 20_000)),
    ("random-1e5", || bipartite(100_000, 200_000)),
    SHORT_PATH,
    ("star-1e5", || tree(MILLION / 10, |_, _| 0)),
    SMALL_GRID,
    ("dense", || bipartite(2000, MILLION)),
];

const TREES: [Shape; 4] = [
    ("tiny", || tree(10, Random::index)),
    ("random-1e5", || tree(MILLION / 10, Random::index)),
    ("random", || tree(MILLION, Random::index)),
    PATH,
];

pub fn jobs() -> Vec<Job> {
    let mut jobs = vec![
        job("retrograde", CYCLIC, |n, e| outcomes(n, e, false))
            .need(4.0)
            .expect(0xb423fd6c6c88ca86),
        job("retrograde", ACYCLIC, |n, e| outcomes(n, e, false))
            .need(4.0)
            .expect(0x10d2259f1c65cfb5),
        job("grundy", ACYCLIC, values).need(4.0).expect(0x8e5d60ba7dfa6a9a),
    ];
    for shape in [TINY, USUAL, PATH, STAR, GRID, DENSE] {
        jobs.push(job("retrograde", shape, |n, edges| outcomes(n, edges, true)));
        jobs.push(job("grundy", shape, values));
    }
    jobs.extend(PRICED.map(|shape| job("costs", shape, |n, e| totals(n, e, 1_000_000_000))));
    jobs.extend([USUAL, DENSE].map(|shape| job("costs-wide", shape, |n, e| totals(n, e, 1 << 40))));
    jobs.extend(BIPARTITE.map(|shape| job("geography", shape, winning_starts)));
    jobs.extend(TREES.map(|shape| job("hackenbush-tree", shape, tree_value)));
    jobs.extend(
        [TINY, USUAL, CYCLIC, SMALL_GRID].map(|shape| job("hackenbush-graph", shape, graph_value)),
    );
    for (name, n) in [("tiny", 11), ("1e5", 100_003), ("1e6", 1_000_003)] {
        let cut = Job::new(format!("graph/hackenbush-cut/ring-{name}"), move || ring_cut(n));
        jobs.push(cut.yardstick("textbook, the value alone").expect(0));
        jobs.push(
            Job::new(format!("graph/predecessors/{name}"), move || implicit(n)).against(RIVAL),
        );
        jobs.push(
            Job::new(format!("graph/start/{name}"), move || explored(n as u64)).against(RIVAL),
        );
    }
    jobs.sort_by_key(|job| job.name.rsplit_once('/').map(|(solver, _)| solver.to_owned()));
    jobs
}

const RIVAL: &str = "textbook";

fn job(solver: &str, (shape, make): Shape, run: fn(usize, &Edges) -> Laps) -> Job {
    let run = move || {
        let (n, edges) = make();
        on_deep_stack(|| run(n, &edges))
    };
    Job::new(format!("graph/{solver}/{shape}"), run).against(RIVAL)
}

/// The rivals recurse as deep as the graph is.
fn on_deep_stack(run: impl FnOnce() -> Laps + Send) -> Laps {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(512 << 20).spawn_scoped(scope, run);
        thread.expect("a thread with a deep stack").join().expect("the job ran to its end")
    })
}

/// The checksum of the outcomes, with the lengths mixed in if `lengths` is set.
fn digest(answers: impl Iterator<Item = (Outcome, usize)>, lengths: bool) -> u64 {
    checksum(answers.map(|(outcome, length)| {
        let code = match outcome {
            Outcome::Loss => 0,
            Outcome::Win => 1,
            Outcome::Draw => 2,
        };
        code + if lengths { 3 * length as u64 } else { 0 }
    }))
}

fn our_digest(game: &retrograde::Solution, n: usize, lengths: bool) -> u64 {
    digest((0..n).map(|vertex| (game.outcome(vertex), game.length(vertex).unwrap_or(0))), lengths)
}

fn rival_digest(solved: textbook::Solved, lengths: bool) -> u64 {
    digest(solved.outcomes.into_iter().zip(solved.lengths.iter().map(|&n| n as usize)), lengths)
}

fn outcomes(n: usize, edges: &Edges, lengths: bool) -> Laps {
    race(
        side(|| retrograde::from_edges(n, edges), |game| our_digest(&game, n, lengths)),
        side(|| textbook::retrograde(n, edges), |solved| rival_digest(solved, lengths)),
    )
}

/// Step by one of a few squares round a ring, until cell 0.
fn implicit(n: usize) -> Laps {
    let steps: Vec<usize> = (1..=30).map(|root| root * root).filter(|&step| step < n).collect();
    let sources = |cell: usize| {
        steps.iter().map(move |&step| if step <= cell { cell - step } else { cell + n - step })
    };
    let moves = |cell: usize| if cell == 0 { 0 } else { steps.len() };
    let status = |cell| Status::Moves(moves(cell));
    let degrees = || (0..n).map(|cell| moves(cell) as u32).collect();
    race(
        side(
            || {
                retrograde::from_predecessors(n, status, |cell, before| {
                    before.extend(sources(cell))
                })
            },
            |game| our_digest(&game, n, true),
        ),
        side(
            || textbook::from_predecessors(degrees(), sources),
            |solved| rival_digest(solved, true),
        ),
    )
}

/// Double, treble or add 1 modulo `n`, until a multiple of 7.
fn explored(n: u64) -> Laps {
    let targets = move |number: u64| {
        let count = if number.is_multiple_of(7) { 0 } else { 3 };
        [2 * number, 3 * number, number + 1].into_iter().take(count).map(move |next| next % n)
    };
    race(
        side(
            || retrograde::from_start(1, |&at, moves| moves.extend(targets(at))),
            |game| {
                let answer = |at| (game.outcome(at), game.length(at).unwrap_or(0));
                digest(game.positions().iter().map(answer), true)
            },
        ),
        side(|| textbook::explore(1, targets), |solved| rival_digest(solved, true)),
    )
}

fn values(n: usize, edges: &Edges) -> Laps {
    race(
        side(|| dag::grundy(n, edges).expect("the graph is acyclic"), checksum),
        side(|| textbook::grundy(n, edges), checksum),
    )
}

fn totals(n: usize, edges: &Edges, cost_bound: u64) -> Laps {
    let mut random = Random::new(5);
    let edges: Vec<_> = edges.iter().map(|&(a, b)| (a, b, random.below(cost_bound))).collect();
    let digest = |game: costs::Solution| {
        let both = |v| [Player::Min, Player::Max].map(|mover| game.total(v, mover));
        checksum((0..n).flat_map(both).map(|total| total.unwrap_or(u64::MAX)))
    };
    race(
        side(|| costs::solve(n, &edges), digest),
        side(|| textbook::costs(n, &edges), |totals| checksum(totals.into_iter().flatten())),
    )
}

fn winning_starts(n: usize, edges: &Edges) -> Laps {
    let digest = |starts: Vec<usize>| checksum(starts.into_iter().map(|start| start as u64));
    let ours = || geography::solve(n, edges).expect("bipartite").winning_starts().collect();
    race(side(ours, digest), side(|| textbook::geography(n, edges), digest))
}

fn tree_value(_: usize, edges: &Edges) -> Laps {
    race(
        side(|| hackenbush::tree(edges, 0).grundy(), u64::from),
        side(|| textbook::hackenbush_tree(edges), u64::from),
    )
}

fn graph_value(n: usize, edges: &Edges) -> Laps {
    race(
        side(|| hackenbush::graph(n, edges, &[0]).grundy(), u64::from),
        side(|| textbook::hackenbush_graph(n, edges), u64::from),
    )
}

/// An odd ring, whose one winning cut is the hardest kind to find. The digest is what it leaves.
fn ring_cut(n: usize) -> Laps {
    let (_, mut edges) = tree(n, |_, vertex| vertex - 1);
    edges.push((edges[0].1, edges[n - 2].0));
    let value_after = |cut: Option<usize>| {
        let mut rest = edges.clone();
        rest.swap_remove(cut.expect("an odd ring is won"));
        textbook::hackenbush_graph(n, &rest)
    };
    on_deep_stack(|| {
        race(
            side(|| hackenbush::graph(n, &edges, &[0]).winning_move(), value_after),
            side(|| textbook::hackenbush_graph(n, &edges), u64::from),
        )
    })
}
