//! The change of basis between nimbers and polynomials, worked out by the compiler.

use super::polynomial::portable_product;

/// The polynomials of the nimbers 2, 4, 16, 256, 2^16 and 2^32. Each solves the equation of its
/// Fermat power: x² + x is the product of those before it.
const FERMAT_POWERS: [u64; 6] = [
    0x19c9_369f_278a_dc02,
    0xa181_e7d6_6f5f_f794,
    0x013b_052f_bd1c_fb5c,
    0xf56a_0fcd_d619_1e26,
    0x4f6f_64c7_147f_c9a2,
    0xf2f9_2872_b79c_2ec2,
];

/// The polynomial of each power of two, which is a product of distinct Fermat powers.
const POWERS_OF_TWO: [u64; 64] = {
    let mut powers = [1; 64];
    let mut bit = 1_usize;
    while bit < 64 {
        let fermat = FERMAT_POWERS[bit.trailing_zeros() as usize];
        powers[bit] = portable_product(powers[bit & (bit - 1)], fermat);
        bit += 1;
    }
    powers
};

pub static TO_POLYNOMIAL: LinearMap = LinearMap::new(POWERS_OF_TWO);
pub static FROM_POLYNOMIAL: LinearMap = LinearMap::inverse_of(POWERS_OF_TWO);

/// From a polynomial to its square root as a nimber. Squaring is linear, as 2ab is 0.
pub static ROOT_OF_POLYNOMIAL: LinearMap = {
    let mut squares = POWERS_OF_TWO;
    let mut bit = 0;
    while bit < 64 {
        squares[bit] = portable_product(squares[bit], squares[bit]);
        bit += 1;
    }
    LinearMap::inverse_of(squares)
};

/// A map that respects xor, as the image of every value of every byte.
pub struct LinearMap([[u64; 256]; 8]);

impl LinearMap {
    /// The map that sends each `1 << bit` to `images[bit]`.
    const fn new(images: [u64; 64]) -> Self {
        let mut tables = [[0; 256]; 8];
        let mut entry = 0_usize;
        while entry < 8 * 256 {
            let (place, byte) = (entry / 256, entry % 256);
            if byte > 0 {
                let lowest = images[8 * place + byte.trailing_zeros() as usize];
                tables[place][byte] = tables[place][byte & (byte - 1)] ^ lowest;
            }
            entry += 1;
        }
        Self(tables)
    }

    /// The map that sends each `images[bit]` to `1 << bit`.
    const fn inverse_of(mut images: [u64; 64]) -> Self {
        // Gauss-Jordan elimination: `sources[row]` always maps to `images[row]`.
        let mut sources = [0; 64];
        let mut row = 0;
        while row < 64 {
            sources[row] ^= 1 << row;
            let pivot = 1 << images[row].trailing_zeros();
            let mut other = 0;
            while other < 64 {
                if other != row && images[other] & pivot != 0 {
                    images[other] ^= images[row];
                    sources[other] ^= sources[row];
                }
                other += 1;
            }
            row += 1;
        }
        let mut sorted = [0; 64];
        while row > 0 {
            row -= 1;
            sorted[images[row].trailing_zeros() as usize] = sources[row];
        }
        Self::new(sorted)
    }

    #[inline(always)]
    pub fn apply(&self, value: u64) -> u64 {
        self.apply_to_low(8, value)
    }

    /// The image of the lowest `bytes` bytes of `value`.
    #[inline(always)]
    pub fn apply_to_low(&self, bytes: usize, value: u64) -> u64 {
        let value = value.to_le_bytes();
        (0..bytes).fold(0, |image, place| image ^ self.0[place][usize::from(value[place])])
    }
}
