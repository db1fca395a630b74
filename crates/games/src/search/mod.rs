//! Solvers that take the rules as a closure.
