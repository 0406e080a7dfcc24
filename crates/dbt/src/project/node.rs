//! A node of the graph.

use super::Config;
use crate::command::Flags;
use lookback_jinja::{Dict, Source, Template, Value};
use lookback_sql::{DATABASE, Error, ErrorKind, Name, Place};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Exposure,
    Model,
    Seed,
    Snapshot,
    Source,
    Test,
    UnitTest,
}

impl Kind {
    /// dbt's `resource_type`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Exposure => "exposure",
            Self::Model => "model",
            Self::Seed => "seed",
            Self::Snapshot => "snapshot",
            Self::Source => "source",
            Self::Test => "test",
            Self::UnitTest => "unit_test",
        }
    }
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    /// For a source's table, the name of the source.
    pub source_name: String,
    /// The project, the folders, then the name.
    pub fqn: Vec<String>,
    pub file: Rc<Source>,
    /// Where it is declared, if that is in a YAML file.
    pub place: Option<Place>,
    pub template: Option<Rc<Template>>,
    /// Its entry in a properties file, rendered.
    pub properties: Dict,
    pub properties_path: Option<String>,
    pub generic: Option<GenericTest>,
    pub config: Config,
    pub database: String,
    pub relation: Name,
    pub hooks: Vec<Hook>,
    /// What it names while the project is parsed; `parents` has the same by id.
    pub references: Vec<Reference>,
    pub parents: Vec<usize>,
    pub calls_is_incremental: bool,
}

/// A use of a generic test.
pub struct GenericTest {
    pub name: String,
    /// What it is declared on.
    pub subject: Reference,
    /// Not yet rendered.
    pub arguments: Dict,
    pub config: Dict,
}

pub struct Hook {
    pub template: Template,
    pub after: bool,
    pub in_transaction: bool,
}

/// A `ref`, or with a source's name a `source`.
#[derive(Clone, PartialEq)]
pub struct Reference {
    pub source: Option<String>,
    pub name: String,
}

impl Reference {
    pub fn names(&self, node: &Node) -> bool {
        match &self.source {
            _ if node.name != self.name => false,
            Some(source) => node.kind == Kind::Source && node.source_name == *source,
            None => node.is_buildable(),
        }
    }

    /// As it is written in a model.
    pub fn call(&self) -> String {
        match &self.source {
            Some(source) => format!("source('{source}', '{}')", self.name),
            None => format!("ref('{}')", self.name),
        }
    }
}

impl Node {
    /// `prefix` is the project's name and the folders.
    pub fn new(kind: Kind, name: &str, prefix: &[String], file: &Rc<Source>) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            source_name: String::new(),
            fqn: [prefix, &[name.to_owned()]].concat(),
            file: file.clone(),
            place: None,
            template: None,
            properties: Dict::default(),
            properties_path: None,
            generic: None,
            config: Config::defaults(kind),
            database: DATABASE.to_owned(),
            relation: Name::in_main(name),
            hooks: Vec::new(),
            references: Vec::new(),
            parents: Vec::new(),
            calls_is_incremental: false,
        }
    }

    pub fn reference(&self) -> Reference {
        Reference { source: (self.kind == Kind::Source).then(|| self.source_name.clone()), name: self.name.clone() }
    }

    pub fn materialized(&self) -> String {
        self.config.text("materialized").unwrap_or_default()
    }

    pub fn is_ephemeral(&self) -> bool {
        self.kind == Kind::Model && self.materialized() == "ephemeral"
    }

    pub fn is_microbatch(&self) -> bool {
        self.materialized() == "incremental"
            && self.config.text("incremental_strategy").as_deref() == Some("microbatch")
    }

    /// Whether `ref` can name it.
    pub fn is_buildable(&self) -> bool {
        matches!(self.kind, Kind::Model | Kind::Seed | Kind::Snapshot)
    }

    pub fn is_test(&self) -> bool {
        matches!(self.kind, Kind::Test | Kind::UnitTest)
    }

    pub fn stores_failures(&self, flags: &Flags) -> bool {
        match self.config.text("store_failures_as") {
            Some(kind) => kind != "ephemeral",
            None => self.config.get("store_failures").map_or(flags.store_failures, |config| config.is_true()),
        }
    }

    /// Whether running it leaves a table or a view.
    pub fn writes(&self, flags: &Flags) -> bool {
        if self.kind == Kind::Test { self.stores_failures(flags) } else { self.is_buildable() && !self.is_ephemeral() }
    }

    /// The entries of a list in its properties, such as `columns`.
    pub fn listed(&self, key: &str) -> Vec<Dict> {
        dicts(&self.properties, key)
    }

    /// Points an error at this node, unless it points somewhere already.
    pub fn blame(&self, error: Error) -> Error {
        error.without_span().placed(self.place.clone().unwrap_or_else(|| Place::whole(&self.file.path)))
    }

    /// Points an error at the first mention of `word` in this node's file, or else at the node.
    pub fn blame_word(&self, error: Error, word: &str) -> Error {
        // One file may hold several snapshots.
        let is_snapshot = self.kind == Kind::Snapshot;
        let from = if is_snapshot { self.file.text.find(&format!("snapshot {} ", self.name)) } else { None };
        if self.place.is_some() {
            self.blame(error)
        } else {
            error.without_span().placed(self.file.place_of(word, from.unwrap_or(0)))
        }
    }

    /// An error in the config `key`.
    pub fn config_error(&self, key: &str, message: impl Into<String>) -> Error {
        self.blame_word(ErrorKind::Compilation.error(message), key)
    }
}

/// The maps in the list under `key`.
pub fn dicts(owner: &Dict, key: &str) -> Vec<Dict> {
    owner.get(key).unwrap_or_default().one_or_many().iter().filter_map(Value::as_dict).cloned().collect()
}
