//! The pictures of a search.

use crate::view::chart::{self, dots, principal};
use ui::plots::{Axis, Dot, Figure, Heat, Ink, Mark, Shade, Shape};

use crate::Search;

const INPUT: Ink = Ink::Series(1);
const RESULT: Ink = Ink::Series(0);
const SUM: Ink = Ink::Series(3);

fn inputs(search: &Search) -> Mark {
    dots(&search.chart, 0..search.inputs.len())
        .ink(INPUT)
        .shape(Shape::Square)
        .size(6.0)
        .named("Your words")
}

fn sum(search: &Search) -> Option<Mark> {
    let dot = Dot::labelled(search.target?, "the sum").note(&search.reading);
    Some(Mark::dots([dot]).ink(SUM).shape(Shape::Diamond).size(6.0).named("Sum"))
}

fn others(search: &Search) -> std::ops::Range<usize> {
    search.inputs.len()..search.chart.words.len()
}

pub fn neighbourhood(search: &Search) -> Figure {
    let words = &search.chart.words;
    let centre = search.target.unwrap_or(words[0].at);
    let lines = Mark::paths(words[others(search)].iter().map(|word| vec![centre, word.at]));
    principal("A flat view of the neighbours")
        .with_all([lines.ink(RESULT).alpha(0.22), inputs(search)])
        .with_all(sum(search))
        .with(dots(&search.chart, others(search)).ink(RESULT).size(4.5).named("Neighbours"))
}

pub fn parallelogram(search: &Search) -> Figure {
    let [a, b, c] = [0, 1, 2].map(|place| &search.chart.words[place]);
    let target = search.target.unwrap_or_default();
    let offset = format!("{} − {}", c.word, a.word);
    let arrow = |from, to| chart::arrow(from, to).size(2.5).named(&offset);
    let sides = Mark::paths([vec![a.at, b.at], vec![c.at, target]]).faint();
    let best = search.results.first().map(|best| &best.word);
    let (best, rest): (Vec<_>, Vec<_>) =
        others(search).partition(|&place| Some(&search.chart.words[place].word) == best);
    let miss = Mark::paths(best.iter().map(|&place| vec![target, search.chart.words[place].at]));
    let axes = [format!("From {} to {}", a.word, c.word), format!("Towards {}", b.word)];
    let [x, y] = axes.map(Axis::new);
    Figure::new("The same step, taken twice", x, y)
        .equal()
        .with_all([Mark::area([a.at, b.at, target, c.at]).ink(Ink::Accent).alpha(0.07), sides])
        .with_all([
            miss.ink(RESULT).faint(),
            arrow(a.at, c.at),
            arrow(b.at, target),
            inputs(search),
        ])
        .with_all(sum(search))
        .with_all(
            (!best.is_empty())
                .then(|| dots(&search.chart, best).ink(RESULT).size(6.0).named("Nearest")),
        )
        .with(dots(&search.chart, rest).ink(RESULT).size(3.5).faint().named("Others"))
}

pub fn strips(search: &Search) -> Figure {
    let (values, names) = (search.strips.clone(), search.strip_names.iter().rev());
    let reach = values.values().iter().fold(1e-30, |most, x| x.abs().max(most));
    let x = [0.5, values.columns() as f32 + 0.5];
    let y = [-0.5, values.rows() as f32 - 0.5];
    let gaps =
        (1..values.rows()).map(|row| Mark::horizontal(row as f32 - 0.5).ink(Ink::Paper).size(3.0));
    let heat = Heat { values, x, y, shade: Shade::Signed(-reach, reach), smooth: false };
    let across = Axis::new("Coordinate").whole().range(x[0], x[1]);
    Figure::new("The vectors themselves", across, Axis::new("").names(names))
        .with(Mark::heat(heat).named("Value"))
        .with_all(gaps)
}
