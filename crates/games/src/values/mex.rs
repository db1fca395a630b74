//! The minimum excluded value, from which every Grundy value comes.
//!
//! The Grundy value of a position is the mex of the values that its moves reach.
//! The mex of n values is at most n, so larger values need no room, however large they are.
#![doc(alias = "最小未出现自然数")]

/// The least number that is not among `values`. O(n).
///
/// ```
/// assert_eq!(games::mex::mex([0, 1, 3, 1]), 2);
/// ```
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    // Values below 64, the usual case, allocate nothing.
    let mut small = 0u64;
    let mut large = Vec::new();
    for value in values {
        if value < 64 {
            small |= 1 << value;
        } else {
            large.push(value - 64);
        }
    }
    if small != u64::MAX {
        return small.trailing_ones().into();
    }
    let mut seen = vec![false; large.len()];
    for &value in large.iter().filter(|&&value| value < large.len() as u64) {
        seen[value as usize] = true;
    }
    64 + seen.iter().take_while(|&&seen| seen).count() as u64
}
