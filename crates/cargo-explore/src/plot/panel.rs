//! One chart of a picture: labelled axes, a key above them, and what is drawn between them.

use super::{Area, INK, text};
use anyhow::Result;
use itertools::Itertools;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use std::ops::Range;

/// An axis over `len` whole numbers from `first` on. Places along it count from `first`.
#[derive(Clone, Copy)]
pub struct Axis<'a> {
    pub name: &'a str,
    pub first: u64,
    pub len: f64,
    /// The room left at each end, beyond the middle of the first and the last number.
    pub padding: f64,
    /// Names for the first numbers, in place of their digits.
    pub words: &'a [&'a str],
}

impl<'a> Axis<'a> {
    pub fn new(name: &'a str, first: u64, len: usize) -> Self {
        Self { name, first, len: len as f64, padding: 0.5, words: &[] }
    }

    /// What is added to a place, so that ticks fall on round numbers and `f64` stays exact.
    fn shift(&self) -> f64 {
        (self.first % 1_000_000_000) as f64
    }

    fn range(&self) -> Range<f64> {
        self.shift() - self.padding..self.shift() + self.len - 1.0 + self.padding
    }

    fn label(&self, tick: f64) -> String {
        let place = tick - self.shift();
        if (place - place.round()).abs() > 1e-6 || place < -0.5 || place > self.len - 0.5 {
            return String::new();
        }
        let number = u128::from(self.first) + place.round() as u128;
        self.words.get(place.round() as usize).map_or(number.to_string(), |&word| word.into())
    }

    /// About how many pixels the longest label takes.
    fn label_width(&self) -> u32 {
        9 * self.label(self.shift() + self.len - 1.0).len().max(4) as u32
    }
}

pub struct Panel<'a, Backend: DrawingBackend> {
    area: &'a Area<Backend>,
    chart: ChartContext<'a, Backend, Cartesian2d<RangedCoordf64, RangedCoordf64>>,
    shift: (f64, f64),
    /// Where the next entry of the key goes.
    key_left: i32,
}

impl<'a, Backend: DrawingBackend<ErrorType: 'static>> Panel<'a, Backend> {
    pub fn new(area: &'a Area<Backend>, x: Axis, y: Axis) -> Result<Self> {
        let mut chart = ChartBuilder::on(area)
            .margin_top(44)
            .margin_right(20 + x.label_width() / 2)
            .margin_left(14)
            .margin_bottom(10)
            .x_label_area_size(50)
            .y_label_area_size(36 + y.label_width())
            .build_cartesian_2d(x.range(), y.range())?;
        let room = area.dim_in_pixel().0 / (x.label_width() + 50);
        chart
            .configure_mesh()
            .disable_mesh()
            .axis_style(INK)
            .label_style(text(17))
            .axis_desc_style(text(20))
            .x_desc(x.name)
            .y_desc(y.name)
            .x_labels((room as usize).min(x.len as usize + 1).max(2))
            .y_labels(11.min((y.len + 2.0 * y.padding) as usize).max(2))
            .x_label_formatter(&|&tick| x.label(tick))
            .y_label_formatter(&|&tick| y.label(tick))
            .draw()?;
        let key_left = 50 + y.label_width() as i32;
        Ok(Self { area, chart, shift: (x.shift(), y.shift()), key_left })
    }

    /// Adds to the key a strip of `colours`, which may be empty, and what it means.
    pub fn key(&mut self, colours: &[RGBColor], meaning: &str) -> Result<()> {
        let width = (48 / colours.len().max(1) as i32).min(14);
        for colour in colours {
            let corners = [(self.key_left, 20), (self.key_left + width, 34)];
            self.area.draw(&Rectangle::new(corners, colour.filled()))?;
            self.key_left += width;
        }
        self.key_left += if colours.is_empty() { 0 } else { 7 };
        self.area.draw_text(meaning, &text(18), (self.key_left, 19))?;
        self.key_left += 9 * meaning.chars().count() as i32 + 16;
        Ok(())
    }

    pub fn dots(
        &mut self,
        dots: impl Iterator<Item = ((f64, f64), RGBColor)>,
        radius: u32,
    ) -> Result<()> {
        let (dx, dy) = self.shift;
        let dot = |((x, y), colour): (_, RGBColor)| {
            Circle::new((x + dx, y + dy), radius, colour.filled())
        };
        self.chart.draw_series(dots.map(|item: ((f64, f64), _)| dot(item)))?;
        Ok(())
    }

    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = (f64, f64)>,
        style: ShapeStyle,
    ) -> Result<()> {
        let (dx, dy) = self.shift;
        let points = points.into_iter().map(|(x, y)| (x + dx, y + dy));
        self.chart.draw_series(LineSeries::new(points, style))?;
        Ok(())
    }

    /// Paints the strip between the heights `ys` with tiles `width` wide, from the left edge on.
    /// Neighbours of one colour are joined, which keeps an SVG small.
    pub fn tiles(
        &mut self,
        ys: Range<f64>,
        width: f64,
        colours: impl Iterator<Item = Option<RGBColor>>,
    ) -> Result<()> {
        let (dx, dy) = self.shift;
        let mut left = dx - 0.5;
        let tiles = colours.dedup_with_count().filter_map(|(count, colour)| {
            let corners = [(left, ys.start + dy), (left + width * count as f64, ys.end + dy)];
            left = corners[1].0;
            Some(Rectangle::new(corners, colour?.filled()))
        });
        self.chart.draw_series(tiles)?;
        Ok(())
    }
}
