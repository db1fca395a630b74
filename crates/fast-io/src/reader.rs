//! Reads integers from a file or a pipe, sixteen digits at a time, and checks each of them.

#[cfg(not(all(feature = "simd", target_arch = "x86_64")))]
use crate::portable::{last_digits, non_digits};
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
use crate::sse2::{last_digits, non_digits};
use std::any::type_name;
use std::io::{self, ErrorKind, Read, Stdin};
use std::str::FromStr;

const CAPACITY: usize = 1 << 16;
/// Spare bytes at both ends of the buffer, so that a wide load fits around any token.
const MARGIN: usize = 64;
const LONGEST_TOKEN: usize = 1000;

/// Reads integers of any type, separated by ASCII white space.
///
/// A token means what it means to [`str::parse`]. A byte order mark at the start is skipped. The
/// reader waits for nothing past the byte that ends the token, so it suits interactive problems.
/// It keeps whatever else has arrived, so read all the input through one reader.
///
/// # Panics
/// Every read panics if the source fails, or if the token is no integer, does not fit the type
/// or is longer than 1000 bytes.
pub struct Reader<R = Stdin> {
    source: R,
    /// `start..end` is unread. A zero follows it: no digit and no space, so every scan stops.
    buffer: Box<[u8; CAPACITY + 2 * MARGIN]>,
    start: usize,
    end: usize,
    /// Bit i tells that byte `start + i` is no digit. Nothing is known above the top set bit.
    marks: u64,
    /// The last token that was read byte by byte.
    token: Vec<u8>,
    at_first_token: bool,
}

impl Reader {
    /// Reads standard input.
    pub fn stdin() -> Self {
        Self::new(io::stdin())
    }
}

impl<R: Read> Reader<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let buffer = vec![0; CAPACITY + 2 * MARGIN].try_into().expect("the lengths are equal");
        let (start, end) = (MARGIN, MARGIN);
        Self { source, buffer, start, end, marks: 0, token: Vec::new(), at_first_token: true }
    }

    /// The next integer. Panics if the input has ended.
    #[inline(always)]
    #[track_caller]
    pub fn read<T: FromStr + TryFrom<i128>>(&mut self) -> T {
        match self.try_read() {
            Some(value) => value,
            None => panic!("expected {}, but the input has ended", type_name::<T>()),
        }
    }

    /// The next `len` integers. Panics if there are fewer.
    #[track_caller]
    pub fn vec<T: FromStr + TryFrom<i128>>(&mut self, len: usize) -> Vec<T> {
        // A wrong length must end in the panic for missing input, not in a failed allocation.
        let mut values = Vec::with_capacity(len.min(1 << 24));
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// The next integer, or `None` if only white space is left.
    ///
    /// ```
    /// let mut input = fast_io::Reader::new("7\r\n".as_bytes());
    /// assert_eq!(input.try_read(), Some(7));
    /// assert_eq!(input.try_read::<i32>(), None);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn try_read<T: FromStr + TryFrom<i128>>(&mut self) -> Option<T> {
        match self.read_in_place() {
            None => self.read_by_bytes(),
            value => value,
        }
    }

    /// The usual case: a valid token within 64 bits that ends inside the buffer.
    #[inline(always)]
    fn read_in_place<T: TryFrom<i128>>(&mut self) -> Option<T> {
        loop {
            // A lone mark at the start may be a sign, which says nothing about the token's end.
            if self.marks <= 1 {
                self.marks = non_digits(&self.buffer[self.start..][..64]);
            }
            let negative = T::try_from(-1).is_ok() && self.buffer[self.start] == b'-';
            let len = (self.marks ^ u64::from(negative)).trailing_zeros() as usize;
            if len > 32 {
                return None;
            }
            let window = &self.buffer[self.start + len - 32..][..33];
            if !window[32].is_ascii_whitespace() {
                return None;
            }
            // Without a token there is only another byte of white space to step over.
            let mut value = None;
            if len > 0 {
                let magnitude = i128::from(number(window, len - usize::from(negative))?);
                value = Some(T::try_from(if negative { -magnitude } else { magnitude }).ok()?);
            }
            self.start += len + 1;
            self.marks >>= len + 1;
            if value.is_some() {
                return value;
            }
        }
    }

    /// Every other case, and every error.
    #[cold]
    #[track_caller]
    fn read_by_bytes<T: FromStr>(&mut self) -> Option<T> {
        self.gather_token();
        if self.token.is_empty() {
            return None;
        }
        let token = String::from_utf8_lossy(&self.token);
        match token.parse() {
            Ok(value) => Some(value),
            Err(_) => panic!("expected {}, but found {token:?}", type_name::<T>()),
        }
    }

    fn gather_token(&mut self) {
        self.marks = 0;
        self.token.clear();
        while self.start < self.end || self.refill() {
            let byte = self.buffer[self.start];
            self.start += 1;
            if !byte.is_ascii_whitespace() {
                assert!(self.token.len() < LONGEST_TOKEN, "a token is over {LONGEST_TOKEN} bytes");
                self.token.push(byte);
            } else if !self.token.is_empty() {
                break;
            }
            if self.at_first_token && self.token == "\u{feff}".as_bytes() {
                self.token.clear();
                self.at_first_token = false;
            }
        }
        self.at_first_token = false;
    }

    /// Takes what the source has ready, and tells whether there was anything.
    fn refill(&mut self) -> bool {
        self.end = loop {
            match self.source.read(&mut self.buffer[MARGIN..][..CAPACITY]) {
                Ok(len) => break MARGIN + len,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => panic!("cannot read the input: {error}"),
            }
        };
        self.start = MARGIN;
        self.buffer[self.end] = 0;
        self.start < self.end
    }
}

/// The number in the last `len` of 32 bytes, if it has digits and fits.
#[inline(always)]
fn number(window: &[u8], len: usize) -> Option<u64> {
    match len {
        1..=16 => Some(last_digits(&window[16..32], len)),
        17..=32 => {
            let high = last_digits(&window[..16], len - 16).checked_mul(10_u64.pow(16))?;
            high.checked_add(last_digits(&window[16..32], 16))
        }
        _ => None,
    }
}
