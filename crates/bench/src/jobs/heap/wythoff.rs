//! The Grundy matrix of Wythoff's game.

use crate::job::Job;
use crate::race::{race, side};
use games::wythoff_matrix::WythoffMatrix;
use testkit::checksum;

pub fn jobs() -> Vec<Job> {
    let square = job(2000, 2000).expect(0x09ed_620f_e138_cdb2).need(1.8);
    vec![square, job(10, 10), job(600, 600), job(20, 20_000)]
}

fn job(rows: u64, columns: u64) -> Job {
    let digest = move |matrix: WythoffMatrix| {
        checksum((0..rows * columns).map(|cell| matrix.grundy(cell / columns, cell % columns)))
    };
    let run = move || {
        let ours = side(|| WythoffMatrix::new(rows - 1, columns - 1), digest);
        race(ours, side(|| textbook(rows as usize, columns as usize), checksum))
    };
    Job::new(format!("heap/wythoff/{rows} x {columns}"), run).against("textbook bit sets")
}

fn textbook(rows: usize, columns: usize) -> Vec<u32> {
    let words = (rows + columns) / 64 + 1;
    let (mut by_column, mut by_diagonal) =
        (vec![0u64; columns * words], vec![0u64; (rows + columns) * words]);
    let mut values = Vec::with_capacity(rows * columns);
    for a in 0..rows {
        let mut row = vec![0u64; words];
        for b in 0..columns {
            let column = &mut by_column[b * words..][..words];
            let diagonal = &mut by_diagonal[(b + rows - a) * words..][..words];
            let word = (0..words)
                .find(|&at| row[at] | column[at] | diagonal[at] != !0)
                .expect("a free value");
            let bit = (row[word] | column[word] | diagonal[word]).trailing_ones();
            for set in [&mut row, column, diagonal] {
                set[word] |= 1 << bit;
            }
            values.push(64 * word as u32 + bit);
        }
    }
    values
}
