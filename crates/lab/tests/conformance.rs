//! Plays every case that was recorded on real dbt, and compares the outcomes.
//!
//! `cargo test --test conformance strategy-` keeps to the cases whose names have that.

mod support;

use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::{Value, json};
use std::path::Path;
use support::{in_repository, play, read_folder};

fn items(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}

fn sorted(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    lines
}

/// Numbers compare by value, and doubles to nine digits.
fn cell(value: &Value, column: &Value) -> Value {
    match (value.as_str(), column["type"].as_str()) {
        (Some(text), Some("double")) => json!(format!("{:.8e}", text.parse::<f64>().unwrap() + 0.0)),
        (Some(text), Some("decimal")) if text.contains('.') => {
            json!(text.replace("-0.", "-.").trim_matches('0').trim_end_matches('.'))
        }
        (Some("0"), Some("decimal")) => json!(""),
        _ => value.clone(),
    }
}

/// All that is compared of a step, as lines in a fixed order. Messages are not compared.
fn facts(step: &Value) -> Vec<String> {
    let mut facts = Vec::new();
    for (at, command) in items(&step["commands"]).iter().enumerate() {
        facts.push(format!("command {at} {} ok={}", command["command"], command["ok"]));
        let node = |node: &Value| {
            format!("command {at} {} {} {}", node["name"], node["status"], node["failures"].as_i64().unwrap_or(0))
        };
        facts.extend(sorted(items(&command["nodes"]).iter().map(node)));
    }
    for (name, table) in step["tables"].as_object().unwrap() {
        facts.push(format!("{name} has {}", table["columns"]));
        let row = |row: &Value| {
            format!(
                "{name} {}",
                Value::from_iter(
                    items(row).iter().zip(items(&table["columns"])).map(|(value, column)| cell(value, column))
                )
            )
        };
        facts.extend(sorted(items(&table["rows"]).iter().map(row)));
    }
    facts
}

fn first_difference(recorded: &Value, played: &Value) -> Option<String> {
    assert_eq!(items(&recorded["steps"]).len(), items(&played["steps"]).len());
    items(&recorded["steps"]).iter().zip(items(&played["steps"])).enumerate().find_map(|(at, (recorded, played))| {
        let (wanted, got) = (facts(recorded), facts(played));
        let line = (0..wanted.len().max(got.len())).find(|&line| wanted.get(line) != got.get(line))?;
        let commands = items(&played["commands"]).iter();
        let messages = commands
            .flat_map(|command| items(&command["nodes"]).iter().chain([command]))
            .filter_map(|part| part["message"].as_str());
        let [wanted, got] = [wanted, got].map(|facts| facts.get(line).cloned().unwrap_or_default());
        Some(format!(
            "step {}\n  recorded: {wanted}\n  got:      {got}\n{}",
            at + 1,
            messages.take(3).collect::<Vec<_>>().join("\n")
        ))
    })
}

fn matches_real_dbt(case: &Path) -> Result<(), Failed> {
    let mut files = read_folder(case);
    let recorded = serde_json::from_slice(&files.remove("recorded.json").unwrap())?;
    first_difference(&recorded, &serde_json::to_value(play(files))?).map_or(Ok(()), |difference| Err(difference.into()))
}

fn main() {
    let cases = std::fs::read_dir(in_repository("tests/conformance/cases")).unwrap().map(Result::unwrap);
    let trials =
        cases.map(|case| Trial::test(case.file_name().into_string().unwrap(), move || matches_real_dbt(&case.path())));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
