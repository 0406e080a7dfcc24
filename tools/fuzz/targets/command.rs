//! The first line of the input is a dbt command, and the rest is `selectors.yml`.
#![no_main]

use lookback_dbt::{Files, Runner, Vars};
use lookback_sql::{Database, Dialect, time};

const PROJECT: [(&str, &str); 7] = [
    ("dbt_project.yml", "name: shop\nvars: {days: 2}\nmodels: {shop: {marts: {+tags: nightly}}}"),
    ("seeds/raw.csv", "id,seen\n1,2026-01-01 08:00:00\n2,2026-01-02 08:00:00"),
    ("models/staged.sql", "select * from {{ ref('raw') }} where id <= {{ var('days') }}"),
    (
        "models/marts/orders.sql",
        "{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen',
            batch_size='month', begin='2026-01-01') }} select * from {{ ref('staged') }}",
    ),
    ("models/schema.yml", "models: [{name: orders, columns: [{name: id, data_tests: [unique]}]}]"),
    ("tests/positive.sql", "select * from {{ ref('staged') }} where id < 0"),
    ("macros/say.sql", "{% macro say(word='hello') %}{{ log(word) }}{% endmacro %}"),
];

thread_local! {
    /// Its clones share what has been parsed.
    static RUNNER: Runner = {
        let mut files = Files::default();
        PROJECT.iter().for_each(|(path, text)| files.insert(path, text.as_bytes()));
        Runner::new(files, Vars::default())
    };
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (line, selectors) = text.split_once('\n').unwrap_or((text, ""));
    let mut runner = RUNNER.with(Runner::clone);
    if !selectors.is_empty() {
        let mut files = runner.files().clone();
        files.insert("selectors.yml", selectors.as_bytes());
        runner.set_files(files);
    }
    let mut database = Database::new(Dialect::DuckDb, 20_460 * time::DAY);
    _ = runner.invoke(&mut database, line).error.map(|error| error.to_string());
});
