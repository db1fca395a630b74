//! Polynomial products beside ac-library-rs and cpntt, and xor convolution beside the textbook.

use crate::job::Job;
use crate::race::{Side, race, side};
use ac_library::ModInt998244353;
use convolution::{polynomial, walsh_hadamard, xor};
use testkit::{Random, checksum};

const PRIME: u32 = 998_244_353;
const NO_ROOTS: u32 = 1_000_000_007;
const USUAL: usize = 1 << 19;
const USUAL_CHECKSUM: u64 = 0xb842_7c5b_57ba_8fb1;

pub fn jobs() -> Vec<Job> {
    let shapes = [
        ("tiny, 4 by 4", 4, 4),
        ("small, 64 by 64", 64, 64),
        ("medium, 4096 by 4096", 4096, 4096),
        ("past a power, 2^19 + 1 by 2^19 + 1", USUAL + 1, USUAL + 1),
        ("between powers, 800,000 by 800,000", 800_000, 800_000),
        ("lopsided, 8 by 10^6", 8, 1_000_000),
        ("lopsided, 1000 by 10^6", 1000, 1_000_000),
        ("large, 2^22 by 2^22", 1 << 22, 1 << 22),
    ];
    let mut jobs = vec![
        modular("usual, 2^19 by 2^19", USUAL, USUAL).need(6.0).expect(USUAL_CHECKSUM),
        beside_cpntt(),
    ];
    jobs.extend(shapes.map(|(shape, n, m)| modular(shape, n, m)));
    for (size, len) in [("4", 4), ("2^17", 1 << 17), ("2^20", 1 << 20)] {
        jobs.extend([any_modulus(size, len), exact(size, len)]);
        jobs.extend([xor_modular(size, len), xor_exact(size, len), round_trip(size, len)]);
    }
    jobs
}

fn residues(n: usize, m: usize, modulus: u32) -> [Vec<u32>; 2] {
    let mut random = Random::new(7);
    [n, m].map(|len| (0..len).map(|_| random.below(modulus.into()) as u32).collect())
}

/// Two sequences of numbers from `-most` to `most`.
fn signed(len: usize, most: u32) -> [Vec<i64>; 2] {
    residues(len, len, 2 * most + 1)
        .map(|values| values.into_iter().map(|x| i64::from(x) - i64::from(most)).collect())
}

fn signed_checksum(values: Vec<i64>) -> u64 {
    checksum(values.into_iter().map(|value| value as u64))
}

fn ours<'a>(a: &'a [u32], b: &'a [u32], modulus: u32) -> Side<'a> {
    side(move || polynomial::product_mod(a, b, modulus), checksum)
}

fn modular(shape: &str, n: usize, m: usize) -> Job {
    Job::new(format!("convolution/mod 998244353, {shape}"), move || {
        let [a, b] = residues(n, m, PRIME);
        let [x, y]: [Vec<_>; 2] =
            [&a, &b].map(|values| values.iter().map(|&x| ModInt998244353::new(x)).collect());
        let digest = |product: Vec<ModInt998244353>| checksum(product.iter().map(|x| x.val()));
        race(ours(&a, &b, PRIME), side(|| ac_library::convolution(&x, &y), digest))
    })
    .against("ac-library-rs")
}

fn beside_cpntt() -> Job {
    Job::new("convolution/mod 998244353, usual, second rival", || {
        let [a, b] = residues(USUAL, USUAL, PRIME);
        let rival = || cpntt::convolution::convolution::<cpntt::Mod998244353>(a.clone(), b.clone());
        race(ours(&a, &b, PRIME), side(rival, checksum))
    })
    .against("cpntt")
    .expect(USUAL_CHECKSUM)
}

fn any_modulus(size: &str, len: usize) -> Job {
    Job::new(format!("convolution/mod 10^9 + 7, {size} by {size}"), move || {
        let [a, b] = residues(len, len, NO_ROOTS);
        let rival = || cpntt::convolution::arbitrary_convolution::<NO_ROOTS>(a.clone(), b.clone());
        race(ours(&a, &b, NO_ROOTS), side(rival, checksum))
    })
    .against("cpntt")
}

fn exact(size: &str, len: usize) -> Job {
    Job::new(format!("convolution/exact, values to 10^6, {size} by {size}"), move || {
        let [a, b] = signed(len, 1_000_000);
        race(
            side(|| polynomial::product(&a, &b), signed_checksum),
            side(|| ac_library::convolution_i64(&a, &b), signed_checksum),
        )
    })
    .against("ac-library-rs")
}

fn xor_modular(size: &str, len: usize) -> Job {
    Job::new(format!("convolution/xor mod 998244353, {size}"), move || {
        let [a, b] = residues(len, len, PRIME);
        let rival = || {
            let [a, b] = [&a, &b].map(|values| textbook_modular(values.clone()));
            let product = a.iter().zip(b).map(|(&x, y)| (ModInt998244353::raw(x) * y).val());
            textbook_inverse(product.collect())
        };
        race(side(|| xor::product_mod(&a, &b, PRIME), checksum), side(rival, checksum))
    })
    .against("textbook")
}

fn xor_exact(size: &str, len: usize) -> Job {
    Job::new(format!("convolution/xor exact, values to 1000, {size}"), move || {
        let [a, b] = signed(len, 1000);
        let transform = |values| textbook(values, |x: i64, y| (x + y, x - y));
        let rival = || {
            let [a, b] = [&a, &b].map(|values| transform(values.clone()));
            let product = transform(a.iter().zip(b).map(|(x, y)| x * y).collect());
            product.into_iter().map(|x| x >> len.ilog2()).collect()
        };
        race(side(|| xor::product(&a, &b), signed_checksum), side(rival, signed_checksum))
    })
    .against("textbook, unchecked i64")
}

fn round_trip(size: &str, len: usize) -> Job {
    Job::new(format!("convolution/Walsh-Hadamard and back, {size}"), move || {
        let [values, _] = residues(len, 0, PRIME);
        let ours = || {
            let mut values = values.clone();
            walsh_hadamard::transform(&mut values, PRIME);
            walsh_hadamard::inverse(&mut values, PRIME);
            values
        };
        let rival = || textbook_inverse(textbook_modular(values.clone()));
        race(side(ours, checksum), side(rival, checksum))
    })
    .against("textbook")
}

fn textbook<T: Copy>(mut values: Vec<T>, butterfly: impl Fn(T, T) -> (T, T)) -> Vec<T> {
    for half in (0..values.len().ilog2()).map(|bit| 1 << bit) {
        for start in (0..values.len()).step_by(2 * half) {
            for i in start..start + half {
                (values[i], values[i + half]) = butterfly(values[i], values[i + half]);
            }
        }
    }
    values
}

fn textbook_modular(values: Vec<u32>) -> Vec<u32> {
    let reduce = |x: u32| if x >= PRIME { x - PRIME } else { x };
    textbook(values, |x, y| (reduce(x + y), reduce(x + PRIME - y)))
}

fn textbook_inverse(values: Vec<u32>) -> Vec<u32> {
    let scale = ModInt998244353::new(values.len()).inv();
    textbook_modular(values).into_iter().map(|x| (scale * ModInt998244353::raw(x)).val()).collect()
}
