//! An index of the files that the user brought. It asks nothing of them, so one broken file spoils no other.

use crate::text::{self, calls, literal, literals};
use lookback_dbt::Files;
use lookback_report::adopt::Answers;
use lookback_sql::Result;
use lookback_yaml::{Kind, Node};

pub const PROJECT_FILE: &str = "dbt_project.yml";

pub struct FileIndex {
    pub files: Files,
    /// `dbt_project.yml`. A pasted model has none.
    pub project: Option<Node>,
    pub model_folders: Vec<String>,
    pub macro_folders: Vec<String>,
    pub models: Vec<ModelFile>,
    pub macros: Vec<Macro>,
    properties: Vec<Node>,
}

pub struct ModelFile {
    pub name: String,
    pub path: String,
    pub text: String,
}

pub struct Macro {
    pub name: String,
    pub path: String,
    pub text: String,
}

/// A `ref`, or with a source's name a `source`.
#[derive(Clone, PartialEq)]
pub struct Reference {
    pub source: Option<String>,
    pub name: String,
}

impl Reference {
    /// Those that a text names outright.
    pub fn all_in(text: &str) -> Vec<Self> {
        let read = |function: &str| -> Vec<(usize, Self)> {
            let reference = |call: text::Call| {
                let names: Vec<_> = call.args.iter().map_while(|arg| literal(arg)).collect();
                let source = match (function, &names[..]) {
                    ("source", [source, _]) => Some((*source).to_owned()),
                    ("ref", _) if names.len() == call.args.len() => None,
                    _ => return None,
                };
                Some((call.range.start, Self { source, name: (*names.last()?).to_owned() }))
            };
            calls(text, function).into_iter().filter_map(reference).collect()
        };
        let mut all = [read("ref"), read("source")].concat();
        all.sort_by_key(|(at, _)| *at);
        all.into_iter().map(|(_, reference)| reference).collect()
    }

    pub fn call(&self) -> String {
        match &self.source {
            Some(source) => format!("source('{source}', '{}')", self.name),
            None => format!("ref('{}')", self.name),
        }
    }
}

impl FileIndex {
    pub fn new(files: Files, answers: &Answers) -> Result<Self> {
        let project = files.text(PROJECT_FILE).map(|text| lookback_yaml::parse(PROJECT_FILE, &text)).transpose()?;
        let (model_folders, macro_folders) = (folders(project.as_ref(), "model"), folders(project.as_ref(), "macro"));
        let (mut models, mut macros, mut properties) = (Vec::new(), Vec::new(), Vec::new());
        // What the user supplies comes first, and so hides a macro of the same name.
        for (_, text) in answers.needs.iter().filter(|(id, _)| id.starts_with("macro:")) {
            let own = |(name, text): (&str, &str)| Macro {
                name: name.into(),
                path: "macros/supplied.sql".into(),
                text: text.into(),
            };
            macros.extend(text::macros(text).into_iter().map(own));
        }
        for path in files.paths() {
            let under = |folders: &[String]| folders.iter().any(|folder| path.starts_with(folder));
            let text = || files.text(path).unwrap_or_default();
            if path.ends_with(".sql") && under(&model_folders) {
                models.push(ModelFile { name: stem(path).to_owned(), path: path.to_owned(), text: text() });
            }
            // Whoever pastes a model may well paste its macros above it.
            if path.ends_with(".sql") && (under(&macro_folders) || project.is_none()) {
                let file = text();
                let own =
                    |(name, text): (&str, &str)| Macro { name: name.into(), path: path.into(), text: text.into() };
                macros.extend(text::macros(&file).into_iter().map(own));
            }
            if path.contains('/') && (path.ends_with(".yml") || path.ends_with(".yaml")) {
                properties.extend(lookback_yaml::parse(path, &text()));
            }
        }
        Ok(Self { files, project, model_folders, macro_folders, models, macros, properties })
    }

    pub fn name(&self) -> &str {
        self.project.as_ref().and_then(|project| project.get("name")).map_or("my_project", Node::key)
    }

    /// The project's vars, those under its own name last.
    pub fn vars(&self) -> impl Iterator<Item = (&str, &Node)> {
        let all = self.project.as_ref().and_then(|project| project.get("vars"));
        let levels = all.into_iter().chain(all.and_then(|all| all.get(self.name())));
        let entries = levels.flat_map(|level| level.entries().unwrap_or_default());
        entries.map(|(name, value)| (name.key(), value)).filter(|(name, _)| *name != self.name())
    }

    pub fn has_var(&self, name: &str) -> bool {
        self.vars().any(|(own, _)| own == name)
    }

    /// A source's `loaded_at_field`, if it is a column.
    pub fn loaded_at(&self, reference: &Reference) -> Option<&str> {
        let source = reference.source.as_ref()?;
        let shared = self.properties.iter().find_map(|file| named(file, "sources", source));
        let levels =
            self.entry(reference).into_iter().chain(shared).flat_map(|level| [level.get("config"), Some(level)]);
        let field = levels.flatten().find_map(|level| level.get("loaded_at_field"))?.key();
        field.chars().all(text::is_word).then_some(field)
    }

