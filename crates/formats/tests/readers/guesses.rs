//! Tables shaped like the well-known teaching data sets, and the roles that their columns get.

use formats::baskets::{self, Baskets, NamedBaskets};
use formats::input::{File, ReadLog};
use formats::packed::{pack, unpack};
use formats::points::{self, Labels, Points};
use formats::preview::{LeftOut, Role, parse_choices, write_choices};
use formats::word_list::{self, WordList};
use formats::{idx, labelled};

use crate::{assert_refused, input, read, read_answered, warnings};

fn class_names(points: &Points) -> &[String] {
    let Labels::Classes(classes) = &points.labels else { panic!("{:?}", points.labels) };
    &classes.names
}

/// A header, and 24 rows.
fn table(header: &str, row: impl Fn(usize) -> String) -> String {
    (0..24).fold(format!("{header}\n"), |table, n| table + &row(n) + "\n")
}

#[test]
fn an_id_is_no_feature_and_an_outcome_is_the_label() {
    let points = read(points::read, input("points-id-and-outcome.csv")).unwrap();
    assert_eq!((points.features.rows(), &*points.label_column), (14, "Passed"));
    assert_eq!(points.columns, ["Hours", "Sleep", "Campus is E", "Campus is N", "Campus is S"]);
    assert_eq!(points.features.row(1), [2.6, 7.3, 1.0, 0.0, 0.0]);
    let plane = read(points::read_plane, input("points-id-and-outcome.csv")).unwrap();
    assert_eq!(plane.columns, ["Hours", "Sleep"]);
    let reversed = table("campus,hours,passed,StudentId", |n| {
        format!("{},{n}.5,{},{}.0", ["E", "N", "S"][n % 3], n % 2, 100 + n)
    });
    let points = read(points::read, reversed).unwrap();
    assert_eq!((&*points.label_column, points.columns.len()), ("passed", 4));

    let points = read(points::read, input("points-unnamed-id.data")).unwrap();
    assert_eq!((points.features.rows(), points.features.columns()), (12, 16));
    assert_eq!(class_names(&points), ["A", "B"]);

    let later = table("size,n,Phone number,label", |n| {
        format!("{n}.5,{n},{},{}", 3_820_000 + 77 * n, n % 2)
    });
    assert_eq!(read(points::read, later).unwrap().columns, ["size"]);
}

#[test]
fn a_few_classes_beat_a_count_or_a_measurement_wherever_they_stand() {
    let label = |header, row: fn(usize) -> String| {
        read(points::read, table(header, row)).unwrap().label_column
    };
    assert_eq!(label("wine,a,b,c", |n| format!("{},{n}.5,1.{n},{}", 1 + n / 8, 500 + n)), "wine");
    assert_eq!(label("a,ill,b,visit_count", |n| format!("{n}.5,{},1.{n},{}", n % 2, n % 4)), "ill");
    assert_eq!(
        label("no,sex,age,ill", |n| format!("{n},{},{n}.5,{}", ["f", "m"][n % 2], n / 12)),
        "ill"
    );
    let passenger = |n| format!("{},{n}.5,{}", n % 2, ["First", "Second", "Third"][n % 3]);
    assert_eq!(label("survived,age,class", passenger), "survived");
    assert_eq!(label("x1,x2,y", |n| format!("{},{n}.5,1.{n}", n % 2)), "y");
}

#[test]
fn incomplete_rows_are_skipped_and_counted() {
    let (points, log) = read_answered(points::read, &[&input("points-missing.csv")], &[]);
    assert_eq!(points.unwrap().features.column(0), [39.1, 39.5, 46.1, 48.7]);
    assert_eq!(log.warnings, ["Skipped 3 incomplete rows (first: line 4)."]);
    assert_eq!((log.table.rows_used, log.table.rows_left_out), (4, vec![(LeftOut::Incomplete, 3)]));
    assert!(log.table.columns.iter().map(|column| column.gaps).eq([1, 2, 0]));

    assert_refused(
        read(points::read_plane, "x,y,label\n1,2,\n3,4,\n"),
        "column “label” has no value in 2 rows",
    );

    let rows = |values: [&str; 3]| {
        let table = table("size,kind,label", |n| format!("{n}.5,{},{}", values[n % 3], n % 2));
        read(points::read, table).unwrap().features.rows()
    };
    assert_eq!([rows(["male", "female", "NA"]), rows(["EU", "AF", "NA"])], [16, 24]);
}

