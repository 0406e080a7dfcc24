//! Tells a model's warehouse from its spellings.

use crate::text::{blanked, occurrences};
use lookback_dbt::Adapter;
use lookback_jinja::tokens::Kind;
use lookback_sql::Dialect;

/// Spellings that give a warehouse away. One that several have counts for each, and the earlier wins a tie.
const SPELLINGS: [(&str, &str); 5] = [
    (
        "duckdb",
        "strftime( strptime( epoch_ms( arg_max( arg_min( hugeint regexp_matches( read_csv read_parquet make_date(",
    ),
    (
        "snowflake",
        "dateadd( datediff( timestampadd( iff( nvl( nvl2( div0( zeroifnull( equal_null( sysdate( to_varchar( to_date( \
         to_char( to_number( try_to_date( try_to_number( try_to_timestamp( to_timestamp_ntz( timestamp_ntz timestamp_ltz \
         timestamp_tz ::number number( ::variant ::string listagg( convert_timezone( current_timestamp() flatten( \
         snowflake_warehouse transient query_tag automatic_clustering copy_grants",
    ),
    (
        "bigquery",
        "` date_sub( timestamp_sub( timestamp_add( timestamp_trunc( timestamp_diff( timestamp_micros( timestamp_millis( \
         timestamp_seconds( datetime_sub( datetime_add( datetime_trunc( datetime_diff( current_datetime safe_cast( \
         safe_divide( countif( format_date( parse_date( parse_timestamp( regexp_contains( farm_fingerprint( to_hex( int64 \
         float64 _dbt_max_partition _table_suffix _partitiontime insert_overwrite granularity require_partition_filter \
         json_extract_scalar( current_timestamp() except(",
    ),
    ("postgres", "::jsonb jsonb_ ->> indexes unlogged to_char( to_date( clock_timestamp("),
    ("redshift", "getdate( dateadd( datediff( nvl( listagg( convert_timezone( sort_type dist= sort= sortkey distkey"),
];

/// The warehouse that `text` seems written for, and the spellings that say so.
pub fn warehouse(text: &str) -> (&'static str, Vec<String>) {
    // A macro of dbt's, such as `dbt.dateadd`, suits every warehouse.
    let text = blanked(text, &[Kind::Comment, Kind::JinjaComment]).replace(" (", "(").replace(" =", "=");
    let sql = blanked(&text, &[Kind::Expression, Kind::Tag]);
    let evidence = |spellings: &str| -> Vec<String> {
        let found =
            |spelling: &&str| !occurrences(if spelling.ends_with('(') { &sql } else { &text }, spelling).is_empty();
        spellings.split_whitespace().filter(found).map(|it| it.trim_end_matches(['(', '=']).to_owned()).collect()
    };
    let all = SPELLINGS.iter().rev().map(|(name, spellings)| (*name, evidence(spellings)));
    all.max_by_key(|(_, evidence)| evidence.len()).unwrap_or_default()
}

/// The adapters to try, the likeliest first. Postgres and Redshift have none of their own, and start as DuckDB.
pub fn candidates(warehouse: &str) -> Vec<Dialect> {
    let mut all = Dialect::ALL.to_vec();
    all.sort_by_key(|dialect| dialect.name() != warehouse);
    all
}

pub fn own_adapter(warehouse: &str) -> Option<Adapter> {
    Adapter::ALL.into_iter().find(|adapter| adapter.name() == warehouse)
}

/// The strategy that stands for the warehouse's own default. On Postgres and Redshift, that deletes and inserts by key.
pub fn usual_strategy(warehouse: &str) -> &'static str {
    own_adapter(warehouse).map_or("delete+insert", Adapter::default_strategy)
}
