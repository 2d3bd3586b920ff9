//! The best few of many scores.

/// The `k` highest of `(item, score)`, best first. Earlier items win ties; NaN never wins.
pub fn top_k<T>(scored: impl IntoIterator<Item = (T, f32)>, k: usize) -> Vec<(T, f32)> {
    let mut best: Vec<(T, f32)> = Vec::new();
    let mut threshold = f32::NEG_INFINITY;
    for (item, score) in scored {
        if score > threshold {
            best.insert(best.partition_point(|&(_, other)| other >= score), (item, score));
            if best.len() >= k {
                best.truncate(k);
                threshold = best.last().map_or(f32::INFINITY, |&(_, worst)| worst);
            }
        }
    }
    best
}
