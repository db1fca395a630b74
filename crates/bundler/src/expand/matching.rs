//! Matches a call's tokens against one rule.

use proc_macro2::TokenTree;

use super::fragment::{first_token, take_fragment};
use super::{Binding, Bindings, Piece, to_vec, variables};

/// Matches the start of `tokens`, or with `whole` all of them, and returns what is left.
pub(super) fn match_pieces<'t>(
    pieces: &[Piece],
    tokens: &'t [TokenTree],
    whole: bool,
    bindings: &mut Bindings,
) -> Option<&'t [TokenTree]> {
    let Some((piece, later)) = pieces.split_first() else {
        return (!whole || tokens.is_empty()).then_some(tokens);
    };
    let rest = match piece {
        Piece::Token(token) => strip(tokens, token)?,
        Piece::Group(delimiter, inner) => match tokens {
            [TokenTree::Group(group), rest @ ..] if group.delimiter() == *delimiter => {
                match_pieces(inner, &to_vec(group.stream()), true, bindings)?;
                rest
            }
            _ => return None,
        },
        Piece::Variable(name, kind) => {
            let (value, rest) = take_fragment(kind.as_ref()?, tokens)?;
            bindings.insert(name.to_string(), Binding::One(value));
            rest
        }
        Piece::Repeat { body, separator, operator } => {
            let (mut rounds, rests) = match_rounds(body, separator, *operator, tokens);
            let (count, rest) =
                (usize::from(*operator == '+')..rests.len()).rev().find_map(|count| {
                    Some((count, match_pieces(later, rests[count], whole, bindings)?))
                })?;
            for name in variables(body) {
                let values = rounds[..count].iter_mut().filter_map(|round| round.remove(&name));
                bindings.insert(name.clone(), Binding::Many(values.collect()));
            }
            return Some(rest);
        }
    };
    match_pieces(later, rest, whole, bindings)
}

/// Matches `body` as often as it can be: each round's bindings, and what 0, 1, ... rounds leave.
fn match_rounds<'t>(
    body: &[Piece],
    separator: &[TokenTree],
    operator: char,
    mut tokens: &'t [TokenTree],
) -> (Vec<Bindings>, Vec<&'t [TokenTree]>) {
    let (mut rounds, mut rests) = (Vec::new(), vec![tokens]);
    while operator != '?' || rounds.is_empty() {
        let start = if rounds.is_empty() { Some(tokens) } else { strip(tokens, separator) };
        let mut round = Bindings::new();
        match start.and_then(|start| match_pieces(body, start, false, &mut round)) {
            Some(rest) if rest.len() < tokens.len() => tokens = rest,
            _ => break,
        }
        rounds.push(round);
        rests.push(tokens);
    }
    (rounds, rests)
}

/// What follows `token`, if `tokens` start with it. An empty separator starts anything.
fn strip<'t>(tokens: &'t [TokenTree], token: &[TokenTree]) -> Option<&'t [TokenTree]> {
    let is_same = |(a, b): (&TokenTree, &TokenTree)| {
        !matches!(a, TokenTree::Group(_)) && a.to_string() == b.to_string()
    };
    let is_whole = token.is_empty() || first_token(tokens).len() == token.len();
    (is_whole && tokens.iter().zip(token).all(is_same)).then(|| &tokens[token.len()..])
}
