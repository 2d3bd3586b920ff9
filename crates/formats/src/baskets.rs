//! Shopping baskets: a table of (basket, item) pairs, or one basket a line.

use serde::{Deserialize, Serialize};
use text::Vocabulary;

use crate::classes::warn_of_twins;
use crate::input::{File, Occurrences, ReadError, ReadLog, quoted};
use crate::limits;
use crate::packed::Packed;
use crate::preview::Role;
#[allow(deprecated)]
pub use crate::released::read_baskets as read;
use crate::table::rows::{self, Row, SEPARATORS, SPACES};
use crate::table::{Roles, Table, TableKind, TableText};

const BASKET_NAMES: &[&str] = &[
    "basket",
    "basket_id",
    "transaction",
    "transaction_id",
    "order",
    "order_id",
    "invoiceno",
    "invoice",
    "receipt",
    "customer",
    "user",
    "member",
    "country",
];
const ITEM_NAMES: &[&str] =
    &["item", "product", "description", "itemdescription", "product_name", "item_id", "product_id"];
/// How many rows show the layout.
const SAMPLE: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baskets {
    /// In order of first appearance.
    pub items: Vec<String>,
    /// Each basket's items, as indices into `items`, ascending and each once. None is empty.
    pub baskets: Vec<Vec<u32>>,
}

impl Packed for Baskets {
    const NAME: &'static str = "baskets";
}

/// Baskets with the names that their file gave them. It opens packed [`Baskets`] too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedBaskets {
    pub baskets: Baskets,
    /// One for each basket, or none at all.
    #[serde(deserialize_with = "names_if_stored")]
    pub names: Vec<String>,
}

impl Packed for NamedBaskets {
    const NAME: &'static str = Baskets::NAME;
}

impl NamedBaskets {
    /// A basket without a name is called by its number.
    pub fn name(&self, basket: usize) -> String {
        self.names.get(basket).cloned().unwrap_or_else(|| format!("Basket {}", basket + 1))
    }
}

/// Packed [`Baskets`] end where the names would start.
fn names_if_stored<'a, D: serde::Deserializer<'a>>(rest: D) -> Result<Vec<String>, D::Error> {
    Ok(Vec::deserialize(rest).unwrap_or_default())
}

pub fn read_named(files: &[File], log: &mut ReadLog) -> Result<NamedBaskets, ReadError> {
    let mut text = TableText::open(File::pick(files, log)?, "a table", log)?;
    // Items have spaces in their names, so spaces separate them only if nothing else does.
    let punctuated = text.start().lines().take(SAMPLE).any(|line| line.contains(&SEPARATORS[..4]));
    let separators = if punctuated { &SEPARATORS[..4] } else { &[SPACES] };
    let separator = rows::find_separator(&mut text, separators)?;
    let sample = text.sample(separator, SAMPLE)?;
    if sample.is_empty() {
        return Err(ReadError::Empty);
    }
    let layouts = ["A basket and an item", "A whole basket"];
    let mut builder = Builder::default();
    let names =
        match log.choose_among("layout", "Each row is", &layouts, (!are_pairs(&sample)).into()) {
            0 => read_pairs(text, separators, &mut builder, log)?,
            _ => read_lines(text, separator, &sample, &mut builder, log)?,
        };
    Ok(NamedBaskets { baskets: builder.finish(log)?, names })
}

/// A row for each purchase. It gives the baskets' names.
fn read_pairs(
    mut text: TableText,
    separators: &[char],
    builder: &mut Builder,
    log: &mut ReadLog,
) -> Result<Vec<String>, ReadError> {
    let table = Table::start(
        &mut text,
        TableKind { separators, starts_with_header, is_ragged: false },
        log,
    )?;
    let mut roles = table.roles(&[Role::Basket, Role::Item], &[], log);
    let columns = || (0..table.width()).filter(|&column| table.width() < 3 || !table.is_id(column));
    let named = |names| table.named(names).or(columns().find(|&it| table.name_has(it, names)));
    let basket = roles.one(Role::Basket, named(BASKET_NAMES).into_iter().chain(columns()), log)?;
    let words = columns().filter(|&column| !table.column(column).all(starts_with_digit));
    let item =
        roles.one(Role::Item, named(ITEM_NAMES).into_iter().chain(words).chain(columns()), log)?;
    table.warn_of_others(&[basket, item], log);
    let mut names = Vocabulary::default();
    table.each_row(text, &[basket, item], log, &mut |row, _| {
        builder.add(names.insert(&text::normalise(&row.cells[basket])) as usize, &row.cells[item]);
        Ok(())
    })?;
    Ok(names.words().to_vec())
}

