//! Renders a node once without executing anything, to settle its config, its relation and what it depends on.

use super::load::Loader;
use crate::context::describe_node;
use crate::project::{Config, Hook, Kind, Node, config};
use lookback_jinja::{Args, Template, Value, render};
use lookback_sql::{ErrorKind, Name, Result};

impl Loader<'_> {
    pub fn settle(&mut self, node: &mut Node) -> Result<()> {
        if node.kind == Kind::Source {
            return config::validate(node);
        }
        let sections = match node.kind {
            Kind::Test => vec!["tests".to_owned(), "data_tests".to_owned()],
            kind => vec![format!("{}s", kind.name())],
        };
        for section in sections {
            node.config.merge_section(self.project.settings.get(&section), &node.fqn);
        }
        let inherited = node.config.0.copy();
        node.config.merge(&Config(node.properties.clone()).section("config").0);
        if let Some(template) = node.template.clone() {
            self.discover(node, &template)?;
        }
        if let Some(test) = &node.generic {
            let mut context = self.context(Some(node));
            let config =
                Value::Dict(test.config.clone()).map_leaves(&mut |leaf| context.render_value(leaf, &node.file))?;
            node.config.merge(&config.as_dict().cloned().unwrap_or_default());
        }
        node.config.fall_back_on(&inherited);
        config::validate(node)?;
        self.name_relation(node)?;
        for (key, after) in [("pre-hook", false), ("post-hook", true)] {
            for hook in node.config.get(key).unwrap_or_default().one_or_many() {
                let hook = self.hook(node, &hook, after)?;
                self.discover(node, &hook.template)?;
                node.hooks.push(hook);
            }
        }
        Ok(())
    }

    fn discover(&mut self, node: &mut Node, template: &Template) -> Result<()> {
        let mut context = self.context(Some(node));
        // What Lookback cannot do fails this node when it runs, and not the whole project now.
        render(template, &mut context)
            .map(drop)
            .or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })?;
        let found = context.found;
        found.configs.iter().for_each(|layer| node.config.merge(layer));
        node.references.extend(found.references);
        node.calls_is_incremental |= found.is_incremental;
        Ok(())
    }

    /// A hook is SQL, or a map with `sql` and `transaction`, which `after_commit` writes as JSON.
    fn hook(&self, node: &Node, hook: &Value, after: bool) -> Result<Hook> {
        let json =
            hook.as_str().filter(|text| text.starts_with("{\"")).and_then(|text| lookback_yaml::parse("", text).ok());
        let (sql, in_transaction) = match json.map_or_else(|| hook.clone(), |json| Value::from_yaml(&json)) {
            Value::Dict(hook) => (hook.get("sql").unwrap_or_default(), hook.get("transaction") != Some(false.into())),
            sql => (sql, true),
        };
        let sql = match sql {
            Value::Str(sql) => sql,
            _ => return Err(node.config_error("hook", "a hook must be SQL in a string, or a map with `sql`")),
        };
        let described = node.properties_path.as_ref().and_then(|path| self.file(path).ok());
        let homes = [described.as_ref().map(|file| &file.source), Some(&self.project.root.file)];
        let home =
            homes.into_iter().flatten().find(|file| !node.file.text.contains(&*sql) && file.text.contains(&*sql));
        Ok(Hook { template: Template::parse(&sql, Some(home.unwrap_or(&node.file)))?, after, in_transaction })
    }

    fn name_relation(&mut self, node: &mut Node) -> Result<()> {
        let custom_schema = node.config.text("schema").map(|schema| format!("main_{}", schema.trim()));
        let schema = match node.config.text("target_schema") {
            Some(schema) if node.kind == Kind::Snapshot => schema,
            _ => self.generated(node, "schema")?.or(custom_schema).unwrap_or_else(|| "main".to_owned()),
        };
        let alias = self.generated(node, "alias")?.or_else(|| node.config.text("alias"));
        node.relation = Name::new(&schema, alias.as_deref().unwrap_or(&node.name).trim());
        let database = node.config.text("database").or_else(|| node.config.text("target_database"));
        if let Some(database) = database
            && !self.database.dialect().takes_any_database()
        {
            node.database = database;
        }
        Ok(())
    }

    /// What the project's own `generate_schema_name` or `generate_alias_name` gives, if it has one.
    fn generated(&mut self, node: &Node, part: &str) -> Result<Option<String>> {
        let name = format!("generate_{part}_name");
        let Some(custom) =
            self.project.find_macro(&name).or_else(|| self.project.find_macro(&format!("default__{name}")))
        else {
            return Ok(None);
        };
        let custom = Value::Macro(custom.clone());
        let arguments =
            Args::new(&[node.config.get(part).unwrap_or_default(), describe_node(&self.project, node, None)]);
        Ok(Some(self.context(Some(node)).call_macro(custom, arguments)?.trim().to_owned()))
    }
}
