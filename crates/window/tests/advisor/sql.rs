use crate::*;
use lookback_window::Dialect::{self, Bigquery, Duckdb, Postgres, Snowflake, Spark};
use lookback_window::{Anchor, Grain, Reason, SqlRequest, write_sql};

fn block(dialect: Dialect, options: &Options) -> String {
    write_sql(&SqlRequest::Block { dialect, source: None }, options).unwrap()
}

fn summary(dialect: Dialect, table: &str, zone: &str) -> Result<String, Failure> {
    write_sql(&SqlRequest::Summary { dialect, table: table.into(), zone: zone.into() }, &options())
}

#[test]
fn the_block_speaks_each_dialect_and_says_which_are_not_run() {
    let options = Options { current: text("36h"), anchor: Some(Anchor::Clock), ..options() };
    for (dialect, cutoff) in [
        (Duckdb, "current_timestamp - interval '36 hours'"),
        (Postgres, "current_timestamp - interval '36 hours'"),
        (Snowflake, "dateadd(hour, -36, current_timestamp)"),
        (Bigquery, "current_timestamp - interval 36 hour"),
        (Spark, "current_timestamp - interval 36 hour"),
    ] {
        let block = block(dialect, &options);
        assert!(block.ends_with(&format!("where updated_at >= {cutoff}\n{{% endif %}}\n")), "{block}");
        assert_eq!(block.contains("do not run this dialect"), !matches!(dialect, Duckdb | Postgres));
    }
}

#[test]
fn each_block_names_the_grain_that_it_is_for() {
    let day = Options { grain: Some(Grain::Day), current: text("3d"), ..options() };
    assert!(block(Duckdb, &options()).contains("-- Only for a model that keeps one row for each source row"));
    assert_eq!(
        block(Postgres, &day),
        "\
{% if is_incremental() %}
-- For a model that groups by the day of updated_at.
-- Its unique_key must be what it groups by, and rows must not leave their group.
-- It must also select max(updated_at) as updated_at.
where updated_at >= (
  select date_trunc('day', coalesce(max(updated_at), '1900-01-01') - interval '3 days')
  from {{ this }}
)
{% endif %}
"
    );
    let in_paris = block(Duckdb, &Options { zone: text("Europe/Paris"), ..day.clone() });
    assert!(in_paris.contains("time zone must be Europe/Paris") && in_paris.contains("'72 hours'"), "{in_paris}");
    assert!(block(Duckdb, &Options { zone: text("Asia/Tokyo"), ..day }).contains("'3 days'"));
}

#[test]
fn the_source_of_a_block_is_a_name_and_nothing_else() {
    let options = Options { group_by: Some(vec!["a".into(), "b".into()]), ..options() };
    let block = |dialect, source| write_sql(&SqlRequest::Block { dialect, source: text(source) }, &options);
    let expected = "where (a, b) in (\n  select (changed.a, changed.b)\n  from {{ ref('stg_orders') }} as changed\n";
    assert!(block(Bigquery, "stg_orders").unwrap().contains(expected));
    for source in ["", "a.b.c", "a') }}"] {
        assert!(matches!(block(Duckdb, source).unwrap_err().reason, Reason::BadOption { .. }));
    }
}

#[test]
fn typed_names_stay_names() {
    for (dialect, name, written) in [
        (Postgres, "Mise à jour", "\"Mise à jour\""),
        (Postgres, "a\"; select 1 --", "\"a\"\"; select 1 --\""),
        (Postgres, "\"UpdatedAt\"", "\"UpdatedAt\""),
        (Snowflake, "order", "\"ORDER\""),
        (Bigquery, "a`\\", "`a\\`\\\\`"),
        (Spark, "a`b", "`a``b`"),
        (Duckdb, "{{ x }}", "\"{{ '{' }}{{ '{' }} x }}\""),
    ] {
        let block = block(dialect, &Options { filter: text(name), ..options() });
        assert!(block.contains(&format!("where {written} >= (")), "{block}");
    }
    assert!(summary(Bigquery, "`my-project.raw.orders`", "UTC").unwrap().contains("from `my-project`.raw.orders\n"));
    assert!(summary(Postgres, "\"a.b\".order", "Europe/Paris").unwrap().contains("from \"a.b\".\"order\"\n"));
    for (table, zone) in [("t", "UTC'; --/"), ("t", "+02:00"), ("", "UTC"), ("a\nb", "UTC")] {
        assert!(matches!(summary(Postgres, table, zone).unwrap_err().reason, Reason::BadOption { .. }));
    }
}
