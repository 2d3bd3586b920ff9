//! The order of a network's layers. A safetensors file does not keep it, so it must follow from the
//! layers' shapes and from the numbers in their names.

/// More would not help a student to choose.
const MOST_ORDERS: usize = 24;
/// The search stops after this many tries, as 20 square layers have too many orders to list.
const MOST_TRIES: usize = 10_000;

const EARLY: &[&str] = &["in", "first", "enc", "features"];
const LATE: &[&str] = &["out", "last", "final", "head", "dec", "classifier", "predict", "logits"];

pub(super) struct LayerShape<'a> {
    pub name: &'a str,
    pub inputs: usize,
    pub units: usize,
}

impl LayerShape<'_> {
    /// Its name without the numbers. Layers that share it run in the order of their numbers.
    fn family(&self) -> String {
        self.name.replace(|letter: char| letter.is_ascii_digit(), "")
    }

    /// `input` is likely before `hidden`, `2` before `10`, and `fc1` before `out`.
    pub fn likely_place(&self) -> impl Ord + use<> {
        let name = self.name.to_lowercase();
        let has = |starts: &[&str]| {
            name.split(['.', '_']).any(|word| starts.iter().any(|start| word.starts_with(start)))
        };
        let numbers = name.split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u64> = numbers.filter_map(|digits| digits.parse().ok()).collect();
        (has(LATE), !has(EARLY), numbers.is_empty(), numbers, name.clone())
    }
}

/// The orders in which each layer takes what the one before gives, likeliest first. `layers` must
/// be sorted by [`LayerShape::likely_place`].
pub(super) fn fitting_orders(layers: &[LayerShape]) -> Vec<Vec<usize>> {
    let families: Vec<_> = layers.iter().map(LayerShape::family).collect();
    let before = |layer: usize| (0..layer).rfind(|&other| families[other] == families[layer]);
    let must_follow = (0..layers.len()).map(before).collect();
    let mut search = Search { layers, must_follow, order: Vec::new(), found: Vec::new(), tries: 0 };
    search.extend();
    search.found
}

struct Search<'a> {
    layers: &'a [LayerShape<'a>],
    /// For each layer, the one before it in its family.
    must_follow: Vec<Option<usize>>,
    order: Vec<usize>,
    found: Vec<Vec<usize>>,
    tries: usize,
}

impl Search<'_> {
    fn extend(&mut self) {
        if self.order.len() == self.layers.len() {
            return self.found.push(self.order.clone());
        }
        let given = self.order.last().map(|&last| self.layers[last].units);
        for (next, layer) in self.layers.iter().enumerate() {
            let fits = given.is_none_or(|units| units == layer.inputs)
                && !self.order.contains(&next)
                && self.must_follow[next].is_none_or(|before| self.order.contains(&before));
            if fits && self.found.len() < MOST_ORDERS && self.tries < MOST_TRIES {
                self.tries += 1;
                self.order.push(next);
                self.extend();
                self.order.pop();
            }
        }
    }
}
