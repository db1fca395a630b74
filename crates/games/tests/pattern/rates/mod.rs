//! How often a rule is found in random games and in noise, and how often it is false.
//!
//! A rule for a game is false if a much larger table contradicts it. Any rule for noise is false.
//! The search's thresholds were set without the families marked `*`.
//! `--nocapture` shows the counts, and `PATTERN_SEED` draws other tables.

mod noise;

use crate::brute;
use games::pattern::{self, Rule, Trend};
use testkit::Random;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Nothing,
    Formula,
    SlopeOnly,
    False,
}

fn between(random: &mut Random, low: usize, high: usize) -> usize {
    low + random.index(high - low + 1)
}

fn amounts(random: &mut Random, most: usize) -> Vec<usize> {
    (0..between(random, 2, 5)).map(|_| between(random, 1, most)).collect()
}

fn judge_sequence(truth: &[u64], shown: usize) -> Verdict {
    let findings = pattern::sequence(&truth[..shown]).findings();
    let holds = |rule: &Rule| match rule {
        Rule::Trend(Trend::Beatty { slope }) => {
            let losses = truth.iter().filter(|&&value| value == 0).count();
            (truth.len() as f64 / losses as f64 / slope - 1.0).abs() < 0.02
        }
        _ => (0..).zip(truth).all(|(n, &value)| {
            rule.first_wins(n) == Some(value != 0) && rule.value(n).unwrap_or(value) == value
        }),
    };
    verdict(&findings, holds)
}

fn judge_grid(truth: &[Vec<bool>], shown: usize) -> Verdict {
    let corner: Vec<&[bool]> = truth[..shown].iter().map(|row| &row[..shown]).collect();
    let cells = || (0..truth.len()).flat_map(|a| (0..truth.len()).map(move |b| (a, b)));
    let holds = |rule: &Rule| match rule {
        Rule::Cells(rule) => {
            cells().all(|(a, b)| rule.first_wins(a as u64, b as u64) == truth[a][b])
        }
        // The far cells must keep within a tenth of a fitted slope.
        Rule::Trend(Trend::Lines { slopes, .. }) => {
            cells().filter(|&(a, b)| !truth[a][b] && a.max(b) > 2 * shown).all(|(a, b)| {
                let ratio = a.max(b) as f64 / a.min(b) as f64;
                slopes.iter().flatten().any(|slope| (ratio / slope - 1.0).abs() < 0.1)
            })
        }
        _ => false,
    };
    let findings = pattern::grid(&corner).findings();
    verdict(&findings, holds)
}

fn verdict(findings: &[pattern::Finding], holds: impl Fn(&Rule) -> bool) -> Verdict {
    match findings {
        [] => Verdict::Nothing,
        _ if !findings.iter().all(|found| holds(&found.rule)) => Verdict::False,
        [only] if matches!(only.rule, Rule::Trend(_)) => Verdict::SlopeOnly,
        _ => Verdict::Formula,
    }
}

/// Prints a row for `count` tables, and returns how many had a true finding, and a false one.
fn survey(
    name: &str,
    count: usize,
    mut judge: impl FnMut(&mut Random) -> Verdict,
) -> (usize, usize) {
    let seed = std::env::var("PATTERN_SEED").map_or(2028, |seed| seed.parse().expect("a number"));
    let mut random = Random::new(seed);
    let verdicts: Vec<Verdict> = (0..count).map(|_| judge(&mut random)).collect();
    let [formulas, slopes, wrong, nothing] =
        [Verdict::Formula, Verdict::SlopeOnly, Verdict::False, Verdict::Nothing]
            .map(|kind| verdicts.iter().filter(|&&verdict| verdict == kind).count());
    println!("{name:<36}{count:>7}{formulas:>9}{slopes:>7}{nothing:>9}{wrong:>7}");
    (formulas + slopes, wrong)
}

