//! Chooses among the rules for a sequence: at most one for the values, and one for the losses.

use super::{Beatty, Finding, Findings, Halving, Periodic, Recurrence, Rule, Sequence, evidence};
use crate::period::Period;

pub fn findings(table: &Sequence) -> Findings {
    conclude(table, rules(table), false)
}

pub fn proved(table: &Sequence, period: Period) -> Findings {
    let rule = (period.length > 0).then(|| Periodic::with_period(table, period, 0)).flatten();
    let rule = rule.unwrap_or_else(|| panic!("the table does not show {period:?}"));
    conclude(table, with_losses(rule), true)
}

fn conclude(table: &Sequence, rules: Vec<Rule>, proved: bool) -> Findings {
    let finding = |rule| Finding { rule, proved, checked: vec![table.first..=table.end() - 1] };
    Findings(rules.into_iter().map(finding).collect())
}

fn with_losses(values: Periodic) -> Vec<Rule> {
    let losses = values.losses();
    vec![Rule::Periodic(values), losses]
}

fn rules(table: &Sequence) -> Vec<Rule> {
    let periodic = Periodic::fit(table);
    let is_plain = |rule: &Periodic| rule.period.length > 1 && rule.is_plain(table.end());
    if let Some(values) = periodic.clone().filter(is_plain) {
        return with_losses(values);
    }

    // Beatty sequences and binary rules nearly repeat, so a few rounds do not outweigh them.
    let losing: Vec<u64> = table.entries().filter(|entry| entry.1 == 0).map(|(n, _)| n).collect();
    let irregular = (Recurrence::fit(table, &losing).map(Rule::Recurrence))
        .or_else(|| Beatty::fit(table, &losing).map(Rule::Beatty));
    let trend = Beatty::trend(table, &losing).map(Rule::Trend);
    let halving = Halving::fit(table).map(Rule::Halving);
    let stands = |rule: &Periodic| {
        let mut others = irregular.iter().chain(&halving);
        others.all(|other| agree(table, &Rule::Periodic(rule.clone()), other)) && trend.is_none()
    };
    if let Some(values) = periodic.filter(stands) {
        return with_losses(values);
    }

    let losses = irregular.or_else(|| {
        let wins = table.values.iter().map(|&value| value.min(1)).collect();
        let repeating = Periodic::fit(&Sequence { first: table.first, values: wins });
        let repeating = repeating.filter(|rule| trend.is_none() || rule.is_plain(table.end()));
        let believable = |rule: &Rule| {
            !matches!(rule, Rule::Finite(_)) || evidence::would_show_zero(&table.values)
        };
        repeating.map(|rule| rule.losses()).filter(believable).or(trend)
    });
    let losses = losses.filter(|rule| halving.iter().all(|values| agree(table, values, rule)));
    losses.into_iter().chain(halving).collect()
}

/// Whether two rules say the same just past the table, and around the powers of 2 beyond it.
fn agree(table: &Sequence, one: &Rule, other: &Rule) -> bool {
    let next = table.end()..table.end() + 3 * table.values.len().min(1024) as u64;
    let far = (2..64).flat_map(|bit| (1 << bit) - 2..(1 << bit) + 2).filter(|&n| n >= table.end());
    next.chain(far).all(|n| match (one, other) {
        (Rule::Periodic(one), Rule::Halving(other)) => one.value(n) == other.value(n),
        _ => one.first_wins(n) == other.first_wins(n),
    })
}
