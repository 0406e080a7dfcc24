//! All that a model rests on, and what the project declares of each part.

use super::{Config, Kind, Node, Project};
use lookback_jinja::{Value, among};
use lookback_sql::Name;
use lookback_sql::time::Unit;

/// A model, or something that it rests on.
pub struct Ancestor {
    /// Its name in the project.
    pub name: String,
    /// What it is.
    pub kind: AncestorKind,
    /// Its table or view.
    pub relation: Name,
    /// The file that defines it.
    pub path: String,
    /// The columns that its properties list.
    pub columns: Vec<DeclaredColumn>,
    /// The sets of columns that a test says are unique.
    pub unique: Vec<Vec<String>>,
    /// The `unique_key` of each snapshot that is taken of it alone.
    pub snapshot_keys: Vec<Vec<String>>,
    /// A source's `loaded_at_field`.
    pub loaded_at: Option<String>,
    /// Its batches, if it is a microbatch model.
    pub batches: Option<Batches>,
}

/// The kinds of node that hold rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AncestorKind {
    /// A table of a source.
    Source,
    /// A seed.
    Seed,
    /// A snapshot.
    Snapshot,
    /// A model.
    Model,
}

/// A column in a properties file.
pub struct DeclaredColumn {
    /// Its name.
    pub name: String,
    /// Its `data_type`.
    pub data_type: Option<String>,
    /// Whether it has a `not_null` test.
    pub not_null: bool,
    /// The values of its `accepted_values` test.
    pub accepted: Vec<String>,
}

/// How a microbatch model cuts time.
#[derive(Clone, Copy)]
pub struct Batches {
    /// Its `begin`.
    pub begin: i64,
    /// Its `batch_size`.
    pub size: Unit,
    /// Its `lookback`.
    pub lookback: i64,
}

impl Project {
    /// What the model or snapshot called `name` rests on, each after its parents, and then itself.
    pub fn ancestry(&self, name: &str) -> Vec<Ancestor> {
        let is_it = |node: &Node| matches!(node.kind, Kind::Model | Kind::Snapshot) && node.name == name;
        let mut wanted: Vec<_> = self.nodes.iter().map(is_it).collect();
        for id in (0..self.nodes.len()).rev() {
            if wanted[id] {
                self.nodes[id].parents.iter().for_each(|parent| wanted[*parent] = true);
            }
        }
        self.nodes.iter().zip(wanted).filter(|(_, wanted)| *wanted).map(|(node, _)| self.ancestor(node)).collect()
    }

    /// The files that each define one model, seed or test, and that can go when it is not needed.
    pub fn node_files(&self) -> impl Iterator<Item = &str> {
        let has_own_file = |node: &&Node| node.kind != Kind::Source && !node.file.path.ends_with("ml");
        self.nodes.iter().filter(has_own_file).map(|node| node.file.path.as_str())
    }

    /// Whether dbt looks at this path when it reads the project.
    pub fn covers(&self, path: &str) -> bool {
        let folders = |kind: &str| self.folders(&format!("{kind}-paths"), &format!("{kind}s"));
        among(path, "dbt_project.yml vars.yml packages.yml dependencies.yml .dbtignore")
            || "model seed snapshot macro test".split(' ').flat_map(folders).any(|folder| path.starts_with(&folder))
    }

    fn ancestor(&self, node: &Node) -> Ancestor {
        let tests = |name: &'static str| {
            let unconditional = self.nodes.iter().filter(|test| test.config.get("where").is_none());
            let generic = unconditional.filter_map(|test| test.generic.as_ref());
            generic
                .filter(move |test| test.name == name && test.subject.names(node))
                .map(|test| Config(test.arguments.clone()))
        };
        let tested = |test: &Config| test.text("column_name").unwrap_or_default().replace(['"', '`'], "");
        let columns = node.listed("columns").into_iter().map(Config).map(|column| {
            let name = column.text("name").unwrap_or_default();
            let accepted = tests("accepted_values").find(|test| tested(test) == name);
            DeclaredColumn {
                data_type: column.text("data_type"),
                not_null: tests("not_null").any(|test| tested(&test) == name),
                accepted: accepted.map(|test| test.texts("values")).unwrap_or_default(),
                name,
            }
        });
        let combinations = tests("unique_combination_of_columns").map(|test| test.texts("combination_of_columns"));
        let is_its_snapshot = |other: &&Node| {
            other.kind == Kind::Snapshot && matches!(other.parents[..], [only] if std::ptr::eq(&self.nodes[only], node))
        };
        let batches = || {
            Some(Batches {
                begin: node.config.begin()?,
                size: Unit::parse(&node.config.text("batch_size")?)?,
                lookback: node.config.get("lookback").as_ref().map_or(Ok(1), Value::int).ok()?,
            })
        };
        Ancestor {
            name: node.name.clone(),
            kind: match node.kind {
                Kind::Source => AncestorKind::Source,
                Kind::Seed => AncestorKind::Seed,
                Kind::Snapshot => AncestorKind::Snapshot,
                _ => AncestorKind::Model,
            },
            relation: node.relation.clone(),
            path: node.file.path.clone(),
            columns: columns.collect(),
            unique: tests("unique").map(|test| vec![tested(&test)]).chain(combinations).collect(),
            snapshot_keys: self.nodes.iter().filter(is_its_snapshot).map(|it| it.config.texts("unique_key")).collect(),
            loaded_at: node.config.text("loaded_at_field").or(Config(node.properties.clone()).text("loaded_at_field")),
            batches: node.is_microbatch().then(batches).flatten(),
        }
    }
}
