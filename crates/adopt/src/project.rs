//! Writes the dbt project around a model: only what it rests on, and nothing that names another warehouse's places.

use crate::draft::{Draft, add_new};
use crate::index::{PROJECT_FILE, Reference, words};
use crate::inputs::Inputs;
use crate::rewrite::HOOKS;
use crate::text::{self, among, listed};
use lookback_player::script::FILE;
use lookback_report::FORMAT;
use lookback_report::adopt::{NeedKind, NoteCode};
use lookback_sql::Value;
use lookback_yaml::{Kind, Node, Tree, quoted};
use std::collections::BTreeMap;

/// Configs that say where a table lives or who may read it, and have no bearing on its rows.
const ELSEWHERE: &str = "database project schema dataset enabled contract grants group access docs persist_docs indexes \
    sql_header snowflake_warehouse query_tag labels tags quoting";

/// The project, with inputs that have no column yet.
pub fn code(draft: &mut Draft) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for model in draft.built.clone() {
        files.insert(model.path.clone(), draft.rewritten(&model.text));
    }
    let known = draft.macros();
    let mut macros: Vec<_> = known.iter().map(|it| (it.path.clone(), it.text.clone())).collect();
    let blanks = draft.needs_of(NeedKind::Macro).filter(|need| !draft.answers.needs.contains_key(&need.id));
    macros.extend(blanks.map(|need| ("macros/missing.sql".to_owned(), need.value.clone())));
    for (path, text) in macros {
        // A macro that was pasted above the model is in the model's file already, but other macros do not see it there.
        let path = if draft.index.model_folders.iter().any(|it| path.starts_with(it)) {
            "macros/pasted.sql".into()
        } else {
            path
        };
        *files.entry(path).or_default() += &(draft.rewritten(&text) + "\n");
    }
    for seed in draft.references.iter().filter(|it| it.source.is_none()) {
        files.insert(seed_path(seed), "id\n".to_owned());
    }
    files.insert(PROJECT_FILE.to_owned(), settings(draft));
    files.insert(properties_path(draft), properties(draft, None));
    files
}

/// The project as a scenario, whose one step creates the inputs.
pub fn with_inputs(
    draft: &mut Draft,
    mut files: BTreeMap<String, String>,
    inputs: &Inputs,
) -> BTreeMap<String, String> {
    let mut lines = vec![format!("format: {FORMAT}\nadapter: {}\nsteps:", draft.dialect.name())];
    lines.push(format!("  - at: {}\n    sql:", Value::Timestamp(inputs.clock)));
    for table in &inputs.tables {
        let statements = table.statements(draft.dialect, table.teaches());
        lines.extend(statements.iter().map(|statement| format!("      - {}", quoted(statement))));
        if let Some(seed) = table.reference.as_ref().filter(|it| it.source.is_none()) {
            files.insert(seed_path(seed), table.csv());
        }
    }
    files.insert(properties_path(draft), properties(draft, Some(inputs)));
    files.insert(FILE.to_owned(), lines.join("\n") + "\n");
    files
}

fn seed_path(seed: &Reference) -> String {
    format!("seeds/{}.csv", seed.name)
}

fn properties_path(draft: &Draft) -> String {
    format!("{}_lookback.yml", draft.index.model_folders[0])
}

fn settings(draft: &mut Draft) -> String {
    let (index, own) = (draft.index, draft.index.project.as_ref());
    let folders = |list: &[String]| listed(list.iter().map(|folder| quoted(folder.trim_end_matches('/'))));
    let mut macro_folders = index.macro_folders.clone();
    add_new(&mut macro_folders, "macros/".to_owned());
    let mut lines = vec![format!("name: {}", quoted(index.name()))];
    lines.push(format!("model-paths: [{}]\nmacro-paths: [{}]", folders(&index.model_folders), folders(&macro_folders)));

    let text = draft.all_text() + &own.and_then(|it| it.get("models")).map(words).unwrap_or_default().join(" ");
    let mut vars: BTreeMap<_, _> =
        index.vars().map(|(name, value)| (name.to_owned(), Tree::of(value).flow())).collect();
    // A name that is not written out may be any of them.
    if text::calls(&text, "var").iter().all(|call| call.args.first().is_some_and(|it| text::literal(it).is_some())) {
        let values = vars.values().cloned().collect::<String>();
        vars.retain(|name, _| {
            text.contains(name.as_str()) || values.contains(name.as_str()) || name.starts_with("surrogate_key")
        });
    }
    for need in draft.needs_of(NeedKind::Var) {
        vars.insert(
            need.name.clone(),
            lookback_yaml::parse("", &need.value).map_or_else(|_| quoted(&need.value), |it| Tree::of(&it).flow()),
        );
    }
    if !vars.is_empty() {
        lines.push("vars:".to_owned());
    }
    lines.extend(vars.iter().map(|(name, value)| format!("  {}: {value}", quoted(name))));
    if let Some(models) = own.and_then(|project| project.get("models")) {
        lines.push(format!("models: {}", configs(draft, models)));
    }
    lines.join("\n") + "\n"
}

