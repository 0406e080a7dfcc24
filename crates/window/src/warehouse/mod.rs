//! SQL for the user's own warehouse. Names that they typed are quoted, so they stay names.

mod block;
mod dialect;
mod query;
pub(crate) mod summary;

pub use dialect::Dialect;

use crate::Options;
use crate::failure::{Failure, Reason, Result};
use lookback_report::wire;

wire! { Deserialize:
    /// Some SQL to write. Times without a zone are in `zone`, such as `UTC` or `Europe/Paris`.
    #[serde(tag = "kind")]
    #[expect(missing_docs, reason = "each variant explains its fields")]
    #[serde(rename_all = "snake_case")]
    pub enum SqlRequest {
        /// The `is_incremental()` block for the options' grain, columns, operator, anchor and `current` window. To find
        /// the groups that changed it reads `source`: a model's name, or a source's as `raw.orders`.
        Block {
            dialect: Dialect,
            #[cfg_attr(test, ts(optional))]
            source: Option<String>,
        },
        /// The query that reduces `table` to a summary, which the advisor reads in place of an export.
        Summary { dialect: Dialect, table: String, zone: String },
        /// For a table with no arrival column: the query for the days on which `model` differs from `table`.
        Drift { dialect: Dialect, table: String, model: String, zone: String },
    }
}

/// SQL for the model that `options` describe.
pub fn write_sql(request: &SqlRequest, options: &Options) -> Result<String> {
    match request {
        SqlRequest::Block { dialect, source } => block::incremental_block(*dialect, source.as_deref(), options),
        SqlRequest::Summary { dialect, table, zone } => query::summary_query(*dialect, table, zone, options),
        SqlRequest::Drift { dialect, table, model, zone } => drift_query(*dialect, table, model, zone, options),
    }
}

fn drift_query(dialect: Dialect, table: &str, model: &str, zone: &str, options: &Options) -> Result<String> {
    let filter = column(dialect, "filter", options.filter.as_ref())?;
    let amount = options.amount.as_ref().map(|name| dialect.identifier("amount", name)).transpose()?;
    let side = |sign: &str, relation: String| {
        let amount = amount.as_ref().map(|amount| format!(", {sign}{amount} as amount")).unwrap_or_default();
        format!("  select cast({filter} as date) as event_day, {sign}1 as n{amount} from {relation}")
    };
    let (sum, differs) = match amount {
        Some(_) => (", sum(amount) as missing_amount", " or abs(sum(amount)) > 0.000001"),
        None => ("", ""),
    };
    Ok(format!(
        "{}-- The days on which the model differs from its source. Run it just after the model.\n{}\n\
         with both_sides as (\n{}\n  union all\n{}\n)\n\
         select event_day, sum(n) as missing_rows{sum}\nfrom both_sides\ngroup by event_day\n\
         having sum(n) <> 0{differs}\norder by event_day;\n",
        dialect.caveat(),
        dialect.set_zone(zone)?,
        side("", dialect.relation("table", table)?),
        side("-", dialect.relation("model", model)?),
    ))
}

fn column(dialect: Dialect, option: &str, name: Option<&String>) -> Result<String> {
    let reason = Reason::NoColumn { option: option.to_owned(), suggestion: None, is_doubtful: false };
    dialect.identifier(option, name.ok_or_else(|| Failure::new(reason, format!("no {option} column was named")))?)
}
