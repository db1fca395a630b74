//! A progress bar that appears only once a job has proved slow, and only on a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::thread;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(300);

/// Dropping it wipes the bar.
pub struct Progress(ProgressBar);

impl Progress {
    /// For a job of `len` steps.
    pub fn new(job: &'static str, len: usize) -> Self {
        Self::start(job, Some(len as u64), "{msg} {wide_bar} {percent}% {elapsed}")
    }

    /// For a job that cannot tell how far it is.
    pub fn endless(job: &'static str) -> Self {
        Self::start(job, None, "{msg} {spinner} {elapsed}")
    }

    pub fn reach(&self, done: usize) {
        self.0.set_position(done as u64);
    }

    fn start(job: &'static str, len: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(len, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_message(job);
        let waiting = bar.downgrade();
        thread::spawn(move || {
            thread::sleep(PATIENCE);
            if let Some(bar) = waiting.upgrade() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
        Self(bar)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
