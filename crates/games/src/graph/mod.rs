//! Games on graphs.

pub(crate) mod adjacency;
pub mod costs;
pub mod dag;
pub mod geography;
pub mod hackenbush;
pub(crate) mod queue;
pub mod retrograde;
pub(crate) mod vertex;
