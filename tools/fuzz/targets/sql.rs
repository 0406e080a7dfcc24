//! The first byte of the input chooses a dialect. The rest is SQL, which runs on the tables of the differential test.
#![no_main]

use lookback_sql::{Database, Dialect};

thread_local! {
    static DATABASES: [Database; 3] = Dialect::ALL.map(|dialect| {
        let mut database = Database::new(dialect, 0);
        database.execute(include_str!("../../../tests/differential/tables.sql")).expect("the tables are valid");
        database
    });
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choice, sql)) = bytes.split_first() else { return };
    let mut database = DATABASES.with(|databases| databases[usize::from(*choice) % databases.len()].clone());
    let sql = String::from_utf8_lossy(sql);
    _ = match database.execute(&sql) {
        Ok(rows) => rows.filter(|rows| rows.len() < 1000).map(|rows| rows.to_string()),
        Err(error) => Some(error.in_file("input", &sql).to_string()),
    };
});
