//! Writes integers and text through a fixed buffer, eight digits at a time.

use std::io::{self, Stdout, Write};

const CAPACITY: usize = 1 << 16;
/// Room for a sign, 20 digits and the unused end of the last word stored.
const WINDOW: usize = 32;

/// Writes integers and text, and flushes when it is dropped.
///
/// Call [`flush`](Self::flush) before waiting for a reply, before `println!`, and before
/// [`std::process::exit`], which drops nothing.
///
/// # Panics
/// If the sink fails, be it only in the last flush.
pub struct Writer<W: Write = Stdout> {
    sink: W,
    buffer: Box<[u8; CAPACITY + WINDOW]>,
    len: usize,
}

impl Writer {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self::new(io::stdout())
    }
}

impl<W: Write> Writer<W> {
    /// Writes to `sink`, which needs no buffer of its own.
    pub fn new(sink: W) -> Self {
        let buffer = vec![0; CAPACITY + WINDOW].try_into().expect("the lengths are equal");
        Self { sink, buffer, len: 0 }
    }

    /// Writes `value` and nothing after it.
    #[inline(always)]
    pub fn write(&mut self, value: impl Print) {
        value.print(self);
    }

    /// Writes `value` and a newline.
    #[inline(always)]
    pub fn line(&mut self, value: impl Print) {
        value.print(self);
        self.byte(b'\n');
    }

    /// Writes the values with a space between them, and a newline.
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.byte(b' ');
            }
            value.print(self);
        }
        self.byte(b'\n');
    }

    /// Sends everything written so far.
    #[cold]
    pub fn flush(&mut self) {
        let len = std::mem::take(&mut self.len);
        let sent = self.sink.write_all(&self.buffer[..len]).and_then(|()| self.sink.flush());
        match sent {
            // A second panic would abort the program.
            Err(error) if std::thread::panicking() => eprintln!("cannot write the output: {error}"),
            Err(error) => panic!("cannot write the output: {error}"),
            Ok(()) => {}
        }
    }

    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        if self.len >= CAPACITY + WINDOW {
            self.flush();
        }
        self.buffer[self.len] = byte;
        self.len += 1;
    }

    #[inline(always)]
    fn number(&mut self, negative: bool, magnitude: u64) {
        if self.len >= CAPACITY {
            self.flush();
        }
        let window = &mut self.buffer[self.len..self.len + WINDOW];
        window[0] = b'-';
        let mut len = usize::from(negative);
        // Stores the digits of a part below 10^8 from the `skip`th on.
        let mut store = |digits: u64, skip: u32| {
            let text = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * skip);
            window[len..len + 8].copy_from_slice(&text.to_le_bytes());
            len += 8 - skip as usize;
        };
        let leading_zeros = |digits: u64| (digits | (1 << 56)).trailing_zeros() / 8;
        // The last part has seven digits, so that remainders modulo about 10^9 nearly all take
        // the same branch.
        let (high, low) = (magnitude / 10_000_000, magnitude % 10_000_000);
        if high == 0 {
            let digits = eight_digits(magnitude);
            store(digits, leading_zeros(digits));
        } else {
            if high < 100_000_000 {
                let digits = eight_digits(high);
                store(digits, leading_zeros(digits));
            } else {
                let digits = eight_digits(high / 100_000_000);
                store(digits, leading_zeros(digits));
                store(eight_digits(high % 100_000_000), 0);
            }
            store(eight_digits(low), 1);
        }
        self.len += len;
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        self.flush();
    }
}

/// The digits of a value below 10^8, one a byte, the first in the lowest.
#[inline(always)]
fn eight_digits(value: u64) -> u64 {
    static FOUR_DIGITS: [u32; 10_000] = {
        let mut table = [0; 10_000];
        let mut value = 1;
        while value < table.len() {
            table[value] = (table[value / 10] >> 8) | ((value as u32 % 10) << 24);
            value += 1;
        }
        table
    };
    let value = value as u32 as usize;
    u64::from(FOUR_DIGITS[value / 10_000]) | (u64::from(FOUR_DIGITS[value % 10_000]) << 32)
}

/// What a [`Writer`] takes: integers, text and references to them.
pub trait Print {
    /// Writes the value as `to_string` spells it.
    fn print<W: Write>(&self, out: &mut Writer<W>);
}

macro_rules! print_integers {
    ($($integer:ty)*) => {$(
        impl Print for $integer {
            #[inline(always)]
            fn print<W: Write>(&self, out: &mut Writer<W>) {
                match u64::try_from(self.abs_diff(0)) {
                    Ok(magnitude) => out.number(*self < <$integer>::default(), magnitude),
                    Err(_) => self.to_string().print(out),
                }
            }
        }
    )*};
}
print_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl Print for str {
    fn print<W: Write>(&self, out: &mut Writer<W>) {
        self.bytes().for_each(|byte| out.byte(byte));
    }
}

impl Print for String {
    fn print<W: Write>(&self, out: &mut Writer<W>) {
        self.as_str().print(out);
    }
}

impl Print for char {
    fn print<W: Write>(&self, out: &mut Writer<W>) {
        self.encode_utf8(&mut [0; 4]).print(out);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print<W: Write>(&self, out: &mut Writer<W>) {
        T::print(self, out);
    }
}
