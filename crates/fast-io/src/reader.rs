//! Reads integers from a file or a pipe, eight digits at a time, and checks each of them.

use std::any::type_name;
use std::io::{self, ErrorKind, Read, Stdin};
use std::str::FromStr;

const CAPACITY: usize = 1 << 16;
/// Three words hold any 64-bit number and the byte after it.
const WINDOW: usize = 24;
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
    buffer: Box<[u8; CAPACITY + 1 + WINDOW]>,
    start: usize,
    end: usize,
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
        let buffer = vec![0; CAPACITY + 1 + WINDOW].try_into().expect("the lengths are equal");
        Self { source, buffer, start: 0, end: 0, token: Vec::new(), at_first_token: true }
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
        match self.read_by_words() {
            None => self.read_by_bytes(),
            value => value,
        }
    }

    /// The usual case: a valid token within 64 bits that ends inside the buffer.
    #[inline(always)]
    fn read_by_words<T: TryFrom<i128>>(&mut self) -> Option<T> {
        let mut start = self.start;
        while self.buffer[start].is_ascii_whitespace() {
            start += 1;
        }
        let negative = T::try_from(-1).is_ok() && self.buffer[start] == b'-';
        start += usize::from(negative);
        let window = &self.buffer[start..start + WINDOW];
        let (magnitude, len) = leading_number(window)?;
        if len == 0 || !window[len].is_ascii_whitespace() {
            return None;
        }
        let value = T::try_from(i128::from(magnitude) * if negative { -1 } else { 1 }).ok()?;
        self.start = start + len + 1;
        Some(value)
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
            match self.source.read(&mut self.buffer[..CAPACITY]) {
                Ok(len) => break len,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => panic!("cannot read the input: {error}"),
            }
        };
        self.start = 0;
        self.buffer[self.end] = 0;
        self.end > 0
    }
}

/// The value and the count of the digits that start `window`, if they end in it and fit.
#[inline(always)]
fn leading_number(window: &[u8]) -> Option<(u64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    const EACH_BYTE: u64 = u64::MAX / 255;
    let mut value = 0_u64;
    for start in [0, 8, 16] {
        let word = u64::from_le_bytes(window[start..start + 8].try_into().ok()?);
        let digits = word ^ (EACH_BYTE * u64::from(b'0'));
        // Marks the bytes above 9. A carry can only spoil those after the first mark.
        let marks = (digits.wrapping_add(EACH_BYTE * 118) | digits) & (EACH_BYTE * 128);
        if marks != 0 {
            let len = marks.trailing_zeros() as usize / 8;
            let tail = eight_digits(digits << 8 << (56 - 8 * len));
            return Some((value.checked_mul(POWERS[len])?.checked_add(tail)?, start + len));
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(eight_digits(digits));
    }
    None
}

/// Joins eight digits, the first in the lowest byte, into pairs, then fours, then one number.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}
