//! Generated handwriting: a random [form](super::forms) of a digit, in a random hand.
//!
//! The hand moves each point of the form a little, bends the whole, and slants it. The pen then
//! follows a Catmull–Rom curve through the points.

use linalg::Random;

use super::forms::FORMS;
use super::{Input, Point, Preparation, Sketch};

/// Straight pieces between two points of a form. At 20×20 more would not show.
const PIECES: usize = 3;

#[derive(Clone, Copy)]
enum Move {
    Through(Point),
    Corner,
    Lift,
}

/// For each part, its alternatives.
type Form = Vec<Vec<Vec<Move>>>;

pub struct Handwriting {
    forms: [Vec<Form>; 10],
}

impl Default for Handwriting {
    fn default() -> Self {
        let part = |part: &&[&str]| part.iter().map(|route| parse(route)).collect();
        let form = |form: &super::forms::Form| form.iter().map(part).collect();
        Self { forms: FORMS.map(|forms| forms.iter().map(form).collect()) }
    }
}

fn parse(route: &str) -> Vec<Move> {
    let coordinate = |text: &str| f32::from(text.parse::<i8>().expect("a form's coordinate"));
    let parse = |word: &str| match word.split_once(',') {
        Some((x, y)) => Move::Through([coordinate(x) / 100.0, coordinate(y) / 100.0]),
        None if word == "/" => Move::Corner,
        None => Move::Lift,
    };
    route.split_whitespace().map(parse).collect()
}

impl Handwriting {
    /// A digit from 0 to 9 at any size, anywhere on the pad, as someone might draw it.
    pub fn on_pad(&self, digit: usize, random: &mut Random) -> Sketch {
        let size = random.between(0.3, 0.85);
        let room = (0.95 - size) / 2.0;
        let middle = [0, 1].map(|_| 0.5 + random.between(-room, room));
        self.write(digit, random).placed(size, middle)
    }

    /// A digit prepared like MNIST's, with a pen of any width.
    pub fn input(&self, digit: usize, random: &mut Random) -> Input {
        self.write(digit, random).render_with_pen(Preparation::FULL, random.between(1.8, 3.0))
    }

    /// A digit about 1 high.
    pub fn write(&self, digit: usize, random: &mut Random) -> Sketch {
        let forms = &self.forms[digit];
        let form = &forms[random.below(forms.len())];
        let hand = Hand::random(random);
        let (mut strokes, mut knots) = (Vec::new(), Vec::new());
        let mut drift = [0.0; 2];
        for part in form {
            for &step in &part[random.below(part.len())] {
                match step {
                    Move::Through(point) => {
                        // Errors carry over from point to point, so the line wanders but stays smooth.
                        drift = drift.map(|drift| 0.6 * drift + hand.tremor * bell(random));
                        knots.push(hand.bend([point[0] + drift[0], point[1] + drift[1]]));
                    }
                    // A curve through the same point twice stops there, and so can turn sharply.
                    Move::Corner => knots.extend(knots.last().copied()),
                    Move::Lift => {
                        strokes.push(stroke(std::mem::take(&mut knots), random));
                        drift = [0, 1].map(|_| 0.04 * bell(random));
                    }
                }
            }
        }
        strokes.push(stroke(knots, random));
        Sketch { strokes }
    }
}

/// Nearly a standard normal, but cheaper, and never beyond ±2.45.
fn bell(random: &mut Random) -> f32 {
    (random.uniform() - random.uniform()) * 2.45
}

/// One writer's habits.
struct Hand {
    tremor: f32,
    width: f32,
    slant: f32,
    tilt: f32,
    /// Moves the waist up or down.
    waist: f32,
    /// Makes the top wider than the bottom, or narrower.
    taper: f32,
    /// Bows upright lines, then level ones.
    bow: [f32; 2],
}

impl Hand {
    fn random(random: &mut Random) -> Self {
        Self {
            tremor: random.between(0.01, 0.04),
            width: linalg::math::exp(0.06 + 0.23 * bell(random)),
            slant: 0.08 + 0.19 * bell(random),
            tilt: 0.03 + 0.11 * bell(random),
            waist: 0.2 * bell(random),
            taper: 0.25 * bell(random),
            bow: [0.2 * bell(random), 0.2 * bell(random)],
        }
    }

    fn bend(&self, [x, y]: Point) -> Point {
        let (x, y) = (x - 0.32, y - 0.5);
        let middling = 0.25 - y * y;
        let across = self.width * x * (1.0 + self.taper * y) + self.bow[0] * middling;
        let down = y + self.waist * middling + self.bow[1] * x * x;
        [across - self.slant * down, down - self.tilt * across]
    }
}

fn stroke(mut knots: Vec<Point>, random: &mut Random) -> Vec<Point> {
    // Each end stops short or runs on, and sometimes flicks as the pen lands or leaves.
    for _end in 0..2 {
        knots.reverse();
        if let [.., before, last] = &mut knots[..] {
            let overshoot = 0.2 * bell(random);
            *last = [0, 1].map(|axis| last[axis] + overshoot * (last[axis] - before[axis]));
            let last = *last;
            if random.chance(0.12) {
                knots.extend([last, last.map(|at| at + 0.05 * bell(random))]);
            }
        }
    }
    catmull_rom(&knots)
}

/// Between `b` and `c`, a cubic whose tangents are `(c − a) / 2` and `(d − b) / 2`.
fn catmull_rom(knots: &[Point]) -> Vec<Point> {
    let mut curve = Vec::with_capacity(PIECES * knots.len());
    curve.extend(knots.first());
    for i in 1..knots.len() {
        let (b, c) = (knots[i - 1], knots[i]);
        let (a, d) = (knots[i.saturating_sub(2)], *knots.get(i + 1).unwrap_or(&c));
        for piece in (1..=PIECES).filter(|_| b != c) {
            let t = piece as f32 / PIECES as f32;
            curve.push([0, 1].map(|axis| {
                let [a, b, c, d] = [a, b, c, d].map(|knot| knot[axis]);
                let (square, cube) = (2.0 * a - 5.0 * b + 4.0 * c - d, 3.0 * (b - c) + d - a);
                b + 0.5 * t * (c - a + t * (square + t * cube))
            }));
        }
    }
    curve
}
