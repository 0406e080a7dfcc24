//! From a scenario's files to a project that real dbt plays, with the Python that replays its steps.

use lookback_dbt::Files;
use lookback_intake::decode_text;
use lookback_jinja::tokens::{Kind, Tokens, has_word, is_word};
use lookback_player::script;
use lookback_report::Problem;
use lookback_sql::{Error, ErrorKind, Result};
use lookback_yaml::{Node, Tree, is_number, quoted};
use std::collections::BTreeMap;

const PROJECT_FILE: &str = "dbt_project.yml";

/// The packages whose macros Lookback has built in, and that real dbt must fetch.
const PACKAGES: [(&str, &str); 2] = [("dbt_utils", "1.3.0"), ("audit_helper", "0.12.2")];

/// The same in every export.
const FIXED: [(&str, &str); 10] = [
    (".gitignore", ".venv/\n.user.yml\n__pycache__/\ndbt_packages/\nlogs/\ntarget/\nwarehouse.duckdb*\n"),
    ("requirements.txt", include_str!("replay/requirements.txt")),
    ("replay/__main__.py", include_str!("replay/__main__.py")),
    ("replay/clock.py", include_str!("replay/clock.py")),
    ("replay/commands.py", include_str!("replay/commands.py")),
    ("replay/environment.py", include_str!("replay/environment.py")),
    ("replay/figures.py", include_str!("replay/figures.py")),
    ("replay/player.py", include_str!("replay/player.py")),
    ("replay/report.py", include_str!("replay/report.py")),
    ("replay/warehouse.py", include_str!("replay/warehouse.py")),
];

/// A project for real dbt.
#[derive(Debug, serde::Serialize)]
pub struct Export {
    /// The paths of the scenario's files that it has.
    pub kept: Vec<String>,
    /// The files that it adds, or has in place of the scenario's.
    pub written: BTreeMap<String, String>,
}

/// Exports a scenario, even one that Lookback cannot play. `vars` is a YAML map that overrides the project's vars.
pub fn export<P: AsRef<str>, B: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (P, B)>,
    vars: &str,
) -> Result<Export, Problem> {
    let mut files = Files::from_iter(files);
    for path in files.clone().paths() {
        if !is_exported(path)? {
            files.remove(path);
        }
    }
    let (project, profile) = with_profile(&required_text(&files, PROJECT_FILE)?)?;
    refuse_overlap(&lookback_yaml::parse(script::FILE, &required_text(&files, script::FILE)?)?)?;
    let (option, vars) =
        if vars.trim().is_empty() { ("", "{}") } else { (" --vars \"$(cat replay/vars.yml)\"", vars.trim_end()) };
    let own = [
        (PROJECT_FILE, project),
        ("profiles.yml", include_str!("profiles.yml.txt").replace("{name}", &profile)),
        // It holds no text of the scenario's, which could pass for an instruction.
        ("README.md", include_str!("README.md.txt").replace("{vars}", option)),
        (
            "replay/vars.yml",
            format!("# Overrides the vars of dbt_project.yml. A step's own --vars still wins.\n{vars}\n"),
        ),
    ];
    let packages = undeclared_packages(&files).map(|text| ("packages.yml", text));
    let written = own.into_iter().chain(packages).chain(FIXED.map(|(path, text)| (path, text.to_owned())));
    let written = written.map(|(path, text)| (path.to_owned(), text)).collect();
    Ok(Export { kept: files.paths().map(str::to_owned).collect(), written })
}

/// The values of a page's controls as a YAML map. They arrive as text, and a number must stay a number in Jinja.
pub fn vars_of(settings: &[(&str, &str)]) -> String {
    let line = |(name, value): &(&str, &str)| {
        let is_plain = ["true", "false", "null"].contains(value) || is_number(value);
        format!("{}: {}", quoted(name), if is_plain { (*value).to_owned() } else { quoted(value) })
    };
    settings.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn refusal(message: String, help: &str) -> Error {
    ErrorKind::InvalidInput.error(message).help(help)
}

/// A scenario may come from a stranger's link. Its paths must stay in the folder, and out of the replay's code.
fn is_exported(path: &str) -> Result<bool> {
    let is_odd = |part: &str| {
        part.is_empty() || part.ends_with(['.', ' ']) || part.contains(|c: char| "\\:".contains(c) || c.is_control())
    };
    if path.split('/').any(is_odd) {
        return Err(refusal(
            format!("{} cannot be exported", quoted(path)),
            "use a plain path such as models/orders.sql",
        ));
    }
    let top = path.split('/').next().unwrap_or_default();
    let is_among = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(top));
    if is_among("replay target logs") {
        return Err(refusal(format!("{path} cannot be exported: the replay needs the name {top}"), "rename it"));
    }
    let is_hidden = path.split('/').any(|part| part.starts_with('.')) && path != lookback_dbt::IGNORE_FILE;
    Ok(!is_hidden && !is_among("profiles.yml profiles.yaml requirements.txt readme.md"))
}

