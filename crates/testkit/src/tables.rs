//! Published values, from `tables/NAME.txt`. Each file's first line gives its source and layout.

use std::fs;

/// The words of each line.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tables/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

/// All the numbers, in order.
pub fn numbers(name: &str) -> Vec<u64> {
    rows(name).concat().iter().map(|word| word.parse().expect("a number")).collect()
}
