//! Finds the name that a user probably meant.

/// The name within a few edits of `wanted`, ignoring case.
pub fn closest<'a>(wanted: &str, names: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    // Cut short, so that a huge name cannot make a suggestion slow.
    let letters = |name: &str| name.chars().take(64).map(|c| c.to_ascii_lowercase()).collect::<Vec<_>>();
    let wanted = letters(wanted);
    let tolerance = (wanted.len() / 3).max(1);
    let scored = names.map(|name| (edits(&wanted, &letters(name)), name));
    scored.filter(|(distance, _)| *distance <= tolerance).min_by_key(|(distance, _)| *distance).map(|(_, name)| name)
}

/// Insertions, deletions, substitutions and swaps of neighbours needed to turn `a` into `b`.
fn edits(a: &[char], b: &[char]) -> usize {
    let mut rows = vec![(0..=b.len()).collect::<Vec<_>>()];
    for i in 1..=a.len() {
        let mut row = vec![i];
        for j in 1..=b.len() {
            let substituted = rows[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            let swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            let best = substituted.min(rows[i - 1][j] + 1).min(row[j - 1] + 1);
            row.push(if swapped { best.min(rows[i - 2][j - 2] + 1) } else { best });
        }
        rows.push(row);
    }
    rows[a.len()][b.len()]
}
