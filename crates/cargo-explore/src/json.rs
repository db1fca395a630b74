//! The findings as JSON.

use games::pattern::{Branch, Finding, Line, Ray, Rule, Shape, Surd, Trend};
use itertools::Itertools;
use serde_json::{Number, Value, json};

/// `{"patterns": [...]}`, with a line for each finding.
pub fn document(findings: &[Finding]) -> String {
    let lines = findings.iter().map(|found| format!("\n  {}", finding(found))).join(",");
    let end = if findings.is_empty() { "" } else { "\n" };
    format!("{{\"patterns\": [{lines}{end}]}}")
}

fn finding(finding: &Finding) -> Value {
    let mut object = rule(&finding.rule);
    object["proved"] = finding.proved.into();
    let ranges = finding.checked.iter();
    object["checked"] = ranges.map(|range| json!([range.start(), range.end()])).collect();
    object["sentence"] = finding.rule.to_string().into();
    object
}

fn rule(rule: &Rule) -> Value {
    match rule {
        Rule::Periodic(rule) => json!({
            "kind": if rule.step == 0 { "periodic" } else { "arithmetic_periodic" },
            "preperiod": rule.period.preperiod,
            "period": rule.period.length,
            "step": rule.step,
            "values": rule.values,
        }),
        Rule::Residues(rule) => json!({
            "kind": "residues",
            "modulus": rule.modulus,
            "residues": rule.residues,
            "start": rule.start,
            "early": rule.early,
        }),
        Rule::Finite(losing) => {
            json!({ "kind": "finite", "last": losing.last(), "losing": losing })
        }
        Rule::Recurrence(rule) => json!({
            "kind": "recurrence",
            "coefficients": rule.coefficients,
            "constant": rule.constant,
            "terms": rule.terms,
        }),
        Rule::Beatty(rule) => json!({
            "kind": "beatty",
            "slope": rule.line.slope.approximate(),
            "fitted_slope": rule.fitted_slope,
            "line": line(rule.line),
            "first_k": rule.first_k,
            "early": rule.early,
        }),
        Rule::Halving(rule) => json!({
            "kind": "halving",
            "even": branch(&rule.even),
            "odd": branch(&rule.odd),
            "values": rule.values,
        }),
        Rule::Cells(rule) => {
            let mut object = shape(&rule.shape);
            object["exceptions"] = json!(rule.exceptions);
            object
        }
        Rule::Trend(Trend::Beatty { slope }) => json!({ "kind": "beatty_trend", "slope": slope }),
        Rule::Trend(Trend::Lines { slopes, spread }) => json!({
            "kind": "lines_trend", "slope": slopes[0].or(slopes[1]), "slopes": slopes, "spread": spread,
        }),
        Rule::Trend(Trend::Cone { slopes }) => {
            json!({ "kind": "cone_trend", "slope": slopes[0].or(slopes[1]), "slopes": slopes })
        }
    }
}

fn branch(branch: &Branch) -> Value {
    match branch {
        Branch::Linear { factor, offset } => {
            json!({ "of": "n", "factor": factor, "offset": offset })
        }
        Branch::Scaled { shift, factor, offset } => {
            json!({ "of": "value", "shift": shift, "factor": factor, "offset": offset })
        }
        Branch::Lookup { shift, cases, otherwise } => {
            json!({ "of": "value", "shift": shift, "cases": cases, "otherwise": otherwise })
        }
    }
}

fn shape(shape: &Shape) -> Value {
    match shape {
        Shape::Equal => json!({ "kind": "equal" }),
        Shape::Band { low, high } => json!({ "kind": "band", "low": low, "high": high }),
        Shape::Xor(xors) => json!({ "kind": "xor", "xors": xors }),
        Shape::Disjoint => json!({ "kind": "disjoint" }),
        Shape::Diagonal { period, cells } => {
            json!({ "kind": "periodic_band", "period": period, "cells": cells })
        }
        Shape::Periodic { rows, columns, cells } => json!({
            "kind": "periodic_grid",
            "preperiods": [rows.preperiod, columns.preperiod],
            "periods": [rows.length, columns.length],
            "cells": cells,
        }),
        Shape::Slanted(rule) => json!({
            "kind": "slanted",
            "step": rule.step,
            "margin": rule.margin,
            "preperiods": [rule.rows.preperiod, rule.columns.preperiod],
            "periods": [rule.rows.length, rule.columns.length],
            "cells": rule.cells,
        }),
        Shape::Cone(cone) => json!({
            "kind": "cone",
            "slope": cone.edges[0].or(cone.edges[1]).map(|edge| edge.slope.approximate()),
            "fitted_slopes": cone.fitted_slopes,
            "edges": cone.edges.map(|edge| edge.map(line)),
            "without_diagonal": cone.without_diagonal,
            "with_axes": cone.with_axes,
        }),
        Shape::Lines(rays) => json!({
            "kind": "beatty_lines",
            "slope": rays.iter().flatten().next().map(|ray| ray.slope().approximate()),
            "lines": rays.each_ref().map(|side| side.as_ref().map(ray)),
        }),
    }
}

fn ray(ray: &Ray) -> Value {
    json!({
        "slope": surd(ray.slope()),
        "fitted_slope": ray.fitted_slope,
        "small": line(ray.small),
        "large": line(ray.large),
        "first_k": ray.first_k,
    })
}

fn line(line: Line) -> Value {
    json!({ "slope": surd(line.slope), "offset": Number::from_i128(line.offset) })
}

fn surd(surd: Surd) -> Value {
    json!({
        "text": surd.to_string(),
        "name": surd.name(),
        "whole": surd.whole,
        "roots": surd.roots,
        "radicand": surd.radicand,
        "denominator": surd.denominator,
    })
}
