//! Settles `cfg`s, shortens docs, and drops the attributes that no longer apply.

use std::ops::Range;

use proc_macro2::{Group, TokenStream, TokenTree};

use super::{Context, Pass};
use crate::cfg::{self, Condition};
use crate::layout::Style;
use crate::path::{is_punct, is_word};
use crate::scan::any_tokens;
use crate::source::{Edit, between};

/// Attributes that mean nothing, or the wrong thing, once a library is a module.
const DROPPED: [&str; 14] = [
    "crate_name",
    "crate_type",
    "deny",
    "deprecated",
    "diagnostic",
    "doc",
    "expect",
    "forbid",
    "macro_export",
    "no_std",
    "recursion_limit",
    "rustfmt",
    "type_length_limit",
    "warn",
];

impl Pass<'_> {
    /// Edits the attribute or the docs that `tokens` start with, and returns their length.
    pub(super) fn attribute_or_docs(
        &mut self,
        tokens: &[TokenTree],
        context: Context,
    ) -> Option<usize> {
        let (length, meta) = attribute(tokens)?;
        if self.doc_comment(tokens).is_none() {
            self.attribute(between(tokens[0].span(), meta.span()), meta, context);
        } else if self.is_library() && context != Context::Arguments {
            return Some(self.shorten_docs(tokens));
        }
        Some(length)
    }

    /// How many tokens make up the doc comment that `tokens` start with, and its text.
    fn doc_comment(&self, tokens: &[TokenTree]) -> Option<(usize, &str)> {
        let (length, _) = attribute(tokens)?;
        let text = &self.source.text[tokens[0].span().byte_range()];
        text.starts_with('/').then_some((length, text))
    }

    /// Cuts the doc comments that `tokens` start with down to their first paragraph.
    fn shorten_docs(&mut self, tokens: &[TokenTree]) -> usize {
        let (mut at, mut is_cut) = (0, self.krate.is_published);
        let style = self.doc_comment(tokens).map(|(length, _)| length);
        while let Some((length, text)) =
            self.doc_comment(&tokens[at..]).filter(|it| Some(it.0) == style)
        {
            let line = text[3..].trim();
            is_cut |= line.is_empty() || line.starts_with("```");
            if is_cut {
                self.edits.push(self.source.delete(tokens[at].span().byte_range()));
            }
            at += length;
        }
        at
    }

    fn attribute(&mut self, range: Range<usize>, meta: &Group, context: Context) {
        let is_template = any_tokens(meta.stream(), &|tokens| is_punct(&tokens[0], '$'));
        let tokens: Vec<_> = meta.stream().into_iter().collect();
        let new = match &tokens[..] {
            [name, TokenTree::Group(list)] if is_word(name, "cfg") || is_word(name, "cfg_attr") => {
                let mut parts = cfg::split(list.stream());
                let predicate = parts.next().unwrap_or_default();
                let condition = Condition::of(predicate.clone(), self.krate);
                let is_inert = match is_word(name, "cfg") {
                    true => condition == Condition::Known(true),
                    false => {
                        condition == Condition::Known(false)
                            || parts.all(|part| self.is_dropped(part))
                    }
                };
                if !is_inert || context != Context::Code {
                    return self.settle(predicate);
                }
                self.source.delete(range)
            }
            _ if context != Context::Arguments
                && !is_template
                && self.is_dropped(meta.stream()) =>
            {
                self.source.delete(range)
            }
            // The libraries could not opt out of what the solution forbids.
            [name, _] if is_word(name, "forbid") && !self.layout.places.is_empty() => {
                Edit::replace(name.span().byte_range(), "deny")
            }
            _ => return self.tokens(meta.stream(), context),
        };
        self.edits.push(new);
    }

    fn is_dropped(&self, meta: TokenStream) -> bool {
        let Some(name) = meta.clone().into_iter().next() else { return false };
        let is_advice = is_word(&name, "must_use") || meta.to_string().starts_with("allow (clippy");
        let is_noise = DROPPED.iter().any(|it| is_word(&name, it))
            || (is_advice && self.layout.style == Style::Bundle);
        is_word(&name, "path") || (self.is_library() && is_noise)
    }

    /// Takes what is known out of a `cfg` predicate.
    pub(super) fn settle(&mut self, predicate: TokenStream) {
        let condition = Condition::of(predicate.clone(), self.krate);
        let squeeze = |text: &str| text.replace([' ', '\n'], "");
        let tokens: Vec<_> = predicate.into_iter().collect();
        if let (Some(first), Some(last)) = (tokens.first(), tokens.last()) {
            let range = between(first.span(), last.span());
            if squeeze(&self.source.text[range.clone()]) != squeeze(condition.predicate()) {
                self.edits.push(Edit::replace(range, condition.predicate()));
            }
        }
    }
}

/// How many tokens make up the attribute that `tokens` start with, and its brackets.
fn attribute(tokens: &[TokenTree]) -> Option<(usize, &Group)> {
    let length = 2 + usize::from(is_punct(tokens.get(1)?, '!'));
    match tokens.get(..length)? {
        [hash, .., TokenTree::Group(meta)] if is_punct(hash, '#') => Some((length, meta)),
        _ => None,
    }
}
