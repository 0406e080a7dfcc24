//! The cells at some rows. A row past the end, as [`NO_ROW`](crate::NO_ROW) is, gives zero or no text.

fn take<T: Copy + Default>(values: &[T], rows: &[u32]) -> Vec<T> {
    rows.iter().map(|&row| values.get(row as usize).copied().unwrap_or_default()).collect()
}

/// Whether some row is [`NO_ROW`](crate::NO_ROW).
pub fn has_gap(rows: &[u32]) -> bool {
    rows.contains(&crate::NO_ROW)
}

/// Of integers.
pub fn ints(values: &[i64], rows: &[u32]) -> Vec<i64> {
    take(values, rows)
}

/// Of wide integers.
pub fn wides(values: &[i128], rows: &[u32]) -> Vec<i128> {
    take(values, rows)
}

/// Of floating-point numbers.
pub fn floats(values: &[f64], rows: &[u32]) -> Vec<f64> {
    take(values, rows)
}

/// Of row indexes.
pub fn rows(values: &[u32], rows: &[u32]) -> Vec<u32> {
    take(values, rows)
}

/// Of texts, each of which lies between two offsets into `bytes`. `None` if they would exceed `most_bytes`.
pub fn texts(offsets: &[i32], bytes: &[u8], rows: &[u32], most_bytes: usize) -> Option<(Vec<i32>, Vec<u8>)> {
    let text = |&row: &u32| match offsets.get(row as usize..) {
        Some(&[start, end, ..]) => &bytes[start as usize..end as usize],
        _ => &[],
    };
    let size: u64 = rows.iter().map(|row| text(row).len() as u64).sum();
    if size > most_bytes as u64 {
        return None;
    }
    let (mut ends, mut taken) = (Vec::with_capacity(rows.len() + 1), Vec::with_capacity(size as usize));
    ends.push(0);
    for row in rows {
        taken.extend_from_slice(text(row));
        ends.push(taken.len() as i32);
    }
    Some((ends, taken))
}

/// Texts end to end: adds the `offsets` of one more part to `ends`, and its `bytes` to `all`.
pub fn append_texts(offsets: &[i32], bytes: &[u8], ends: &mut Vec<i32>, all: &mut Vec<u8>) {
    let start = all.len() as i32;
    ends.extend(offsets.iter().skip(1).map(|end| start + end));
    all.extend_from_slice(bytes);
}

/// The greatest of the integers at some rows, or the least.
pub fn extreme(values: &[i64], rows: &[u32], greatest: bool) -> Option<i64> {
    let picked = rows.iter().filter_map(|&row| values.get(row as usize).copied());
    if greatest { picked.max() } else { picked.min() }
}

/// `rows`, each less `start`.
pub fn counted_from(start: u32, rows: &[u32]) -> Vec<u32> {
    rows.iter().map(|row| row - start).collect()
}

/// Whether no row is less than the one before it.
pub fn ascend(rows: &[u32]) -> bool {
    rows.is_sorted()
}