#[test]
fn any_column_can_be_given_a_role_and_a_link_can_hold_it() {
    let bytes = input("points-id-and-outcome.csv");
    let read = |answers| {
        let mut log = ReadLog::with_answers(answers);
        (points::read(&[File::new("", &bytes)], &mut log).unwrap(), log)
    };
    let answers = vec![Role::Label.answer(5), Role::Category.answer(1), Role::Ignored.answer(3)];
    let (points, log) = read(answers.clone());
    assert_eq!(points.columns, ["Passed is 0", "Passed is 1", "Hours"]);
    assert_eq!(points.label_column, "Campus");
    let roles = log.table.columns.iter().map(|column| <&str>::from(column.role));
    assert!(roles.eq(["ignored", "category", "feature", "ignored", "ignored", "label"]));

    let link = write_choices(&answers, &log.table);
    assert_eq!(link, "Campus:label,Passed:category,Sleep:ignored");
    assert_eq!(read(parse_choices(&link).unwrap()).0, points);
    assert!(read(parse_choices("Age:label").unwrap()).1.warnings[0].contains("“Age”"));
    assert_eq!(parse_choices("skip:0,Hours:lable"), Err("Hours:lable"));
}

#[test]
fn timestamps_keep_their_differences() {
    let times = table("time,y,label", |n| format!("{},0.{n},{}", 1_700_000_000 + n, n % 2));
    for reader in [points::read, points::read_plane] {
        let points = read(reader, &times).unwrap();
        assert_eq!(points.columns[0], "time − 1700000000");
        assert!(points.features.column(0).into_iter().eq((0..24_u8).map(f32::from)));
    }
    assert!(warnings(points::read, &times).contains("counted from 1700000000"));
}

#[test]
fn labels_that_look_the_same_are_the_same() {
    let table = "1,5,café\n2,4,cafe\u{301}\n3,3,Café\u{200b}\n4,2,café\n5,1,tea\n";
    assert_eq!(class_names(&read(points::read, table).unwrap()), ["café", "tea"]);
    let apart = read_answered(points::read, &[table.as_bytes()], &[("case", 0)]).0.unwrap();
    assert_eq!(class_names(&apart).len(), 3);
    assert_eq!(class_names(&read(points::read, "1,5,A\n2,4,a\n").unwrap()), ["A", "a"]);
}

#[test]
fn spare_columns_and_stray_cells_do_not_move_the_header() {
    let (texts, log) = read_answered(labelled::read, &[&input("texts-spare-columns.csv")], &[]);
    let texts = texts.unwrap();
    assert_eq!((texts.texts.len(), &*log.table.columns[0].name), (20, "v1"));
    assert_eq!(texts.classes.names, ["junk", "keep"]);
    assert_eq!(texts.texts[8], "bring the pens, the paper, the glue, and the tape");

    let counted = table("24,9,low,high", |n| format!("{}{}", format!("{n}.5,").repeat(9), n % 2));
    assert_eq!(read(points::read, counted).unwrap().features.rows(), 24);

    let noted = table("a,b,kind,,,,", |n| {
        format!("{n}.5,1,{},,,,{}", n % 2, if n == 0 { "see" } else { "" })
    });
    let points = read(points::read, noted).unwrap();
    assert_eq!((points.features.rows(), points.columns), (24, vec!["a".into(), "b".into()]));
}

#[test]
fn a_label_may_have_a_longer_name() {
    let texts = read(labelled::read, input("texts-label-suffix.csv")).unwrap();
    assert_eq!(texts.texts.len(), 30);
    assert_eq!(texts.classes.names, ["negative", "neutral", "positive"]);
}

