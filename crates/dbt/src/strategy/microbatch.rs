//! `microbatch`: the write of one batch. `materialize::batches` decides which batches run.

use super::{SOURCE, Write, insert_overwrite};
use crate::project::Node;
use lookback_sql::{Change, Result, bail};

/// Deletes the batch's period from the target, then inserts it again.
pub fn microbatch(write: &Write) -> Result<Change> {
    let (node, Some(period)) = (write.job.node, write.job.period) else {
        bail!(Unsupported, "the write of a microbatch model outside a batch")
    };
    if write.adapter.overwrites_partitions() {
        return insert_overwrite::insert_overwrite(write);
    }
    if write.adapter.has_strict_microbatch() && write.config.is_on("unique_key") {
        let error = node.config_error("unique_key", "microbatch incremental strategy does not support 'unique_key'");
        return Err(error.help("remove it, since each batch replaces its whole period, or use the `merge` strategy"));
    }
    let in_period = period.condition(&write.config.text("event_time").unwrap_or_default());
    let batch_rows = write.database.rows_where(SOURCE, write.batch, &in_period);
    let batch_rows = batch_rows.map_err(|error| node.blame_word(error.context("in `event_time`"), "event_time"))?;
    let predicates: String = write.predicates().iter().map(|predicate| format!(" and ({predicate}\n)")).collect();
    // dbt-snowflake inserts all that the model selects, even outside the period.
    let inserted = if write.adapter.has_strict_microbatch() {
        write.insertable()?.take(&batch_rows)?
    } else {
        write.insertable()?
    };
    Ok(Change { deleted: write.target_rows(&(in_period + &predicates))?, updated: None, inserted: Some(inserted) })
}

/// On BigQuery a batch overwrites a partition, so the two must be of one size.
pub fn check_partitions(node: &Node) -> Result<()> {
    let partition = node.config.section("partition_by");
    let granularity = partition.text("granularity").unwrap_or_else(|| "day".to_owned());
    if partition.is_on("field") && node.config.text("batch_size") == Some(granularity) {
        return Ok(());
    }
    Err(node.config_error(
        "batch_size",
        "on BigQuery, microbatch needs a `partition_by` whose granularity is the `batch_size`",
    ))
}