/// A map of configs, or of folders that hold some, without those that do not belong here.
fn configs(draft: &mut Draft, node: &Node) -> String {
    let mut kept = Vec::new();
    for (key, value) in node.entries().unwrap_or_default() {
        let name = key.key().trim_start_matches('+');
        let is_folder = name == key.key()
            && matches!(value.kind(), Kind::Map(_))
            && !among(name, "contract docs grants persist_docs");
        if among(name, HOOKS) && !draft.changes_rows(&words(value).join(" ")) {
            draft.note(NoteCode::HookSkipped, name);
        } else if is_folder {
            kept.push(format!("{}: {}", quoted(name), configs(draft, value)));
        } else if !among(name, ELSEWHERE) {
            kept.push(format!("{}: {}", quoted(key.key()), draft.rewritten(&Tree::of(value).flow())));
        }
    }
    format!("{{{}}}", kept.join(", "))
}

fn properties(draft: &mut Draft, inputs: Option<&Inputs>) -> String {
    let index = draft.index;
    let mut lines = vec!["models:".to_owned()];
    for model in draft.built.clone() {
        let own = index.entry(&model.reference()).and_then(|entry| entry.get("config")).map(|it| configs(draft, it));
        let mut entries: Vec<_> =
            own.iter().map(|map| map[1..map.len() - 1].to_owned()).filter(|it| !it.is_empty()).collect();
        if model.name == draft.model.name {
            for need in draft.needs_of(NeedKind::Config) {
                match &draft.config(&need.name)[..] {
                    [] => {}
                    [one] => entries.push(format!("{}: {}", need.name, quoted(one))),
                    many => entries.push(format!("{}: [{}]", need.name, listed(many.iter().map(|it| quoted(it))))),
                }
            }
        }
        if model.name != draft.model.name
            && index.setting(&model.reference(), "materialized").is_none()
            && index.is_incremental(model)
        {
            entries.push("materialized: incremental".to_owned());
        }
        lines.push(format!("  - {{name: {}, config: {{{}}}}}", quoted(&model.name), entries.join(", ")));
    }
    let mut sources = BTreeMap::<_, Vec<_>>::new();
    draft
        .references
        .iter()
        .for_each(|it| sources.entry(it.source.as_deref()).or_default().push(input(draft, it, inputs)));
    for (at, (source, tables)) in sources.iter().enumerate() {
        let is_first_source = at == usize::from(sources.contains_key(&None));
        if is_first_source {
            lines.push("sources:".to_owned());
        }
        lines.push(source.map_or("seeds:".to_owned(), |name| format!("  - name: {}\n    tables:", quoted(name))));
        lines.extend(tables.iter().map(|table| format!("      - {table}")));
    }
    lines.join("\n") + "\n"
}

/// An input's entry, with what the search learns from: its simple tests, and when its rows are loaded.
fn input(draft: &Draft, reference: &Reference, inputs: Option<&Inputs>) -> String {
    let (entry, name) = (draft.index.entry(reference), format!("name: {}", quoted(&reference.name)));
    let table =
        inputs.and_then(|inputs| inputs.tables.iter().find(|table| table.reference.as_ref() == Some(reference)));
    let Some(table) = table else { return format!("{{{name}}}") };
    let mut config: Vec<_> = table.event_time.iter().map(|column| format!("event_time: {}", quoted(column))).collect();
    if reference.source.is_none() {
        let types = table.columns.iter().map(|column| format!("{}: {}", quoted(&column.name), quoted(column.ty.sql())));
        config.push(format!("column_types: {{{}}}", listed(types)));
    }
    config.extend(draft.index.loaded_at(reference).map(|column| format!("loaded_at_field: {}", quoted(column))));
    let tested = |column: &Node| {
        let name = column.get("name")?.key();
        let tests = column.get("data_tests").or(column.get("tests"))?.one_or_many().iter();
        let simple = tests.filter(|test| among(test.key(), "unique not_null") || test.get("accepted_values").is_some());
        let is_kept = table.columns.iter().any(|own| own.name.eq_ignore_ascii_case(name));
        is_kept.then(|| {
            format!("{{name: {}, data_tests: [{}]}}", quoted(name), listed(simple.map(|test| Tree::of(test).flow())))
        })
    };
    let columns =
        entry.and_then(|entry| entry.get("columns")).map_or(&[][..], Node::one_or_many).iter().filter_map(tested);
    format!("{{{name}, config: {{{}}}, columns: [{}]}}", config.join(", "), listed(columns))
}
