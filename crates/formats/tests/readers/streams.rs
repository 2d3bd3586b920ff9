//! Tables far longer than the rows that the guesses see, and than the window that slides over them.

use std::cell::Cell;

use formats::input::{File, ReadError, ReadLog, Source};
use formats::{baskets, documents, labelled, points};
use linalg::Random;

use crate::{assert_refused, read, read_answered, warnings};

const ROWS: usize = 30_000;

fn rows(row: impl Fn(usize) -> String) -> String {
    (0..ROWS).map(|index| row(index) + "\n").collect()
}

#[test]
fn quoted_line_breaks_survive_wherever_the_window_ends() {
    let mut random = Random::new(1);
    let mut texts: Vec<_> =
        (0..ROWS).map(|_| "a, \"b\"\n".repeat(1 + random.below(9)) + "end").collect();
    texts[ROWS / 2] = "longer than the window\n".repeat(50_000) + "end";
    let table = rows(|row| format!("\"{}\",{}", texts[row].replace('"', "\"\""), row % 2));
    assert!(read(labelled::read, &table).unwrap().texts == texts);
    let broken = format!("line {} has 3", table.lines().count() + 1);
    assert_refused(read(labelled::read, table + "a,b,c\n"), &broken);
}

#[test]
fn a_quote_that_never_closes_is_a_character() {
    let table =
        rows(|row| format!("{}fine film\t{}", if row == 9000 { "\"" } else { "" }, row % 2));
    let texts = read(labelled::read, table).unwrap().texts;
    assert_eq!((texts.len(), &*texts[9000]), (ROWS, "\"fine film"));
}

#[test]
fn a_decimal_mark_may_first_show_late() {
    let table = rows(|row| format!("7;{};{}", row % 5, ["a", "b"][row % 2])) + "1,250;1;a\n0,5;1;b";
    let points = read(points::read, table).unwrap();
    assert_eq!(points.features.column(0)[ROWS - 1..], [7.0, 1.25, 0.5]);
}

#[test]
fn late_oddities_are_told_as_early_ones_are() {
    let table = "x,y,label,\n".to_owned() + &rows(|row| format!("{row}.5,1,{},", row % 2));
    let ending = "x,y,label,\n# the end\n1,2,0,note\n1,,0,\nTotal,5,,\n";
    let (points, log) =
        read_answered(points::read, &[(table.clone() + ending).as_bytes()], &[("skip", 1)]);
    assert_eq!(points.unwrap().features.rows(), ROWS + 1);
    let told = log.warnings.join(" ");
    for what in ["repeated header", "comment", "Left out a cell", "incomplete row", "totals"] {
        assert!(told.contains(what), "{told}");
    }
    assert_eq!(warnings(points::read, &table), "");
    assert_refused(read(points::read, table + "1,two,0,\n"), "line 30002, column “y”");
}

#[test]
fn baskets_and_documents_keep_every_row() {
    let pairs = rows(|row| format!("{},item number {}", row % 1000, row / 1000));
    let baskets = read(baskets::read_named, &pairs).unwrap().baskets.baskets;
    assert!(baskets.len() == 1000 && baskets.iter().all(|basket| basket.len() == 30));
    assert_eq!(read(documents::read, &pairs).unwrap().0[ROWS - 1].name, "Line 30000");
}

/// Notes how far it has been read.
struct Watched(Vec<u8>, Cell<u64>);

impl Source for Watched {
    fn size(&self) -> u64 {
        self.0.size()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
        self.1.set(offset + buffer.len() as u64);
        self.0.read_at(offset, buffer)
    }
}

#[test]
fn rows_are_read_as_they_arrive() {
    let good = "0.5,1.5,a\n".repeat(10_000);
    let source = Watched(format!("{good}1,two,b\n{}", good.repeat(100)).into(), Cell::new(0));
    assert!(points::read(&[File::new("", &source)], &mut ReadLog::default()).is_err());
    assert!(source.1.get() < source.size() / 4);
}
