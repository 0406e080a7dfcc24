//! Finds a project's settings, macros and nodes among its files.

use super::cache::{Cache, File};
use super::graph;
use crate::command::Flags;
use crate::context::{Context, Stage};
use crate::job::Job;
use crate::project::{Kind, Node, Project, dicts};
use crate::{Adapter, Files, Vars};
use lookback_jinja::{Dict, Source, Template, Value, among, budget, tags};
use lookback_sql::{Database, Error, ErrorKind, Place, Result};
use std::rc::Rc;

pub const PROJECT_FILE: &str = "dbt_project.yml";
/// The file that lists what dbt passes over.
pub const IGNORE_FILE: &str = ".dbtignore";
/// The graph is held as a matrix, so its size must be bounded.
const MAX_NODES: usize = 3_000;
/// dbt renders these later, or never.
const UNRENDERED: &str = "vars on-run-start on-run-end query-comment pre-hook post-hook pre_hook post_hook sql_header \
                          description tests data_tests";

pub struct Loader<'a> {
    cache: &'a Cache,
    pub files: &'a Files,
    /// Templates may ask it the time and its dialect.
    pub database: Database,
    pub flags: Flags,
    pub project: Project,
    pub nodes: Vec<Node>,
}

/// A file in one of the project's folders.
pub struct Found {
    pub path: String,
    pub stem: String,
    /// The project's name, then the folders below the configured one.
    pub prefix: Vec<String>,
}

pub fn project(cache: &Cache, files: &Files, vars: &Vars, database: &Database) -> Result<Project> {
    let (mut loader, file) = Loader::new(cache, files, vars, database)?;
    if !cfg!(feature = "full") && files.get(IGNORE_FILE).is_some() {
        return Err(Error::beyond_this_build("a .dbtignore"));
    }
    loader.settings(&file)?;
    loader.packages_and_selectors()?;
    loader.macros()?;
    loader.files_as_nodes()?;
    loader.properties()?;
    let mut nodes = std::mem::take(&mut loader.nodes);
    nodes.iter_mut().try_for_each(|node| loader.settle(node).map_err(|error| node.blame(error)))?;
    graph::link(&mut loader.project, nodes, Adapter::of(&loader.database))?;
    Ok(loader.project)
}

impl<'a> Loader<'a> {
    /// A loader that has read nothing yet, and the project file.
    pub fn new(cache: &'a Cache, files: &'a Files, vars: &Vars, database: &Database) -> Result<(Self, Rc<File>)> {
        budget::refill();
        let file = cache.file(files, PROJECT_FILE).ok_or_else(|| {
            let error = ErrorKind::Runtime.error(format!("there is no {PROJECT_FILE}"));
            error.help("add one at the top of the project; `name: my_project` is all that it needs")
        })?;
        let project = Project {
            name: String::new(),
            settings: Dict::default(),
            own_vars: Vars::default(),
            given_vars: vars.clone(),
            macros: Vec::new(),
            packages: Vec::new(),
            selectors: Vec::new(),
            on_run_start: Vec::new(),
            on_run_end: Vec::new(),
            root: Node::new(Kind::Source, "", &[], &file.source),
            nodes: Vec::new(),
            by_name: Vec::new(),
            warning: None,
            reads_clock: false.into(),
            models: Vec::new(),
        };
        let (database, flags) = (database.clone(), Flags::default());
        Ok((Self { cache, files, database, flags, project, nodes: Vec::new() }, file))
    }
}

