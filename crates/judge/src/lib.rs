//! Runs a program on cases.
