//! Plots a sequence: its start value by value and, if it is long, all of it below that.

use super::panel::{Axis, Panel};
use super::{Area, FITTED, LOSING, WINNING, blend};
use anyhow::Result;
use games::pattern::{Finding, Rule, Sequence, Trend};
use games::period::Period;
use plotters::prelude::*;

/// So many values can be told apart.
const CLOSE_UP: usize = 130;
/// The whole table is drawn in at most so many columns and rows of tiles.
const COLUMNS: usize = 360;
const ROWS: u64 = 100;
const POSITION: &str = "heap size n";

pub fn size(table: &Sequence) -> (u32, u32) {
    (1200, if table.values().len() > CLOSE_UP { 780 } else { 480 })
}

pub fn draw<Backend: DrawingBackend<ErrorType: 'static>>(
    area: &Area<Backend>,
    table: &Sequence,
    findings: &[Finding],
    only_outcomes: bool,
) -> Result<()> {
    if table.values().len() <= CLOSE_UP {
        return close_up(area, table, findings, only_outcomes);
    }
    let (top, bottom) = area.split_vertically(if only_outcomes { 240 } else { 360 });
    close_up(&top, table, findings, only_outcomes)?;
    if only_outcomes {
        losses_so_far(&bottom, table, findings)
    } else {
        density(&bottom, table, findings)
    }
}

fn period(findings: &[Finding]) -> Option<Period> {
    if let Rule::Periodic(rule) = &findings.first()?.rule { Some(rule.period) } else { None }
}

fn value_axis(values: &[u64]) -> Axis<'static> {
    let len = values.iter().max().map_or(1.0, |&most| most as f64 + 1.0);
    Axis { len, padding: 0.5f64.max(len / 30.0), ..Axis::new("Grundy value", 0, 0) }
}

fn close_up<Backend: DrawingBackend<ErrorType: 'static>>(
    area: &Area<Backend>,
    table: &Sequence,
    findings: &[Finding],
    only_outcomes: bool,
) -> Result<()> {
    let values = &table.values()[..table.values().len().min(CLOSE_UP)];
    let outcomes = Axis { words: &["loses", "wins"], ..Axis::new("player to move", 0, 2) };
    let y = if only_outcomes { outcomes } else { value_axis(values) };
    let x = Axis { padding: 1.0, ..Axis::new(POSITION, table.first(), values.len()) };
    let mut panel = Panel::new(area, x, y)?;
    if values.len() < table.values().len() {
        panel.key(&[], &format!("The first {CLOSE_UP} positions:"))?;
    }
    panel.key(&[LOSING], "loses")?;
    panel.key(&[WINNING], "wins")?;
    if let Some(period) = period(findings) {
        let start = (period.preperiod - table.first()) as usize;
        let rounds = (start..values.len()).step_by(period.length as usize);
        // Lines between all the dots would hide them.
        let marked = if period.length >= 3 { usize::MAX } else { 1 };
        for (round, at) in rounds.take(marked).enumerate() {
            let at = at as f64 - 0.5;
            panel
                .line([(at, -y.padding), (at, y.len - 1.0 + y.padding)], FITTED.mix(0.7).into())?;
            if round == 0 {
                panel.key(&[FITTED], "a period starts")?;
            }
        }
    }
    let places = || (0..).map(f64::from).zip(values.iter().map(|&value| value as f64));
    panel.line(places(), WINNING.mix(0.2).into())?;
    panel.dots(places().map(|dot| (dot, if dot.1 == 0.0 { LOSING } else { WINNING })), 4)
}

/// All the values, with a darker tile where more of them fall.
fn density<Backend: DrawingBackend<ErrorType: 'static>>(
    area: &Area<Backend>,
    table: &Sequence,
    findings: &[Finding],
) -> Result<()> {
    let values = table.values();
    let y = value_axis(values);
    let width = values.len().div_ceil(COLUMNS);
    // Tiles that cut a period would show a beat that the values do not have.
    let period = period(findings).map(|period| period.length as usize);
    let width = width.next_multiple_of(period.filter(|&length| length <= 2 * width).unwrap_or(1));
    let height = values.iter().max().map_or(1, |most| most / ROWS + 1);
    // Row 0 holds the losses alone.
    let mut counts = vec![vec![0u32; values.len().div_ceil(width)]; ROWS as usize + 1];
    for (index, value) in values.iter().enumerate() {
        counts[value.div_ceil(height) as usize][index / width] += 1;
    }
    let most = f64::from(counts.iter().flatten().copied().max().unwrap_or(1));
    let shade = |count: u32| 0.25 + ((f64::from(count) / most).sqrt() * 6.0).ceil() / 8.0;

    let mut panel = Panel::new(area, Axis::new(POSITION, table.first(), values.len()), y)?;
    panel.key(&[], &format!("All {} positions:", values.len()))?;
    panel.key(&[LOSING], "loses")?;
    panel.key(
        &[0.375, 0.7, 1.0].map(|share| blend(WHITE, WINNING, share)),
        "wins, darker where more often",
    )?;
    let reach = (height as f64 / 2.0).min(y.len / 80.0);
    for (row, counts) in counts.iter().enumerate().skip(1) {
        let middle = row as f64 * height as f64 - (height - 1) as f64 / 2.0;
        let colours =
            counts.iter().map(|&count| (count > 0).then(|| blend(WHITE, WINNING, shade(count))));
        panel.tiles(middle - reach..middle + reach, width as f64, colours)?;
    }
    let losing = (0..).step_by(width).zip(&counts[0]).filter(|column| *column.1 > 0);
    panel.dots(losing.map(|(n, _)| (((n + width / 2) as f64, 0.0), LOSING)), 3)
}

/// Wins and losses alone would make two solid bars, so count the losses: a slope is their density.
fn losses_so_far<Backend: DrawingBackend<ErrorType: 'static>>(
    area: &Area<Backend>,
    table: &Sequence,
    findings: &[Finding],
) -> Result<()> {
    let values = table.values();
    let width = values.len().div_ceil(4 * COLUMNS);
    let (mut steps, mut losses) = (vec![(0.0, 0.0)], 0.0);
    for (start, chunk) in (0..).step_by(width).zip(values.chunks(width)) {
        if let Some(offset) = chunk.iter().position(|&value| value == 0) {
            let at = (start + offset) as f64;
            steps.push((at, losses));
            losses += chunk.iter().filter(|&&value| value == 0).count() as f64;
            steps.push((at, losses));
        }
    }
    let end = values.len() as f64 - 1.0;
    steps.push((end, losses));

    let y = Axis { name: "losing positions up to n", ..value_axis(&[losses as u64]) };
    let mut panel = Panel::new(area, Axis::new(POSITION, table.first(), values.len()), y)?;
    panel.key(&[], &format!("All {} positions:", values.len()))?;
    panel.key(&[LOSING], "how many have lost")?;
    let slope = findings.iter().find_map(|found| match &found.rule {
        Rule::Beatty(rule) => Some(rule.line.slope.approximate()),
        Rule::Trend(Trend::Beatty { slope }) => Some(*slope),
        _ => None,
    });
    if let Some(slope) = slope {
        panel.key(&[FITTED], &format!("one in {slope:.6}"))?;
        panel.line([(0.0, 0.0), (end, end / slope)], FITTED.mix(0.6).stroke_width(6))?;
    }
    panel.line(steps, LOSING.stroke_width(2))
}
