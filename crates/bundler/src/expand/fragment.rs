//! What `$name:kind` takes from a call's tokens.

use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};

use crate::path::{is_punct, is_word};

/// The tokens of several marks, longest first.
pub const OPERATORS: [&str; 25] = [
    "<<=", ">>=", "...", "..=", "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<",
    ">>", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "..",
];

/// Each kind of fragment, with the others that it can start.
const STARTS: [(&str, &[&str]); 8] = [
    ("block", &["expr"]),
    ("expr", &["literal", "pat", "pat_param"]),
    ("literal", &["expr", "pat", "pat_param"]),
    ("pat", &["pat_param"]),
    ("pat_param", &["pat"]),
    ("path", &["expr", "meta", "pat", "pat_param", "ty"]),
    ("ty", &["meta", "path"]),
    ("vis", &["item"]),
];

/// The first token as rustc counts them, for which `=>` and `'a` are one each.
pub fn first_token(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let is_joint =
        |it: &TokenTree| matches!(it, TokenTree::Punct(it) if it.spacing() == Spacing::Joint);
    let is_next = |operator: &&str| {
        tokens.get(..operator.len()).is_some_and(|marks| {
            marks.iter().zip(operator.chars()).all(|(mark, wanted)| is_punct(mark, wanted))
                && marks[..marks.len() - 1].iter().all(is_joint)
        })
    };
    let length = match tokens {
        [quote, _, ..] if is_punct(quote, '\'') => 2,
        _ => OPERATORS.into_iter().find(is_next).map_or(1, str::len),
    };
    let mut token: Vec<_> = tokens.iter().take(length).cloned().collect();
    // It must not join whatever comes after it in an expansion.
    if let Some(TokenTree::Punct(last)) = token.last_mut() {
        *last = Punct::new(last.as_char(), Spacing::Alone);
    }
    token
}

/// The fragment of this `kind` that `tokens` start with, and what follows it.
pub fn take_fragment<'t>(
    kind: &Ident,
    tokens: &'t [TokenTree],
) -> Option<(Vec<TokenTree>, &'t [TokenTree])> {
    let name = kind.to_string().replace("_2021", "");
    let is_plain = match (name.as_str(), tokens) {
        ("ident", [TokenTree::Ident(word), ..]) => word != "_",
        ("lifetime", [quote, ..]) => is_punct(quote, '\''),
        (name, _) => name == "tt" && !tokens.is_empty(),
    };
    if is_plain {
        let token = first_token(tokens);
        let rest = &tokens[token.len()..];
        return Some((token, rest));
    }
    let earlier = tokens.first().and_then(kind_of);
    if let Some(earlier) = earlier.as_ref().filter(|&earlier| *earlier != name && name != "vis") {
        STARTS
            .iter()
            .find(|(first, others)| first == earlier && others.contains(&name.as_str()))?;
    }
    let (taken, rest) = tokens.split_at(length(&name, tokens)?);
    if earlier == Some(name) && taken.len() == 1 {
        return Some((taken.to_vec(), rest));
    }
    // As in rustc, an invisible group keeps it in one piece. Its span tells its kind.
    let mut group = Group::new(Delimiter::None, taken.iter().cloned().collect());
    group.set_span(kind.span());
    Some((vec![group.into()], rest))
}

/// The kind of a fragment that an earlier macro took.
fn kind_of(token: &TokenTree) -> Option<String> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            Some(group.span().source_text()?.replace("_2021", ""))
        }
        _ => None,
    }
}

/// How many of `tokens` `parse` takes. It is shown few more than it needs, or else a long list
/// would take quadratic time.
fn parsed<T>(parse: fn(ParseStream) -> syn::Result<T>, tokens: &[TokenTree]) -> Option<usize> {
    const MARGIN: usize = 16;
    let rest = |input: ParseStream| parse(input).and_then(|_| input.parse::<TokenStream>());
    let mut shown = 0;
    loop {
        shown = tokens.len().min(2 * shown.max(MARGIN));
        let left = rest
            .parse2(tokens[..shown].iter().cloned().collect())
            .ok()
            .map(|it| it.into_iter().count());
        if shown == tokens.len() || left.is_some_and(|left| left >= MARGIN) {
            return shown.checked_sub(left?);
        }
    }
}

fn length(kind: &str, tokens: &[TokenTree]) -> Option<usize> {
    match kind {
        "block" => parsed(syn::Block::parse, tokens),
        "expr"
            if ["let", "_"]
                .iter()
                .any(|word| tokens.first().is_some_and(|it| is_word(it, word))) =>
        {
            None
        }
        "expr" => parsed(syn::Expr::parse, tokens),
        "item" => parsed(syn::Item::parse, tokens),
        "literal" => parsed(syn::Lit::parse, tokens),
        "meta" => parsed(syn::Meta::parse, tokens),
        "pat" => parsed(syn::Pat::parse_multi_with_leading_vert, tokens),
        "pat_param" => parsed(syn::Pat::parse_single, tokens),
        "path" => parsed(syn::Path::parse, tokens),
        "ty" => parsed(syn::Type::parse, tokens),
        "vis" => parsed(syn::Visibility::parse, tokens),
        _ => None,
    }
}
