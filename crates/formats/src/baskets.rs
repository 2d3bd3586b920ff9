//! Shopping baskets: a table of (basket, item) pairs, or one basket a line.

use serde::{Deserialize, Serialize};
use text::Vocabulary;

use crate::classes::warn_of_twins;
use crate::input::{File, Occurrences, ReadError, Reading, quoted};
use crate::limits;
use crate::packed::Packed;
use crate::table::rows::{self, Row, SEPARATORS, SPACES};
use crate::table::{Table, Text};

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

pub fn read(files: &[File], reading: &mut Reading) -> Result<Baskets, ReadError> {
    let mut text = Text::open(File::pick(files, reading)?, "a table")?;
    // Items have spaces in their names, so spaces separate them only if nothing else does.
    let punctuated = text.start().lines().take(SAMPLE).any(|line| line.contains(&SEPARATORS[..4]));
    let separators = if punctuated { &SEPARATORS[..4] } else { &[SPACES] };
    let separator = rows::find_separator(&mut text, separators)?;
    let sample = text.sample(separator, SAMPLE)?;
    if sample.is_empty() {
        return Err(ReadError::Empty);
    }
    let layouts = ["A basket and an item", "A whole basket"];
    let mut gathered = Gathered::default();
    if reading.choose_among("layout", "Each row is", &layouts, (!are_pairs(&sample)).into()) == 0 {
        let table = Table::start(&mut text, separators, starts_with_header, reading)?;
        let columns: Vec<_> = (0..table.width())
            .filter(|&column| table.width() < 3 || !table.is_index(column))
            .collect();
        let basket = table.named(BASKET_NAMES).or(columns.first().copied()).unwrap_or(0);
        let item = table.named(ITEM_NAMES).or(columns.into_iter().find(|&column| column != basket));
        let basket = table.choose(reading, "basket-column", "Basket", basket);
        let item = table.choose(reading, "item-column", "Item", item.unwrap_or(0));
        if basket == item {
            return Err(ReadError::Layout(
                "The basket and the item must be two different columns".into(),
            ));
        }
        table.warn_of_others(&[basket, item], reading);
        let mut baskets = Vocabulary::default();
        table.each_row(text, &[basket, item], reading, &mut |row, _| {
            gathered.add(baskets.insert(&row.cells[basket]) as usize, &row.cells[item]);
            Ok(())
        })?;
    } else {
        let mut cells = 0;
        text.each_row(separator, reading, &mut |row, _| {
            let basket = gathered.baskets.len();
            row.filled().for_each(|item| gathered.add(basket, item));
            cells += row.filled().count();
            ReadError::unless_within(cells, limits::TABLE_CELLS, "cells")
        })?;
    }
    Ok(gathered.finish(reading))
}

fn starts_with_header(table: &Table) -> bool {
    table.first_row_has(BASKET_NAMES)
        || table.first_row_has(ITEM_NAMES)
        || table.has_words_above_numbers()
}

/// Pairs have a header that says so, or nearly all have two cells.
fn are_pairs(sample: &[Row]) -> bool {
    let names =
        |row: &Row, names: &[&str]| row.filled().any(|cell| names.contains(&&*cell.to_lowercase()));
    let of_two = sample.iter().filter(|row| row.filled().count() == 2).count();
    let longer = sample.iter().filter(|row| row.filled().count() > 2).count();
    sample.iter().any(|row| names(row, BASKET_NAMES) && names(row, ITEM_NAMES))
        || (2 * of_two > sample.len() && 5 * longer <= of_two)
}

#[derive(Default)]
struct Gathered {
    items: Vocabulary,
    baskets: Vec<Vec<u32>>,
}

impl Gathered {
    fn add(&mut self, basket: usize, item: &str) {
        self.baskets.resize(self.baskets.len().max(basket + 1), Vec::new());
        self.baskets[basket].push(self.items.insert(item));
    }

    fn finish(self, reading: &mut Reading) -> Baskets {
        let Self { items, mut baskets } = self;
        let mut repeats = Occurrences::default();
        for basket in &mut baskets {
            basket.sort_unstable();
            basket.dedup_by(|a, b| {
                (a == b).then(|| repeats.note(|| quoted(items.word(*a)))).is_some()
            });
        }
        repeats.report(reading, "An item counts once in a basket, which left out", "repeat", "");
        warn_of_twins(items.words(), "items", reading);
        Baskets { items: items.words().to_vec(), baskets }
    }
}
