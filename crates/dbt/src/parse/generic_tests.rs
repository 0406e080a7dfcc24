//! Makes a node of each generic test that a properties file declares.

use super::load::Loader;
use super::properties::{Page, list};
use crate::project::{Config, GenericTest, Kind, Reference};
use lookback_jinja::{Dict, Template, Value, sorted};
use lookback_sql::Result;
use std::rc::Rc;

/// Configs that may stand among a test's arguments.
const CONFIGS: &str = "severity tags enabled where limit warn_if error_if fail_calc store_failures store_failures_as \
                       sql_header meta database schema alias";
/// The length from which dbt shortens the name of a test's table.
const LONG_NAME: usize = 64;

impl Loader<'_> {
    /// The tests of `entry` and of its columns.
    pub fn generic_tests(
        &mut self,
        entry: &lookback_yaml::Node,
        subject: &Reference,
        tags: &[String],
        page: &Page,
    ) -> Result<()> {
        let columns = list(entry, "columns")?.iter().map(|column| (column, true));
        for (owner, is_column) in [(entry, false)].into_iter().chain(columns) {
            if owner.get("tests").is_some() && owner.get("data_tests").is_some() {
                return Err(owner.error("there cannot be both `tests` and `data_tests` here"));
            }
            let mut tags: Vec<Value> = tags.iter().map(|tag| tag.as_str().into()).collect();
            let mut column = None;
            if is_column {
                owner.require("name")?;
                let properties = Config(self.rendered_map(owner, &page.source)?);
                let name = properties.text("name").unwrap_or_default();
                column = Some(if properties.is_on("quote") { self.database.dialect().quote(&name) } else { name });
                let levels = [properties.section("config"), properties];
                tags.extend(levels.iter().flat_map(|level| level.get("tags").unwrap_or_default().one_or_many()));
            }
            for test in list(owner, "tests")?.iter().chain(list(owner, "data_tests")?) {
                self.generic_test(test, subject, column.as_deref(), &tags, page)?;
            }
        }
        Ok(())
    }

    fn generic_test(
        &mut self,
        test: &lookback_yaml::Node,
        subject: &Reference,
        column: Option<&str>,
        tags: &[Value],
        page: &Page,
    ) -> Result<()> {
        let (test_name, arguments) = name_and_arguments(test)?;
        let take = |key: &str| arguments.remove(&key.into()).filter(|value| !value.is_none());
        if let Some(column) = column {
            arguments.set("column_name", column.into());
        }
        if let Some(Value::Dict(nested)) = take("arguments") {
            arguments.update(&nested);
        }
        let config = Config(Dict::of(&[("tags", Value::list(tags.to_vec()))]));
        for key in CONFIGS.split(' ') {
            take(key).into_iter().for_each(|value| config.merge(&Dict::of(&[(key, value)])));
        }
        config.merge(&take("config").and_then(|config| config.as_dict().cloned()).unwrap_or_default());
        take("description");
        let name = match take("name") {
            Some(name) => name.to_string(),
            None => synthesize_name(&test_name, subject, &arguments, &config)?,
        };
        let (package, bare) = test_name.split_at(test_name.rfind('.').map_or(0, |dot| dot + 1));
        let call = Template::parse(&format!("{{{{ {package}test_{bare}(**_dbt_generic_test_kwargs) }}}}"), None);
        let mut node = page.node(Kind::Test, &name, test);
        node.template =
            Some(Rc::new(call.map_err(|_| test.error(format!("'{test_name}' is not the name of a test")))?));
        node.generic =
            Some(GenericTest { name: bare.to_owned(), subject: subject.clone(), arguments, config: config.0 });
        self.add(node)
    }
}

fn name_and_arguments(test: &lookback_yaml::Node) -> Result<(String, Dict)> {
    if let Some(name) = test.as_str() {
        return Ok((name.to_owned(), Dict::default()));
    }
    let (name, body) = match (test.get("test_name"), test.entries()?) {
        (Some(name), _) => (name.text()?, test),
        (None, [(name, body)]) if !body.is_null() => (name.key(), body),
        _ => {
            return Err(test
                .error("a test is a name, or one name with its settings")
                .help("indent the settings further"));
        }
    };
    body.entries()?;
    let arguments = Value::from_yaml(body).as_dict().cloned().unwrap_or_default();
    arguments.remove(&"test_name".into());
    Ok((name.to_owned(), arguments))
}

/// `not_null_orders_id`: the test, its subject, then each argument's values in the order of their names.
fn synthesize_name(test: &str, subject: &Reference, arguments: &Dict, config: &Config) -> Result<String> {
    let mut parts = Vec::new();
    for key in sorted(&arguments.keys(), &arguments.keys(), false)? {
        let values = match arguments.find(&key).unwrap_or_default() {
            Value::Dict(dict) => dict.entries().into_iter().map(|(_, value)| value).collect(),
            Value::List(items) => items.to_vec(),
            other => vec![other],
        };
        parts.extend(values.iter().map(|value| as_word(&value.to_string())));
    }
    let test = test.replace('.', "_");
    let stem = match &subject.source {
        Some(source) => format!("source_{test}_{source}_{}", subject.name),
        None => format!("{test}_{}", subject.name),
    };
    let name = format!("{stem}_{}", parts.join("__"));
    if name.len() >= LONG_NAME && config.get("alias").is_none() {
        config.0.set("alias", format!("{}_{:x}", &stem[..stem.floor_char_boundary(30)], md5::compute(&name)).into());
    }
    Ok(name)
}

/// Turns each run of other characters into one underscore.
fn as_word(text: &str) -> String {
    let (mut word, mut in_run) = (String::new(), false);
    for c in text.chars() {
        let kept = c.is_ascii_alphanumeric() || c == '_';
        if kept || !in_run {
            word.push(if kept { c } else { '_' });
        }
        in_run = !kept;
    }
    word
}