fn random_games() -> Vec<(usize, usize)> {
    let subtraction = |shown: usize| {
        move |random: &mut Random| {
            judge_sequence(&brute::subtraction(10 * shown, &amounts(random, 20)), shown)
        }
    };
    let octal = |random: &mut Random| {
        let digits: String =
            (0..between(random, 2, 4)).map(|_| random.below(8).to_string()).collect();
        let mut game = games::octal::game(&format!("0.{digits}")).unwrap();
        let truth: Vec<u64> = game.values(4_999).collect();
        judge_sequence(&truth, 500)
    };
    let take_away = |random: &mut Random| {
        let (quarters, extra) = (between(random, 4, 20), random.index(3));
        judge_sequence(&brute::take_away(20_000, |take| take * quarters / 4 + extra), 2000)
    };
    let dividing = |random: &mut Random| {
        let (takes, divisor) = (amounts(random, 4), between(random, 2, 4));
        let moves = |heap: usize| {
            let taken = takes[1..].iter().filter_map(|&take| heap.checked_sub(take));
            taken.chain((heap > 0).then_some(heap / divisor)).collect()
        };
        judge_sequence(&brute::values(10_000, moves), 1000)
    };
    let vectors = |random: &mut Random| {
        let count = between(random, 2, 4);
        let moves: Vec<_> = (0..count).map(|_| (random.index(4), random.index(4))).collect();
        judge_grid(&brute::stepping(150, &moves), 50)
    };
    let queens = |random: &mut Random| {
        let (width, stride) = (random.index(4), between(random, 1, 2));
        let extra = [(0, 0), (random.index(5), random.index(5))][random.index(2)];
        let allows = |x: usize, y: usize| {
            let is_diagonal = x.abs_diff(y) < width && x.min(y) % stride == 0;
            x == 0 || y == 0 || is_diagonal || (x, y) == extra || (y, x) == extra
        };
        judge_grid(&brute::taking(180, allows), 60)
    };
    let proportional = |random: &mut Random| {
        let (parts, least) = (between(random, 2, 6), between(random, 1, 3));
        let moves = |heap: usize| (least..=heap / parts).map(|take| heap - take).collect();
        judge_sequence(&brute::values(5000, moves), 500)
    };
    let by_residue = |random: &mut Random| {
        let sets: Vec<_> = (0..between(random, 2, 4)).map(|_| amounts(random, 9)).collect();
        let moves = |heap: usize| {
            sets[heap % sets.len()].iter().filter_map(|&take| heap.checked_sub(take)).collect()
        };
        judge_sequence(&brute::values(3000, moves), 300)
    };
    vec![
        survey("subtraction, 200 heaps", 200, subtraction(200)),
        survey("subtraction, 1000 heaps", 200, subtraction(1000)),
        survey("octal, 500 heaps", 200, octal),
        survey("take-away, 2000 heaps", 50, take_away),
        survey("subtract or divide, 1000 heaps", 50, dividing),
        survey("two-heap subtraction, 50 x 50", 100, vectors),
        survey("Nim and Wythoff variants, 60 x 60", 50, queens),
        survey("* take up to a fraction, 500 heaps", 50, proportional),
        survey("* moves by residue, 300 heaps", 100, by_residue),
    ]
}

fn noise() -> Vec<(usize, usize)> {
    let judge = |found: bool| if found { Verdict::False } else { Verdict::Nothing };
    let sequences = |name, draw: fn(&mut Random, usize) -> Vec<u64>| {
        survey(name, 1000, |random| {
            let len = 200 + [0, random.index(800)][random.index(2)];
            let table = pattern::sequence(&draw(random, len));
            judge(!table.findings().is_empty())
        })
    };
    let grids = |name, draw: fn(&mut Random, usize) -> Vec<u64>| {
        survey(name, 1000, |random| {
            let (height, width) = (between(random, 15, 40), between(random, 15, 40));
            judge(!pattern::Grid::new(width, draw(random, height * width)).findings().is_empty())
        })
    };
    vec![
        sequences("noise: 2 to 512 even values", noise::uniform),
        sequences("noise: 5% to 95% losses", noise::biased),
        sequences("noise: runs of one value", noise::runs),
        sequences("noise: losses that thin out", noise::thinning),
        sequences("noise: a random walk", noise::walk),
        grids("noise grid: 2 to 512 even values", noise::uniform),
        grids("noise grid: 5% to 95% losses", noise::biased),
        sequences("* noise: a Markov chain", noise::markov),
        sequences("* noise: random gaps of two sizes", noise::random_gaps),
        sequences("* noise: geometric values", noise::geometric),
        grids("* noise grid: a spoilt period", noise::spoilt_period),
    ]
}

/// These fool the search when the faults happen to spare the losing positions.
fn spoilt_periods() -> usize {
    let judge = |random: &mut Random| {
        let findings = pattern::sequence(&noise::spoilt_period(random, 200)).findings();
        assert!(findings.iter().all(|found| matches!(found.rule, Rule::Residues(_))));
        verdict(&findings, |_| false)
    };
    survey("a period with a tenth redrawn", 1000, judge).1
}

#[test]
fn rates() {
    println!(
        "{:<36}{:>7}{:>9}{:>7}{:>9}{:>7}",
        "", "tables", "formula", "slope", "nothing", "false"
    );
    let (games, noise) = (random_games(), noise());
    let found: usize = games.iter().map(|row| row.0).sum();
    assert!(found >= 750, "fewer than 75% of the games got a true rule");
    let wrong: usize = games.iter().map(|row| row.1).sum();
    assert!(wrong <= 20, "more than 2% of the games got a false rule");
    assert_eq!(noise, [(0, 0); 11]);
    assert!(spoilt_periods() <= 40, "more than 4% of the spoilt periods got a rule");
}
