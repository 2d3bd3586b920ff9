//! What a lab can use. A file past its lab's limits is refused before it is kept.

use std::ops::RangeInclusive;

use super::Summary;

/// Start from [`Limits::NONE`]. The counts are those of a [`Summary`].
#[derive(Clone, Debug, PartialEq)]
pub struct Limits {
    pub rows: RangeInclusive<usize>,
    /// Features, or a network's inputs.
    pub columns: RangeInclusive<usize>,
    pub outputs: RangeInclusive<usize>,
    /// If the labels are classes.
    pub classes: RangeInclusive<usize>,
    /// As many classes as the lab needs at the least must have this many rows.
    pub rows_per_class: usize,
    /// Whether labels that are amounts are refused.
    pub needs_classes: bool,
    pub largest: f32,
}

/// How a file is past a limit. A count comes with the range that it should be in.
#[derive(Clone, Debug, PartialEq)]
pub enum Excess {
    Rows(usize, RangeInclusive<usize>),
    Columns(usize, RangeInclusive<usize>),
    Outputs(usize, RangeInclusive<usize>),
    Classes(usize, RangeInclusive<usize>),
    SmallClass { name: String, rows: usize, fewest: usize },
    NoClasses,
    Value { found: f32, largest: f32 },
}

impl Limits {
    pub const NONE: Self = Self {
        rows: 0..=usize::MAX,
        columns: 0..=usize::MAX,
        outputs: 0..=usize::MAX,
        classes: 0..=usize::MAX,
        rows_per_class: 0,
        needs_classes: false,
        largest: f32::MAX,
    };

    pub fn check(&self, file: &Summary) -> Result<(), Excess> {
        let within = |count, range: &RangeInclusive<usize>, excess: fn(_, _) -> Excess| {
            if range.contains(&count) { Ok(()) } else { Err(excess(count, range.clone())) }
        };
        within(file.rows, &self.rows, Excess::Rows)?;
        within(file.columns, &self.columns, Excess::Columns)?;
        within(file.outputs, &self.outputs, Excess::Outputs)?;
        if file.largest > self.largest {
            return Err(Excess::Value { found: file.largest, largest: self.largest });
        }
        if file.classes.is_empty() {
            return if self.needs_classes { Err(Excess::NoClasses) } else { Ok(()) };
        }
        within(file.classes.len(), &self.classes, Excess::Classes)?;
        let fewest = self.rows_per_class;
        let small: Vec<_> = file.classes.iter().filter(|(_, rows)| *rows < fewest).collect();
        match small.first() {
            Some((name, rows)) if file.classes.len() - small.len() < *self.classes.start() => {
                Err(Excess::SmallClass { name: name.clone(), rows: *rows, fewest })
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lab_needs_enough_classes_that_are_large_enough() {
        let limits =
            Limits { classes: 2..=3, rows_per_class: 5, needs_classes: true, ..Limits::NONE };
        let check = |sizes: &[usize]| {
            let classes = sizes.iter().map(|&size| (format!("of {size}"), size)).collect();
            limits.check(&Summary { classes, ..Summary::default() })
        };
        assert_eq!(check(&[5, 1, 9]), Ok(()));
        assert_eq!(
            check(&[5, 4]),
            Err(Excess::SmallClass { name: "of 4".into(), rows: 4, fewest: 5 })
        );
        assert_eq!(check(&[5; 4]), Err(Excess::Classes(4, 2..=3)));
        assert_eq!(check(&[]), Err(Excess::NoClasses));
    }
}
