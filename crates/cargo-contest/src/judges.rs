//! What each judge takes. `docs/judges.md` says which of these figures are not confirmed.

use clap::ValueEnum;
use clap::builder::PossibleValue;

#[derive(Clone, Copy)]
pub struct OnlineJudge {
    pub name: &'static str,
    /// The edition that it compiles as, unless the user can choose.
    pub edition: Option<&'static str>,
    /// The packages that it has, by name and version.
    pub packages: &'static [(&'static str, &'static str)],
    /// The most bytes in a source file.
    pub limit: usize,
}

/// For a judge that is not in the table: no packages, and the tightest limit.
const OTHER: OnlineJudge =
    OnlineJudge { name: "other", edition: None, packages: &[], limit: 50_000 };

const JUDGES: [OnlineJudge; 7] = [
    OnlineJudge {
        name: "atcoder",
        edition: Some("2024"),
        packages: &[("itertools", "0.14.0"), ("proconio", "0.5.0")],
        limit: 512 << 10,
    },
    OnlineJudge { name: "codeforces", edition: None, packages: &[], limit: 64_000 },
    OnlineJudge { name: "cses", edition: Some("2021"), packages: &[], limit: 128_000 },
    OnlineJudge { name: "kattis", edition: Some("2021"), packages: &[], limit: 128 << 10 },
    OnlineJudge { name: "luogu", edition: Some("2024"), packages: &[], limit: 50_000 },
    OnlineJudge { name: "yosupo", edition: Some("2024"), packages: &[], limit: 1 << 20 },
    OTHER,
];

impl OnlineJudge {
    /// The judge that an ID such as `luogu-p2197` names.
    pub fn in_id(id: &str) -> Self {
        let named = |word: &str| JUDGES.into_iter().find(|it| it.name.eq_ignore_ascii_case(word));
        id.split(['-', '_']).find_map(named).unwrap_or(OTHER)
    }
}

impl ValueEnum for OnlineJudge {
    fn value_variants<'a>() -> &'a [Self] {
        &JUDGES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}
