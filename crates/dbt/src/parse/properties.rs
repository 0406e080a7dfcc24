//! Reads the properties files: sources, configs and columns of nodes, snapshots and unit tests.

use super::load::Loader;
use crate::project::{Config, Kind, Node};
use lookback_jinja::{Dict, Source, Template, Value};
use lookback_sql::{DATABASE, ErrorKind, Name, Result};
use std::rc::Rc;

/// The kinds of folder in which properties files are found.
pub const FOLDERS: [&str; 5] = ["model", "seed", "snapshot", "test", "macro"];

/// A properties file.
pub struct Page {
    pub source: Rc<Source>,
    /// The start of the fqn of what it declares.
    pub prefix: Vec<String>,
}

impl Page {
    pub fn node(&self, kind: Kind, name: &str, entry: &lookback_yaml::Node) -> Node {
        Node { place: Some(entry.place()), ..Node::new(kind, name, &self.prefix, &self.source) }
    }
}

pub fn list<'a>(owner: &'a lookback_yaml::Node, key: &str) -> Result<&'a [lookback_yaml::Node]> {
    owner.get(key).map_or(Ok(&[]), lookback_yaml::Node::items)
}

fn text(properties: &Dict, key: &str) -> Option<String> {
    properties.given(key).map(|value| value.to_string())
}

