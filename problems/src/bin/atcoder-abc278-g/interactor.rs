//! The opponent. A case is `N L R`, then `perfect` or `random`, then a seed.
//!
//! The perfect opponent wins whenever it can, and otherwise moves at random like the other.

use std::io::{self, Write};
use std::{env, fs, process};

struct Row {
    /// By card number, with an absent card at each end.
    present: Vec<bool>,
    least: usize,
    most: usize,
}

impl Row {
    /// The first card and the length of each run that has room for a move.
    fn runs(&self) -> Vec<(usize, usize)> {
        let mut next = 0;
        let runs = self.present.split(|&present| !present).map(|run| {
            next += run.len() + 1;
            (next - run.len() - 1, run.len())
        });
        runs.filter(|&(_, len)| len >= self.least).collect()
    }

    /// The Grundy value of a run of each length.
    fn values(&self) -> Vec<usize> {
        let cards = self.present.len() - 2;
        let mut values: Vec<usize> = Vec::new();
        // How many moves reach each value. A run one longer gains and loses one count of cards left.
        let mut ways = vec![0i64; 2 * cards.next_power_of_two() + 1];
        for len in 0..=cards {
            for (taken, change) in [(self.least, 1), (self.most + 1, -1)] {
                let Some(rest) = len.checked_sub(taken) else { continue };
                (0..=rest).for_each(|left| ways[values[left] ^ values[rest - left]] += change);
            }
            values.push(
                ways.iter().position(|&ways| ways == 0).expect("a value is at most the length"),
            );
        }
        values
    }

    fn winning_move(&self, values: &[usize]) -> Option<(usize, usize)> {
        let runs = self.runs();
        let xor = runs.iter().fold(0, |xor, &(_, len)| xor ^ values[len]);
        let (first, len) = runs.into_iter().find(|&(_, len)| values[len] ^ xor < values[len])?;
        let mut moves = (self.least..=self.most.min(len))
            .flat_map(|count| (0..=len - count).map(move |left| (left, count)));
        let wins = |&(left, count): &(usize, usize)| {
            values[left] ^ values[len - left - count] == values[len] ^ xor
        };
        moves.find(wins).map(|(left, count)| (first + left, count))
    }

    fn random_move(&self, seed: &mut u64) -> Option<(usize, usize)> {
        let mut below = |end: usize| {
            *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (*seed >> 33) as usize % end
        };
        let runs = self.runs();
        let &(first, len) = runs.get(below(runs.len().max(1)))?;
        let count = self.least + below(self.most.min(len) - self.least + 1);
        Some((first + below(len - count + 1), count))
    }

    fn remove(&mut self, (first, count): (usize, usize)) -> Result<(), String> {
        if !(self.least..=self.most).contains(&count) {
            return Err(format!("{count} cards are not between {} and {}", self.least, self.most));
        }
        match self.present.get_mut(first..first.saturating_add(count)) {
            Some(cards) if cards.iter().all(|&present| present) => cards.fill(false),
            _ => return Err(format!("the {count} cards from {first} are not all there")),
        }
        Ok(())
    }
}

/// A solution that has stopped listening is found out when it fails to answer.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

fn play(case: &str) -> Result<(), String> {
    let [cards, least, most, style @ ("perfect" | "random"), seed] =
        case.split_whitespace().collect::<Vec<_>>()[..]
    else {
        panic!("a case is N L R, then perfect or random, then a seed");
    };
    let [cards, least, most, seed] =
        [cards, least, most, seed].map(|word| word.parse::<usize>().expect("a number in the case"));
    let present = (0..cards + 2).map(|card| (1..=cards).contains(&card)).collect();
    let (mut row, mut seed) = (Row { present, least, most }, seed as u64);
    let values = (style == "perfect").then(|| row.values());

    let lines = io::stdin().lines().map_while(Result::ok);
    let mut words =
        lines.flat_map(|line| line.split_whitespace().map(String::from).collect::<Vec<_>>());
    let mut word = || words.next().ok_or("the solution stopped before the game was over");
    say(&format!("{cards} {least} {most}"));
    let mut their_turn = match word()?.as_str() {
        "First" => true,
        "Second" => false,
        other => return Err(format!("{other:?} is neither First nor Second")),
    };
    loop {
        if their_turn {
            if row.runs().is_empty() {
                return Err("the solution has no move left, and loses".into());
            }
            let number =
                |word: String| word.parse().map_err(|_| format!("{word:?} is no card or count"));
            row.remove((number(word()?)?, number(word()?)?))?;
        } else {
            let winning = values.as_ref().and_then(|values| row.winning_move(values));
            let Some((first, count)) = winning.or_else(|| row.random_move(&mut seed)) else {
                break;
            };
            row.remove((first, count)).expect("the opponent's move is legal");
            say(&format!("{first} {count}"));
        }
        their_turn = !their_turn;
    }
    say("0 0");
    word().map_or(Ok(()), |extra| Err(format!("{extra:?} came after the game was over")))
}

fn main() {
    let path = env::args().nth(1).expect("usage: interactor INPUT");
    if let Err(reason) = play(&fs::read_to_string(path).expect("the case is readable")) {
        eprintln!("{reason}");
        say("-1 -1");
        process::exit(1);
    }
}
