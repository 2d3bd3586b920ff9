//! Round values along an axis.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use super::Axis;
use super::figure::Ticks;
use crate::numbers;

const PIXELS_APART: f32 = 42.0;

/// Each tick's place in `window`, and its text.
pub fn along(axis: &Axis, window: [f32; 2], pixels: f32) -> Vec<(f32, String)> {
    let (low, high) = (window[0].min(window[1]), window[0].max(window[1]));
    let most = (pixels / PIXELS_APART).clamp(4.0, 9.0) as usize;
    let text = |value: f64| match axis.ticks {
        Ticks::Percent => format!("{}%", numbers::significant(100.0 * value, 5)),
        _ => numbers::significant(value, 5),
    };
    let ticks: Vec<(f32, String)> = match &axis.ticks {
        Ticks::None => Vec::new(),
        Ticks::Names(names) => {
            (0..).map(|place: u16| f32::from(place)).zip(names.iter().cloned()).collect()
        }
        _ if axis.log => logarithmic(low, high, most)
            .into_iter()
            .map(|value| (value.log10() as f32, text(value)))
            .collect(),
        ticks => {
            let values = round(low.into(), high.into(), most).into_iter();
            values
                .filter(|value| *ticks != Ticks::Whole || value.fract() == 0.0)
                .map(|value| (value as f32, text(value)))
                .collect()
        }
    };
    let slack = 1e-4 * (high - low);
    ticks.into_iter().filter(|(place, _)| (low - slack..=high + slack).contains(place)).collect()
}

fn round(low: f64, high: f64, most: usize) -> Vec<f64> {
    let span = high - low;
    if !(span.is_finite() && span > 0.0) {
        return Vec::new();
    }
    // plotters works to a fixed precision, so it is given a range of about 10.
    let unit = 10_f64.powf(span.log10().floor() - 1.0);
    let ticks = RangedCoordf64::from(low / unit - 1e-3..high / unit + 1e-3).key_points(most);
    ticks
        .into_iter()
        .map(|tick| (tick * 1e3).round() / 1e3)
        .map(|tick| if unit < 1.0 { tick / (1.0 / unit).round() } else { tick * unit })
        .collect()
}

fn logarithmic(low: f32, high: f32, most: usize) -> Vec<f64> {
    let decades = high - low;
    if decades < 0.8 {
        return round(10_f64.powf(low.into()), 10_f64.powf(high.into()), most);
    }
    let multiples: &[f64] =
        if decades < 2.0 || 3.0 * decades <= most as f32 + 1.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let stride = (decades / most as f32).ceil() as i32;
    let powers = (low.floor().max(-40.0) as i32..=high.ceil().min(40.0) as i32)
        .filter(|power| power % stride == 0);
    powers
        .flat_map(|power| multiples.iter().map(move |multiple| multiple * 10_f64.powi(power)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(axis: Axis, window: [f32; 2]) -> Vec<String> {
        along(&axis, window, 260.0).into_iter().map(|(_, text)| text).collect()
    }

    #[test]
    fn ticks_are_round_at_any_scale() {
        assert_eq!(texts(Axis::new(""), [-0.5, 1.5]), ["−0.5", "0", "0.5", "1", "1.5"]);
        assert_eq!(texts(Axis::new("").whole(), [0.0, 2.0]), ["0", "1", "2"]);
        assert_eq!(texts(Axis::new(""), [0.0, 2e-20]), ["0", "5e−21", "1e−20", "1.5e−20", "2e−20"]);
        assert_eq!(texts(Axis::new("").log(), [-3.2, 0.1]), ["0.001", "0.01", "0.1", "1"]);
    }
}
