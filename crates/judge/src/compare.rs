//! Comparing an output with the answer.

use std::iter;

/// How many characters to show on either side of a difference.
const CONTEXT: usize = 24;

/// Where `actual` first differs from `expected`. Line ends, spaces at the end of a line and
/// blank lines at the end of the text do not count.
pub fn first_difference(expected: &str, actual: &str) -> Option<String> {
    let pairs = padded_lines(expected).zip(padded_lines(actual));
    let (index, (expected, actual)) = pairs
        .take_while(|&pair| pair != (None, None))
        .enumerate()
        .find(|(_, (expected, actual))| expected != actual)?;
    let both = expected.unwrap_or("").chars().zip(actual.unwrap_or("").chars());
    let column = both.take_while(|(expected, actual)| expected == actual).count();
    Some(format!(
        "line {}, column {}: expected {}, found {}",
        index + 1,
        column + 1,
        excerpt(expected, column),
        excerpt(actual, column),
    ))
}

fn padded_lines(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.trim_end().lines().map(|line| Some(line.trim_end())).chain(iter::repeat(None))
}

fn excerpt(line: Option<&str>, column: usize) -> String {
    let Some(line) = line else { return "the end of the output".to_owned() };
    let start = column.saturating_sub(CONTEXT);
    let mut rest = line.chars().skip(start);
    let shown: String = rest.by_ref().take(2 * CONTEXT).collect();
    let dots = |cut| if cut { "…" } else { "" };
    format!("{}{shown:?}{}", dots(start > 0), dots(rest.next().is_some()))
}

#[cfg(test)]
mod tests {
    use super::first_difference;

    #[test]
    fn invisible_ends_do_not_count() {
        assert_eq!(first_difference("1 2\n3\n", "1 2 \r\n3\t\r\n\r\n"), None);
        assert_eq!(first_difference("\n", ""), None);
    }

    #[test]
    fn everything_else_does() {
        for (expected, actual, message) in [
            ("a\nYes\n", "a\nYES\n", r#"line 2, column 2: expected "Yes", found "YES""#),
            ("1 2\n", "1\n2\n", r#"line 1, column 2: expected "1 2", found "1""#),
            ("1\n2\n", "1\n", r#"line 2, column 1: expected "2", found the end of the output"#),
            ("", "\u{1b}", r#"line 1, column 1: expected the end of the output, found "\u{1b}""#),
        ] {
            assert_eq!(first_difference(expected, actual).as_deref(), Some(message));
        }
    }

    #[test]
    fn a_long_line_is_shown_around_the_difference() {
        let line = |middle| format!("{0}{middle}{0}", "胜".repeat(1000));
        let message = first_difference(&line('a'), &line('b')).unwrap();
        assert!(message.starts_with("line 1, column 1001: expected …\"胜"), "{message}");
        assert!(message.contains("胜a胜") && message.contains("胜b胜"), "{message}");
        assert!(message.chars().count() < 150, "{message}");
    }
}
