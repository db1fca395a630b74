//! The `//!` header of a solution: its title, URL and limits.

use anyhow::{Context, Result};
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// Judges count memory in powers of two, whatever they call the unit.
pub(crate) const MB: u64 = 1 << 20;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), memory_bytes: 256 * MB }
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s, {} MB", self.time.as_secs_f64(), self.memory_bytes as f64 / MB as f64)
    }
}

impl FromStr for Limits {
    type Err = anyhow::Error;

    /// Reads `1 s, 125 MB`, and ignores a remark in brackets after it.
    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            let (time, memory) = text.split('(').next()?.split_once(',')?;
            let (millis, seconds) = (["ms"], ["s", "sec", "second", "seconds"]);
            let millis = quantity(time, &[(&millis, 1), (&seconds, 1000)])?;
            let sizes: [(&[&str], u64); 3] = [
                (&["kb", "kib"], 1 << 10),
                (&["mb", "mib", "megabytes"], MB),
                (&["gb", "gib"], 1 << 30),
            ];
            Some(Self {
                time: Duration::from_millis(millis),
                memory_bytes: quantity(memory, &sizes)?,
            })
        };
        read().with_context(|| format!("the limits {text:?} are not like \"2 s, 256 MB\""))
    }
}

/// A positive number and a unit, as a count of the smallest unit.
fn quantity(text: &str, units: &[(&[&str], u64)]) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let unit = unit.trim().trim_end_matches('.').to_lowercase();
    let (_, scale) = units.iter().find(|(names, _)| names.contains(&unit.as_str()))?;
    let amount = (number.trim().parse::<f64>().ok()? * *scale as f64).round();
    (1.0..1e15).contains(&amount).then_some(amount as u64)
}

/// What the `//!` lines of a solution say. Every part is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The first line.
    pub title: Option<String>,
    /// From `URL: <…>`.
    pub url: Option<String>,
    /// From `Limits: 1 s, 125 MB`.
    pub limits: Option<Limits>,
}

impl FromStr for Header {
    type Err = anyhow::Error;

    fn from_str(source: &str) -> Result<Self> {
        let mut header = Self::default();
        let lines = source.lines().filter_map(|line| line.strip_prefix("//!")).map(str::trim);
        for (index, line) in lines.enumerate() {
            let (key, value) = line.split_once(':').unwrap_or_default();
            let value = value.trim();
            match key.to_lowercase().as_str() {
                "url" if header.url.is_none() => {
                    header.url = Some(value.trim_matches(['<', '>']).to_owned())
                }
                "limits" if header.limits.is_none() => header.limits = Some(value.parse()?),
                _ if index == 0 => header.title = Some(line.to_owned()),
                _ => {}
            }
        }
        Ok(header)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_whole_header() {
        let source = "//! P1: Nim\n//!\n//! URL: <https://example.org/1>\n//! Limits: 1 s, 125 MB (assumed)\n";
        let header: Header = source.parse().unwrap();
        assert_eq!(header.title.as_deref(), Some("P1: Nim"));
        assert_eq!(header.url.as_deref(), Some("https://example.org/1"));
        assert_eq!(header.limits.unwrap().to_string(), "1 s, 125 MB");
    }

    #[test]
    fn the_header_is_optional() {
        assert_eq!("fn main() {}".parse::<Header>().unwrap(), Header::default());
        assert_eq!(Limits::default().to_string(), "2 s, 256 MB");
    }

    #[test]
    fn limits_come_in_the_judges_units() {
        for text in ["1500 ms, 1 GB", "1.5s,1024MiB", "1.5 seconds, 1048576 KB."] {
            assert_eq!(text.parse::<Limits>().unwrap().to_string(), "1.5 s, 1024 MB");
        }
    }

    #[test]
    fn unclear_limits_are_quoted() {
        for text in ["", "2 s", "2, 256", "0 s, 1 MB", "-1 s, 1 MB", "1 MB, 1 s", "1e99 s, 1 MB"] {
            let error = text.parse::<Limits>().unwrap_err().to_string();
            assert!(error.contains(&format!("{text:?}")), "{error}");
        }
    }
}
