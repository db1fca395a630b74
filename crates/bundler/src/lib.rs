//! Turns a solution and its crates into one pruned source file.