impl Loader<'_> {
    pub fn properties(&mut self) -> Result<()> {
        let mut seen = Vec::new();
        for found in FOLDERS.map(|kind| self.find(kind, "yml yaml")).into_iter().flatten() {
            if seen.contains(&found.path) {
                continue;
            }
            let file = self.file(&found.path)?;
            let (yaml, page) = (file.yaml()?, Page { source: file.source.clone(), prefix: found.prefix });
            seen.push(found.path);
            yaml.entries()?;
            list(&yaml, "sources")?.iter().try_for_each(|entry| self.source(entry, &page))?;
            let sections = [
                ("models", Kind::Model),
                ("seeds", Kind::Seed),
                ("snapshots", Kind::Snapshot),
                ("data_tests", Kind::Test),
            ];
            for (key, kind) in sections {
                list(&yaml, key)?.iter().try_for_each(|entry| self.patch(kind, entry, &page))?;
            }
            list(&yaml, "exposures")?.iter().try_for_each(|entry| self.exposure(entry, &page))?;
            list(&yaml, "unit_tests")?.iter().try_for_each(|entry| self.unit_test(entry, &page))?;
        }
        Ok(())
    }

    /// An entry's name and its rendered properties.
    fn named(&mut self, entry: &lookback_yaml::Node, page: &Page) -> Result<(String, Dict)> {
        entry.require("name")?.text()?;
        let properties = self.rendered_map(entry, &page.source)?;
        Ok((text(&properties, "name").unwrap_or_default(), properties))
    }

    fn source(&mut self, entry: &lookback_yaml::Node, page: &Page) -> Result<()> {
        let (source_name, shared) = self.named(entry, page)?;
        for table in list(entry, "tables")? {
            let (name, properties) = self.named(table, page)?;
            let mut node = page.node(Kind::Source, &name, table);
            node.fqn.insert(page.prefix.len(), source_name.clone());
            node.config.merge_section(self.project.settings.get("sources"), &node.fqn);
            for level in [&shared, &properties] {
                node.config.merge(&Dict::of(&[("tags", level.get("tags").unwrap_or_default())]));
                node.config.merge(&Config(level.clone()).section("config").0);
            }
            let schema = text(&shared, "schema").unwrap_or_else(|| source_name.clone());
            node.relation = Name::new(&schema, &text(&properties, "identifier").unwrap_or(name));
            // A project written for another warehouse names databases that all stand for the one here.
            let database = if self.database.dialect().takes_any_database() { None } else { text(&shared, "database") };
            node.database = database.unwrap_or_else(|| DATABASE.to_owned());
            (node.source_name, node.properties) = (source_name.clone(), properties);
            self.generic_tests(table, &node.reference(), &node.config.texts("tags"), page)?;
            self.add(node)?;
        }
        Ok(())
    }

    fn patch(&mut self, kind: Kind, entry: &lookback_yaml::Node, page: &Page) -> Result<()> {
        let (name, properties) = self.named(entry, page)?;
        if let Some(versions) = entry.get("versions") {
            return Err(ErrorKind::Unsupported.error("model versions").placed(versions.place()));
        }
        if let (Kind::Snapshot, Some(relation)) = (kind, text(&properties, "relation")) {
            let template = Template::parse(&format!("select * from {{{{ {relation} }}}}"), None);
            let template = template.map_err(|error| error.placed(entry.place()))?;
            self.add(Node { template: Some(Rc::new(template)), ..page.node(kind, &name, entry) })?;
        }
        // dbt only warns when a seed or a snapshot is described under `models:`, and still runs its tests.
        match self.nodes.iter_mut().find(|node| node.name == name && node.kind == kind) {
            Some(node) if node.properties_path.is_some() => {
                let error = entry.error(format!("dbt found two entries for the {} named {name}", kind.name()));
                return Err(error.help("describe it in one place only"));
            }
            Some(node) => (node.properties, node.properties_path) = (properties, Some(page.source.path.clone())),
            None => self.warn(entry.error(format!("there is no {} named '{name}'", kind.name()))),
        }
        self.generic_tests(entry, &crate::project::Reference { source: None, name }, &[], page)
    }

    fn exposure(&mut self, entry: &lookback_yaml::Node, page: &Page) -> Result<()> {
        let (name, properties) = self.named(entry, page)?;
        let calls = Config(properties.clone()).texts("depends_on");
        let calls: String = calls.iter().map(|call| format!("{{{{ {call} }}}}")).collect();
        let template = Template::parse(&calls, None).map_err(|error| error.placed(entry.place()))?;
        self.add(Node { template: Some(Rc::new(template)), properties, ..page.node(Kind::Exposure, &name, entry) })
    }

    fn unit_test(&mut self, entry: &lookback_yaml::Node, page: &Page) -> Result<()> {
        entry.only_keys(&["name", "model", "given", "expect", "overrides", "description", "config", "versions"])?;
        let (name, properties) = self.named(entry, page)?;
        let model = entry.require("model")?.text()?;
        for input in entry.require("given")?.items()? {
            input.only_keys(&["input", "rows", "format", "fixture"])?;
            input.require("input")?.text()?;
            self.check_fixture(input)?;
        }
        let expect = entry.require("expect")?;
        expect.only_keys(&["rows", "format", "fixture"])?;
        self.check_fixture(expect)?;
        if let Some(overrides) = entry.get("overrides") {
            overrides.only_keys(&["macros", "vars", "env_vars"])?;
        }
        let mut node = Node { properties, ..page.node(Kind::UnitTest, &name, entry) };
        node.fqn.insert(page.prefix.len(), model.to_owned());
        node.references.push(crate::project::Reference { source: None, name: model.to_owned() });
        self.add(node)
    }

    fn check_fixture(&self, fixture: &lookback_yaml::Node) -> Result<()> {
        let (rows, file) = (fixture.get("rows"), fixture.get("fixture"));
        match (fixture.get("format").map_or(Ok("dict"), lookback_yaml::Node::text)?, rows, file) {
            ("dict", Some(rows), _) => rows.items()?.iter().try_for_each(|row| row.entries().map(drop)),
            ("dict", None, None) if fixture.get("input").is_some() => Ok(()),
            ("csv" | "sql", Some(rows), None) => rows.text().map(drop),
            ("csv" | "sql", _, Some(file)) => {
                let (name, known) = (file.text()?, self.find("test", "csv sql"));
                if known.iter().any(|found| found.stem == name && found.path.contains("/fixtures/")) {
                    return Ok(());
                }
                let error = file.error(format!("there is no fixture '{name}' under tests/fixtures/"));
                Err(error.suggest(name, known.iter().map(|found| found.stem.as_str())))
            }
            _ => Err(fixture.error("a fixture needs `rows`, or `format: csv` or `sql` with `rows` or `fixture`")),
        }
    }
}

/// Whether a unit test gives its model all that dbt demands while parsing.
pub fn check_unit_test(test: &Node, model: &Node) -> Result<()> {
    let has_this = test.listed("given").iter().any(|input| input.get("input") == Some("this".into()));
    let (problem, help) =
        match Config(test.properties.clone()).section("overrides").section("macros").get("is_incremental") {
            _ if !model.calls_is_incremental => return Ok(()),
            Some(Value::Bool(incremental)) if has_this || !incremental => return Ok(()),
            Some(Value::Bool(_)) => ("must have a 'this' input", "add `- input: this` with its `rows` under `given`"),
            _ => ("must override 'is_incremental'", "add `overrides: {macros: {is_incremental: true}}`, or false"),
        };
    let message = format!("Unit test '{}' of the incremental model '{}' {problem}", test.name, model.name);
    Err(test.blame(ErrorKind::Compilation.error(message).help(help)))
}
