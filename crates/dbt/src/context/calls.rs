//! The functions of dbt's context.

use super::{Context, macros, objects};
use crate::job::{Job, cte_name};
use crate::project::{Kind, Reference};
use lookback_jinja::tokens::is_blank;
use lookback_jinja::{Args, Datetime, Dict, Host, Template, Undefined, Value, budget, render};
use lookback_sql::time::DAY;
use lookback_sql::{Error, ErrorKind, Missing, Result, bail};
use std::rc::Rc;

/// What a query costs of a template's budget, so that a loop cannot run them without end.
const QUERY_COST: usize = 1_000;

impl Context<'_> {
    /// Calls `name`, which the template wrote as `path`.
    pub(super) fn call_function(&mut self, name: &str, path: &str, args: &Args) -> Result<Value> {
        let Job { node, execute, .. } = self.job;
        Ok(match name {
            "ref" => {
                if args.named.given("v").or_else(|| args.named.given("version")).is_some() {
                    bail!(Unsupported, "model versions");
                }
                let name = args.text(usize::from(args.positional.len() > 1), "model_name")?;
                self.resolve(Reference { source: None, name: name.to_string() })?
            }
            "source" => {
                let (source, name) = (args.text(0, "source_name")?, args.text(1, "table_name")?);
                self.resolve(Reference { source: Some(source.to_string()), name: name.to_string() })?
            }
            "context.get" => self.lookup(&args.text(0, "key")?)?.or_else(|| args.get(1, "default")).unwrap_or_default(),
            "var" => self.var(args)?,
            "var.has_var" => self.find_var(&args.text(0, "name")?).is_some().into(),
            "env_var" => {
                let name = args.text(0, "var")?;
                let mocked = self.job.mocks.and_then(|mocks| mocks.overrides.section("env_vars").get(&name));
                mocked.or_else(|| args.given(1, "default")).ok_or_else(|| {
                    let error = ErrorKind::Compilation
                        .error(format!("Env var required but not provided: '{name}'"))
                        .for_want_of(Missing::EnvVar(name.to_string()));
                    error
                        .help(format!("there is no environment here: give a default, as in env_var('{name}', 'value')"))
                })?
            }
            "is_incremental" => {
                self.found.is_incremental |= !args.in_macro;
                self.job.incremental.into()
            }
            "should_full_refresh" => self.job.full_refresh().into(),
            "should_store_failures" => node.stores_failures(self.job.flags).into(),
            "config" | "config.set" => self.configure(name, args)?,
            "config.get" | "config.require" | "config.meta_get" | "config.meta_require" if !execute => "".into(),
            "config.get" | "config.require" | "config.meta_get" | "config.meta_require" => {
                let key = args.text(0, "name")?;
                let config = if name.contains("meta") { node.config.section("meta") } else { node.config.clone() };
                match config.0.get(&key) {
                    Some(value) => value.detached(),
                    None if name.ends_with("get") => args.get(1, "default").unwrap_or_default(),
                    None => {
                        bail!(Compilation, "Model '{}' does not define a required config parameter '{key}'", node.name)
                    }
                }
            }
            "run_query" if !execute => {
                Value::Undefined { why: Rc::new(Undefined::MemberOfNone("'table'".to_owned())), forgiving: false }
            }
            "run_query" => self.run(&args.need(0, "sql")?.to_string())?,
            "lookback.statement" => {
                if args.flag(3, "auto_begin") {
                    self.job.begin(self.database);
                }
                let table = self.run(&args.need(1, "sql")?.to_string())?;
                self.results.insert(args.need(0, "name")?, objects::statement_result(table, args.flag(2, "fetch")));
                Value::None
            }
            "load_result" => self.results.find(&args.need(0, "name")?).unwrap_or_default(),
            "render" => render(&Template::parse(&args.text(0, "string")?, Some(&node.file))?, self)?.text.into(),
            "log" if !args.flag(1, "info") => "".into(),
            "log" | "print" => {
                self.job.flags.print(Some(&node.name), args.get(0, "msg").unwrap_or_default().to_string());
                "".into()
            }
            "exceptions.warn" if !self.job.flags.warn_error => "".into(),
            "exceptions.warn" | "exceptions.raise_compiler_error" | "exceptions.raise_not_implemented" => {
                bail!(Compilation, "{}", args.need(0, "msg")?)
            }
            "exceptions.raise_database_error" | "exceptions.raise_fail_fast_error" => {
                bail!(Runtime, "{}", args.need(0, "msg")?)
            }
            "modules.datetime.date.today" => Value::Datetime(Datetime::Date(self.now().micros().div_euclid(DAY) * DAY)),
            "modules.datetime.datetime.now"
            | "modules.datetime.datetime.utcnow"
            | "modules.datetime.datetime.today" => Value::Datetime(self.now().zoned(args.given(0, "tz").is_some())),
            _ => match self.call_adapter(name, args)? {
                Some(result) => result,
                // Only the nodes that use what is missing should fail, and only when they run.
                None if !execute => {
                    Value::Undefined { why: Rc::new(Undefined::Name(path.to_owned())), forgiving: true }
                }
                None => return Err(self.unknown_function(name, path)),
            },
        })
    }

    fn unknown_function(&self, name: &str, path: &str) -> Error {
        let package = path.split('.').next().unwrap_or_default();
        let error = if package == self.job.project.name || (package == "dbt" && !macros::is_unsupported(name)) {
            Undefined::Name(path.to_owned()).error()
        } else {
            ErrorKind::Unsupported
                .error(format!("`{path}`"))
                .help("write a macro of your own for it under macros/")
                .for_want_of(Missing::Macro(path.to_owned()))
        };
        error.suggest(path, self.names().iter().map(String::as_str).filter(|known| *known != path))
    }

    /// What a `ref` or a `source` stands for.
    pub(super) fn resolve(&mut self, reference: Reference) -> Result<Value> {
        let Job { node, project, mocks, period, flags, .. } = self.job;
        if !self.job.execute {
            self.found.references.push(reference);
            return Ok(self.relation_of(node).value());
        }
        let call = reference.call();
        let Some(id) = project.nodes.iter().position(|other| reference.names(other)) else {
            bail!(Compilation, "{call} names nothing that is enabled in this project")
        };
        let parent = &project.nodes[id];
        let mut relation = self.relation_of(parent);
        if let Some(mocks) = mocks {
            if !mocks.inputs.contains(&reference) {
                let error = ErrorKind::Compilation.error(format!("the unit test gives no rows for {call}"));
                return Err(error.help(format!("add `- input: {call}` under `given`")));
            }
            return Ok(relation.as_cte(cte_name(parent)).value());
        }
        if reference.source.is_none() && node.kind != Kind::Source && !node.parents.contains(&id) {
            let error = ErrorKind::Compilation.error(format!(
                "dbt was unable to infer all dependencies for \"{}\": {call} is inside a conditional block",
                node.name
            ));
            return Err(error.help(format!("add `-- depends_on: {{{{ {call} }}}}` at the top of the model")));
        }
        if parent.is_ephemeral() {
            self.ephemerals.push(id);
            relation = relation.as_cte(cte_name(parent));
        }
        relation.filter = match (period, parent.config.text("event_time")) {
            _ if flags.empty => Some("false limit 0".to_owned()),
            (Some(period), Some(column)) => Some(period.condition(&column)),
            _ => None,
        };
        Ok(relation.value())
    }

    fn find_var(&self, name: &str) -> Option<Value> {
        let Job { project, mocks, .. } = self.job;
        let mocked = mocks.and_then(|mocks| mocks.overrides.section("vars").0.get(name));
        mocked.or_else(|| project.given_vars.0.get(name)).or_else(|| project.vars().0.get(name))
    }

    fn var(&mut self, args: &Args) -> Result<Value> {
        let (name, project) = (args.text(0, "var_name")?, self.job.project);
        match (self.find_var(&name), args.get(1, "default")) {
            (Some(text @ Value::Str(_)), _) => Ok(self.render_value(&text, &project.root.file)?.to_string().into()),
            (Some(value), _) => Ok(value.detached()),
            (None, Some(default)) => Ok(default),
            (None, None) if self.forgives_undefined() => Ok(Value::None),
            (None, None) => {
                let error = ErrorKind::Compilation
                    .error(format!("Required var '{name}' not found in config"))
                    .for_want_of(Missing::Var(name.to_string()));
                let error = error.help("set it under `vars:` in dbt_project.yml, or give `var` a default");
                Err(error
                    .suggest(&name, project.vars().overlay(&project.given_vars).names().iter().map(String::as_str)))
            }
        }
    }

    fn configure(&mut self, name: &str, args: &Args) -> Result<Value> {
        let layer = match (&args.positional[..], args.named.is_empty()) {
            _ if self.job.execute => args.named.clone(),
            ([key, value], true) if name == "config.set" => Dict::of(&[(&key.to_string(), value.clone())]),
            ([Value::Dict(layer)], true) => layer.copy(),
            ([], false) => args.named.clone(),
            _ => bail!(Compilation, "Invalid inline model config: `config` takes named arguments, or one dictionary"),
        };
        self.found.configs.push(layer);
        Ok("".into())
    }

    /// Runs SQL that a template wrote, and gives its rows as dbt does.
    pub(super) fn run(&mut self, sql: &str) -> Result<Value> {
        budget::spend(QUERY_COST + sql.len())?;
        if sql.trim().trim_end_matches(';').eq_ignore_ascii_case("commit") {
            self.job.commit();
            return objects::result_table(None);
        }
        let rows = if is_blank(sql) { Ok(None) } else { self.database.execute(sql) };
        objects::result_table(
            rows.map_err(|error| error.without_span().context("in a query of this template"))?.as_ref(),
        )
    }
}
