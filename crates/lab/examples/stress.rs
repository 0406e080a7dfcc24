//! Searches for a history that breaks a model, and prints the report as JSON.
//!
//!     cargo run -p lookback-lab --example stress -- lessons/orders '{"model": "orders_unsafe", "repairs": false}'
//!
//! The second argument holds the fields of `StressOptions`.

use lookback_lab::Scenario;
use lookback_lab::stress::Search;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = PathBuf::from(env::args().nth(1).ok_or("usage: stress DIR [OPTIONS_AS_JSON]")?);
    let options = serde_json::from_str(&env::args().nth(2).unwrap_or("{}".to_owned()))?;
    let (mut files, mut paths) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(&path)?.flatten().map(|entry| entry.path()));
        } else {
            files.insert(path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/"), fs::read(&path)?);
        }
    }
    // A project whose sources declare their types needs no step of its own.
    files.entry("scenario.yml".to_owned()).or_insert(b"format: 1\nsteps: [{}]\n".to_vec());

    let mut search = Search::new(&Scenario::new(files)?, &options)?;
    while !search.advance(100)?.done {}
    println!("{}", serde_json::to_string(&search.report()?)?);
    Ok(())
}
