//! Tables in the shapes that particular programs and people give them.

use formats::points::{self, Labels};
use formats::word_list::{self, WordList};
use formats::{baskets, documents, labelled};

use crate::{assert_refused, read, read_answered, warnings};

#[test]
fn each_programs_table_gives_the_same_points() {
    let tables = [
        "# x y label\n5.0e-01 2.0e+00 0.0e+00\n1.5e+00 3.0e+00 1.0e+00\n",
        "\"x\" \"y\" \"label\"\n\"1\" 0.5 2 \"a\"\n\"2\" 1.5 3 \"b\"\n",
        "\"\",\"x\",\"y\",\"kind\"\n\"1\",0.5,2,\"a\"\n\"2\",1.5,3,\"b\"\n",
        ",0,1,2\n0,0.5,2,0\n1,1.5,3,1\n",
        "0,1,2\n0.5,2,0\n1.5,3,1\n",
        "sep=;\nx;y;label\n0,5;2;a\n1,5;3;b\n",
        "Week 3,,\n,,\nx,y,label\n0.5,2,a\n1.5,3,b\n",
        "x,y,label\n0.5,2,a,\n1.5,3,b,\n",
        ",,,\n,x,y,label\n,0.5,2,a\n,1.5,3,b\n",
        "x,y,label\n\"0,5\",2,a\n\"1,5\",3,b\n",
        "0,5 2 a\n1,5  3 b\n",
        "label,y,x\na,2,0.5\nb,3,1.5\n",
        "| x | y | label |\n|---|---|---|\n| 0.5 | 2 | a |\n| 1.5 | 3 | b |\n",
        "```csv\nx,y,label\n0.5,2,a\n# a note\nx,y,label\n1.5,3,b\n```\n",
        "x,y,label\ncm,kg,\n0.5,2,a\n1.5,3,b\n",
        "Place,,Kind\nx,y,kind\n0.5,2,a\n1.5,3,b\n",
        "label,x,y\na,0.5,2\nb,1.5,3\nTotal,2,5\n",
        "x,y,kind,checked\n0.5,2,0,yes\n1.5,3,1,yes\n",
        "x1,x2,y,notes\n0.5,2,0,\n1.5,3,1,\n",
    ];
    for table in tables {
        let points =
            read(points::read_plane, table).unwrap_or_else(|error| panic!("{table}{error}"));
        assert_eq!(points.features.values(), [0.5, 2.0, 1.5, 3.0], "{table}");
        assert!(
            matches!(points.labels, Labels::Classes(classes) if classes.of_rows == [0, 1]),
            "{table}"
        );
    }
}

#[test]
fn a_broken_first_row_is_not_taken_for_a_title_or_a_header() {
    assert_refused(read(points::read, "0.5,2\n1.5,3,b\n2.5,4,a\n"), "line 1 has 2 values, not 3");
    assert_refused(read(points::read, "0.5,abc,a\n1.5,3,b\n2.5,4,a\n"), "line 1, column 2");
}

#[test]
fn lines_are_counted_through_blank_rows_and_quoted_line_breaks() {
    assert_refused(
        read(labelled::read, "text,label\r\n\r\n\"a\r\nb\",pos\r\nc, d,neg\r\ne,neg"),
        "line 5 has 3",
    );
}

#[test]
fn incomplete_rows_are_skipped_unless_an_error_is_wanted() {
    let table = "x,y,label\n1,2,a\n3,NA,b\n5,6,b\n";
    let strict = read_answered(points::read, &[table.as_bytes()], &[("skip", 0)]).0;
    assert_refused(strict, "line 3, column “y”: the value is missing");
    let (points, log) = read_answered(points::read, &[table.as_bytes()], &[]);
    assert_eq!(points.unwrap().features.rows(), 2);
    assert_eq!(log.warnings, ["Skipped 1 incomplete row (line 3)."]);
}

#[test]
fn an_unclear_comma_is_told_and_can_be_overruled() {
    let table = "x\ty\tlabel\n1,250\t2\ta\n";
    assert!(warnings(points::read, table).contains("read as 1.25"));
    let points = read_answered(points::read, &[table.as_bytes()], &[("comma", 0)]).0.unwrap();
    assert_eq!(points.features.values(), [1250.0, 2.0]);
    assert_refused(read(points::read, "0,5;1;a\n0,7;1;a\n0.5;2;b\n"), "line 3");
}

#[test]
fn other_columns_can_be_chosen() {
    let table = "id,a,b,c,species\n7,1,2,3,setosa\n8,4,5,6,virginica\n";
    assert_eq!(
        warnings(points::read_plane, table),
        "Not used as a feature: column “c”, column “id”."
    );
    let points =
        read_answered(points::read_plane, &[table.as_bytes()], &[("y-column", 3)]).0.unwrap();
    assert_eq!(points.columns, ["a", "c"]);
}

