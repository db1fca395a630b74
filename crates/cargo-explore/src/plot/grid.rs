//! Plots a grid as a heat map, with a close-up of the corner beside it if it is large.

use super::panel::{Axis, Panel};
use super::{Area, INK, LOSING, WINNING, blend};
use anyhow::Result;
use games::pattern::{Finding, Grid, Line, Rule, Shape, Trend};
use itertools::Itertools;
use plotters::prelude::*;

/// The most tiles along a side; beyond that a tile stands for several cells.
const TILES: usize = 160;
const CLOSE_UP: usize = 40;
const SHADES: f64 = 24.0;
const PALE: RGBColor = RGBColor(240, 245, 251);

pub fn size(grid: &Grid) -> (u32, u32) {
    if is_large(grid) { (1500, 740) } else { (900, 880) }
}

fn is_large(grid: &Grid) -> bool {
    grid.height().max(grid.width()) > TILES
}

pub fn draw<Backend: DrawingBackend<ErrorType: 'static>>(
    area: &Area<Backend>,
    grid: &Grid,
    findings: &[Finding],
    only_outcomes: bool,
) -> Result<()> {
    let guides = findings.first().map(|found| guides(&found.rule)).unwrap_or_default();
    if !is_large(grid) {
        return heat_map(area, grid, usize::MAX, &guides, only_outcomes);
    }
    let (left, right) = area.split_horizontally(750);
    heat_map(&left, grid, CLOSE_UP, &guides, only_outcomes)?;
    heat_map(&right, grid, usize::MAX, &guides, only_outcomes)
}

/// A fitted line: y = `slope` x + `intercept`, where (x, y) is (a, b), or (b, a) if `swapped`.
struct Guide {
    slope: f64,
    intercept: f64,
    swapped: bool,
}

fn guides(rule: &Rule) -> Vec<Guide> {
    let intercept = |line: Line| line.offset as f64 / line.slope.denominator as f64;
    let sides = match rule {
        Rule::Cells(cells) => match &cells.shape {
            Shape::Cone(cone) => {
                cone.edges.map(|edge| edge.map(|edge| (edge.slope.approximate(), intercept(edge))))
            }
            Shape::Lines(rays) => rays.each_ref().map(|ray| {
                let ray = ray.as_ref()?;
                let slope = ray.slope().approximate();
                Some((slope, intercept(ray.large) - slope * intercept(ray.small)))
            }),
            _ => [None; 2],
        },
        Rule::Trend(Trend::Lines { slopes, .. } | Trend::Cone { slopes }) => {
            slopes.map(|slope| slope.map(|slope| (slope, 0.0)))
        }
        _ => [None; 2],
    };
    let guide = |(side, swapped): (Option<_>, _)| {
        side.map(|(slope, intercept)| Guide { slope, intercept, swapped })
    };
    sides.into_iter().zip([false, true]).filter_map(guide).collect()
}

/// What the cells under one tile add up to.
#[derive(Clone, Copy, Default)]
struct Tile {
    cells: f64,
    losses: f64,
    sum: f64,
}

/// Draws the first `most` rows and columns, with a across and b up.
fn heat_map<Backend: DrawingBackend<ErrorType: 'static>>(
    area: &Area<Backend>,
    grid: &Grid,
    most: usize,
    guides: &[Guide],
    only_outcomes: bool,
) -> Result<()> {
    let (a_len, b_len) = (grid.height().min(most), grid.width().min(most));
    let (a_step, b_step) = (a_len.div_ceil(TILES), b_len.div_ceil(TILES));
    let mut tiles = vec![vec![Tile::default(); a_len.div_ceil(a_step)]; b_len.div_ceil(b_step)];
    let (mut largest, mut losses) = (1, 0.0);
    for (a, row) in grid.rows().take(a_len).enumerate() {
        for (b, &value) in row[..b_len].iter().enumerate() {
            let tile = &mut tiles[b / b_step][a / a_step];
            tile.cells += 1.0;
            tile.losses += f64::from(value == 0);
            tile.sum += value as f64;
            losses += f64::from(value == 0);
            largest = largest.max(value);
        }
    }
    // Rare losses colour their whole tile, or they would vanish. Common ones colour their share.
    let are_rare = losses * (a_step * b_step) as f64 <= (a_len * b_len) as f64 / 4.0;
    let rounded = |share: f64| (share * SHADES).round() / SHADES;
    let heat = |share: f64| if only_outcomes { PALE } else { blend(PALE, WINNING, rounded(share)) };
    let colour = |tile: &Tile| {
        let lost = if are_rare { tile.losses.min(1.0) } else { rounded(tile.losses / tile.cells) };
        Some(blend(heat(tile.sum / tile.cells / largest as f64), LOSING, lost))
    };

    let first = grid.first();
    let mut panel =
        Panel::new(area, Axis::new("heap a", first, a_len), Axis::new("heap b", first, b_len))?;
    for (row, bottom) in tiles.iter().zip((0..).step_by(b_step)) {
        let bottom = f64::from(bottom) - 0.5;
        panel.tiles(bottom..bottom + b_step as f64, a_step as f64, row.iter().map(colour))?;
    }
    panel.key(&[LOSING], "loses")?;
    if only_outcomes {
        panel.key(&[PALE], "wins")?;
    } else {
        let scale = (1..=8).map(|shade| heat(f64::from(shade) / 8.0)).collect_vec();
        panel.key(&scale, &format!("Grundy value 1 to {largest}"))?;
    }
    let slopes = guides.iter().map(|guide| format!("{:.4}", guide.slope)).dedup().join(" and ");
    if !guides.is_empty() {
        panel.key(&[INK], &format!("lines of slope {slopes}"))?;
    }
    for &Guide { slope, intercept, swapped } in guides {
        let (x_len, y_len) = if swapped { (b_len, a_len) } else { (a_len, b_len) };
        let intercept = intercept + (slope - 1.0) * first as f64;
        let left = ((-0.5 - intercept) / slope).max(-0.5);
        let right = ((y_len as f64 - 0.5 - intercept) / slope).min(x_len as f64 - 0.5);
        let ends = [left, right].map(|x| (x, slope * x + intercept));
        if left < right {
            panel.line(
                ends.map(|(x, y)| if swapped { (y, x) } else { (x, y) }),
                INK.stroke_width(1),
            )?;
        }
    }
    Ok(())
}
