//! Fast, checked reading and writing of integers.
//!
//! For the few problems that are nearly all input and output. Both ends stream through a buffer
//! of 64 KiB, so a line of any length costs no memory. Use [`Reader::stdin`] and
//! [`Writer::stdout`] in a solution, and `new` for any other source or sink.
//!
//! ```
//! use fast_io::{Reader, Writer};
//!
//! let mut printed = Vec::new();
//! let mut input = Reader::new("3\n10 -20 30\n".as_bytes());
//! let mut out = Writer::new(&mut printed);
//!
//! let n = input.read();
//! let values: Vec<i64> = input.vec(n);
//! out.line(values.iter().sum::<i64>());
//! out.row(&values);
//!
//! drop(out);
//! assert_eq!(printed, b"20\n10 -20 30\n");
//! ```
#![warn(missing_docs)]

#[cfg(any(test, not(all(feature = "simd", target_arch = "x86_64"))))]
mod portable;
mod reader;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod sse2;
mod writer;

pub use reader::Reader;
pub use writer::{Print, Writer};
