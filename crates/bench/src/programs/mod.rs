//! Whole programs against the limits of their judges.

mod inputs;
