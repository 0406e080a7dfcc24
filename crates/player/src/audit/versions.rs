//! Without a key, a row that changed is reported as one missing and one extra. A reader is shown one stale row.

use super::difference::Wrong;
use super::{Audit, drift_report};
use lookback_report::{Drift, DriftKind};
use lookback_sql::Result;

pub fn drift_as_shown(audit: &Result<Audit>) -> Drift {
    audit.as_ref().map_or_else(|_| drift_report(audit), |audit| audit.report(&changed(audit)))
}

pub fn rows_as_shown(audit: &Audit) -> Vec<Wrong> {
    let changed = changed(audit);
    audit.difference.rows.iter().filter_map(|&row| merged(row, &changed)).collect()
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
