//! Lists of row indexes.

/// Every row below `len`.
pub fn all(len: usize) -> Vec<u32> {
    (0..len as u32).collect()
}

/// The rows below `len` that are among `listed`, ascending and each once.
pub fn among(len: usize, listed: &[u32]) -> Vec<u32> {
    if listed.is_empty() { Vec::new() } else { sift(len, listed, true) }
}

/// The rows below `len` that are not among `listed`.
pub fn outside(len: usize, listed: &[u32]) -> Vec<u32> {
    sift(len, listed, false)
}

fn sift(len: usize, listed: &[u32], wanted: bool) -> Vec<u32> {
    let mut is_listed = vec![false; len];
    for &row in listed {
        if let Some(flag) = is_listed.get_mut(row as usize) {
            *flag = true;
        }
    }
    let mut rows = Vec::with_capacity(if wanted { listed.len().min(len) } else { len.saturating_sub(listed.len()) });
    rows.extend((0..).zip(is_listed).filter(|&(_, flag)| flag == wanted).map(|(row, _)| row));
    rows
}

/// For values that never descend: each row's run of equal values, and the first row of each run.
pub fn runs(values: &[i64]) -> Option<(Vec<u32>, Vec<u32>)> {
    let mut first_rows = Vec::new();
    let run_of = |(row, value): (usize, &i64)| {
        if row == 0 || values[row - 1] != *value {
            first_rows.push(row as u32);
        }
        first_rows.len() as u32 - 1
    };
    let of_row = values.is_sorted().then(|| values.iter().enumerate().map(run_of).collect())?;
    Some((of_row, first_rows))
}

/// For rows in some order, the position of each row in that order.
pub fn positions(order: &[u32]) -> Vec<u32> {
    let mut positions = vec![0; order.len()];
    (0..).zip(order).for_each(|(at, &row)| positions[row as usize] = at);
    positions
}

/// Given each row's group: where each of `count` groups starts, then one past the last; and the rows, group by group.
pub fn by_group(group_of_row: &[u32], count: usize) -> (Vec<u32>, Vec<u32>) {
    if count == 1 {
        return (vec![0, group_of_row.len() as u32], all(group_of_row.len()));
    }
    let mut starts = vec![0u32; count + 1];
    group_of_row.iter().for_each(|&group| starts[group as usize + 1] += 1);
    (1..starts.len()).for_each(|group| starts[group] += starts[group - 1]);
    let (mut next, mut rows) = (starts.clone(), vec![0; group_of_row.len()]);
    for (row, &group) in (0..).zip(group_of_row) {
        rows[next[group as usize] as usize] = row;
        next[group as usize] += 1;
    }
    (starts, rows)
}

/// The day of each time. An infinite time, of either sign, gives an infinite day.
pub fn days(times: &[i64], day: i64, infinite_time: i64, infinite_day: i64) -> Vec<i64> {
    let day_of = |time: i64| {
        if time.wrapping_abs() == infinite_time { time.signum() * infinite_day } else { time.div_euclid(day) }
    };
    times.iter().copied().map(day_of).collect()
}

/// How many are true.
pub fn count(flags: &[bool]) -> usize {
    flags.iter().filter(|flag| **flag).count()
}
