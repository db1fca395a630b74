//! Writes the findings as Rust that is exact on all of `u64` and compiles on Rust 1.75.
//!
//! Helpers are nested in the function that uses them, so a paste adds no name but
//! `first_wins` and `value`.

mod grid;
mod line;
mod sequence;

use crate::subject::Subject;
use anyhow::{Result, bail};
use games::pattern::{Finding, Rule};
use itertools::Itertools;
use std::fmt::Display;

const WIDTH: usize = 100;

pub fn write(subject: &Subject, findings: &[Finding]) -> Result<String> {
    let first = subject.table.first();
    let explains_values =
        |found: &&Finding| matches!(found.rule, Rule::Periodic(_) | Rule::Halving(_));
    let values = findings.iter().find(explains_values).filter(|_| !subject.only_outcomes);
    // A binary rule and a rule for the losses were found apart, so only one may speak.
    let losses = values.filter(|found| matches!(found.rule, Rule::Halving(_)));
    let losses = losses.or_else(|| findings.iter().find(|found| !explains_values(found)));
    let Some(losses) = losses.or(findings.first()) else {
        bail!("no pattern found, so there is no formula; a larger table may show one");
    };

    let mut code = match &losses.rule {
        Rule::Trend(_) => bail!("there is no formula. {}", losses.rule),
        Rule::Cells(rule) => {
            let signature = "first_wins(a: u64, b: u64) -> bool";
            function(losses, signature, ("a.min(b)", first), &grid::first_wins(rule))
        }
        rule => {
            let body = sequence::first_wins(rule, values.is_some());
            function(losses, "first_wins(n: u64) -> bool", ("n", first), &body)
        }
    };
    if let Some(values) = values {
        let body = sequence::value(&values.rule);
        code += &format!("\n{}", function(values, "value(n: u64) -> u64", ("n", first), &body));
        // A solution seldom needs both.
        code = code.replace("\nfn ", "\n#[allow(dead_code)]\nfn ");
    }
    Ok(code)
}

/// A function under its finding, which refuses a `position` below `first`.
fn function(
    finding: &Finding,
    signature: &str,
    (position, first): (&str, u64),
    body: &str,
) -> String {
    // Some judges mangle what is not ASCII.
    let symbols =
        [("√", "sqrt "), ("≤", "<="), ("≥", ">="), ("≠", "!="), ("·", " * "), ("\n ", "")];
    let prose = symbols.iter().fold(finding.to_string(), |text, (from, to)| text.replace(from, to));
    let comment = textwrap::indent(&textwrap::fill(&prose, WIDTH - 3), "// ");
    let guard = match first {
        0 => String::new(),
        _ => format!("assert!({position} >= {first}, \"the table started at {first}\");\n"),
    };
    format!("{comment}\n{}", block(&format!("fn {signature}"), &(guard + body)))
}

/// `head { body }`, with the body indented, and a line end.
fn block(head: &str, body: &str) -> String {
    format!("{head} {{\n{}\n}}\n", textwrap::indent(body.trim_end(), "    "))
}

/// A static array, wrapped if it is long.
fn array(name: &str, element: &str, items: &[impl Display]) -> String {
    let head = format!("static {name}: [{element}; {}] = [", items.len());
    let line = format!("{head}{}];\n", items.iter().join(", "));
    if line.len() <= WIDTH - 8 {
        return line;
    }
    let items = items.iter().map(|item| format!("{item},").replace(' ', "")).join(" ");
    let options =
        textwrap::Options::new(WIDTH - 12).word_splitter(textwrap::WordSplitter::NoHyphenation);
    format!("{head}\n{}\n];\n", textwrap::indent(&textwrap::fill(&items, options), "    "))
}

/// A test of whether `subject` is none of the sorted `items`, and what must be declared before it.
fn is_none_of(
    subject: &str,
    name: &str,
    element: &str,
    items: &[impl Display],
) -> (String, String) {
    let pattern = items.iter().join(" | ");
    match items {
        [] => (String::new(), "true".into()),
        [only] => (String::new(), format!("{subject} != {only}")),
        _ if pattern.len() <= 48 => (String::new(), format!("!matches!({subject}, {pattern})")),
        _ if subject.contains(' ') && !subject.starts_with('(') => {
            (array(name, element, items), format!("{name}.binary_search(&({subject})).is_err()"))
        }
        _ => (array(name, element, items), format!("{name}.binary_search(&{subject}).is_err()")),
    }
}

/// `term`, with `offset` added.
fn plus(term: &str, offset: i128) -> String {
    match offset {
        0 => term.into(),
        1.. => format!("{term} + {offset}"),
        _ => format!("{term} - {}", -offset),
    }
}

/// `term`, which is no sum, times `factor`.
fn times(factor: i128, term: &str) -> String {
    if factor == 1 { term.into() } else { format!("{factor} * {term}") }
}
