//! Reads each small file of `duckdb.txt` as DuckDB did. A test has the file for its name, with `¶` for a new line.

use libtest_mimic::{Arguments, Trial};
use lookback_intake::read_table;

fn reads_as_recorded(case: &str, recorded: &str) {
    let (extension, content) = case.split_once(' ').unwrap();
    let table = read_table(&format!("case.{extension}"), content.replace('¶', "\n").as_bytes());
    let ours = table.map_or_else(|error| error.to_string(), |table| table.to_string());
    assert_eq!(ours.replace('\n', "¶"), recorded[2..]);
}

fn main() {
    let lines: Vec<_> = include_str!("duckdb.txt").lines().collect();
    let trials = lines.as_chunks().0.iter().map(|&[case, recorded]| {
        Trial::test(case, move || {
            reads_as_recorded(case, recorded);
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
