//! Splits the text of a table into rows of values.
//!
//! A row is a line, or an innermost list, however many lines that takes.

use anyhow::{Result, bail, ensure};
use std::fmt;

/// What a scan learnt beside the values.
pub struct Scan {
    /// The most values that are accepted.
    most: usize,
    pub title: Option<String>,
    /// Whether some value was written as a win or a loss.
    pub has_outcomes: bool,
}

/// A row that has at least one value. It prints as its line number and its text.
#[derive(Default)]
pub struct Row<'a> {
    pub line: usize,
    /// From its first value to its last.
    text: &'a str,
    pub values: &'a [u64],
    /// Whether a colon follows its first value.
    pub is_labelled: bool,
    pub starts_with_outcome: bool,
    pub ends_with_outcome: bool,
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, {},", self.line, quote(self.text))
    }
}

impl Scan {
    pub fn new(most: usize) -> Self {
        Self { most, title: None, has_outcomes: false }
    }

    /// All the values in `text`. `check` sees each row as it ends.
    pub fn rows(
        &mut self,
        text: &str,
        mut check: impl FnMut(&Row) -> Result<()>,
    ) -> Result<Vec<u64>> {
        let (skipped, body) = self.take_title(text);
        let mut line = 1 + skipped;
        let mut values = vec![];
        // The line of each bracket that is still open.
        let mut open = vec![];
        // The row so far, with where its text and its values start.
        let mut pending: Option<(Row, usize, usize)> = None;
        for (place, token) in tokens(body).chain([(body.len(), "")]) {
            let ends_row = match token {
                "[" | "(" | "vec![" => {
                    open.push(line);
                    true
                }
                "]" | ")" => {
                    ensure!(open.pop().is_some(), "line {line}: {token:?} closes nothing");
                    true
                }
                "\n" => {
                    line += 1;
                    open.is_empty()
                }
                "" => true,
                ":" => match &mut pending {
                    Some((row, _, start)) if values.len() == *start + 1 => {
                        row.is_labelled = true;
                        false
                    }
                    _ => bail!("line {line}: \":\" may only follow an index"),
                },
                word => {
                    let start = values.len();
                    let most = self.most;
                    // One word can hold any number of values, so stop storing them in time.
                    let keep = |value| values.extend((values.len() <= most).then_some(value));
                    let Some(is_outcome) = read_word(word, keep) else {
                        bail!("line {line}: {} {}", quote(word), complaint(word));
                    };
                    ensure!(values.len() <= most, "line {line}: above the limit of {most} cells");
                    self.has_outcomes |= is_outcome;
                    let fresh = || Row { line, starts_with_outcome: is_outcome, ..Row::default() };
                    let (row, from, _) = pending.get_or_insert_with(|| (fresh(), place, start));
                    row.text = &body[*from..place + word.len()];
                    row.ends_with_outcome = is_outcome;
                    false
                }
            };
            if let Some((row, _, start)) = pending.take_if(|_| ends_row) {
                check(&Row { values: &values[start..], ..row })?;
            }
        }
        if let Some(line) = open.last() {
            bail!("line {line}: a list is never closed, so the table may be cut short");
        }
        ensure!(!values.is_empty(), "it holds no values");
        Ok(values)
    }

    /// The rest of the title after its first word, if that is all numbers.
    pub fn headings(&self) -> Vec<u64> {
        let words = tokens(self.title.as_deref().unwrap_or_default()).skip(1);
        words.map(|(_, word)| word.parse()).collect::<Result<_, _>>().unwrap_or_default()
    }

    /// Notes the title, if there is one. Returns how many line ends it skipped, and the rest.
    fn take_title<'a>(&mut self, text: &'a str) -> (usize, &'a str) {
        let body = text.trim_start();
        let skipped = tokens(&text[..text.len() - body.len()]).count();
        let (line, rest) = body.split_at(body.find(['\n', '\r']).unwrap_or(body.len()));
        let mut words =
            tokens(line).map(|token| token.1).filter(|token| !is_mark(token)).peekable();
        let starts_badly = words.peek().is_some_and(|word| read_word(word, drop).is_none());
        // A line of numbers such as `-1 0 1` is a bad row, and dropping it would shift the table.
        let is_number = |word: &str| {
            word.parse::<f64>().is_ok()
                || word.chars().all(char::is_numeric)
                || read_word(word, drop).is_some()
        };
        if starts_badly && !words.all(is_number) {
            let title = self.title.insert(line.trim().to_owned());
            eprintln!(
                "note: line {}, {}, does not start with a value, so it is taken as a title",
                skipped + 1,
                quote(title)
            );
            return (skipped, rest);
        }
        (skipped, body)
    }
}

fn is_mark(token: &str) -> bool {
    matches!(token, "[" | "]" | "(" | ")" | ":" | "\n" | "vec![")
}

/// The words, brackets, colons and line ends of `text`, each with its place.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_filler = |c: char| matches!(c, ',' | ';' | '"' | '\'' | '，') || c.is_whitespace();
    let stands_alone = |c: char| matches!(c, '[' | ']' | '(' | ')' | ':' | '\n' | '\r');
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_filler(c) && !stands_alone(c));
        let len = match rest.find(|c| is_filler(c) || stands_alone(c)) {
            Some(0) => 1 + usize::from(rest.starts_with("\r\n")),
            Some(4) if rest.starts_with("vec![") => 5,
            end => end.unwrap_or(rest.len()),
        };
        let place = text.len() - rest.len();
        let token;
        (token, rest) = rest.split_at(len);
        (len > 0).then_some((place, if token.starts_with('\r') { "\n" } else { token }))
    })
}

/// Passes on the values in a word, and tells whether they were written as wins and losses.
fn read_word(word: &str, mut take: impl FnMut(u64)) -> Option<bool> {
    if let Ok(number) = word.parse() {
        take(number);
        return Some(false);
    }
    let is_any = |names: [&str; 3]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    if is_any(["w", "true", "win"]) {
        take(1);
    } else if is_any(["l", "false", "lose"]) {
        take(0);
    } else if word.bytes().all(|letter| matches!(letter, b'W' | b'L')) {
        word.bytes().for_each(|letter| take(u64::from(letter == b'W')));
    } else {
        return None;
    }
    Some(true)
}

fn complaint(word: &str) -> String {
    match word.bytes().all(|byte| byte.is_ascii_digit()) {
        true => format!("is above {}; separate the values with spaces", u64::MAX),
        false => "is not a value; expected a whole number from 0 up, W, L, true or false".into(),
    }
}

/// The start of `text` in quotes, with control characters escaped.
fn quote(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

#[test]
fn values_past_the_limit_are_refused() {
    let scan = |text| Scan::new(3).rows(text, |_| Ok(())).map_err(|error| error.to_string());
    assert_eq!(scan("5 WL"), Ok(vec![5, 1, 0]));
    assert_eq!(scan("5\nWLWLWL"), Err("line 2: above the limit of 3 cells".into()));
}
