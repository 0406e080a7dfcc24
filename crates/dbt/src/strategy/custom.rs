//! A strategy that the project defines, as a macro `get_incremental_NAME_sql`.

use super::Write;
use crate::context::describe_columns;
use lookback_jinja::{Args, Macro, Value};
use lookback_sql::{Change, Field, Result};
use std::rc::Rc;

/// Runs the macro's SQL. Which rows it touched is not known, so the change replaces them all.
pub fn run(write: &Write, strategy: &Rc<Macro>) -> Result<Change> {
    let mut database = write.database.clone();
    let is_written = |field: &&Field| write.columns.iter().any(|name| name.eq_ignore_ascii_case(&field.name));
    let fields: Vec<_> = write.target.fields().iter().filter(is_written).cloned().collect();
    let columns = describe_columns(&fields, write.adapter);
    let mut context = write.job.context(&mut database);
    let [target, staging] = [write.name, write.staging].map(|name| {
        let parts = [lookback_sql::DATABASE, &name.schema, &name.table].map(Value::from);
        context.relation_from(&Args::new(&parts)).value()
    });
    let arguments = Value::dict(&[
        ("target_relation", target),
        ("temp_relation", staging),
        ("unique_key", write.config.get("unique_key").unwrap_or_default().detached()),
        ("dest_columns", columns),
        ("incremental_predicates", write.config.get("incremental_predicates").unwrap_or_default().detached()),
    ]);
    let sql = context.call_macro(Value::Macro(strategy.clone()), Args::new(&[arguments]))?;
    database.execute(&sql).map_err(|error| error.without_span().context(&format!("in {}", strategy.name())))?;
    Ok(Change { deleted: write.all_rows(), updated: None, inserted: Some(database.table(write.name)?.clone()) })
}
