//! The edits that need only a file's tokens, and so also reach into macros: attributes, docs,
//! visibilities, and the built-in macros that read what a judge will not have.

mod attributes;
mod built_ins;

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};

use crate::crates::{Crate, Origin};
use crate::layout::{Layout, Style};
use crate::path::{is_punct, is_word};
use crate::source::{Edit, Source, between};

pub fn retouch(layout: &Layout, source: &Source) -> Vec<Edit> {
    let krate = &layout.tree.crates[source.krate];
    let mut pass = Pass { layout, source, krate, edits: vec![] };
    pass.tokens(source.tokens.clone(), Context::Code);
    pass.edits
}

struct Pass<'a> {
    layout: &'a Layout<'a>,
    source: &'a Source,
    krate: &'a Crate,
    edits: Vec<Edit>,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Code,
    /// A macro's arguments. The macro may expect an attribute to be there.
    Arguments,
    /// A macro's rules, which can expand in any crate.
    Rules,
}

impl Pass<'_> {
    fn tokens(&mut self, tokens: TokenStream, context: Context) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut at = 0;
        while at < tokens.len() {
            at += self.first_of(&tokens[..at], &tokens[at..], context);
        }
    }

    /// Edits what `tokens` start with, and returns how many of them that is.
    fn first_of(&mut self, before: &[TokenTree], tokens: &[TokenTree], context: Context) -> usize {
        use TokenTree::{Group, Ident};
        if let Some(length) = self.attribute_or_docs(tokens, context) {
            return length;
        }
        match tokens {
            [word, _, _, Group(rules), ..] if is_word(word, "macro_rules") => {
                self.tokens(rules.stream(), Context::Rules);
                return 4;
            }
            [Ident(name), bang, Group(arguments), ..]
                if is_punct(bang, '!') && !is_flow_keyword(name) =>
            {
                // `std::env!` is `env!`.
                let start = match before {
                    [.., Ident(std), _, colon]
                        if is_punct(colon, ':') && (std == "std" || std == "core") =>
                    {
                        std
                    }
                    _ => name,
                };
                if let Some(text) = self.built_in(name, arguments.stream()) {
                    self.edits.push(Edit { range: between(start.span(), arguments.span()), text });
                }
                let context = if context == Context::Code { Context::Arguments } else { context };
                self.tokens(arguments.stream(), context);
                return 3;
            }
            [word, Group(limit), ..] if is_word(word, "pub") && context != Context::Rules => {
                self.visibility(limit)
            }
            [Group(group), ..] => self.tokens(group.stream(), context),
            _ => {}
        }
        1
    }

    fn is_library(&self) -> bool {
        self.krate.origin != Origin::Solution
    }

    /// Keeps `pub(crate)` to the library. Any wider, its methods could win over the solution's.
    fn visibility(&mut self, limit: &Group) {
        let tokens: Vec<_> = limit.stream().into_iter().collect();
        let root = self.layout.tree.roots[&self.source.krate];
        let root = || self.layout.route(None, root).join("::");
        let is_limit = |word| ["crate", "super", "in"].iter().any(|it| is_word(word, it));
        self.edits.push(match (self.layout.style, &tokens[..]) {
            _ if !self.is_library() || limit.delimiter() != Delimiter::Parenthesis => return,
            // A snippet's modules are rearranged, so that no narrower limit holds.
            (Style::Snippet, [word, ..]) if is_limit(word) => {
                Edit::replace(limit.span().byte_range(), "(crate)")
            }
            (_, [word]) if is_word(word, "crate") => {
                Edit::replace(word.span().byte_range(), format!("in {}", root()))
            }
            (_, [first, word, ..]) if is_word(first, "in") && is_word(word, "crate") => {
                Edit::replace(word.span().byte_range(), root())
            }
            _ => return,
        });
    }
}

/// Whether `word` can come before `!(...)` without being a macro.
fn is_flow_keyword(word: &Ident) -> bool {
    ["if", "while", "return", "match"].iter().any(|keyword| word == keyword)
}
