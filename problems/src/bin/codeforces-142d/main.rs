//! Codeforces 142D: Help Shrek and Donkey 2
//!
//! URL: <https://codeforces.com/problemset/problem/142/D>
//! Limits: 2 s, 256 MB
//!
//! Each row has up to two soldiers, green or red. A move slides 1 to k of the mover's own, all
//! towards the enemy or all away. Green starts. Who wins, or is it a draw?

use games::moore;
use proconio::input;

fn main() {
    input! { n: usize, width: usize, k: usize, rows: [String; n] }
    assert!(rows.iter().all(|row| row.len() == width), "a row is not {width} cells long");
    // A soldier with room and no enemy can pace up and down for ever.
    let can_wait = |own, enemy| {
        rows.iter().any(|row| row.contains(own) && row.contains('-') && !row.contains(enemy))
    };
    // A retreat is undone by the matching advance, so only the gaps count.
    let gap = |row: &String| Some(row.find('G')?.abs_diff(row.find('R')?) as u64 - 1);
    let gaps: Vec<u64> = rows.iter().filter_map(gap).collect();
    let result = match (can_wait('G', 'R'), can_wait('R', 'G')) {
        (true, true) => "Draw",
        (true, false) => "First",
        (false, false) if moore::first_wins(&gaps, k) => "First",
        (false, _) => "Second",
    };
    println!("{result}");
}
