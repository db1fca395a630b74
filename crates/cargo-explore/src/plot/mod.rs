//! Draws a table with its findings. The font is built in, so a PNG looks the same everywhere.

mod grid;
mod panel;
mod sequence;

use crate::subject::{Subject, Table};
use anyhow::{Result, anyhow};
use games::pattern::Findings;
use plotters::coord::Shift;
use plotters::prelude::*;
use std::fs::File;
use std::path::PathBuf;
use std::str::FromStr;

const FONT: &str = "sans-serif";
const INK: RGBColor = RGBColor(33, 37, 41);
const LOSING: RGBColor = RGBColor(214, 40, 40);
const WINNING: RGBColor = RGBColor(43, 108, 176);
const FITTED: RGBColor = RGBColor(230, 140, 0);
/// The heights of the title, and of each line of text under it.
const TITLE_HEIGHT: u32 = 56;
const LINE_HEIGHT: u32 = 22;

type Area<Backend> = DrawingArea<Backend, Shift>;

/// A file to draw into.
#[derive(Clone)]
pub struct Target {
    pub path: PathBuf,
    is_svg: bool,
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let path = PathBuf::from(text);
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(kind) if kind == "png" || kind == "svg" => {
                Ok(Self { is_svg: kind == "svg", path })
            }
            _ => Err("the name must end in .png or .svg"),
        }
    }
}

/// `findings` is `None` if there was no search.
pub fn save(target: &Target, subject: &Subject, findings: Option<&Findings>) -> Result<()> {
    plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| anyhow!("the built-in font is damaged"))?;
    let (width, height) = match &subject.table {
        Table::Sequence(table) => sequence::size(table),
        Table::Grid(table) => grid::size(table),
    };
    let caption =
        findings.map(|findings| caption(findings, width as usize / 9)).unwrap_or_default();
    let size = (width, height + TITLE_HEIGHT + LINE_HEIGHT * caption.len() as u32);
    let none = Findings::default();
    let findings = findings.unwrap_or(&none);
    // Plotters would report a path that cannot be written as a dump of its own error types.
    File::options().append(true).create(true).open(&target.path)?;
    if target.is_svg {
        draw(SVGBackend::new(&target.path, size), subject, findings, &caption)
    } else {
        draw(BitMapBackend::new(&target.path, size), subject, findings, &caption)
    }
}

/// The findings in lines of `width` characters, each cut short if it is long.
fn caption(findings: &Findings, width: usize) -> Vec<String> {
    let lines = findings.iter().flat_map(|found| {
        let status = if found.proved { "Proved" } else { "Conjecture" };
        let sentence = shorten(&format!("{status}: {}", found.rule), 3 * width);
        textwrap::wrap(&sentence.replace(". ", ".\n"), width)
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>()
    });
    if findings.is_empty() { vec![findings.to_string()] } else { lines.collect() }
}

fn shorten(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

fn draw<Backend: DrawingBackend<ErrorType: 'static>>(
    backend: Backend,
    subject: &Subject,
    findings: &Findings,
    caption: &[String],
) -> Result<()> {
    let root = backend.into_drawing_area();
    root.fill(&WHITE)?;
    // Control characters would spoil an SVG.
    let title = subject.title.replace(|c: char| c.is_control() || c >= '\u{fffe}', " ");
    let title = shorten(&title, root.dim_in_pixel().0 as usize / 18);
    root.draw_text(&title, &text(34), (24, 16))?;
    for (line, top) in caption.iter().zip((TITLE_HEIGHT as i32..).step_by(LINE_HEIGHT as usize)) {
        root.draw_text(line, &text(19), (24, top))?;
    }
    let area = root.margin(TITLE_HEIGHT + LINE_HEIGHT * caption.len() as u32, 0, 0, 0);
    let only_outcomes = subject.table.values().all(|value| value <= 1);
    match &subject.table {
        Table::Sequence(table) => sequence::draw(&area, table, findings, only_outcomes)?,
        Table::Grid(table) => grid::draw(&area, table, findings, only_outcomes)?,
    }
    Ok(root.present()?)
}

fn text(size: u32) -> TextStyle<'static> {
    (FONT, size).into_font().color(&INK)
}

/// The colour that is `share` of the way from one to the other.
fn blend(from: RGBColor, to: RGBColor, share: f64) -> RGBColor {
    let mix = |from: u8, to: u8| (f64::from(from) * (1.0 - share) + f64::from(to) * share) as u8;
    RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}