#[test]
fn labels_are_classes_by_value_or_else_targets() {
    let labels = |table| read(points::read, table).unwrap().labels;
    assert!(
        matches!(labels("5,1,+1\n4,2,-1\n3,3,1.0\n2,3,10\n9,3,2\n"), Labels::Classes(it) if it.names == ["-1", "1", "2", "10"])
    );
    assert_eq!(labels("5,1,0.5\n4,2,0.25\n3,3,2\n"), Labels::Numbers(vec![0.5, 0.25, 2.0]));
    assert!(
        warnings(points::read, "1,1,café\n2,2,Cafe\u{301}.\n").contains("count as two classes")
    );
}

#[test]
fn labelled_texts_come_in_several_shapes() {
    let tables = [
        "review,sentiment\n\"\"\"Good\"\" film, this\",pos\nA 12\" bore,neg\n",
        "pos\t\"Good\" film, this\nneg\tA 12\" bore\n",
        "__label__pos \"Good\" film, this\n__label__neg A 12\" bore\n",
        "id;body;stars\n1;\"Good\" film, this;5\n2;A 12\" bore;1\n",
    ];
    for table in tables {
        let read = read(labelled::read, table).unwrap();
        assert_eq!(read.texts, ["\"Good\" film, this", "A 12\" bore"], "{table}");
        assert_eq!(read.classes.of_rows, [1, 0], "{table}");
    }
    assert_eq!(read(labelled::read, "\"Good\t1\nfine\t1\nbad\"\t0\n").unwrap().texts.len(), 3);
    assert_eq!(read(labelled::read, "#great day,1\nbad day,0\n").unwrap().texts.len(), 2);
}

#[test]
fn a_fasttext_line_has_one_label_and_a_text() {
    for (line, cause) in [("dull film", "must start"), ("__label__a __label__b c", "only one")] {
        let error = read(labelled::read, format!("__label__a fine\n\n{line}\n")).unwrap_err();
        assert!(error.contains("line 3") && error.contains(cause), "{error}");
    }
}

#[test]
fn only_a_last_row_is_a_total_and_it_can_be_kept() {
    let table = "kind,x,y\na,1,2\ntotal,3,4\na,5,6\nTotal,9,12\n";
    assert_eq!(warnings(points::read, table), "Skipped a row of totals (line 5).");
    let rows = |answers| read_answered(points::read, &[table.as_bytes()], answers).0.unwrap();
    assert_eq!([&[][..], &[("total", 0)]].map(|answers| rows(answers).features.rows()), [3, 4]);
}

#[test]
fn a_column_that_is_left_out_is_named() {
    let table = "id,text,stars,label\n7,fine film,5,pos\n8,dull film,1,neg\n";
    assert_eq!(warnings(labelled::read, table), "Not used: column “stars”.");
}

#[test]
fn a_selection_is_a_column_or_a_list() {
    for file in ["cat\ndog\n", "Word\ncat\ndog\n", "cat, dog", "Pets\nx,Word\n0.5,cat\n1,dog\n"] {
        assert_eq!(read(formats::selection::read, file).unwrap(), ["cat", "dog"], "{file}");
    }
}

#[test]
fn baskets_are_pairs_or_lines() {
    let tables = [
        "7,tea\n9,jam\n7,oat milk\n7,jam\n",
        "tea,jam,oat milk\njam\n",
        "Date,Transaction,Item\nMon,7,tea\nMon,9,jam\nMon,7,oat milk\nTue,7,jam\n",
    ];
    for table in tables {
        let read = read(baskets::read_named, table).unwrap().baskets;
        assert_eq!(read.items, ["tea", "jam", "oat milk"], "{table}");
        assert_eq!(read.baskets, [vec![0, 1, 2], vec![1]], "{table}");
    }
}

#[test]
fn simlex_has_its_rating_after_the_part_of_speech() {
    let list =
        read(word_list::read, "word1\tword2\tPOS\tSimLex999\tconc\nOld\tnew\tA\t1.58\t2.72\n");
    let Ok(WordList::Similarity(pairs)) = list else { panic!("{list:?}") };
    assert_eq!((pairs.len(), &*pairs[0].words[0], pairs[0].rating), (1, "old", 1.58));
    assert_refused(
        read(word_list::read, "a1 b1 c1 d1\nman king woman\n"),
        "line 2: an analogy has 4 words, not 3",
    );
}

#[test]
fn one_file_is_cut_into_lines_or_paragraphs() {
    let cut =
        |unit| read_answered(documents::read, &[b"a\nb\n\nc"], &[("unit", unit)]).0.unwrap().0;
    assert_eq!([0, 1, 2].map(|unit| cut(unit).len()), [3, 2, 1]);
    assert_eq!((&*cut(1)[0].text, &*cut(1)[1].name), ("a b", "Line 4"));
}
