use super::Input;

pub const INPUTS: &[Input] = &[];
