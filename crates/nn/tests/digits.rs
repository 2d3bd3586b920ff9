//! Preparing drawings and photos, and explaining a network's answer.

use linalg::{Matrix, Random, vector};
use nn::digits::*;
use nn::{Activation, Network, Output};

fn distance_to_segment(p: Point, a: Point, b: Point) -> f32 {
    let at = |t: f32| (p[0] - a[0] - t * (b[0] - a[0])).hypot(p[1] - a[1] - t * (b[1] - a[1]));
    (0..=200).map(|step| at(step as f32 / 200.0)).fold(f32::MAX, f32::min)
}

fn drawings() -> impl Iterator<Item = Sketch> {
    let (handwriting, mut random) = (Handwriting::default(), Random::new(3));
    (0..10).cycle().map(move |digit| handwriting.on_pad(digit, &mut random))
}

#[test]
fn a_pixel_has_ink_by_its_distance_from_the_stroke() {
    // It runs into two edges of the pad.
    let stroke = vec![[0.0, 0.3], [0.6, 0.1], [0.45, 1.0]];
    let way = Preparation { pen: true, ..Preparation::NONE };
    let image = Sketch { strokes: vec![stroke.clone()] }.render(way);
    for (i, ink) in image.into_iter().enumerate() {
        let centre = [i % SIDE, i / SIDE].map(|pixel| (pixel as f32 + 0.5) / SIDE as f32);
        let distances = stroke.windows(2).map(|ends| distance_to_segment(centre, ends[0], ends[1]));
        let distance = SIDE as f32 * distances.fold(f32::MAX, f32::min);
        assert!((ink - (1.7 - distance).clamp(0.0, 1.0)).abs() < 0.01, "pixel {i}");
    }
}

#[test]
fn size_and_position_on_the_pad_do_not_matter() {
    for sketch in drawings().take(30) {
        let small = sketch.clone().placed(0.1, [0.9, 0.08]).render(Preparation::FULL);
        let large = sketch.placed(0.9, [0.5, 0.5]).render(Preparation::FULL);
        assert!(vector::squared_distance(&small, &large) < 1e-3);
    }
}

#[test]
fn a_prepared_drawing_is_20_pixels_long_with_its_mass_in_the_middle() {
    for image in drawings().take(30).map(|sketch| sketch.render(Preparation::FULL)) {
        let axes: [fn(usize) -> usize; 2] = [|i| i % SIDE, |i| i / SIDE];
        let lengths = axes.map(|axis| {
            let moment: f32 = (0..PIXELS).map(|i| image[i] * axis(i) as f32).sum();
            assert!((moment / image.iter().sum::<f32>() - 14.0).abs() < 0.2);
            let inked = || (0..PIXELS).filter(|&i| image[i] > 0.5).map(axis);
            inked().max().unwrap() + 1 - inked().min().unwrap()
        });
        assert!((19..=21).contains(&lengths[0].max(lengths[1])), "{lengths:?}");
    }
}

#[test]
fn a_blank_pad_is_blank_and_a_tap_is_a_dot() {
    let ink = |strokes| Sketch { strokes }.render(Preparation::FULL).iter().sum::<f32>();
    assert_eq!([ink(vec![]), ink(vec![vec![]])], [0.0, 0.0]);
    assert!((ink(vec![vec![[0.1, 0.9]]]) - std::f32::consts::PI * 1.2 * 1.2).abs() < 0.5);
}

fn smooth_network() -> Network {
    Network::random(PIXELS, &[(24, Activation::Tanh)], 10, Output::Softmax, &mut Random::new(2))
}

#[test]
fn evidence_matches_finite_differences_and_adds_up() {
    let (network, input) = (smooth_network(), drawings().next().unwrap().render(Preparation::FULL));
    let log_odds = |input: Input| {
        let p = network.predict(&Matrix::from_rows([input]))[(0, 4)];
        (p / (1.0 - p)).ln()
    };
    let evidence = Evidence::of(&network, &input, 4);
    let change = log_odds(input) - log_odds([0.0; PIXELS]);
    assert!((evidence.log_odds - evidence.blank_log_odds - change).abs() < 1e-4);
    assert!((evidence.credit.iter().sum::<f32>() - change).abs() < 1e-3);
    for pixel in (0..PIXELS).step_by(37) {
        let nudged =
            |by: f32| log_odds(std::array::from_fn(|i| input[i] + by * f32::from(i == pixel)));
        assert!((evidence.slope[pixel] - (nudged(0.05) - nudged(-0.05)) / 0.1).abs() < 1e-3);
    }
}

