use std::process::{Command, ExitStatus};

/// A command that has run. Its assertions show all that it printed.
#[derive(Debug)]
pub struct Finished {
    pub command: String,
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command) -> Finished {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
    Finished { command: format!("{command:?}"), status: output.status, stdout, stderr }
}

impl Finished {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.require(self.status.success(), "succeed");
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        self.require(!self.status.success(), "fail");
        self
    }

    /// Standard output or standard error holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        self.require(
            self.stdout.contains(text) || self.stderr.contains(text),
            &format!("say {text:?}"),
        );
        self
    }

    #[track_caller]
    fn require(&self, holds: bool, duty: &str) {
        let Self { command, status, stdout, stderr } = self;
        assert!(
            holds,
            "{command} should {duty} ({status})\n--- stdout\n{stdout}\n--- stderr\n{stderr}"
        );
    }
}
