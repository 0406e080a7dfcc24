//! `delete+insert`.

use super::{DEST, SOURCE, Write, column_name, rows_outside};
use lookback_sql::{Change, Result};

/// Drops the target rows whose key is in the batch, then adds the whole batch.
/// Duplicates inside the batch survive: `unique_key` matches rows, it does not test them.
pub fn delete_insert(write: &Write) -> Result<Change> {
    let key = write.config.texts("unique_key");
    let is_string = |key: &str| write.config.get(key).is_some_and(|value| value.as_str().is_some());
    if !key.is_empty() && is_string("incremental_predicates") && !write.predicates().is_empty() {
        let message =
            "delete+insert takes `incremental_predicates` as a list, and would read a string letter by letter";
        return Err(write.job.node.config_error("incremental_predicates", message));
    }
    // dbt puts no parentheses around a predicate, so an `or` in one escapes the key.
    let predicates: String = write.predicates().iter().map(|predicate| format!("\nand {predicate}\n")).collect();
    let deleted = match &key[..] {
        [] => Vec::new(),
        // 'a, b' becomes one row value, in which DuckDB takes null to equal null.
        [key]
            if is_string("unique_key")
                && key.contains(',')
                && key.split(',').all(|part| column_name(part).is_some()) =>
        {
            let operator = if write.adapter.dialect().rows_are_values() { "is not distinct from" } else { "=" };
            let equal: Vec<_> =
                key.split(',').map(|part| format!("{SOURCE}.{0} {operator} {DEST}.{0}", part.trim())).collect();
            let (matched, _) = write.pairs(DEST, &equal.join(" and "))?;
            let unmatched = rows_outside(write.target.len(), &matched);
            let mut allowed = write.target_rows(&format!("true{predicates}"))?;
            allowed.retain(|row| unmatched.binary_search(row).is_err());
            allowed
        }
        [key] if is_string("unique_key") && (write.adapter.deletes_by_subquery() || column_name(key).is_none()) => {
            write.target_rows(&format!("({key}) in (select ({key}) from {}){predicates}", write.staging.quoted()))?
        }
        parts => {
            let alias = write.adapter.deleted_alias();
            let equal: Vec<_> = parts.iter().map(|part| format!("{SOURCE}.{part} = {alias}.{part}")).collect();
            write.pairs(alias, &(equal.join(" and ") + &predicates))?.0
        }
    };
    Ok(Change { deleted, updated: None, inserted: Some(write.insertable()?) })
}
