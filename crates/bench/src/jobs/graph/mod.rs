use crate::job::Job;

pub fn jobs() -> Vec<Job> {
    vec![]
}
