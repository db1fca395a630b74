//! Reads the user's own tables.

mod scan;

use crate::cli::File;
use crate::subject::{MAX_CELLS, Subject, Table};
use anyhow::{Context, Result, bail, ensure};
use games::pattern::{Grid, MAX_FIRST, Sequence};
use scan::{Row, Scan};
use std::io::{self, Read};

/// The most bytes that are read.
const MAX_BYTES: u64 = 1 << 30;

pub fn sequence(file: &File) -> Result<Subject> {
    read(file, "Sequence", |text, scan| {
        let mut layout = Layout::default();
        let mut values = scan.rows(text, |row| {
            layout.add(row);
            Ok(())
        })?;
        let first = match layout.first_index()? {
            None => file.from.unwrap_or(0),
            Some(index) => {
                values = values.into_iter().skip(1).step_by(2).collect();
                first_index(file, index)?
            }
        };
        Ok(Table::Sequence(Sequence::new(values).starting_at(first)))
    })
}

pub fn grid(file: &File) -> Result<Subject> {
    read(file, "Grid", |text, scan| {
        let mut top: Option<(usize, usize)> = None;
        let values = scan.rows(text, |row| {
            let (line, width) = *top.get_or_insert((row.line, row.values.len()));
            ensure!(
                !row.is_labelled,
                "{row} starts with a label, which a grid's rows may not have"
            );
            let len = row.values.len();
            ensure!(
                len == width,
                "ragged grid: {row} has {len} values, but line {line} has {width}"
            );
            Ok(())
        })?;
        let mut width = top.map_or(0, |(_, width)| width);
        let headings = scan.headings();
        let labels = values.iter().copied().step_by(width);
        if let Some(&first) = headings.first().filter(|_| headings.len() + 1 == width)
            && counts_up(first, headings.iter().copied())
            && counts_up(first, labels)
        {
            scan.title = None;
            let cells = values.chunks(width).flat_map(|row| &row[1..]).copied().collect();
            return Ok(Table::Grid(
                Grid::new(width - 1, cells).starting_at(first_index(file, first)?),
            ));
        }
        if width == 1 && values.len() > 1 && values.len().isqrt().pow(2) == values.len() {
            width = values.len().isqrt();
            eprintln!("note: reading the {} lines as {width} rows of {width} values", values.len());
        }
        Ok(Table::Grid(Grid::new(width, values).starting_at(file.from.unwrap_or(0))))
    })
}

fn counts_up(first: u64, numbers: impl Iterator<Item = u64>) -> bool {
    numbers.zip(0..).all(|(number, place)| number.checked_sub(first) == Some(place))
}

/// The `index` at which a table says that it starts, if that will do.
fn first_index(file: &File, index: u64) -> Result<u64> {
    let from = file.from.unwrap_or(index);
    ensure!(from == index, "the first index is {index}, but --from says {from}");
    ensure!(index <= MAX_FIRST, "the first index is above the limit of {MAX_FIRST}");
    Ok(index)
}

fn read(
    file: &File,
    kind: &str,
    parse: impl FnOnce(&str, &mut Scan) -> Result<Table>,
) -> Result<Subject> {
    let path = file.file.as_deref().filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".into(), |path| path.display().to_string());
    let subject = || {
        let too_large = || format!("it is above the limit of {MAX_BYTES} bytes");
        let source: Box<dyn Read> = match path {
            Some(path) => {
                let file = std::fs::File::open(path)?;
                ensure!(file.metadata()?.len() <= MAX_BYTES, too_large());
                Box::new(file)
            }
            None => Box::new(io::stdin()),
        };
        let mut bytes = vec![];
        ensure!(
            source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MAX_BYTES,
            too_large()
        );
        let mut scan = Scan::new(MAX_CELLS);
        let table = parse(&encoding_rs::UTF_8.decode(&bytes).0, &mut scan)?;
        let title = scan.title.unwrap_or_else(|| format!("{kind} from {name}"));
        Ok(Subject { only_outcomes: scan.has_outcomes, ..Subject::new(title, table) })
    };
    subject().with_context(|| format!("cannot read {name}"))
}

/// Works out, row by row, whether a sequence is a list of values or of `index value` pairs.
#[derive(Default)]
struct Layout {
    rows: u64,
    first_index: u64,
    last_index: u64,
    /// How many rows from the top have two values, and an index above the one before.
    rising: u64,
    /// How many rows are pairs whose index is one above the one before.
    counting: u64,
    /// Whether some row can only be a pair, as `3: 1` and `3 W` are.
    has_sure_pair: bool,
    /// What is wrong with the first row that does not fit a list of pairs.
    flaw: Option<String>,
}

impl Layout {
    fn add(&mut self, row: &Row) {
        let (index, is_pair) = (row.values[0], row.values.len() == 2 && !row.starts_with_outcome);
        let is_first = self.rows == 0;
        let counts_on = is_first || index.checked_sub(1) == Some(self.last_index);
        if self.flaw.is_none() && !(is_pair && counts_on) {
            self.flaw = Some(match is_pair {
                true => format!("{row} has index {index}, after index {}", self.last_index),
                false => format!("{row} is not an `index value` pair"),
            });
        }
        let rises = is_pair && self.rising == self.rows && (is_first || index > self.last_index);
        self.rising += u64::from(rises);
        self.counting += u64::from(is_pair && counts_on);
        self.has_sure_pair |= row.is_labelled || is_pair && row.ends_with_outcome;
        self.first_index = if is_first { index } else { self.first_index };
        self.last_index = index;
        self.rows += 1;
    }

    /// The first index, if the rows are pairs.
    fn first_index(self) -> Result<Option<u64>> {
        let Some(flaw) = self.flaw else {
            return Ok((self.rows > 1 || self.has_sure_pair).then_some(self.first_index));
        };
        let nearly_pairs = self.rows > 2 && self.counting > self.rows / 2 || self.rising >= 4;
        if self.has_sure_pair || nearly_pairs {
            bail!(
                "{flaw}. Pairs must count up by 1; if these are all values, \
                 print them one a line or all on one line"
            );
        }
        Ok(None)
    }
}
