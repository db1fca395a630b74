//! The scanner's walk over the tokens of macros, where any word may be a name.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};

use super::{Reference, Role, Scanner};
use crate::path::{Namespace, Path, crate_marker, is_punct, is_word, name_of};

impl Scanner<'_> {
    pub(super) fn macro_rules(&mut self, rules: TokenStream) {
        let variables = std::mem::take(&mut self.variables);
        self.as_role(Role::Elsewhere, |this| this.tokens(rules));
        self.variables = variables;
    }

    pub(super) fn macro_call(&mut self, path: Path, tokens: TokenStream) {
        let arguments = Some(tokens.clone());
        self.scan.references.push(Reference { path, role: self.role, arguments });
        self.tokens(tokens);
    }

    /// A macro that is not expanded may use any word that it gets as a member, or call it.
    pub(super) fn loose_arguments(&mut self, arguments: TokenStream) {
        let start = self.scan.references.len();
        self.tokens(arguments);
        for reference in &mut self.scan.references[start..] {
            reference.role = Role::Implied;
            if reference.path.namespace == Namespace::Unknown {
                self.scan.members.extend(reference.path.segments.last().map(name_of));
                reference.path.namespace = Namespace::Macro;
            }
        }
    }

    pub(super) fn tokens(&mut self, tokens: TokenStream) {
        let tokens = self.with_crate_markers(tokens);
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            rest = &rest[self.first_of(rest)..];
        }
    }

    /// Makes one word of each `$crate`, which is where its `crate` was.
    fn with_crate_markers(&self, tokens: TokenStream) -> Vec<TokenTree> {
        let mut marked: Vec<TokenTree> = Vec::new();
        for token in tokens {
            let is_marker =
                is_word(&token, "crate") && marked.pop_if(|it| is_punct(it, '$')).is_some();
            marked.push(if is_marker {
                crate_marker(self.crate_id, token.span()).into()
            } else {
                token
            });
        }
        marked
    }

    /// Scans what `tokens` start with, and returns how many of them that is.
    fn first_of(&mut self, tokens: &[TokenTree]) -> usize {
        use TokenTree::{Group, Ident, Literal};
        match tokens {
            [Group(group), ..] => self.tokens(group.stream()),
            [Literal(literal), ..] => self.format_string(&literal.to_string()),
            [a, b, ..] if is_punct(a, '.') && is_punct(b, '.') => return 2,
            [sigil, Ident(_), ..] if is_punct(sigil, '$') || is_punct(sigil, '\'') => return 2,
            [dot, Ident(name), rest @ ..] if is_punct(dot, '.') => {
                if matches!(rest, [Group(_), ..]) || starts_with_colons(rest) {
                    self.scan.methods.push(name_of(name));
                }
                return 2;
            }
            [word, Ident(name), ..] if is_word(word, "fn") || is_word(word, "const") => {
                self.scan.members.push(name_of(name));
            }
            [word, Ident(_), Group(body), ..] if is_word(word, "mod") => {
                self.as_role(Role::Elsewhere, |this| this.tokens(body.stream()));
                return 3;
            }
            [word, ..] if is_word(word, "use") => return self.use_item(tokens).unwrap_or(1),
            [Ident(word), ..] if !is_keyword(word) => return self.token_path(None, tokens),
            // After `<T>` or `$t` comes a member. Anywhere else, a crate.
            [colon, _, Ident(name), ..] if starts_with_colons(tokens) => {
                self.scan.members.push(name_of(name));
                return 2 + self.token_path(Some(colon.span()), &tokens[2..]);
            }
            _ => {}
        }
        1
    }

    fn use_item(&mut self, tokens: &[TokenTree]) -> Option<usize> {
        let length = tokens.iter().position(|token| is_punct(token, ';'))? + 1;
        self.add_use(&syn::parse2(tokens[..length].iter().cloned().collect()).ok()?);
        Some(length)
    }

    fn token_path(&mut self, colons: Option<Span>, tokens: &[TokenTree]) -> usize {
        let mut path = Path { colons, segments: vec![], namespace: Namespace::Unknown };
        let mut rest = tokens;
        while let [TokenTree::Ident(segment), after @ ..] = rest {
            path.segments.push(segment.clone());
            rest = after;
            match after {
                // In `from ::a_crate`, the first word is the macro's own.
                [colon, _, TokenTree::Ident(next), ..]
                    if segment.span().end() != colon.span().start()
                        && self.krate.dependencies.contains_key(&name_of(next)) =>
                {
                    break;
                }
                [_, _, TokenTree::Ident(_), ..] if starts_with_colons(after) => rest = &after[2..],
                _ => break,
            }
        }
        match rest {
            [bang, TokenTree::Group(arguments), ..] if is_punct(bang, '!') => {
                self.macro_call(Path { namespace: Namespace::Macro, ..path }, arguments.stream());
                return tokens.len() - rest.len() + 2;
            }
            _ if starts_with_colons(rest) => {
                self.refer(Path { namespace: Namespace::Prefix, ..path })
            }
            _ => self.refer(path),
        }
        tokens.len() - rest.len()
    }

    /// Finds the names in `"{LIMIT} {:WIDTH$}"`.
    fn format_string(&mut self, literal: &str) {
        let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let words =
            fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
        for name in words.filter_map(|word| syn::parse_str::<Ident>(word).ok()) {
            if !self.variables.contains(&name) {
                let path = Path::new(vec![name], Namespace::Value);
                self.scan.references.push(Reference { path, role: Role::Implied, arguments: None });
            }
        }
    }
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == proc_macro2::Spacing::Joint && is_punct(second, ':'))
}

/// Whether `word` is a keyword that no path starts with.
fn is_keyword(word: &Ident) -> bool {
    let starts_path = ["crate", "self", "Self", "super"].iter().any(|start| word == start);
    !starts_path && syn::parse2::<Ident>(TokenTree::from(word.clone()).into()).is_err()
}

/// Whether, at any depth, there is a run of tokens up to the end of its group that `accepts` takes.
pub fn any_tokens(tokens: TokenStream, accepts: &impl Fn(&[TokenTree]) -> bool) -> bool {
    let tokens: Vec<_> = tokens.into_iter().collect();
    tokens.iter().enumerate().any(|(at, token)| {
        accepts(&tokens[at..])
            || matches!(token, TokenTree::Group(group) if any_tokens(group.stream(), accepts))
    })
}
