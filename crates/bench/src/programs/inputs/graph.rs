use super::{Input, line};
use testkit::Random;

pub const INPUTS: &[Input] = &[
    ("atcoder-abc209-e", "random", |random| shiritori(|_| [(); 2].map(|_| random.index(TRIPLES)))),
    ("atcoder-abc209-e", "chain", |_| {
        shiritori(|word| [word, word + 1].map(|n| n.min(TRIPLES - 1)))
    }),
    ("codeforces-786a", "all steps", |random| berzerk(random, |_| true)),
    ("codeforces-786a", "all but one", |random| berzerk(random, |step| step != 3500)),
    ("codeforces-786a", "even steps", |random| berzerk(random, |step| step % 2 == 0)),
    ("codeforces-786a", "no short steps", |random| berzerk(random, |step| step > 100)),
    ("luogu-p9169", "open", |random| river(random, 0)),
    ("luogu-p9169", "few walls", |random| river(random, 4)),
    ("luogu-p9169", "many walls", |random| river(random, 15)),
    ("atcoder-abc261-h", "path", |random| priced(random, |_, edge| (edge + 1, edge))),
    ("atcoder-abc261-h", "star", |random| priced(random, |_, edge| (edge + 1, 0))),
    ("atcoder-abc261-h", "tree", |random| priced(random, |r, edge| (edge + 1, r.index(edge + 1)))),
    ("atcoder-abc261-h", "layers", |random| {
        priced(random, |_, edge| (edge / 4 + 400, edge / 4 + edge % 4 * 97))
    }),
    ("luogu-p4055", "open", |_| maze(|_, _| true)),
    ("luogu-p4055", "random walls", |random| maze(|_, _| random.index(8) > 0)),
    ("luogu-p4055", "snake", |_| maze(|row, column| row % 2 == 0 || column == row / 2 % 2 * 99)),
    ("atcoder-agc017-d", "path", |random| tree(random, |_, vertex| vertex - 1)),
    ("atcoder-agc017-d", "random", |random| tree(random, Random::index)),
    ("poj-3710", "30 cases", |random| (0..30).map(|_| christmas(random)).collect()),
];

const TRIPLES: usize = 52 * 52 * 52;

/// `ends` numbers the first and the last three letters of each word.
fn shiritori(mut ends: impl FnMut(usize) -> [usize; 2]) -> String {
    let letters: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let triple = |n: usize| String::from_iter([n / 52 / 52, n / 52, n].map(|n| letters[n % 52]));
    (0..200_000)
        .fold(line([200_000]), |text, word| text + &ends(word).map(triple).join("xy") + "\n")
}

fn berzerk(random: &mut Random, allowed: fn(usize) -> bool) -> String {
    let mut set = || {
        let mut steps = random.permutation(7000);
        steps.retain(|&step| step > 0 && allowed(step));
        line([steps.len()].into_iter().chain(steps))
    };
    line([7000]) + &set() + &set()
}

fn river(random: &mut Random, walls: usize) -> String {
    let mut text = line([0, 10]);
    for _ in 0..10 {
        let mut cells = ['.'; 100];
        let black = 90 + random.index(10);
        cells[black] = 'X';
        let others = random.permutation(100).into_iter().filter(|&cell| cell != black);
        for (index, cell) in others.take(2 + walls).enumerate() {
            cells[cell] = if index < 2 { 'O' } else { '#' };
        }
        text += &line([10, 10]);
        text.extend(cells.chunks(10).flat_map(|row| row.iter().chain(&['\n'])));
    }
    text
}

fn priced(random: &mut Random, ends: fn(&mut Random, usize) -> (usize, usize)) -> String {
    let n = 200_000;
    let names = random.permutation(n);
    (0..n - 1).fold(line([n, n - 1, names[n / 4] + 1]), |text, edge| {
        let (from, to) = ends(random, edge);
        text + &line([names[from] + 1, names[to] + 1, random.index(1_000_000_001)])
    })
}

fn maze(mut free: impl FnMut(usize, usize) -> bool) -> String {
    let mut text = line([100, 100]);
    for row in 0..100 {
        text.extend((0..100).map(|column| if free(row, column) { '.' } else { '#' }));
        text.push('\n');
    }
    text
}

fn tree(random: &mut Random, parent: fn(&mut Random, usize) -> usize) -> String {
    let n = 100_000;
    let names = random.permutation(n);
    (1..n).fold(line([n]), |text, v| text + &line([names[v] + 1, names[parent(random, v)] + 1]))
}

/// One case: 99 trees of 33 vertices, with a triangle hung on each vertex.
fn christmas(random: &mut Random) -> String {
    let mut text = line([99]);
    for _ in 0..99 {
        let trunk = (2..=33).map(|v| [v, 1 + random.index(v - 1)]);
        let triangles = (1..=33).flat_map(|v| [[v, v + 33], [v + 33, v + 66], [v + 66, v]]);
        text += &line([99, 32 + 99]);
        text.extend(trunk.chain(triangles).map(line));
    }
    text
}
