//! The jobs, by topic. A name is `topic/job`.

mod cartesian;
mod classic;
mod convolution;
mod graph;
mod heap;
mod io;
mod nimber;
mod pattern;
mod search;

use crate::job::Job;

pub fn all() -> Vec<Job> {
    let topics = [
        classic::jobs,
        heap::jobs,
        search::jobs,
        graph::jobs,
        nimber::jobs,
        pattern::jobs,
        convolution::jobs,
        cartesian::jobs,
        io::jobs,
    ];
    topics.iter().flat_map(|jobs| jobs()).collect()
}
