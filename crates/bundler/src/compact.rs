//! Takes the white space and the comments out of code. No token changes.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use crate::expand::OPERATORS;

/// Past this many bytes, a line ends at the next place that needs a space anyway.
const LINE: usize = 160;

/// The pairs of marks, other than operators, that read differently when they touch.
const GLUED: [&str; 5] = [".=", "//", "/*", "##", "#\""];

/// `code` without its comments, and with only the white space that it needs.
pub fn compact(code: &str) -> String {
    let Ok(tokens) = code.parse() else { return code.into() };
    let mut writer =
        Writer { code, output: String::new(), end: 0, line_start: 0, follows_literal: false };
    writer.tokens(tokens);
    writer.output + "\n"
}

struct Writer<'a> {
    code: &'a str,
    output: String,
    /// Where in `code` the last token ended.
    end: usize,
    line_start: usize,
    follows_literal: bool,
}

impl Writer<'_> {
    fn tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            // The lexer turns a doc comment into tokens, which all span the comment.
            let text = &self.code[token.span().byte_range()];
            match &token {
                _ if text.starts_with("//") || text.starts_with("/*") => {}
                TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                    self.push(group.span_open(), false);
                    self.tokens(group.stream());
                    self.push(group.span_close(), false);
                }
                _ => self.push(token.span(), matches!(token, TokenTree::Literal(_))),
            }
        }
    }

    fn push(&mut self, span: Span, is_literal: bool) {
        let range = span.byte_range();
        let text = &self.code[range.clone()];
        if range.start > self.end && self.would_join(text) {
            let is_long = self.output.len() - self.line_start > LINE;
            self.output.push(if is_long { '\n' } else { ' ' });
            self.line_start = if is_long { self.output.len() } else { self.line_start };
        }
        self.output += text;
        (self.end, self.follows_literal) = (range.end, is_literal);
    }

    fn would_join(&self, text: &str) -> bool {
        let (Some(last), Some(next)) = (self.output.chars().next_back(), text.chars().next())
        else {
            return false;
        };
        let is_word = |c: char| c.is_alphanumeric() || c == '_' || !c.is_ascii();
        // A word or a literal takes in a word, and a word before a quote or a `#` is a prefix.
        let takes_in = is_word(next) || "\"'#".contains(next);
        ((is_word(last) || self.follows_literal) && takes_in)
            || (self.follows_literal && next == '.')
            || (last == '.' && next.is_ascii_digit())
            || OPERATORS.iter().chain(&GLUED).any(|pair| pair.chars().eq([last, next]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_only_the_spaces_that_matter() {
        for (code, compacted) in [
            ("/// Doc.\nfn f ( a : & & u8 ) { /* no */ } // no", "fn f(a:& &u8){}"),
            ("//! Doc.\nlet a : :: std :: X = b < - 1 / * c ;", "let a: ::std::X=b< -1/ *c;"),
            (
                "& 'a str ; return 'x' as u8 ; b \"  // \" ;",
                "&'a str;return 'x' as u8;b \"  // \";",
            ),
            (
                "1. .. 2. ; 1 . max ( 2 ) ; t . 0 . 1 ; V < T > = x",
                "1. .. 2.;1 .max(2);t. 0 . 1;V<T> =x",
            ),
        ] {
            assert_eq!(compact(code).trim_end(), compacted);
        }
    }
}
