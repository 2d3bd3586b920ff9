//! The active classes, and what merging each two of them would lose.
//!
//! With `n(a, b)` the times that class `a` comes just before class `b`, `l` and `r` the times that a
//! class is the left and the right word of any pair, and `N` all pairs, the mutual information is
//! (in nats here, and in bits once it is divided by `ln 2`)
//!
//! ```text
//! I = Σ n(a, b) / N · ln( N n(a, b) / (l(a) r(b)) )
//! N·I = Σ f(n(a, b)) − Σ row(a) ln l(a) − Σ column(b) ln r(b) + a constant,      f(x) = x ln x
//! ```
//!
//! Merging `i` and `j` pools their cells against each third class `k`, which takes
//! `f(x) + f(y) − f(x + y)` from the first sum. That is kept for every pair, and corrected as each `k`
//! comes or goes, so a merge among `K` classes costs `K²` and not `K³`.

use text::WordId;

/// Counts below this have `x ln x` in a table.
const TABULATED: u32 = 1 << 15;

#[derive(Clone, Debug)]
pub struct Class {
    /// Its commonest word.
    pub name: WordId,
    /// `l` and `r`. They count pairs with words that are not active yet, too.
    pub totals: [u32; 2],
}

#[derive(Clone, Copy, Default)]
struct Pair {
    /// What pooling the two classes' cells takes from `Σ f`.
    pooling: f64,
    /// `ln l` and `ln r` of the merged class.
    log_totals: [f64; 2],
}

/// Classes live in slots, so that a merge moves nothing.
pub struct Active {
    pub slots: Vec<Option<Class>>,
    /// `n(a, b)`, by slots.
    counts: Vec<Vec<u32>>,
    /// Each slot's row and column sum, over the active classes.
    sums: Vec<[u32; 2]>,
    /// `pairs[i][j]`, with `j < i`.
    pairs: Vec<Vec<Pair>>,
    x_ln_x: Vec<f64>,
}

/// A total of 0 only ever multiplies its logarithm by 0.
fn ln(count: u32) -> f64 {
    libm::log(f64::from(count.max(1)))
}

impl Active {
    pub fn new(slots: usize) -> Self {
        Self {
            slots: vec![None; slots],
            counts: vec![vec![0; slots]; slots],
            sums: vec![[0; 2]; slots],
            pairs: (0..slots).map(|i| vec![Pair::default(); i]).collect(),
            x_ln_x: (0..TABULATED).map(|x| f64::from(x) * ln(x)).collect(),
        }
    }

    pub fn classes(&self) -> impl Iterator<Item = (usize, &Class)> {
        self.slots.iter().enumerate().filter_map(|(slot, class)| Some((slot, class.as_ref()?)))
    }

    pub fn count(&self, left: usize, right: usize) -> u32 {
        self.counts[left][right]
    }

    /// Adds to `n(left, right)`, where one of the two is about to be [inserted](Self::insert).
    pub fn observe(&mut self, left: usize, right: usize) {
        self.counts[left][right] += 1;
    }

    /// The two slots whose merging loses least, and `N` times that loss.
    pub fn cheapest_merge(&self) -> Option<([usize; 2], f64)> {
        let margins = |sums: [u32; 2], logs: [f64; 2]| {
            f64::from(sums[0]) * logs[0] + f64::from(sums[1]) * logs[1]
        };
        let alone =
            |(slot, class): (usize, &Class)| (slot, margins(self.sums[slot], class.totals.map(ln)));
        let alone: Vec<(usize, f64)> = self.classes().map(alone).collect();
        let mut best: Option<([usize; 2], f64)> = None;
        for (place, &(i, i_alone)) in alone.iter().enumerate() {
            for &(j, j_alone) in &alone[..place] {
                let Pair { pooling, log_totals } = self.pairs[i][j];
                let merged = margins(add(self.sums[i], self.sums[j]), log_totals);
                let loss = pooling + merged - i_alone - j_alone;
                if best.is_none_or(|(_, least)| loss < least) {
                    best = Some(([j, i], loss));
                }
            }
        }
        best
    }

    /// Leaves the union in slot `kept`, and frees the other.
    pub fn merge(&mut self, kept: usize, freed: usize) {
        let (Some(a), Some(b)) = (self.remove(kept), self.remove(freed)) else { return };
        for other in 0..self.slots.len() {
            self.counts[kept][other] += std::mem::take(&mut self.counts[freed][other]);
        }
        for row in &mut self.counts {
            row[kept] += std::mem::take(&mut row[freed]);
        }
        self.insert(kept, Class { name: a.name.min(b.name), totals: add(a.totals, b.totals) });
    }

    /// Activates a class whose counts are already in its slot.
    pub fn insert(&mut self, k: usize, class: Class) {
        self.count_against(k, 1);
        let others: Vec<_> = self.classes().map(|(slot, other)| (slot, other.totals)).collect();
        let n = &self.counts;
        self.sums[k] = [n[k].iter().sum(), n.iter().map(|row| row[k]).sum()];
        for &(j, totals) in &others {
            let within = [n[k][k], n[k][j], n[j][k], n[j][j]];
            let mut pooling =
                within.iter().map(|&x| self.f(x)).sum::<f64>() - self.f(within.iter().sum());
            for &(third, _) in others.iter().filter(|(third, _)| *third != j) {
                pooling += self.pooling(n[k][third], n[j][third]);
                pooling += self.pooling(n[third][k], n[third][j]);
            }
            let log_totals = add(class.totals, totals).map(ln);
            self.pairs[k.max(j)][k.min(j)] = Pair { pooling, log_totals };
        }
        self.slots[k] = Some(class);
    }

    fn remove(&mut self, k: usize) -> Option<Class> {
        let class = self.slots[k].take();
        self.count_against(k, -1);
        class
    }

    /// Adds or takes away class `k`'s part in every active pair's loss.
    fn count_against(&mut self, k: usize, sign: i32) {
        for side in 0..2 {
            // Pooling a cell with an empty one costs nothing, and a rare word's are mostly empty.
            let cell = |i: usize| if side == 0 { self.counts[i][k] } else { self.counts[k][i] };
            let cells = self.classes().map(|(i, _)| (i, cell(i))).filter(|&(_, count)| count > 0);
            let cells: Vec<(usize, u32)> = cells.collect();
            for (place, &(i, x)) in cells.iter().enumerate() {
                self.sums[i][side] = self.sums[i][side].wrapping_add_signed(sign * x as i32);
                for &(j, y) in &cells[..place] {
                    self.pairs[i][j].pooling += f64::from(sign) * self.pooling(x, y);
                }
            }
        }
    }

    #[inline]
    fn pooling(&self, x: u32, y: u32) -> f64 {
        self.f(x) + self.f(y) - self.f(x + y)
    }

    #[inline]
    fn f(&self, x: u32) -> f64 {
        self.x_ln_x.get(x as usize).copied().unwrap_or_else(|| f64::from(x) * ln(x))
    }
}

fn add(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0] + b[0], a[1] + b[1]]
}
