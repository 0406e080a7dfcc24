//! Without a key, a row that changed is reported as one missing and one extra. A reader is shown one stale row.

use super::difference::Wrong;
use super::{Audit, drift_report};
use lookback_report::{Drift, DriftKind, RowCounts};
use lookback_sql::Result;

pub fn drift_as_shown(audit: &Result<Audit>) -> Drift {
    audit.as_ref().map_or_else(|_| drift_report(audit), |audit| audit.report(&changed(audit)))
}

pub fn rows_as_shown(audit: &Audit) -> Vec<Wrong> {
    let changed = changed(audit);
    audit.difference.rows.iter().filter_map(|&row| merged(row, &changed)).collect()
}

/// Those rows, less the ones that the source has expired: there it is the full refresh that loses.
pub fn count_wrong_rows(audit: &Audit) -> RowCounts {
    let mut rows = rows_as_shown(audit);
    if !rows.is_empty()
        && let Some(unexpired) = audit.unexpired()
    {
        let excuses = unexpired.excuses(&audit.difference);
        rows.retain(|&row| !excuses(row));
    }
    let count = |kind| rows.iter().filter(|row| row.kind() == kind).count();
    RowCounts {
        missing: count(DriftKind::Missing),
        stale: count(DriftKind::Stale),
        extra: count(DriftKind::Extra),
        total: rows.len(),
    }
}

/// A missing row takes in its other version, which is then no row of its own.
pub(super) fn merged(row: Wrong, changed: &[Wrong]) -> Option<Wrong> {
    match changed.iter().find(|pair| pair.found == row.found || pair.expected == row.expected) {
        Some(&pair) => row.expected.map(|_| pair),
        None => Some(row),
    }
}

/// The missing and extra rows that each take the other for their version.
fn changed(audit: &Audit) -> Vec<Wrong> {
    if audit.difference.keys.is_some() || audit.difference.count(DriftKind::Extra) == 0 {
        return Vec::new();
    }
    let pairs = |kind| audit.evidence().findings.iter().filter(move |it| it.row.kind() == kind).map(|it| it.paired);
    pairs(DriftKind::Missing).filter(|&pair| pairs(DriftKind::Extra).any(|other| other == pair)).collect()
}