/// With its own line endings, which an edit keeps.
fn required_text(files: &Files, path: &str) -> Result<String> {
    let absent = || refusal(format!("the scenario has no {path}, so there is nothing to export"), "add one");
    Ok(decode_text(files.get(path).ok_or_else(absent)?).into_owned())
}

fn refuse_overlap(scenario: &Node) -> Result<()> {
    for step in scenario.get("steps").map(Node::one_or_many).unwrap_or_default() {
        if let Some(overlap) = step.get("overlap").filter(|overlap| overlap.as_bool() != Some(false)) {
            let message = "runs that overlap cannot be exported: the replay runs one command at a time, on DuckDB, which refuses a second writer";
            return Err(overlap.error(message).help("remove `overlap` to replay them in turn"));
        }
    }
    Ok(())
}

/// dbt wants the project to name a profile. Gives its text with one, and the name as YAML spells it.
fn with_profile(project: &str) -> Result<(String, String)> {
    let root = lookback_yaml::parse(PROJECT_FILE, project)?;
    if let Some(named) = root.get("profile").filter(|named| named.as_str() != Some("")) {
        return Ok((project.to_owned(), Tree::of(named).flow()));
    }
    if let Some((key, empty)) = root.entries()?.iter().find(|(key, _)| key.key() == "profile") {
        let (before, entry) = project.split_at(key.place().offset_in(project));
        let value = entry.split_once(':').unwrap_or_default().1;
        let written = if empty.is_null() { empty.key() } else { "''" };
        let after =
            if written.is_empty() { value } else { value.trim_start().get(written.len()..).unwrap_or_default() };
        return Ok((format!("{before}profile: lookback{after}"), "lookback".to_owned()));
    }
    let first = root.entries()?.first().ok_or_else(|| root.error("`name` is missing here"))?;
    let (before, after) = project.split_at(first.0.place().offset_in(project));
    let indent = before.rsplit('\n').next().unwrap_or_default();
    let separator = if before.trim_end().ends_with('{') {
        ", ".to_owned()
    } else {
        format!("{}{indent}", if project.contains("\r\n") { "\r\n" } else { "\n" })
    };
    Ok((format!("{before}profile: lookback{separator}{after}"), "lookback".to_owned()))
}

fn undeclared_packages(files: &Files) -> Option<String> {
    if files.get("packages.yml").or(files.get("dependencies.yml")).is_some() {
        return None;
    }
    let is_used = |package: &str| {
        let calls = |text: &str| {
            Tokens::of_template(text)
                .any(|it| matches!(it.kind, Kind::Expression | Kind::Tag) && has_word(it.text, package))
        };
        let tests = |path: &str, text: &str| {
            !path.ends_with(".sql")
                && lookback_yaml::parse(path, text).is_ok_and(|root| names_a_test(&Tree::of(&root), package))
        };
        files.code().any(|(path, text)| calls(&text) || tests(path, &text))
    };
    let used = PACKAGES.iter().filter(|(name, _)| is_used(name));
    let entries: String =
        used.map(|(name, version)| format!("  - package: dbt-labs/{name}\n    version: {version}\n")).collect();
    (!entries.is_empty()).then(|| format!("packages:\n{entries}"))
}

/// Whether a key or a value is `package.name`, as a generic test is written.
fn names_a_test(tree: &Tree, package: &str) -> bool {
    let is_test =
        |text: &str| text.split_once('.').is_some_and(|(owner, name)| owner == package && name.chars().all(is_word));
    match tree {
        Tree::Scalar(text, _) => is_test(text),
        Tree::List(items) => items.iter().any(|item| names_a_test(item, package)),
        Tree::Map(entries) => entries.iter().any(|(key, value)| is_test(key) || names_a_test(value, package)),
    }
}
