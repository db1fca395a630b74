//! Source text, and edits to it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use proc_macro2::{Span, TokenStream, TokenTree};

use crate::crates::CrateId;

/// Reads a file, from the disk or from wherever else the sources are kept.
pub type Read<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// One file of a crate.
pub struct Source {
    pub krate: CrateId,
    pub path: PathBuf,
    pub text: String,
    pub tokens: TokenStream,
}

impl Source {
    /// Reads a file as rustc does: without its BOM or shebang, and with `\n` for line ends.
    pub fn read(krate: CrateId, path: &Path, read: Read) -> Result<Self> {
        let load = || anyhow::Ok(String::from_utf8(read(path)?)?);
        let text = load().with_context(|| format!("cannot read {}", path.display()))?;
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!/") {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        Self::new(krate, path, text)
    }

    pub fn new(krate: CrateId, path: &Path, text: String) -> Result<Self> {
        let tokens = text.parse().map_err(|error: proc_macro2::LexError| {
            anyhow!("{}: an unmatched bracket or quote", position(path, error.span()))
        })?;
        Ok(Self { krate, path: path.into(), text, tokens })
    }

    pub fn parse(&self) -> Result<syn::File> {
        syn::parse2(self.tokens.clone())
            .map_err(|error| anyhow!("{}: {error}", position(&self.path, error.span())))
    }

    /// The path of the file that this one calls `name`.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.path.parent().unwrap_or(&self.path).join(name)
    }

    /// The text of `range`, edited. An edit within another gives way to it.
    pub fn edited<'a>(
        &self,
        range: Range<usize>,
        edits: impl Iterator<Item = &'a Edit>,
    ) -> Result<String> {
        let overlaps = |edit: &&Edit| range.contains(&edit.range.start);
        let mut edits: Vec<_> = edits.filter(overlaps).collect();
        edits.sort_by_key(|edit| (edit.range.start, Reverse(edit.range.end)));
        let (mut text, mut done) = (String::new(), range.start);
        for edit in edits {
            if edit.range.end > done {
                text += &self.text[done..edit.range.start.max(done)];
                text += edit.text.as_ref().map_err(|obstacle| anyhow!("{obstacle}"))?;
            }
            done = done.max(edit.range.end);
        }
        Ok(text + &self.text[done.min(range.end)..range.end])
    }

    /// The white space that the line around `at` starts with.
    pub fn indentation(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..at];
        &line[..line.len() - line.trim_start().len()]
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The end of the line around `at`, if only a comment comes before it.
    pub fn past_comment(&self, at: usize) -> usize {
        let line = self.text[at..].lines().next().unwrap_or_default();
        let is_comment = line.trim_start().starts_with("//") || line.trim().is_empty();
        if is_comment { at + line.len() } else { at }
    }

    /// Deletes `range`, and its lines if they hold no other code.
    pub fn delete(&self, range: Range<usize>) -> Edit {
        let (start, end) = (self.line_start(range.start), self.past_comment(range.end));
        if self.text[start..range.start].trim().is_empty() && self.text[end..].starts_with('\n') {
            return Edit::delete(start..end + 1);
        }
        Edit::delete(
            range.start..self.text.len() - self.text[range.end..].trim_start_matches(' ').len(),
        )
    }

    /// Deletes an item, a statement or a field, with its comma and the comment on top of it.
    pub fn delete_with_comment(&self, range: Range<usize>) -> Edit {
        let end = range.end + usize::from(self.text[range.end..].starts_with(','));
        let mut edit = self.delete(range.start..end);
        while let Some(above) = self.text[..edit.range.start].strip_suffix('\n') {
            let start = self.line_start(above.len());
            let line = above[start..].trim();
            if line.is_empty() || (line.starts_with("//") && !line.starts_with("//!")) {
                edit.range.start = start;
            }
            if edit.range.start != start || line.is_empty() {
                break;
            }
        }
        edit
    }
}

/// Where `span` starts, as `file:line:column`.
pub fn position(path: &Path, span: Span) -> String {
    format!("{}:{}:{}", path.display(), span.start().line, span.start().column + 1)
}

/// The bytes from the start of `first` to the end of `last`.
pub fn between(first: Span, last: Span) -> Range<usize> {
    first.byte_range().start..last.byte_range().end
}

/// New text for a range of a source.
pub struct Edit {
    pub range: Range<usize>,
    /// An error if the range cannot be bundled. That matters only if the range is kept.
    pub text: Result<String, String>,
}

impl Edit {
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: Ok(text.into()) }
    }

    pub fn delete(range: Range<usize>) -> Self {
        Self::replace(range, "")
    }
}

/// `code` in braces, one level deeper than `margin`, without the gaps that pruning left.
pub fn block(code: &str, margin: &str) -> String {
    let code = code.trim();
    let mut in_literals = HashSet::new();
    lines_in_literals(code.parse().unwrap_or_default(), &mut in_literals);
    let mut block = String::from("{");
    let mut follows_gap = false;
    for (line, number) in code.lines().zip(1..) {
        if in_literals.contains(&number) {
            block += &format!("\n{line}");
        } else if line.trim().is_empty() {
            follows_gap = true;
        } else {
            let at_edge = block.ends_with('{') || line.trim() == "}";
            let gap = if std::mem::take(&mut follows_gap) && !at_edge { "\n" } else { "" };
            block += &format!("{gap}\n{margin}    {line}");
        }
    }
    if code.is_empty() { block + "}" } else { format!("{block}\n{margin}}}") }
}

/// Collects the numbers of the lines that start inside a string, where a space would be data.
fn lines_in_literals(tokens: TokenStream, lines: &mut HashSet<usize>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => lines_in_literals(group.stream(), lines),
            TokenTree::Literal(literal) => {
                lines.extend(literal.span().start().line + 1..=literal.span().end().line);
            }
            _ => {}
        }
    }
}
