//! Which files of a project a browser may save. A folder holds profiles, scripts and tokens under any name, so nothing
//! is saved but what dbt itself reads as the project's code.

use crate::index::{PROJECT_FILE, folders};
use lookback_dbt::Files;
use lookback_report::adopt::Storable;
use lookback_yaml::{Kind, Node};

/// Sorts a project's files. One that does not parse cannot be shown to be no profile, and is left out.
pub fn storable<P: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> Storable {
    let files = Files::from_iter(files);
    let yaml = |path: &str| lookback_yaml::parse(path, &files.text(path)?).ok();
    let project = yaml(PROJECT_FILE);
    let is_under = |path: &str, kinds: &[&str]| {
        kinds.iter().flat_map(|kind| folders(project.as_ref(), kind)).any(|folder| path.starts_with(&folder))
    };
    let is_properties = |root: Node| {
        ["models", "sources", "seeds", "snapshots"].iter().any(|key| root.entry(key).is_some()) && !has_outputs(&root)
    };
    let name = project.as_ref().and_then(|project| project.get("name")).map_or("", Node::key).to_owned();
    let mut sorted = Storable { name, code: Vec::new(), seeds: Vec::new() };
    for path in files.paths() {
        let is_code = match path.rsplit('.').next() {
            Some("sql") => is_under(path, &["model", "macro"]),
            Some("yml" | "yaml") if path == PROJECT_FILE => true,
            Some("yml" | "yaml") => {
                is_under(path, &["model", "seed", "snapshot"]) && yaml(path).is_some_and(is_properties)
            }
            _ => false,
        };
        if is_code {
            sorted.code.push(path.to_owned());
        } else if path.ends_with(".csv") && is_under(path, &["seed"]) {
            sorted.seeds.push(path.to_owned());
        }
    }
    sorted
}

/// A profile has `outputs`, wherever it has been pasted.
fn has_outputs(node: &Node) -> bool {
    match node.kind() {
        Kind::Scalar { .. } => false,
        Kind::List(items) => items.iter().any(has_outputs),
        Kind::Map(entries) => entries.iter().any(|(key, value)| key.key() == "outputs" || has_outputs(value)),
    }
}
