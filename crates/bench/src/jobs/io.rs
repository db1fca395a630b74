//! Reading and writing integers in memory, so that no system call is timed.

use crate::job::Job;
use crate::race::{race, side};
use fast_io::{Reader, Writer};
use proconio::source::once::OnceSource;
use std::io::{BufWriter, Write};
use testkit::{Random, checksum};

/// A name, how many values, and what makes one.
type Shape = (&'static str, usize, fn(&mut Random) -> i64);

const SHAPES: [Shape; 6] = [
    ("10 below 10^9", 10, |random| random.below(1_000_000_000) as i64),
    ("10^6 below 10^9", 1_000_000, |random| random.below(1_000_000_000) as i64),
    ("10^7 below 10^9", 10_000_000, |random| random.below(1_000_000_000) as i64),
    ("10^6 digits", 1_000_000, |random| random.below(10) as i64),
    ("10^6 of 64 bits, signed", 1_000_000, |random| random.u64() as i64),
    ("10^6 of mixed lengths, signed", 1_000_000, |random| random.u64() as i64 >> random.below(64)),
];

pub fn jobs() -> Vec<Job> {
    SHAPES.map(read).into_iter().chain(SHAPES.map(write)).collect()
}

fn values((_, len, value): Shape) -> Vec<i64> {
    let mut random = Random::new(1);
    (0..len).map(|_| value(&mut random)).collect()
}

fn write_with_std(values: &[i64], text: &mut Vec<u8>) {
    let mut out = BufWriter::new(text);
    for value in values {
        writeln!(out, "{value}").expect("a vector takes any text");
    }
}

fn read(shape @ (name, len, _): Shape) -> Job {
    let run = move || {
        let mut text = Vec::new();
        write_with_std(&values(shape), &mut text);
        let rival = || {
            proconio::input! { from OnceSource::new(&text[..]), values: [i64; len] }
            values
        };
        let digest = |values: Vec<i64>| checksum(values.into_iter().map(i64::cast_unsigned));
        race(side(|| Reader::new(&text[..]).vec(len), digest), side(rival, digest))
    };
    Job::new(format!("io/read {name}"), run).against("proconio")
}

fn write(shape @ (name, len, _): Shape) -> Job {
    let run = move || {
        let values = values(shape);
        let text_by = |write: fn(&[i64], &mut Vec<u8>)| {
            let mut text = Vec::with_capacity(21 * len);
            write(&values, &mut text);
            text
        };
        let ours = |values: &[i64], text: &mut Vec<u8>| {
            let mut out = Writer::new(text);
            values.iter().for_each(|value| out.line(value));
        };
        race(side(|| text_by(ours), checksum), side(|| text_by(write_with_std), checksum))
    };
    Job::new(format!("io/write {name}"), run).against("`BufWriter`")
}
