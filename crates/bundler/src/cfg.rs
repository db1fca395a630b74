//! Conditional compilation. Features and tests are settled while bundling. Everything else, such
//! as the target and `debug_assertions`, is left for the judge's compiler.

use proc_macro2::{TokenStream, TokenTree};
use syn::{Attribute, Meta};

use crate::crates::Crate;

/// The options that no judge sets.
const NEVER_SET: [&str; 5] = ["test", "doc", "doctest", "miri", "clippy"];

/// What a predicate comes to.
#[derive(Debug, PartialEq)]
pub enum Condition {
    Known(bool),
    /// The part that only the judge's compiler can decide.
    Open(String),
}

impl Condition {
    pub fn of(predicate: TokenStream, krate: &Crate) -> Self {
        let tokens: Vec<_> = predicate.clone().into_iter().collect();
        match &tokens[..] {
            [TokenTree::Ident(name)] if NEVER_SET.iter().any(|never| name == never) => {
                Self::Known(false)
            }
            [TokenTree::Ident(key), _, TokenTree::Literal(name)] if key == "feature" => {
                Self::Known(krate.features.contains(name.to_string().trim_matches('"')))
            }
            [TokenTree::Ident(operator), TokenTree::Group(operands)] => {
                let operands = split(operands.stream()).map(|operand| Self::of(operand, krate));
                Self::combine(&operator.to_string(), operands.collect())
            }
            [_, .., TokenTree::Punct(comma)] if comma.as_char() == ',' => {
                Self::of(tokens[..tokens.len() - 1].iter().cloned().collect(), krate)
            }
            _ => Self::Open(predicate.to_string()),
        }
    }

    /// What the `cfg` attributes among `attributes` come to.
    pub fn of_attributes(attributes: &[Attribute], krate: &Crate) -> Self {
        let condition = |meta: Meta| match meta {
            Meta::List(list) if list.path.is_ident("cfg") => Some(Self::of(list.tokens, krate)),
            Meta::Path(path) if path.is_ident("test") => Some(Self::Known(false)),
            _ => None,
        };
        Self::combine(
            "all",
            in_effect(attributes, krate).into_iter().filter_map(condition).collect(),
        )
    }

    fn combine(operator: &str, operands: Vec<Self>) -> Self {
        let decisive = match (operator, &operands[..]) {
            ("not", [Self::Known(value)]) => return Self::Known(!value),
            ("any", _) => Some(true),
            ("all", _) => Some(false),
            _ => None,
        };
        if let Some(value) = decisive.filter(|&value| operands.contains(&Self::Known(value))) {
            return Self::Known(value);
        }
        let open = operands.iter().filter(|operand| matches!(operand, Self::Open(_)));
        match (decisive, &open.map(Self::predicate).collect::<Vec<_>>()[..]) {
            (Some(value), []) => Self::Known(!value),
            // A macro's `$(...)*` may stand for several operands.
            (Some(_), [only]) if !only.contains('$') => Self::Open(only.to_string()),
            (_, open) => Self::Open(format!("{operator}({})", open.join(", "))),
        }
    }

    /// A predicate that means the same to every compiler.
    pub fn predicate(&self) -> &str {
        match self {
            Self::Known(true) => "all()",
            Self::Known(false) => "any()",
            Self::Open(predicate) => predicate,
        }
    }
}

/// The attributes that surely apply: `cfg_attr` is unwrapped or left out.
pub fn in_effect(attributes: &[Attribute], krate: &Crate) -> Vec<Meta> {
    let mut metas = Vec::new();
    for attribute in attributes.iter().filter(|attribute| !attribute.path().is_ident("doc")) {
        match &attribute.meta {
            Meta::List(list) if list.path.is_ident("cfg_attr") => {
                let mut parts = split(list.tokens.clone());
                if Condition::of(parts.next().unwrap_or_default(), krate) == Condition::Known(true)
                {
                    metas.extend(parts.filter_map(|part| syn::parse2(part).ok()));
                }
            }
            meta => metas.push(meta.clone()),
        }
    }
    metas
}

/// The parts of a list with commas.
pub fn split(list: TokenStream) -> impl Iterator<Item = TokenStream> {
    let tokens: Vec<_> = list.into_iter().collect();
    let parts = tokens.split(|token| crate::path::is_punct(token, ','));
    let parts = parts.filter(|part| !part.is_empty()).map(|part| part.iter().cloned().collect());
    parts.collect::<Vec<_>>().into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settles_features_and_leaves_the_rest() {
        let krate = Crate { features: ["on".into()].into(), ..Crate::default() };
        for (predicate, left) in [
            (r#"feature = "on""#, "all()"),
            (r#"feature = "off","#, "any()"),
            ("not(test)", "all()"),
            ("not(debug_assertions)", "not(debug_assertions)"),
            (r#"all(feature = "on", unix)"#, "unix"),
            (r#"all(feature = "off", unix)"#, "any()"),
            (r#"any(feature = "on", unix)"#, "all()"),
            (r#"any(test, unix, not(all(windows, feature = "on")))"#, "any(unix, not(windows))"),
        ] {
            assert_eq!(Condition::of(predicate.parse().unwrap(), &krate).predicate(), left);
        }
    }
}
