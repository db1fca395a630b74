//! A benchmark job and its row in the report.

use crate::race::Laps;

pub const HEADER: &str = "\
| Job | Ours | Rival | Its time | Ratio | Need | Answers |
|---|---|---|---|---|---|---|";

pub struct Job {
    pub name: String,
    rival: &'static str,
    need: Option<f64>,
    expected: Option<u64>,
    same_question: bool,
    run: Box<dyn Fn() -> Laps>,
}

impl Job {
    /// `run` makes the input, untimed, and calls `race` or `solo`.
    pub fn new(name: impl Into<String>, run: impl Fn() -> Laps + 'static) -> Self {
        Self {
            name: name.into(),
            rival: "",
            need: None,
            expected: None,
            same_question: true,
            run: Box::new(run),
        }
    }

    /// Names the rival.
    pub fn against(self, rival: &'static str) -> Self {
        Self { rival, ..self }
    }

    /// Names a rival that answers another question, so only its time is compared.
    pub fn yardstick(self, rival: &'static str) -> Self {
        Self { rival, same_question: false, ..self }
    }

    /// The least ratio of the rival's time to ours that counts as fast enough.
    pub fn need(self, ratio: f64) -> Self {
        Self { need: Some(ratio), ..self }
    }

    /// The known digest of the answer.
    pub fn expect(self, answer: u64) -> Self {
        Self { expected: Some(answer), ..self }
    }

    /// Runs the job, prints its row and tells whether it was right and fast enough.
    pub fn report(&self) -> bool {
        let Laps { ours, rival } = (self.run)();
        let rival_answer = rival.filter(|_| self.same_question).map(|lap| lap.answer);
        let references: Vec<u64> = rival_answer.into_iter().chain(self.expected).collect();
        assert!(!references.is_empty(), "{} has no answer to compare with", self.name);
        let agree = references.iter().all(|&answer| answer == ours.answer);

        let ratio = rival.map(|lap| lap.seconds / ours.seconds);
        let fast = ratio.zip(self.need).is_none_or(|(ratio, need)| ratio >= need);
        let missed = if fast { "" } else { " MISSED" };
        let cells = [
            self.name.clone(),
            duration(ours.seconds),
            self.rival.to_owned(),
            rival.map(|lap| duration(lap.seconds)).unwrap_or_default(),
            ratio.map(|ratio| format!("{ratio:.2}x")).unwrap_or_default(),
            self.need.map(|need| format!("{need}x{missed}")).unwrap_or_default(),
            if agree {
                "agree".to_owned()
            } else {
                format!("DIFFER: {:x}, not {references:x?}", ours.answer)
            },
        ];
        println!("| {} |", cells.join(" | "));
        agree && fast
    }
}

/// Three significant digits and a unit.
pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) =
        units.into_iter().find(|&(scale, _)| seconds >= scale).unwrap_or((1e-9, "ns"));
    let amount = seconds / scale;
    let decimals = usize::from(amount < 100.0) + usize::from(amount < 10.0);
    format!("{amount:.decimals$} {unit}")
}