#[test]
fn raters_may_be_numbered_or_uneven() {
    let ratings = |file: &[u8]| match read(word_list::read, file) {
        Ok(WordList::Similarity(pairs)) => pairs.iter().map(|it| it.rating).collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    assert_eq!(ratings(&input("pairs-ragged-raters.txt")), [8.5, 6.0, 1.0, 6.5]);
    assert_eq!(
        ratings(b"Word 1,Word 2,Human (mean),1,2,3\ncat,dog,7,6,7,8\ncar,sky,2,1,2,3\n"),
        [7.0, 2.0]
    );
    assert_eq!(ratings(b"a,b,rater1,rater2,mean\ncat,dog,6,8,7\ncar,sky,1,3,2\n"), [7.0, 2.0]);
}

#[test]
fn a_row_for_each_purchase_is_no_basket_and_baskets_keep_their_names() {
    let file = input("baskets-member-date-item.csv");
    let headless = file.splitn(2, |&byte| byte == b'\n').nth(1).unwrap();
    let titled = [b"Sales in March\n", &file[..]].concat();
    let wide = String::from_utf8(file.clone()).unwrap().replacen("41", "４１", 1);
    for file in [&file[..], headless, &titled, wide.as_bytes()] {
        let named = read(baskets::read_named, file).unwrap();
        assert_eq!(named.names, ["41", "57", "63"]);
        assert_eq!(named.baskets.items, ["tea", "honey", "lemons", "oats"]);
        assert_eq!(named.baskets.baskets, [vec![0, 1, 3], vec![0, 2], vec![1, 3]]);
    }
    let counted = "Item(s),Item 1,Item 2,Item 3\n3,tea,jam,oats\n1,tea,,\n3,jam,oats,figs\n";
    let items = read(baskets::read_named, counted).unwrap().baskets.items;
    assert_eq!(items, ["tea", "jam", "oats", "figs"]);
}

#[test]
fn baskets_that_were_stored_without_names_still_open() {
    let baskets = Baskets { items: vec!["tea".into()], baskets: vec![vec![0]] };
    assert_eq!(unpack::<NamedBaskets>(&pack(&baskets)).unwrap().name(0), "Basket 1");
    let named = NamedBaskets { baskets, names: vec!["Ana".into()] };
    assert_eq!(unpack::<NamedBaskets>(&pack(&named)).unwrap().name(0), "Ana");
}

#[test]
fn images_may_be_rows_of_a_table() {
    let file = String::from_utf8(input("images-label-pixels.csv")).unwrap();
    let rows: Vec<_> = file.lines().skip(1).map(|line| line.split_once(',').unwrap()).collect();
    let images = read(idx::read, &file).unwrap();
    assert_eq!(images.len(), 12);
    for (row, (label, pixels)) in rows.iter().enumerate() {
        assert_eq!(images.labels()[row].to_string(), *label);
        assert!(images.images()[row].iter().map(u8::to_string).eq(pixels.split(',')));
    }
    let label_last: String =
        rows.iter().map(|(label, pixels)| format!("{pixels},{label}\n")).collect();
    assert_eq!(read(idx::read, label_last), Ok(images));
    let noted: String =
        rows.iter().map(|(label, pixels)| format!("{label},{pixels},seen\n")).collect();
    assert_eq!(
        read(idx::read, format!("label,{}note\n{noted}", "p,".repeat(784))),
        read(idx::read, &file)
    );
    let bare: String = rows.iter().map(|(_, pixels)| format!("{pixels}\n")).collect();
    assert_refused(read(idx::read, bare), "no labels");
}

#[test]
fn images_sorted_by_label_may_have_it_at_either_end() {
    let pixels = format!("0,{}0", "9,".repeat(782));
    let labels = [vec![0; 600], vec![7]].concat();
    let first: String = labels.iter().map(|label| format!("{label},{pixels}\n")).collect();
    let last: String = labels.iter().map(|label| format!("{pixels},{label}\n")).collect();
    let images = read(idx::read, first).unwrap();
    assert_eq!(images.labels(), labels);
    assert!(read(idx::read, last) == Ok(images));
}
