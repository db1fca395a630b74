//! The body of `first_wins(a, b)`.

use super::{block, is_none_of, line};
use games::pattern::{Cells, Cone, Ray, Shape, Slanted};
use games::period::Period;
use itertools::Itertools;
use std::fmt::Display;

const LEAD: &str = "b as i128 - a as i128";

pub fn first_wins(rule: &Cells) -> String {
    let mut code = String::new();
    for wins in [false, true] {
        let cells = rule.exceptions.iter().filter(|&&(a, b)| rule.first_wins(a, b) == wins);
        let pattern = pairs(&cells.copied().collect_vec()).join(" | ");
        if !pattern.is_empty() {
            code += &block(&format!("if matches!((a, b), {pattern})"), &format!("return {wins};"));
        }
    }
    code + &outside(&rule.shape)
}

/// Code that tells whether (a, b) is outside the shape.
fn outside(shape: &Shape) -> String {
    let (declarations, test) = match shape {
        Shape::Equal => return "a != b".into(),
        Shape::Disjoint => return "a & b != 0".into(),
        Shape::Band { low: Some(low), high: Some(high) } if *low == -high => {
            return format!("a.abs_diff(b) > {high}");
        }
        Shape::Band { low, high } => {
            let tests =
                [low.map(|low| format!("lead < {low}")), high.map(|high| format!("lead > {high}"))];
            (format!("let lead = {LEAD};\n"), tests.iter().flatten().join(" || "))
        }
        Shape::Xor(xors) => is_none_of("a ^ b", "LOSING", "u64", xors),
        Shape::Diagonal { period, cells } => {
            is_none_of(&format!("(a % {period}, {LEAD})"), "LOSING", "(u64, i128)", &pairs(cells))
        }
        Shape::Periodic { cells, .. } if cells.is_empty() => return "let _ = (a, b);\ntrue".into(),
        Shape::Periodic { rows, columns, cells } => {
            let (array, test) = is_none_of("(a, b)", "LOSING", "(u64, u64)", &pairs(cells));
            (
                format!(
                    "{array}let a = {};\nlet b = {};\n",
                    reduce("a", *rows),
                    reduce("b", *columns)
                ),
                test,
            )
        }
        Shape::Slanted(rule) => slanted(rule),
        Shape::Cone(rule) => cone(rule),
        Shape::Lines(rays) => lines(rays),
    };
    declarations + &test
}

fn pairs(cells: &[(u64, impl Display)]) -> Vec<String> {
    cells.iter().map(|(a, b)| format!("({a}, {b})")).collect()
}

fn reduce(name: &str, Period { preperiod, length }: Period) -> String {
    match (preperiod, length) {
        (_, 1) => format!("{name}.min({preperiod})"),
        (0, _) => format!("{name} % {length}"),
        _ => format!("{name}.min({preperiod} + {name}.saturating_sub({preperiod}) % {length})"),
    }
}

fn slanted(rule: &Slanted) -> (String, String) {
    let Slanted { step: (down, across), margin, rows, columns, cells } = rule;
    let (array, test) = is_none_of("cell", "LOSING", "(u64, u64)", &pairs(cells));
    let past = |name: &str| match margin {
        0 => name.to_owned(),
        _ => format!("{name}.saturating_sub({margin})"),
    };
    let code = format!(
        "{array}let steps = ({} / {down}).min({} / {across});\n\
         let (a, b) = (a - steps * {down}, b - steps * {across});\n\
         let cell = if a < {} {{ (a, {}) }} else {{ ({}, b) }};\n",
        past("a"),
        past("b"),
        margin + down,
        reduce("b", *columns),
        reduce("a", *rows),
    );
    (code, test)
}

fn cone(rule: &Cone) -> (String, String) {
    let is_even = rule.edges[0] == rule.edges[1];
    let mut code = String::new();
    if rule.with_axes {
        code += &block("if a == 0 || b == 0", "return false;");
    }
    let mut tests = vec![];
    for (edge, (x, y)) in rule.edges.iter().zip([("a", "b"), ("b", "a")]) {
        let Some(edge) = edge else { continue };
        let name = if is_even { "edge".into() } else { format!("most_{y}") };
        if !is_even || tests.is_empty() {
            code += &line::function(&name, *edge);
        }
        tests.push(format!("{y} as i128 > {name}({x})"));
    }
    tests.extend(rule.without_diagonal.then(|| "a == b".into()));
    (code, tests.join(" || "))
}

fn lines(rays: &[Option<Ray>; 2]) -> (String, String) {
    let misses = |suffix: &str, ray: &Ray, [x, y]: [&str; 2]| {
        let (small, large) = (format!("small{suffix}"), format!("large{suffix}"));
        let code = line::function(&small, ray.small)
            + &line::function(&large, ray.large)
            + &format!("let k{suffix} = index({small}, {}, u64::MAX, {x});\n", ray.first_k);
        (code, format!("({small}(k{suffix}), {large}(k{suffix})) != ({x} as i128, {y} as i128)"))
    };
    let (code, tests): (String, Vec<String>) = match rays {
        [Some(upper), Some(lower)] if upper == lower => {
            [misses("", upper, ["a.min(b)", "a.max(b)"])].into_iter().unzip()
        }
        [upper, lower] => [("_above", upper, ["a", "b"]), ("_below", lower, ["b", "a"])]
            .into_iter()
            .filter_map(|(suffix, ray, names)| Some(misses(suffix, ray.as_ref()?, names)))
            .unzip(),
    };
    (line::INDEX.to_owned() + &code, tests.join("\n    && "))
}