    pub fn model(&self, name: &str) -> Option<&ModelFile> {
        self.models.iter().find(|model| model.name == name)
    }

    pub fn seed(&self, name: &str) -> Option<&str> {
        let folders = folders(Some(self.project.as_ref()?), "seed");
        let is_seed = |path: &&str| folders.iter().any(|folder| path.starts_with(folder));
        self.files.paths().filter(is_seed).find(|path| path.ends_with(".csv") && stem(path) == name)
    }

    /// What the properties files say of a model, a seed, a snapshot or a source's table.
    pub fn entry(&self, reference: &Reference) -> Option<&Node> {
        self.properties.iter().find_map(|file| match &reference.source {
            Some(source) => named(named(file, "sources", source)?, "tables", &reference.name),
            None => ["models", "seeds", "snapshots"].iter().find_map(|key| named(file, key, &reference.name)),
        })
    }

    /// The words of a config, wherever it is set. An expression that is not written out gives none.
    pub fn setting(&self, reference: &Reference, key: &str) -> Option<Vec<String>> {
        let model = if reference.source.is_none() { self.model(&reference.name) } else { None };
        let own = model.and_then(|model| Some(&model.text[text::setting(&model.text, key)?]));
        if let Some(expression) = own {
            return Some(literals(expression).into_iter().map(str::to_owned).collect());
        }
        let described = self.entry(reference).and_then(|entry| entry.get("config")?.get(key));
        described.or_else(|| self.inherited(model?, key)).map(words)
    }

    /// What the folders of `dbt_project.yml` say, the innermost winning.
    fn inherited(&self, model: &ModelFile, key: &str) -> Option<&Node> {
        let project = self.project.as_ref()?;
        let relative = self.model_folders.iter().find_map(|folder| model.path.strip_prefix(folder))?;
        let mut path = [project.get("name")?.key()].into_iter().chain(relative.trim_end_matches(".sql").split('/'));
        let levels = std::iter::successors(project.get("models"), |level| level.get(path.next()?));
        levels.filter_map(|level| level.get(&format!("+{key}")).or_else(|| level.get(key))).last()
    }

    pub fn is_incremental(&self, model: &ModelFile) -> bool {
        match self.setting(&model.reference(), "materialized").filter(|words| !words.is_empty()) {
            Some(words) => words.iter().any(|word| word == "incremental"),
            None => !calls(&model.text, "is_incremental").is_empty(),
        }
    }

    /// The macros that `texts` may call, directly or not.
    pub fn macros_for(&self, texts: &[&str]) -> Vec<&Macro> {
        let (mut waiting, mut reached) = (texts.to_vec(), Vec::<&Macro>::new());
        while let Some(text) = waiting.pop() {
            let words: Vec<_> = text.split(|c| !text::is_word(c)).collect();
            for known in &self.macros {
                // dbt itself calls `snowflake__name` for `name`, and `get_incremental_name_sql` for a strategy.
                let strategy = known.name.strip_prefix("get_incremental_").and_then(|name| name.strip_suffix("_sql"));
                let called = strategy.or(known.name.split_once("__").map(|(_, name)| name));
                let is_named = words.iter().any(|word| *word == known.name || Some(*word) == called);
                if is_named && reached.iter().all(|other| other.name != known.name) {
                    reached.push(known);
                    waiting.push(&known.text);
                }
            }
        }
        reached
    }
}

impl ModelFile {
    pub fn reference(&self) -> Reference {
        Reference { source: None, name: self.name.clone() }
    }
}

/// Where a project keeps its models, its macros or another `kind` of file. Each ends with a slash.
pub fn folders(project: Option<&Node>, kind: &str) -> Vec<String> {
    let listed = project.and_then(|project| project.get(&format!("{kind}-paths"))).map(words);
    let folder = |name: &String| format!("{}/", name.trim_start_matches("./").trim_end_matches('/'));
    listed.filter(|it| !it.is_empty()).unwrap_or_else(|| vec![format!("{kind}s")]).iter().map(folder).collect()
}

fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn named<'a>(owner: &'a Node, list: &str, name: &str) -> Option<&'a Node> {
    owner.get(list)?.one_or_many().iter().find(|entry| entry.get("name").is_some_and(|own| own.key() == name))
}

/// Every scalar in a node, keys included.
pub fn words(node: &Node) -> Vec<String> {
    match node.kind() {
        Kind::Scalar { text, .. } => vec![text.to_string()],
        Kind::List(items) => items.iter().flat_map(words).collect(),
        Kind::Map(entries) => entries.iter().flat_map(|(key, value)| [words(key), words(value)].concat()).collect(),
    }
}
