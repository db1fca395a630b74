//! What the Competitive Companion extension sends, and the ID that it deserves.

use super::draft::{Draft, one_line};
use judge::Limits;
use serde::Deserialize;
use std::time::Duration;

/// Judges whose name is a part of their host's.
const SITES: [&str; 8] =
    ["atcoder", "codeforces", "cses", "hdu", "kattis", "luogu", "poj", "yosupo"];
const LONGEST_SLUG: usize = 60;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    name: String,
    #[serde(default)]
    url: String,
    #[serde(default)]
    interactive: bool,
    /// In megabytes.
    memory_limit: Option<f64>,
    /// In milliseconds.
    time_limit: Option<f64>,
    tests: Vec<Sample>,
    pub batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

/// The problems of one click share an ID.
#[derive(Clone, Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}

impl Task {
    /// The judge and its number for the problem, if the URL tells them. Otherwise the title.
    pub fn id(&self) -> String {
        let id = slug(&id_from_url(&self.url).unwrap_or_else(|| self.name.clone()));
        if id.is_empty() { "problem".to_owned() } else { id }
    }

    pub fn draft(self) -> Draft {
        // The extension sends null or 0 for a limit that the page does not state.
        let count = |amount: Option<f64>, scale: f64| {
            Some(amount? * scale)
                .filter(|count| (1.0..1e15).contains(count))
                .map(|count| count as u64)
        };
        let default = Limits::default();
        Draft {
            title: Some(self.name),
            url: Some(one_line(&self.url)).filter(|url| !url.is_empty()),
            limits: Limits {
                time: count(self.time_limit, 1.0).map_or(default.time, Duration::from_millis),
                memory_bytes: count(self.memory_limit, f64::from(1 << 20))
                    .unwrap_or(default.memory_bytes),
            },
            interactive: self.interactive,
            samples: self.tests.into_iter().map(|sample| (sample.input, sample.output)).collect(),
        }
    }
}

fn id_from_url(url: &str) -> Option<String> {
    let mut parts =
        url.split_once("://")?.1.split(['/', '?', '#', '=', '&']).filter(|part| !part.is_empty());
    let site = parts.next()?.split('.').find(|label| SITES.contains(label))?;
    let path: Vec<&str> = parts.collect();
    let number = match (site, &path[..]) {
        ("codeforces", ["problemset", "problem", contest, index, ..])
        | ("codeforces", [.., "contest" | "gym", contest, "problem", index])
        | ("codeforces", ["contest" | "gym", contest, "problem", index, ..]) => {
            format!("{contest}{index}")
        }
        ("codeforces", _) => return None,
        _ => {
            let marks = ["problem", "problems", "task", "tasks", "pid"];
            let after = path.iter().skip_while(|part| !marks.contains(part));
            after.copied().find(|part| !marks.contains(part) && *part != "id")?.to_owned()
        }
    };
    Some(format!("{site}-{number}"))
}

/// Lower-case ASCII words joined by `-`, so it can be neither a path nor a flag.
fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_lowercase();
    slug.truncate(LONGEST_SLUG);
    slug.trim_end_matches('-').to_owned()
}

#[cfg(test)]
mod tests {
    use super::Task;
    use serde_json::json;

    fn task(url: &str, name: &str) -> Task {
        serde_json::from_value(
            json!({"name": name, "url": url, "tests": [], "timeLimit": 0, "memoryLimit": 62.5}),
        )
        .unwrap()
    }

    #[test]
    fn ids_follow_the_judges_numbers() {
        for (url, id) in [
            ("https://codeforces.com/problemset/problem/1310/F", "codeforces-1310f"),
            ("https://codeforces.com/contest/1310/problem/F2?locale=en", "codeforces-1310f2"),
            ("https://m1.codeforces.com/group/x/contest/7/problem/A", "codeforces-7a"),
            ("https://atcoder.jp/contests/abc212/tasks/abc212_h?lang=en", "atcoder-abc212-h"),
            ("https://www.luogu.com.cn/problem/P2197?contestId=1", "luogu-p2197"),
            ("https://cses.fi/problemset/task/1730/", "cses-1730"),
            ("https://judge.yosupo.jp/problem/nim_product_64", "yosupo-nim-product-64"),
            ("https://open.kattis.com/contests/x/problems/hello", "kattis-hello"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=1846", "hdu-1846"),
            ("http://poj.org/problem?id=3710", "poj-3710"),
            ("https://example.org/problem/1", "a-the-title"),
        ] {
            assert_eq!(task(url, "A. The Title").id(), id);
        }
    }

    #[test]
    fn any_title_gives_a_plain_id() {
        assert_eq!(task("", "../../x").id(), "x");
        assert_eq!(task("", "取石子").id(), "problem");
        assert_eq!(task("", &"a".repeat(999)).id().len(), 60);
    }

    #[test]
    fn a_missing_limit_takes_the_default() {
        assert_eq!(task("", "").draft().limits.to_string(), "2 s, 62.5 MB");
    }
}
