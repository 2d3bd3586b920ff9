//! A buffer of `f32` that starts on a cache line.
//!
//! Wasm's allocator aligns to 8 bytes, so one SIMD load in four could straddle two lines.

use std::ops::{Deref, DerefMut};

use serde::{Serialize, Serializer};

const LINE_BYTES: usize = 64;
const SPARE: usize = LINE_BYTES / size_of::<f32>();

#[derive(Debug, Default)]
pub struct Aligned {
    /// The values are `padded[start..start + count]`.
    padded: Vec<f32>,
    start: usize,
    count: usize,
}

impl Aligned {
    /// Empty, with room for `count` values.
    pub fn with_capacity(count: usize) -> Self {
        let mut padded = Vec::with_capacity(count.saturating_add(SPARE));
        let start = (padded.as_ptr() as usize).wrapping_neg() % LINE_BYTES / size_of::<f32>();
        padded.resize(start, 0.0);
        Self { padded, start, count: 0 }
    }

    pub fn extend(&mut self, values: impl IntoIterator<Item = f32>) {
        self.padded.truncate(self.start + self.count);
        self.padded.extend(values);
        self.count = self.padded.len() - self.start;
    }

    /// Keeps the allocation if it is large enough. The values are left for the caller to overwrite.
    #[inline]
    pub fn reuse(&mut self, count: usize) {
        if count > self.padded.len() - self.start {
            self.replace_with_zeros(count);
        }
        self.count = count;
    }

    #[cold]
    fn replace_with_zeros(&mut self, count: usize) {
        // Freeing first lets the allocator use the same memory again.
        *self = Self::default();
        *self = Self::with_capacity(count);
        self.padded.resize(self.start + count, 0.0);
    }

    pub fn into_vec(mut self) -> Vec<f32> {
        self.padded.truncate(self.start + self.count);
        self.padded.drain(..self.start);
        self.padded
    }
}

/// Takes the values where they lie: a copy of a large matrix costs more than alignment gains.
impl From<Vec<f32>> for Aligned {
    fn from(padded: Vec<f32>) -> Self {
        Self { start: 0, count: padded.len(), padded }
    }
}

impl Deref for Aligned {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        // SAFETY: no method leaves `padded` shorter than `start + count`.
        unsafe { self.padded.get_unchecked(self.start..self.start + self.count) }
    }
}

impl DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        // SAFETY: as in `deref`.
        unsafe { self.padded.get_unchecked_mut(self.start..self.start + self.count) }
    }
}

impl Clone for Aligned {
    fn clone(&self) -> Self {
        let mut copy = Self::with_capacity(self.len());
        copy.extend(self.iter().copied());
        copy
    }
}

impl PartialEq for Aligned {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Serialize for Aligned {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_stays_on_a_line_as_it_is_reused_and_cloned() {
        let mut buffer = Aligned::default();
        for count in [3, 100, 7, 101, 5000] {
            buffer.reuse(count);
            buffer.fill(count as f32);
            let copy = buffer.clone();
            assert!([&buffer, &copy].iter().all(|one| one.as_ptr().addr().is_multiple_of(64)));
            assert_eq!(copy.into_vec(), vec![count as f32; count]);
        }
    }
}