/// A row for each basket, of any length. It gives the baskets' names, if a column has them.
fn read_lines(
    text: TableText,
    separator: char,
    sample: &[Row],
    builder: &mut Builder,
    log: &mut ReadLog,
) -> Result<Vec<String>, ReadError> {
    // `Item 1, Item 2, …`
    let is_heading = |(n, cell): (usize, &str)| {
        let cell = cell.to_lowercase().replace([' ', '_'], "");
        ITEM_NAMES.iter().any(|name| [n, n + 1].iter().any(|n| cell == format!("{name}{n}")))
    };
    let headings = sample[0].filled().enumerate().filter(|&cell| is_heading(cell)).count();
    let is_longest = sample[1..].iter().all(|row| row.reach() <= sample[0].reach());
    let is_unlike = sample[1..].iter().all(|row| row.filled().all(|it| !is_heading((1, it))));
    let likely = sample.len() > 1 && headings > 1 && is_longest && is_unlike;
    let (header, rows) =
        sample.split_at(log.switch("header", "The first row is a header", likely).into());

    let name = |column: usize| {
        let given =
            header.first().and_then(|row| row.cells.get(column)).filter(|it| !it.is_empty());
        given.map_or(format!("column {}", column + 1), |name| name.to_string())
    };
    let width = sample.iter().map(Row::reach).max().unwrap_or(0);
    let names: Vec<_> = (0..width).map(name).collect();
    let mut roles = Roles::new(&names, rows, &[Role::Basket], &[Role::Item], log);
    let first = first_column_role(rows).filter(|_| roles.find(Role::Basket).is_none());
    for column in 0..width {
        let guess = first.filter(|_| column == 0).unwrap_or(Role::Item);
        roles.set(column, roles.of(column).unwrap_or(guess), log);
    }

    let (mut names, mut cells, name_column) = (Vec::new(), 0, roles.find(Role::Basket));
    text.each_row(separator, log, &mut |row, _| {
        let is_item = |column| column >= width || roles.of(column) == Some(Role::Item);
        let basket = builder.baskets.len();
        if header.iter().all(|header| header.line != row.line) {
            let items =
                row.cells.iter().enumerate().filter(|(at, it)| is_item(*at) && !it.is_empty());
            items.for_each(|(_, item)| builder.add(basket, item));
        }
        if let Some(column) = name_column.filter(|_| builder.baskets.len() > basket) {
            names.push(row.cells.get(column).map(|name| name.to_string()).unwrap_or_default());
        }
        cells += row.filled().count();
        ReadError::unless_within(cells, limits::TABLE_CELLS, "cells")
    })?;
    log.table.rows_used = builder.baskets.len();
    Ok(names)
}

/// A number before a list of words is the basket's id or, if it repeats, the count of its items.
fn first_column_role(rows: &[Row]) -> Option<Role> {
    let is_numbered = |row: &Row| {
        let mut cells = row.filled().map(|cell| cell.parse::<u64>().is_ok());
        cells.next() == Some(true) && cells.next() == Some(false)
    };
    let different: Vocabulary = rows.iter().map(|row| &*row.cells[0]).collect();
    let role = if different.len() == rows.len() { Role::Basket } else { Role::Ignored };
    (rows.len() > 1 && rows.iter().all(is_numbered)).then_some(role)
}

/// As ids, dates and prices do.
fn starts_with_digit(cell: &str) -> bool {
    cell.starts_with(|letter: char| letter.is_ascii_digit())
}

fn starts_with_header(table: &Table) -> bool {
    table.first_row_has(BASKET_NAMES)
        || table.first_row_has(ITEM_NAMES)
        || table.has_words_above_numbers()
}

/// Pairs have a header that says so, or nearly all have two cells. Or the rows are of one length,
/// and most of their cells are ids, dates or prices.
fn are_pairs(sample: &[Row]) -> bool {
    let is_header = |row: &Row| {
        let cells = || row.filled().map(str::to_lowercase);
        cells().any(|cell| BASKET_NAMES.iter().any(|name| cell.starts_with(name)))
            && cells().any(|cell| ITEM_NAMES.contains(&&*cell))
    };
    let of_two = sample.iter().filter(|row| row.filled().count() == 2).count();
    let longer = sample.iter().filter(|row| row.filled().count() > 2).count();
    let width = sample[sample.len() / 2].filled().count();
    let is_purchase = |row: &Row| {
        let numbers = row.filled().filter(|it| starts_with_digit(it)).count();
        row.filled().count() == width && numbers < width && 2 * numbers >= width
    };
    // A title and a header may stand above them.
    let above = sample.iter().take_while(|row| !is_purchase(row)).count();
    let purchases = sample.iter().filter(|row| is_purchase(row)).count();
    (purchases >= above && 4 * purchases > 3 * (sample.len() - above.max(1)).max(1))
        || sample.iter().any(is_header)
        || (2 * of_two > sample.len() && 5 * longer <= of_two)
}

#[derive(Default)]
struct Builder {
    items: Vocabulary,
    baskets: Vec<Vec<u32>>,
}

impl Builder {
    fn add(&mut self, basket: usize, item: &str) {
        self.baskets.resize(self.baskets.len().max(basket + 1), Vec::new());
        self.baskets[basket].push(self.items.insert(item));
    }

    fn finish(self, log: &mut ReadLog) -> Result<Baskets, ReadError> {
        let Self { items, mut baskets } = self;
        if baskets.is_empty() {
            return Err(ReadError::Layout("There are no items in it".into()));
        }
        let mut repeats = Occurrences::default();
        for basket in &mut baskets {
            basket.sort_unstable();
            basket.dedup_by(|a, b| {
                (a == b).then(|| repeats.note(|| quoted(items.word(*a)))).is_some()
            });
        }
        repeats.report(log, "An item counts once in a basket, which left out", "repeat", "");
        warn_of_twins(&different_items(items.words(), log), "items", log);
        Ok(Baskets { items: items.words().to_vec(), baskets })
    }
}

/// The lab counts “Tofu” and “tofu” as one item. This keeps the first, and notes the others.
fn different_items(items: &[String], log: &mut ReadLog) -> Vec<String> {
    let (mut folded, mut kept, mut others) =
        (Vocabulary::default(), Vec::new(), Occurrences::default());
    for item in items {
        match kept.get(folded.insert(&text::fold(item)) as usize) {
            Some(_) => others.note(|| quoted(item)),
            None => kept.push(item.clone()),
        }
    }
    others.report(log, "Joined", "spelling", " to an item that differs only in capitals");
    kept
}
