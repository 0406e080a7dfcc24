//! A node's config, and how its layers add up.

use super::{Kind, Node};
use lookback_jinja::{Datetime, Dict, Value, among, parse_iso};
use lookback_sql::Result;

const APPENDED: &str = "pre-hook post-hook tags";
const MERGED: &str = "meta column_types quoting contract docs grants snapshot_meta_column_names";
/// dbt knows these, so `config.get` gives `none` for them rather than its default.
const NONE_BY_DEFAULT: &str = "alias schema database unique_key incremental_strategy full_refresh event_time";

const NEVER_UNSET: &str =
    "unique_key incremental_strategy full_refresh on_schema_change event_time begin batch_size lookback";

#[derive(Clone)]
pub struct Config(pub Dict);

impl Config {
    pub fn defaults(kind: Kind) -> Self {
        let config =
            Dict::of(&[("enabled", true.into()), ("tags", Value::list(Vec::new())), ("meta", Value::dict(&[]))]);
        let texts: &[(&str, &str)] = match kind {
            Kind::Model => &[("materialized", "view"), ("on_schema_change", "ignore")],
            Kind::Seed => &[("materialized", "seed"), ("delimiter", ",")],
            Kind::Snapshot => &[("materialized", "snapshot")],
            Kind::Test => &[
                ("materialized", "test"),
                ("schema", "dbt_test__audit"),
                ("severity", "ERROR"),
                ("fail_calc", "count(*)"),
                ("warn_if", "!= 0"),
                ("error_if", "!= 0"),
            ],
            Kind::Exposure | Kind::Source | Kind::UnitTest => &[],
        };
        if kind == Kind::Model {
            NONE_BY_DEFAULT.split(' ').for_each(|key| config.set(key, Value::None));
            config.set("lookback", Value::Int(1));
        }
        texts.iter().for_each(|(key, text)| config.set(key, (*text).into()));
        Self(config)
    }

    /// Lays `layer` over this config. Most keys replace; hooks and tags add up, and some maps merge.
    pub fn merge(&self, layer: &Dict) {
        for (key, value) in layer.entries() {
            let key = key.to_string();
            let key = if among(&key, "pre_hook post_hook") { key.replace('_', "-") } else { key };
            let earlier = self.0.get(&key).unwrap_or_default();
            let merged = match (earlier.as_dict(), value.as_dict()) {
                _ if among(&key, APPENDED) => Value::list([earlier.one_or_many(), value.one_or_many()].concat()),
                (Some(earlier), Some(later)) if among(&key, MERGED) => {
                    let both = earlier.copy();
                    both.update(later);
                    Value::Dict(both)
                }
                _ => value,
            };
            self.0.set(&key, merged);
        }
    }

    /// Lays on what a section of `dbt_project.yml` says along the path `fqn`, from the outside in.
    pub fn merge_section(&self, section: Option<Value>, fqn: &[String]) {
        let (mut level, mut path) = (section, fqn.iter());
        while let Some(Value::Dict(entries)) = level {
            let layer = Dict::default();
            for (key, value) in entries.entries() {
                match key.to_string().strip_prefix('+') {
                    Some(name) => layer.set(name.trim(), value),
                    None if value.as_dict().is_none() && !value.is_none() => layer.insert(key, value),
                    None => {}
                }
            }
            self.merge(&layer);
            level = path.next().and_then(|name| entries.get(name));
        }
    }

    /// For a key that dbt knows, `none` in a model does not unset what `dbt_project.yml` says.
    pub fn fall_back_on(&self, inherited: &Dict) {
        for key in NEVER_UNSET.split(' ').filter(|key| self.0.given(key).is_none()) {
            inherited.get(key).into_iter().for_each(|value| self.0.set(key, value));
        }
    }

    /// The value of `key`, unless it is absent or `none`.
    pub fn get(&self, key: &str) -> Option<Value> {
        self.0.given(key).filter(|value| !value.is_undefined())
    }

