//! The edits that need only a file's tokens, and so also reach into macros: attributes, docs,
//! visibilities, and the built-in macros that read what a judge will not have.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, Ident, Literal, TokenStream, TokenTree};

use crate::cfg::{self, Condition};
use crate::crates::{Crate, Origin};
use crate::layout::{Layout, Style};
use crate::path::{is_punct, is_word};
use crate::scan::any_tokens;
use crate::source::{Edit, Source, between, position};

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

#[derive(Clone, Copy, PartialEq, PartialOrd)]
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
        if let Some((length, _)) = self.doc_comment(tokens) {
            return if self.is_library() && context != Context::Arguments {
                self.shorten_docs(tokens)
            } else {
                length
            };
        }
        if let Some((length, meta)) = attribute(tokens) {
            self.attribute(between(tokens[0].span(), meta.span()), meta, context);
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
    fn settle(&mut self, predicate: TokenStream) {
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

    /// The value of a built-in macro that depends on cargo or on files, or why it has none.
    fn built_in(&mut self, name: &Ident, arguments: TokenStream) -> Option<Result<String, String>> {
        let argument = cfg::split(arguments.clone()).next().unwrap_or_default();
        let text = syn::parse2::<syn::LitStr>(argument.clone()).ok().map(|it| it.value());
        let variable = |name: &str| self.krate.environment.get(name).map(|it| Literal::string(it));
        let value = match (name.to_string().as_str(), text) {
            ("cfg", _) => match Condition::of(argument.clone(), self.krate) {
                Condition::Known(value) => Ok(value.to_string()),
                Condition::Open(_) => {
                    self.settle(argument);
                    return None;
                }
            },
            ("option_env", Some(name)) => Ok(format!("Some({})", variable(&name)?)),
            ("env", Some(name)) if name == "OUT_DIR" => Err(BUILD_SCRIPT.into()),
            ("env", Some(name)) => variable(&name).map(|it| it.to_string()).ok_or_else(|| {
                format!(
                    "a judge has no `{name}` in its environment: write the value into the source"
                )
            }),
            ("include" | "include_str" | "include_bytes", Some(file)) => self.included(name, &file),
            ("include" | "include_str" | "include_bytes", None) => {
                Err(match arguments.to_string().contains("OUT_DIR") {
                    true => BUILD_SCRIPT.into(),
                    false => {
                        format!("`{name}!` can be inlined only with a plain string for its path")
                    }
                })
            }
            _ => return None,
        };
        let place = position(&self.source.path, name.span());
        Some(value.map_err(|reason| format!("{place}: {reason}")))
    }

    fn included(&self, how: &Ident, file: &str) -> Result<String, String> {
        let (path, read) = (self.source.beside(file), self.layout.tree.read);
        let text = || -> anyhow::Result<String> {
            Ok(match how.to_string().as_str() {
                "include_str" => Literal::string(&String::from_utf8(read(&path)?)?).to_string(),
                "include_bytes" => Literal::byte_string(&read(&path)?).to_string(),
                _ => format!("({}\n)", Source::read(self.source.krate, &path, read)?.text.trim()),
            })
        };
        text().map_err(|error| format!("cannot include {}: {}", path.display(), error.root_cause()))
    }
}

const BUILD_SCRIPT: &str = "this is the output of a build script (`OUT_DIR`), which cannot be \
    inlined: copy the generated file into the sources, or do without the crate";

/// How many tokens make up the attribute that `tokens` start with, and its brackets.
fn attribute(tokens: &[TokenTree]) -> Option<(usize, &Group)> {
    let length = 2 + usize::from(is_punct(tokens.get(1)?, '!'));
    match tokens.get(..length)? {
        [hash, .., TokenTree::Group(meta)] if is_punct(hash, '#') => Some((length, meta)),
        _ => None,
    }
}

/// Whether `word` can come before `!(...)` without being a macro.
fn is_flow_keyword(word: &Ident) -> bool {
    ["if", "while", "return", "match"].iter().any(|keyword| word == keyword)
}
