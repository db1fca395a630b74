//! Finds the rule behind a table of numbers.