    /// A copy in which `key` is not set.
    pub fn without(&self, key: &str) -> Self {
        let copy = self.0.copy();
        copy.set(key, Value::None);
        Self(copy)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value.is_true())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).map(|value| value.to_string()).filter(|text| !text.is_empty())
    }

    /// A list of strings, which may be given as one string.
    pub fn texts(&self, key: &str) -> Vec<String> {
        let items = self.get(key).filter(Value::is_true).unwrap_or_default().one_or_many();
        items.iter().map(Value::to_string).collect()
    }

    /// The map under `key`; empty if there is none.
    pub fn section(&self, key: &str) -> Self {
        Self(self.get(key).and_then(|value| value.as_dict().cloned()).unwrap_or_default())
    }

    /// The `begin` of a microbatch model.
    pub fn begin(&self) -> Option<i64> {
        match self.get("begin")? {
            Value::Datetime(moment @ (Datetime::Naive(_) | Datetime::Utc(_))) => Some(moment.micros()),
            other => parse_iso(other.as_str()?).map(Datetime::micros),
        }
    }
}

/// Refuses what dbt refuses while it parses, which stops every command.
pub fn validate(node: &Node) -> Result<()> {
    let config = &node.config;
    let check = |keys: &str, wanted: &str, fits: &dyn Fn(&Value) -> bool| {
        let misfit = keys.split(' ').find_map(|key| Some((key, config.get(key).filter(|value| !fits(value))?)));
        misfit.map_or(Ok(()), |(key, value)| {
            Err(node.config_error(key, format!("the config `{key}` must be {wanted}, not {}", value.repr())))
        })
    };
    let require = |keys: &str, what: &str| match keys.split(' ').find(|key| !config.is_on(key)) {
        Some(key) => Err(node.config_error("config", format!("{what} '{}' needs the config `{key}`", node.name))),
        None => Ok(()),
    };
    let is_text = |value: &Value| value.as_str().is_some();
    let is_one_of = |words: &'static str| move |value: &Value| among(&value.to_string(), words);
    check("enabled full_refresh store_failures", "true or false", &|value| matches!(value, Value::Bool(_)))?;
    check("materialized incremental_strategy on_schema_change alias schema where", "a string", &is_text)?;
    check("unique_key tags", "a string or a list of strings", &|value| value.one_or_many().iter().all(is_text))?;
    check("contract column_types meta", "a map", &|value| value.as_dict().is_some())?;
    check("severity", "'warn' or 'error'", &|value| among(&value.to_string().to_lowercase(), "warn error"))?;
    if !config.is_on("enabled") {
        return Ok(());
    }
    if node.materialized() == "incremental" && config.section("contract").is_on("enforced") {
        let wanted = "'append_new_columns' or 'fail' for an incremental model with a contract";
        check("on_schema_change", wanted, &is_one_of("append_new_columns fail"))?;
    }
    if node.is_microbatch() {
        require("event_time begin batch_size", "the microbatch model")?;
        check("event_time", "the name of a column", &is_text)?;
        check("begin", "a time such as '2026-10-18'", &|_| config.begin().is_some())?;
        check("batch_size", "hour, day, month or year", &is_one_of("hour day month year"))?;
        check("lookback", "a whole number", &|value| value.int().is_ok())?;
    }
    if node.kind == Kind::Snapshot {
        require("strategy unique_key", "the snapshot")?;
        match config.text("strategy").as_deref() {
            Some("check") => {
                require("check_cols", "the check snapshot")?;
                check("check_cols", "'all' or a list of columns", &|value| {
                    value.as_str().is_none_or(|it| it == "all")
                })?;
            }
            Some("timestamp") => {
                require("updated_at", "the timestamp snapshot")?;
                check("check_cols", "left out of a timestamp snapshot", &|value| !value.is_true())?;
            }
            _ => {}
        }
    }
    Ok(())
}
