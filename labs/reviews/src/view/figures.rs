//! The plots of a trained classifier.

use embed::sentiment::{MapWord, TrainingHistory};
use nn::Score;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark};
use ui::widgets::Veil;

const BARS_A_SIDE: usize = 9;
/// The map names this many words of each kind. The others give their names on hover.
const NAMED: usize = 16;
/// A word leans to a class when it is 1.5 times as common there as in the other.
const LEANS: f32 = 0.2;

pub fn weights(strongest: &[Vec<(String, f32)>; 2], classes: &[String; 2], veil: &Veil) -> Figure {
    let [negative, positive] = strongest.each_ref().map(|terms| terms.iter().take(BARS_A_SIDE));
    let terms: Vec<_> = positive.chain(negative.rev()).collect();
    let bars = |y: usize| {
        let ends = terms.iter().enumerate().map(|(place, (_, weight))| [*weight, place as f32]);
        let own = ends.filter(|end| usize::from(end[0] > 0.0) == y);
        Mark::sideways_bars(own, 0.7).class(y).named(format!("Towards {}", classes[y]))
    };
    let (title, names) = match terms.len() {
        0 => ("Every weight is 0", Axis::new("Term").without_ticks()),
        _ => (
            "The strongest weights",
            Axis::new("Term").names(terms.iter().map(|t| veil.over(&t.0))).reversed(),
        ),
    };
    Figure::new(title, Axis::new("Weight").with_zero(), names).with_all([bars(0), bars(1)])
}

fn curves(title: &str, y: Axis, history: &TrainingHistory, read: fn(Score) -> f32) -> Figure {
    let points = history.curve.iter();
    let training = points.clone().map(|point| [point.epoch, read(point.training)]);
    let validation = points.map(|point| [point.epoch, read(point.validation)]);
    let kept = history.curve[history.kept];
    Figure::new(title, Axis::new("Epoch").range(0.0, history.epochs as f32), y).with_all([
        Mark::line(training).training().named("Training"),
        Mark::line(validation).held_out().named("Validation"),
        Mark::dots([[kept.epoch, read(kept.validation)]]).ink(Ink::Text).named("Weights kept"),
    ])
}

pub fn losses(history: &TrainingHistory) -> Figure {
    curves("Loss", Axis::new("Mean loss").with_zero(), history, |score| score.loss)
}

pub fn accuracies(history: &TrainingHistory) -> Figure {
    let axis = Axis::new("Accuracy").percent().including(0.5).including(1.0);
    curves("Accuracy", axis, history, |score| score.accuracy)
}

pub fn map(history: &TrainingHistory, classes: &[String; 2], veil: &Veil) -> Figure {
    let dots = |belongs: fn(f32) -> bool| {
        let dot = |(rank, word): (usize, &MapWord)| {
            let shown = veil.over(&word.word);
            let note = format!("{shown}: leaning {}", numbers::fixed(word.leaning, 2));
            Dot::labelled(word.at, if rank < NAMED { shown.as_str() } else { "" }).note(note)
        };
        Mark::dots(history.map.iter().filter(|word| belongs(word.leaning)).enumerate().map(dot))
            .size(3.0)
            .alpha(0.85)
    };
    let [x, y] = ["The direction in which the vectors differ most", "The second such direction"]
        .map(Axis::new);
    Figure::new("The word vectors", x, y).with_all([
        dots(|leaning| leaning <= -LEANS).class(0).named(format!("Commoner in {}", classes[0])),
        dots(|leaning| leaning >= LEANS).class(1).named(format!("Commoner in {}", classes[1])),
        dots(|leaning| leaning.abs() < LEANS).class(2).ink(Ink::Muted).named("Common to both"),
    ])
}
