//! The largest and most awkward inputs of each problem, by topic.

mod classic;
mod graph;
mod heap;
mod nimber;
mod search;
mod sequences;

use std::fmt::{Display, Write};
use testkit::Random;

/// A problem's ID, a word or two for the shape of the input, and what makes its text.
pub type Input = (&'static str, &'static str, fn(&mut Random) -> String);

pub fn all() -> impl Iterator<Item = &'static Input> {
    [
        classic::INPUTS,
        graph::INPUTS,
        heap::INPUTS,
        nimber::INPUTS,
        search::INPUTS,
        sequences::INPUTS,
    ]
    .into_iter()
    .flatten()
}

/// The values with a space between them, and a newline.
fn line<T: Display>(values: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    for value in values {
        write!(text, "{value} ").expect("a string takes any text");
    }
    text.pop();
    text + "\n"
}

/// The number of cases on a line, then the cases.
fn cases(count: usize, mut case: impl FnMut() -> String) -> String {
    (0..count).fold(line([count]), |text, _| text + &case())
}
