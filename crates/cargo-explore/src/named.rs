//! The named games, tabulated from their rules. No closed form is used: finding it is the point.

use crate::cli::Heaps;
use crate::progress::Progress;
use crate::subject::{MAX_CELLS, Subject, Table};
use anyhow::{Context, Result, ensure};
use games::heap_game::HeapGame;
use games::pattern::{Grid, Sequence};
use games::period::Period;
use games::wythoff_matrix::WythoffMatrix;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const DEFAULT_HEAPS: usize = 10_000;

pub fn wythoff(size: usize) -> Subject {
    let _progress = Progress::endless("tabulating");
    let last = size as u64 - 1;
    let matrix = WythoffMatrix::new(last, last);
    let cells = (0..=last).cartesian_product(0..=last).map(|(a, b)| matrix.grundy(a, b));
    Subject::new("Wythoff's game", Table::Grid(Grid::new(size, cells.collect())))
}

pub fn nim(size: usize) -> Subject {
    // A move reaches every earlier cell of the row and of the column, so keep their values as bits.
    let empty = vec![0u64; size / 32 + 1];
    let (mut rows, mut columns) = (vec![empty.clone(); size], vec![empty; size]);
    square("Nim with two heaps", size, |_, a, b| {
        let reached = rows[a].iter().zip(&columns[b]).map(|(row, column)| row | column);
        let (word, bits) =
            reached.enumerate().find(|&(_, bits)| bits != !0).expect("there is room");
        let bit = bits.trailing_ones();
        rows[a][word] |= 1 << bit;
        columns[b][word] |= 1 << bit;
        64 * word as u64 + u64::from(bit)
    })
}

pub fn euclid(size: usize) -> Subject {
    square("Euclid's game", size, |values, a, b| match (a, b) {
        (0, _) | (_, 0) => 0,
        _ if b < a => values[b * size + a],
        _ => {
            let reached = (b % a..b).step_by(a).map(|left| values[a * size + left]);
            games::mex::mex(reached)
        }
    })
}

/// Fills a grid row by row; `value` gets the cells so far.
fn square(title: &str, size: usize, mut value: impl FnMut(&[u64], usize, usize) -> u64) -> Subject {
    let progress = Progress::new("tabulating", size);
    let mut values = Vec::with_capacity(size * size);
    for a in 0..size {
        for b in 0..size {
            values.push(value(&values, a, b));
        }
        progress.reach(a);
    }
    Subject::new(title, Table::Grid(Grid::new(size, values)))
}

pub fn fibonacci(heaps: Heaps) -> Subject {
    let len = heaps.heaps.unwrap_or(DEFAULT_HEAPS);
    let progress = Progress::new("tabulating", len);
    // The least take that wins each heap: it leaves one where winning takes more than twice that.
    let mut least = vec![u64::MAX];
    for heap in 1..len {
        let take = (1..heap).find(|&take| least[heap - take] > 2 * take as u64);
        least.push(take.unwrap_or(heap) as u64);
        if heap % 4096 == 0 {
            progress.reach(heap);
        }
    }
    // The first move may not take everything.
    let wins = least.into_iter().zip(0..).map(|(take, heap)| u64::from(take < heap));
    let table = Table::Sequence(Sequence::new(wins.collect()));
    Subject { only_outcomes: true, ..Subject::new("Fibonacci Nim", table) }
}

pub fn bash(most: u64, heaps: Heaps) -> Result<Subject> {
    let len = length_for(most, heaps)?;
    let window = usize::try_from(most).unwrap_or(usize::MAX);
    let _progress = Progress::endless("tabulating");
    // A heap reaches the `most` before it. Their values all differ, since each is the mex of the
    // earlier ones, so a value is free again as soon as its heap is out of reach.
    let (mut values, mut free, mut unused) = (Vec::with_capacity(len), BinaryHeap::new(), 0..);
    for heap in 0..len {
        if heap > window {
            free.push(Reverse(values[heap - window - 1]));
        }
        values.extend(free.pop().map(|Reverse(value)| value).or_else(|| unused.next()));
    }
    let proved = Period::find(len, window, |heap| values[heap]);
    let table = Table::Sequence(Sequence::new(values));
    Ok(Subject { proved, ..Subject::new(format!("Bash game, taking 1 to {most}"), table) })
}

pub fn subtraction(moves: &[u64], heaps: Heaps) -> Result<Subject> {
    let len = length_for(moves.iter().copied().max().unwrap_or(0), heaps)?;
    let title = format!("Subtraction game {{{}}}", moves.iter().join(", "));
    Ok(heap_game(title, games::subtraction::game(moves.iter().copied()), len))
}

pub fn octal(code: &str, heaps: Heaps) -> Result<Subject> {
    let game = games::octal::game(code).with_context(|| format!("{code:?} is no octal code"))?;
    Ok(heap_game(format!("Octal game {code}"), game, heaps.heaps.unwrap_or(DEFAULT_HEAPS)))
}

pub fn grundy(heaps: Heaps) -> Subject {
    let len = heaps.heaps.unwrap_or(DEFAULT_HEAPS);
    heap_game("Grundy's game".into(), games::grundys_game::game(), len)
}

/// The length asked for, or else one in which the largest move plays its part.
fn length_for(largest: u64, heaps: Heaps) -> Result<usize> {
    let suitable = usize::try_from(largest).unwrap_or(usize::MAX).saturating_mul(10);
    let len = heaps.heaps.unwrap_or(suitable.max(DEFAULT_HEAPS));
    ensure!(
        len <= MAX_CELLS,
        "a move of {largest} calls for a table above the limit of {MAX_CELLS} cells; \
         choose a shorter one with --heaps"
    );
    Ok(len)
}

fn heap_game(title: String, mut game: HeapGame, len: usize) -> Subject {
    let progress = Progress::new("tabulating", len);
    let last = len as u64 - 1;
    let mut period = None;
    for done in (0..len).step_by(len.div_ceil(100).max(1000)) {
        // A proved period makes the rest of the table cheap.
        period = game.period(done as u64);
        if period.is_some() {
            break;
        }
        game.grundy(done as u64);
        progress.reach(done);
    }
    let period = period.or_else(|| game.period(last));
    let table = Table::Sequence(Sequence::new(game.values(last).collect()));
    let proved = period.filter(|period| period.preperiod + period.length <= len as u64);
    Subject { proved, ..Subject::new(title, table) }
}
