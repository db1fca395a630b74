//! Evaluates the built-in macros that read what a judge will not have.

use proc_macro2::{Ident, Literal, TokenStream};

use super::Pass;
use crate::cfg::{self, Condition};
use crate::source::{Source, position};

const BUILD_SCRIPT: &str = "this is the output of a build script (`OUT_DIR`), which cannot be \
    inlined: copy the generated file into the sources, or do without the crate";

impl Pass<'_> {
    /// The value of a built-in macro that depends on cargo or on files, or why it has none.
    pub(super) fn built_in(
        &mut self,
        name: &Ident,
        arguments: TokenStream,
    ) -> Option<Result<String, String>> {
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
            ("include" | "include_str" | "include_bytes", None)
                if arguments.to_string().contains("OUT_DIR") =>
            {
                Err(BUILD_SCRIPT.into())
            }
            ("include" | "include_str" | "include_bytes", None) => {
                Err(format!("`{name}!` can be inlined only with a plain string for its path"))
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
