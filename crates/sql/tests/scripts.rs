//! Plays each file in `tests/scripts` on a fresh database.
//!
//! A script is blocks between blank lines: comments, some SQL, `----`, and what it gives. A block without `----` must
//! succeed. A file whose name starts with an adapter's runs in that dialect. `UPDATE_SCRIPTS=1` rewrites the results.

use libtest_mimic::{Arguments, Failed, Trial};
use lookback_sql::{Database, Dialect, time};
use std::fs;
use std::path::Path;

fn result_of(database: &mut Database, sql: &str) -> String {
    match database.execute(sql) {
        Ok(Some(rows)) => rows.to_string(),
        Ok(None) => "ok".to_owned(),
        Err(error) if error.span().is_some() => error.in_file("script", sql).to_string(),
        Err(error) => error.to_string(),
    }
}

fn play(name: &str, script: &str) -> String {
    let dialect = Dialect::ALL.into_iter().find(|dialect| name.starts_with(dialect.name())).unwrap_or_default();
    let mut database = Database::new(dialect, time::parse_timestamp("2026-03-31 10:30:00").unwrap());
    let blocks = script.trim_end().split("\n\n").map(|block| {
        let (sql, expects_result) = block.split_once("\n----\n").map_or((block, false), |(sql, _)| (sql, true));
        match result_of(&mut database, sql) {
            result if result == "ok" && !expects_result => sql.to_owned(),
            // An empty cell would leave a blank line or a trailing space, which editors remove.
            result => format!(
                "{sql}\n----\n{}",
                result
                    .lines()
                    .map(|line| if line.is_empty() { "''" } else { line.trim_end() })
                    .collect::<Vec<_>>()
                    .join("\n")
            ),
        }
    });
    blocks.collect::<Vec<_>>().join("\n\n") + "\n"
}

fn gives_its_recorded_results(name: &str, path: &Path) -> Result<(), Failed> {
    let script = fs::read_to_string(path)?;
    let played = play(name, &script);
    if std::env::var_os("UPDATE_SCRIPTS").is_some() {
        return Ok(fs::write(path, &played)?);
    }
    let changed = script.split("\n\n").zip(played.split("\n\n")).filter(|(recorded, got)| recorded != got);
    let differences: String =
        changed.map(|(recorded, got)| format!("recorded:\n{recorded}\n\ngot:\n{got}\n\n")).collect();
    if differences.is_empty() { Ok(()) } else { Err(differences.into()) }
}

fn main() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scripts")).unwrap().map(Result::unwrap);
    let trials = files.map(|file| {
        let name = file.file_name().into_string().unwrap();
        Trial::test(name.clone(), move || gives_its_recorded_results(&name, &file.path()))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