#[test]
fn an_evaluation_agrees_with_one_prediction_at_a_time() {
    let (network, mut images) = (smooth_network(), Images::default());
    let mut confusion = vec![vec![0; 10]; 10];
    for (sketch, label) in drawings().zip((0..10).cycle()).take(263) {
        let image = to_image(&sketch.render(Preparation::FULL));
        let input = image.map(|grey| f32::from(grey) / 255.0);
        let guess = vector::argmax(network.predict(&Matrix::from_rows([input])).values());
        confusion[usize::from(label)][guess] += 1;
        images.push(&image, label);
    }
    assert_eq!(Evaluation::of(&network, &images).confusion(), confusion);
}

#[test]
fn extracted_and_remaining_images_keep_their_labels() {
    let mut images = Images::default();
    (0..7).for_each(|label| images.push(&[label; PIXELS], label));
    let extracted = images.extract(|index| index % 3 == 1);
    assert_eq!((images.labels(), extracted.labels()), (&[0, 2, 3, 5, 6][..], &[1, 4][..]));
    for set in [images.sample(3), images, extracted] {
        assert!(
            set.images().iter().zip(set.labels()).all(|(image, &label)| *image == [label; PIXELS])
        );
    }
}

/// On unevenly lit, grainy paper with a speck in one corner.
fn photograph(sketch: &Sketch, pen: f32, random: &mut Random) -> Matrix {
    const SIZE: usize = 160;
    let mut ink = Matrix::zeros(SIZE, SIZE);
    let mut dab = |[x, y]: Point, radius: f32| {
        let near = |at: f32| (at - radius) as usize..SIZE.min((at + radius) as usize + 1);
        for (row, column) in near(y).flat_map(|row| near(x).map(move |column| (row, column))) {
            if (column as f32 - x).hypot(row as f32 - y) <= radius {
                ink[(row, column)] = 0.35;
            }
        }
    };
    dab([5.0, 150.0], 1.0);
    for ends in sketch.strokes.iter().flat_map(|stroke| stroke.windows(2)) {
        for t in (0..=40).map(|step| step as f32 / 40.0) {
            dab(
                [0, 1].map(|i| SIZE as f32 * (ends[0][i] + t * (ends[1][i] - ends[0][i]))),
                pen / 2.0,
            );
        }
    }
    Matrix::from_fn(SIZE, SIZE, |row, column| {
        0.9 - 0.35 * column as f32 / SIZE as f32 + random.between(-0.02, 0.02) - ink[(row, column)]
    })
}

#[test]
fn a_photo_of_a_drawing_is_traced_back_to_it_in_either_polarity() {
    let mut random = Random::new(1);
    for (sketch, pen) in drawings().zip([2.5, 6.0, 11.0].into_iter().cycle()).take(30) {
        let sketch = sketch.placed(0.7, [0.55, 0.5]);
        let dark = photograph(&sketch, pen, &mut random);
        let light =
            Matrix::from_fn(dark.rows(), dark.columns(), |row, column| 1.0 - dark[(row, column)]);
        for photo in [dark, light] {
            let traced = trace(&photo).unwrap().render(Preparation::FULL);
            let likeness = vector::cosine(&traced, &sketch.render(Preparation::FULL));
            assert!(likeness > 0.9, "{likeness} with a pen of {pen}");
        }
    }
}

#[test]
fn a_picture_without_one_digit_is_refused() {
    let mut random = Random::new(1);
    for (rows, columns) in [(0, 0), (1, 1), (1, 256), (256, 1), (90, 120)] {
        assert_eq!(trace(&Matrix::from_fn(rows, columns, |_, _| 0.8)), Err(NoDigit::Faint));
    }
    assert_eq!(trace(&Matrix::from_fn(200, 200, |_, _| random.uniform())), Err(NoDigit::Busy));
}