impl Loader<'_> {
    pub fn file(&self, path: &str) -> Result<Rc<File>> {
        self.cache.file(self.files, path).ok_or_else(|| ErrorKind::Runtime.error(format!("there is no file {path}")))
    }

    pub fn add(&mut self, node: Node) -> Result<()> {
        if self.nodes.len() == MAX_NODES {
            return Err(node.blame(ErrorKind::Unsupported.error(format!("a project of more than {MAX_NODES} nodes"))));
        }
        self.nodes.push(node);
        Ok(())
    }

    pub fn warn(&mut self, warning: Error) {
        self.project.warning.get_or_insert(warning);
    }

    /// A context for parsing `node`, or for a YAML file.
    pub fn context<'a>(&'a mut self, node: Option<&'a Node>) -> Context<'a> {
        let job = Job::new(&self.project, self.files, &self.flags, node.unwrap_or(&self.project.root));
        let mut context = Job { execute: false, ..job }.context(&mut self.database);
        context.stage = if node.is_some() { Stage::Node } else { Stage::Yaml };
        context
    }

    /// A YAML node with the Jinja in its strings rendered. `top` marks the sections of the project file.
    pub fn rendered(&mut self, node: &lookback_yaml::Node, file: &Rc<Source>, top: bool) -> Result<Value> {
        Ok(match node.kind() {
            lookback_yaml::Kind::List(items) => {
                Value::list(items.iter().map(|item| self.rendered(item, file, false)).collect::<Result<_>>()?)
            }
            lookback_yaml::Kind::Map(entries) => {
                let dict = Dict::default();
                for (key, value) in entries.iter() {
                    let name = key.key().trim_start_matches('+');
                    let left = among(name, UNRENDERED) && !(top && name.ends_with("tests"));
                    dict.set(
                        key.key(),
                        if left { Value::from_yaml(value) } else { self.rendered(value, file, false)? },
                    );
                }
                Value::Dict(dict)
            }
            lookback_yaml::Kind::Scalar { .. } => match Value::from_yaml(node) {
                Value::Datetime(moment) => moment.iso().into(),
                value => self.context(None).render_value(&value, file).map_err(|error| error.placed(node.place()))?,
            },
        })
    }

    pub fn rendered_map(&mut self, node: &lookback_yaml::Node, file: &Rc<Source>) -> Result<Dict> {
        node.entries()?;
        Ok(self.rendered(node, file, file.path == PROJECT_FILE)?.as_dict().cloned().unwrap_or_default())
    }

    pub fn settings(&mut self, file: &File) -> Result<()> {
        let yaml = file.yaml()?;
        let name = yaml.require("name")?;
        // Unlike those of the project file, the vars of vars.yml are known while the project file is rendered.
        let vars_file = self.file("vars.yml").ok().map(|file| file.yaml()).transpose()?;
        let file_vars = vars_file.as_ref().and_then(|it| it.get("vars"));
        self.project.own_vars = file_vars.map(Vars::from_yaml).transpose()?.unwrap_or_default();
        self.project.settings = self.rendered_map(&yaml, &file.source)?;
        self.project.name = self.project.settings.get("name").unwrap_or_default().to_string();
        let is_word = self.project.name.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_word || !self.project.name.starts_with(|c: char| !c.is_ascii_digit()) {
            return Err(name.error("a project's name has only letters, digits and underscores, and no digit first"));
        }

        if let Some(vars) = file_vars.or(yaml.get("vars")) {
            let scoped = vars.get(&self.project.name).and_then(|scoped| Vars::from_yaml(scoped).ok());
            self.project.own_vars = Vars::from_yaml(vars)?.overlay(&scoped.unwrap_or_default());
        }
        let hooks = |key: &str| -> Result<Vec<Template>> {
            let hooks = yaml.get(key).map_or(&[][..], lookback_yaml::Node::one_or_many);
            hooks.iter().map(|hook| Template::parse(hook.text()?, Some(&file.source))).collect()
        };
        (self.project.on_run_start, self.project.on_run_end) = (hooks("on-run-start")?, hooks("on-run-end")?);
        Ok(())
    }

    fn packages_and_selectors(&mut self) -> Result<()> {
        for path in ["packages.yml", "dependencies.yml"] {
            let Ok(file) = self.file(path) else { continue };
            for package in file.yaml()?.get("packages").map_or(&[][..], lookback_yaml::Node::one_or_many) {
                let address = ["package", "git", "local"].iter().find_map(|key| package.get(key)?.as_str());
                let name = address.and_then(|address| address.trim_end_matches(".git").rsplit('/').next());
                self.project.packages.extend(name.map(|name| name.replace('-', "_")));
            }
        }
        if let Ok(file) = self.file("selectors.yml") {
            self.project.selectors = dicts(&self.rendered_map(&file.yaml()?, &file.source)?, "selectors");
        }
        Ok(())
    }

    /// The files with one of the `extensions` in the folders of a setting such as `model-paths`.
    pub fn find(&self, kind: &str, extensions: &str) -> Vec<Found> {
        let folders = self.project.folders(&format!("{kind}-paths"), &format!("{kind}s"));
        let found = |path: &str| {
            let relative = folders.iter().find_map(|folder| path.strip_prefix(folder))?;
            let mut prefix: Vec<_> =
                [&*self.project.name].into_iter().chain(relative.split('/')).map(str::to_owned).collect();
            let name = prefix.pop()?;
            let (stem, extension) = name.rsplit_once('.')?;
            let wanted = among(extension, extensions) && !stem.starts_with(['.', '#', '~']);
            wanted.then(|| Found { path: path.to_owned(), stem: stem.to_owned(), prefix })
        };
        let all = self.files.paths().filter_map(found);
        #[cfg(feature = "full")]
        if let Some(rules) = self.files.get(IGNORE_FILE).map(|bytes| lookback_intake::IgnoreRules::read(bytes)) {
            return all.filter(|found| !rules.hide_from_dbt(&found.path)).collect();
        }
        all.collect()
    }

    fn macros(&mut self) -> Result<()> {
        let generic_tests = self.find("test", "sql").into_iter().filter(|found| found.is_under("generic"));
        for found in self.find("macro", "sql").into_iter().chain(generic_tests) {
            let file = self.file(&found.path)?;
            for defined in file.macros()? {
                let name = defined.name();
                if self.project.find_macro(name).is_some() && !name.starts_with("materialization_") {
                    let error = ErrorKind::Compilation.error(format!("dbt found two macros named \"{name}\""));
                    return Err(error.placed(file.source.place_of(name, 0)).help("rename or remove one of them"));
                }
                self.project.macros.push(defined);
            }
        }
        Ok(())
    }

    fn files_as_nodes(&mut self) -> Result<()> {
        for (kind, extensions) in [(Kind::Seed, "csv"), (Kind::Model, "sql py"), (Kind::Test, "sql")] {
            for found in self.find(kind.name(), extensions) {
                if kind == Kind::Test && (found.is_under("generic") || found.is_under("fixtures")) {
                    continue;
                }
                let unread = || Rc::new(Source { path: found.path.clone(), text: String::new() });
                let file = found.path.ends_with(".sql").then(|| self.file(&found.path)).transpose()?;
                let source = file.as_ref().map_or_else(unread, |file| file.source.clone());
                let template = file.map(|file| file.template()).transpose()?;
                self.add(Node { template, ..Node::new(kind, &found.stem, &found.prefix, &source) })?;
            }
        }
        self.find("snapshot", "sql").iter().try_for_each(|found| self.snapshot_blocks(found))
    }

    fn snapshot_blocks(&mut self, found: &Found) -> Result<()> {
        let source = self.file(&found.path)?.source.clone();
        let prefix = [&found.prefix[..], std::slice::from_ref(&found.stem)].concat();
        let mut tags = tags(&source.text).into_iter();
        while let Some(open) = tags.find(|tag| tag.name == "snapshot") {
            let close = tags.find(|tag| tag.name == "endsnapshot").ok_or_else(|| {
                let error = ErrorKind::Compilation.error("this snapshot has no `{% endsnapshot %}`");
                error.placed(Place::new(&source.path, &source.text, open.range.clone()))
            })?;
            let template = Template::parse(&source.text[open.range.end..close.range.start], Some(&source))?;
            self.add(Node {
                template: Some(Rc::new(template)),
                ..Node::new(Kind::Snapshot, open.rest, &prefix, &source)
            })?;
        }
        Ok(())
    }
}

impl Found {
    pub fn is_under(&self, folder: &str) -> bool {
        self.prefix.get(1).is_some_and(|first| first == folder)
    }
}
