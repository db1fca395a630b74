//! An interpreter for `macro_rules!`. It has no hygiene, which does not concern items.

mod fragment;
mod matching;

use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};

pub use self::fragment::OPERATORS;
use self::fragment::first_token;
use self::matching::match_pieces;
use crate::crates::CrateId;
use crate::path::{crate_marker, is_punct, is_word};
use crate::scan::any_tokens;
use crate::source::between;

pub struct Expansion {
    /// The index of the rule that matched.
    pub rule: usize,
    pub tokens: TokenStream,
}

/// What the macro of `krate` with these `rules` makes of `arguments`, if that can be told.
pub fn expand(rules: TokenStream, arguments: TokenStream, krate: CrateId) -> Option<Expansion> {
    let (rules, arguments) = (to_vec(rules), to_vec(arguments));
    for (rule, tokens) in rules.chunks(RULE_LENGTH).enumerate() {
        let [TokenTree::Group(matcher), _, _, TokenTree::Group(template), ..] = tokens else {
            break;
        };
        // Where rustc ends a `stmt` is not where syn does.
        if any_tokens(matcher.stream(), &|tokens| is_word(&tokens[0], "stmt")) {
            break;
        }
        let mut bindings = Bindings::new();
        if match_pieces(&pieces(matcher.stream(), true), &arguments, true, &mut bindings).is_some()
        {
            let marker = TokenTree::from(crate_marker(krate, template.span()));
            bindings.insert("crate".into(), Binding::One(vec![marker]));
            let bindings = bindings.iter().map(|(name, value)| (name.as_str(), value)).collect();
            let tokens = transcribe(&pieces(template.stream(), false), &bindings)?;
            return Some(Expansion { rule, tokens });
        }
    }
    None
}

/// The bytes of each of a macro's rules.
pub fn rule_ranges(rules: TokenStream) -> Vec<Range<usize>> {
    let range = |rule: &[TokenTree]| between(rule[0].span(), rule[rule.len() - 1].span());
    to_vec(rules).chunks(RULE_LENGTH).map(range).collect()
}

/// A rule is a matcher, `=`, `>`, a template and `;`.
const RULE_LENGTH: usize = 5;

/// A part of a matcher or a template.
enum Piece {
    Token(Vec<TokenTree>),
    Group(Delimiter, Vec<Piece>),
    /// `$name`, with its `:fragment` in a matcher.
    Variable(Ident, Option<Ident>),
    Repeat {
        body: Vec<Piece>,
        separator: Vec<TokenTree>,
        operator: char,
    },
}

enum Binding {
    One(Vec<TokenTree>),
    Many(Vec<Binding>),
}

type Bindings = HashMap<String, Binding>;

fn to_vec(tokens: TokenStream) -> Vec<TokenTree> {
    tokens.into_iter().collect()
}

fn pieces(tokens: TokenStream, is_matcher: bool) -> Vec<Piece> {
    let tokens = to_vec(tokens);
    let (mut parsed, mut rest) = (Vec::new(), &tokens[..]);
    while !rest.is_empty() {
        let (piece, length) = first_piece(rest, is_matcher);
        parsed.push(piece);
        rest = &rest[length..];
    }
    parsed
}

/// The piece that `tokens` start with, and how many of them it takes.
fn first_piece(tokens: &[TokenTree], is_matcher: bool) -> (Piece, usize) {
    use TokenTree::{Group, Ident};
    let operator = |token: &TokenTree| "*+?".chars().find(|&it| is_punct(token, it));
    let literal = || {
        let token = first_token(tokens);
        let length = token.len();
        (Piece::Token(token), length)
    };
    match tokens {
        [Group(group), ..] => {
            (Piece::Group(group.delimiter(), pieces(group.stream(), is_matcher)), 1)
        }
        [first, ..] if !is_punct(first, '$') => literal(),
        [_, Ident(name), _, Ident(fragment), ..] if is_matcher => {
            (Piece::Variable(name.clone(), Some(fragment.clone())), 4)
        }
        [_, Ident(name), ..] => (Piece::Variable(name.clone(), None), 2),
        [_, Group(body), rest @ ..] => {
            let end = rest.iter().enumerate().find_map(|(at, token)| Some((at, operator(token)?)));
            let Some((at, operator)) = end else { return literal() };
            let body = pieces(body.stream(), is_matcher);
            (Piece::Repeat { body, separator: rest[..at].to_vec(), operator }, at + 3)
        }
        _ => literal(),
    }
}

