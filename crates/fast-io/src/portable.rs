//! Finds and joins digits, eight to a word.

const EACH_BYTE: u64 = u64::MAX / 255;

#[inline(always)]
fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes.try_into().expect("eight bytes"))
}

/// Bit i tells that byte i of 64 is no digit.
#[inline(always)]
pub fn non_digits(bytes: &[u8]) -> u64 {
    bytes.chunks_exact(8).rev().fold(0, |marks, bytes| {
        let digits = word(bytes) ^ (EACH_BYTE * u64::from(b'0'));
        let above_nine = ((digits & (EACH_BYTE * 127)) + EACH_BYTE * 118) | digits;
        // The product gathers the top bit of each byte in the top byte.
        (marks << 8) | ((above_nine & (EACH_BYTE * 128)).wrapping_mul(0x0002_0408_1020_4081) >> 56)
    })
}

/// The number in the last `len` of 16 bytes, for `len` from 1 to 16.
#[inline(always)]
pub fn last_digits(bytes: &[u8], len: usize) -> u64 {
    let keep = (u128::MAX / 255 * 15) << (128 - 8 * len);
    let (high, low) = (word(&bytes[..8]) & keep as u64, word(&bytes[8..]) & (keep >> 64) as u64);
    eight_digits(high) * 100_000_000 + eight_digits(low)
}

/// Joins eight digits, the first in the lowest byte, into pairs, then fours, then one number.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}