fn variables(pieces: &[Piece]) -> Vec<String> {
    let of_piece = |piece: &Piece| match piece {
        Piece::Token(_) => vec![],
        Piece::Variable(name, _) => vec![name.to_string()],
        Piece::Group(_, body) | Piece::Repeat { body, .. } => variables(body),
    };
    pieces.iter().flat_map(of_piece).collect()
}

fn transcribe(pieces: &[Piece], bindings: &HashMap<&str, &Binding>) -> Option<TokenStream> {
    let mut output = TokenStream::new();
    for piece in pieces {
        match piece {
            Piece::Token(token) => output.extend(token.iter().cloned()),
            Piece::Group(delimiter, inner) => {
                let group = Group::new(*delimiter, transcribe(inner, bindings)?);
                output.extend([TokenTree::from(group)]);
            }
            Piece::Variable(name, _) => match bindings.get(name.to_string().as_str()) {
                Some(Binding::One(tokens)) => output.extend(tokens.iter().cloned()),
                Some(Binding::Many(_)) => return None,
                // It belongs to a macro that this one defines.
                None => output.extend(quote::quote!($#name)),
            },
            Piece::Repeat { body, separator, .. } => {
                let repeated = |name: &String| match bindings.get_key_value(name.as_str())? {
                    (&name, Binding::Many(values)) => Some((name, values)),
                    _ => None,
                };
                let repeated: Vec<_> = variables(body).iter().filter_map(repeated).collect();
                for round in 0..repeated.iter().map(|(_, values)| values.len()).min()? {
                    let mut inner = bindings.clone();
                    inner.extend(repeated.iter().map(|&(name, values)| (name, &values[round])));
                    output.extend(separator.iter().filter(|_| round > 0).cloned());
                    output.extend(transcribe(body, &inner)?);
                }
            }
        }
    }
    Some(output)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expanded(rules: &str, arguments: &str) -> Option<String> {
        let tokens = expand(rules.parse().unwrap(), arguments.parse().unwrap(), 0)?.tokens;
        Some(tokens.to_string().replace(' ', ""))
    }

    #[test]
    fn a_forwarded_fragment_keeps_its_kind() {
        let second = "(x) => {token}; ($i:ident) => {ident}; ($t:ty) => {ty}; ($e:expr) => {expr}";
        for (fragment, seen_as) in [("tt", "token"), ("ty", "ty"), ("expr", "expr")] {
            let first = format!("($a:{fragment}) => {{$a}}").parse().unwrap();
            let forwarded = expand(first, "x".parse().unwrap(), 0).unwrap().tokens;
            let tokens = expand(second.parse().unwrap(), forwarded, 0).unwrap().tokens;
            assert_eq!(tokens.to_string(), seen_as);
        }
    }

    #[test]
    fn follows_the_rules_of_rustc() {
        for (rules, arguments, expansion) in [
            ("(a) => {1}; (b) => {2}", "b", Some("2")),
            ("(a) => {1}", "a a", None),
            ("(= $($t:tt)*) => {1}; (== b) => {2}", "== b", Some("2")),
            ("($e:expr) => {1}; (let $t:tt) => {2}", "let x", Some("2")),
            ("($s:stmt) => {1}; ($($t:tt)*) => {2}", "let x = 0", None),
            ("($($t:ty),+ $(,)?) => {$([$t])+}", "u8, Map<K, V>,", Some("[u8][Map<K,V>]")),
            ("($($t:ty),+) => {}", "", None),
            ("($($k:ident: $($v:expr),*);*) => {$($($k=$v;)*)*}", "a: 1, 2; b:", Some("a=1;a=2;")),
            ("($($t:tt)*) => {$($t),*}", "'a => (b c) ::", Some("'a,=>,(bc),::")),
            ("($v:vis fn $f:ident) => {$v struct $f;}", "fn x", Some("structx;")),
            ("($n:ident) => {m!{($x:tt) => {$n}}}", "y", Some("m!{($x:tt)=>{y}}")),
        ] {
            assert_eq!(expanded(rules, arguments).as_deref(), expansion, "{rules} on {arguments}");
        }
    }
}
