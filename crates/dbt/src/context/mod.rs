//! What a dbt template can name: `ref`, `this`, `var`, the adapter, and the macros.

mod adapter;
mod calls;
mod macros;
mod objects;
mod relation;

pub use objects::{describe_columns, describe_node};

use crate::Adapter;
use crate::job::{Job, cte_name};
use crate::project::{Kind, Reference};
use lookback_jinja::tokens::has_jinja;
use lookback_jinja::{Args, Datetime, Dict, Host, Object, Source, Template, Value, among, render, render_native};
use lookback_sql::{DATABASE, Database, ErrorKind, Result, bail};
use std::rc::Rc;

/// What YAML files may call.
const BASIC: &str = "var env_var log print";
const FUNCTIONS: &str = "ref source config is_incremental should_full_refresh should_store_failures run_query \
                         load_result render adapter api exceptions builtins dbt dbt_utils audit_helper context \
                         lookback";
const VALUES: &str = "this target execute model flags run_started_at invocation_id project_name schema database";
const UNSUPPORTED: &str = "selected_resources metric function write store_result \
                           store_raw_result load_agate_table try_or_compiler_error";

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// A string of a YAML file, which sees neither nodes nor macros.
    Yaml,
    Node,
}

/// What rendering a node while parsing reveals.
#[derive(Default)]
pub struct Findings {
    pub references: Vec<Reference>,
    pub configs: Vec<Dict>,
    pub is_incremental: bool,
}

pub struct Context<'a> {
    job: Job<'a>,
    database: &'a mut Database,
    pub stage: Stage,
    /// Further globals, which hide all others.
    pub extra: Dict,
    pub found: Findings,
    /// The ephemeral models that have been named.
    pub ephemerals: Vec<usize>,
    /// What `statement` blocks fetched, by name.
    results: Dict,
}

impl<'a> Context<'a> {
    pub fn new(job: Job<'a>, database: &'a mut Database) -> Self {
        let (extra, results, found) = Default::default();
        Self { job, database, stage: Stage::Node, extra, found, ephemerals: Vec::new(), results }
    }

    /// Renders `value` if it is a string with Jinja in it; `file` is where it was written.
    pub fn render_value(&mut self, value: &Value, file: &Rc<Source>) -> Result<Value> {
        match value.as_str().filter(|text| has_jinja(text)) {
            Some(text) => render_native(&Template::parse(text, Some(file))?, self),
            None => Ok(value.clone()),
        }
    }

    /// The text that a macro gives.
    pub fn call_macro(&mut self, callee: Value, args: Args) -> Result<String> {
        let (positional, named) = (Value::list(args.positional), Value::Dict(args.named));
        self.extra.update(&Dict::of(&[("__callee", callee), ("__positional", positional), ("__named", named)]));
        Ok(render(&Template::parse("{{ __callee(*__positional, **__named) }}", None)?, self)?.text)
    }

    fn now(&self) -> Datetime {
        if !self.job.execute {
            self.job.project.reads_clock.set(true);
        }
        Datetime::Utc(self.database.clock())
    }

    fn basic(&self, name: &str) -> Option<Value> {
        let flags = self.job.flags;
        Some(match name {
            "run_started_at" => Value::Datetime(self.now()),
            // Real dbt draws a random one. This one is made of the time, so that a replay gives the same tables.
            "invocation_id" => {
                let hex = format!("{:x}", md5::compute(self.now().to_string()));
                format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]).into()
            }
            "dbt_version" => "1.12.6".into(),
            "project_name" => self.job.project.name.as_str().into(),
            "target" => {
                let adapter = Adapter::of(self.database);
                let texts =
                    [("name", "dev"), ("target_name", "dev"), ("profile_name", "lookback"), ("type", adapter.name())];
                let target = Dict::of(&texts.map(|(key, text)| (key, text.into())));
                let [database, schema] = adapter.target_keys();
                database.split(' ').for_each(|key| target.set(key, DATABASE.into()));
                schema.split(' ').for_each(|key| target.set(key, "main".into()));
                target.set("threads", Value::Int(1));
                Value::Dict(target)
            }
            "flags" => Value::dict(&[
                ("FULL_REFRESH", flags.full_refresh.into()),
                ("STORE_FAILURES", flags.store_failures.into()),
                ("FAIL_FAST", flags.fail_fast.into()),
                ("WARN_ERROR", flags.warn_error.into()),
                ("EMPTY", flags.empty.into()),
                ("WHICH", flags.verb.as_str().into()),
            ]),
            _ if among(name, BASIC) => Value::Native(name.into()),
            _ => return None,
        })
    }

    fn about_node(&self, name: &str) -> Option<Value> {
        let Job { node, mocks, project, .. } = self.job;
        Some(match name {
            "execute" => self.job.execute.into(),
            "this" if node.kind == Kind::Source => return None,
            "this" => match mocks {
                Some(mocks) => mocks.inputs.contains(&node.reference()).then(|| cte_name(node)).into(),
                None => self.relation_of(node).value(),
            },
            "model" => describe_node(project, node, self.job.period),
            "graph" => {
                // Kept, since templates name it inside loops.
                self.extra.set(name, objects::describe_graph(project));
                self.extra.get(name)?
            }
            "invocation_args_dict" => Value::dict(&[
                ("which", self.job.flags.verb.as_str().into()),
                ("full_refresh", self.job.flags.full_refresh.into()),
                ("vars", Value::Dict(project.given_vars.0.clone()).detached()),
            ]),
            "schema" => node.relation.schema.as_str().into(),
            "database" => node.database.as_str().into(),

            _ => {
                let root = name.split('.').next().unwrap_or_default();
                let is_package = root == project.name || project.packages.iter().any(|package| package == root);
                let known = among(root, FUNCTIONS) || root == "var" || is_package;
                return (known || macros::is_unsupported(name)).then(|| Value::Native(name.into()));
            }
        })
    }

    /// Whether `path` is the macro of the generic test that is running.
    fn is_own_test(&self, path: &str) -> bool {
        let own = self.job.node.generic.as_ref();
        self.job.execute && own.is_some_and(|test| path.strip_prefix("test_") == Some(&test.name))
    }

    /// A generic test's arguments, rendered, with `model` added.
    fn test_arguments(&mut self) -> Result<Value> {
        let node = self.job.node;
        let (arguments, Some(test)) = (Dict::default(), &node.generic) else { return Ok(Value::None) };
        let mut render_leaf = |leaf: &Value| {
            let call = leaf.as_str().and_then(|text| text.trim().strip_suffix(')')?.split_once('('));
            let is_call = call.is_some_and(|(name, _)| among(name.trim(), "ref source var env_var doc"));
            self.render_value(&if is_call { format!("{{{{ {leaf} }}}}").into() } else { leaf.clone() }, &node.file)
        };
        for (key, value) in test.arguments.entries() {
            let is_column = key.as_str() == Some("column_name");
            arguments.insert(key, if is_column { value } else { value.map_leaves(&mut render_leaf)? });
        }
        let subject = self.resolve(test.subject.clone())?;
        let filtered =
            node.config.text("where").map(|filter| format!("(select * from {subject} where {filter}) dbt_subquery"));
        arguments.set("model", filtered.map_or(subject, Value::from));
        Ok(Value::Dict(arguments))
    }
}

impl Host for Context<'_> {
    fn lookup(&mut self, path: &str) -> Result<Option<Value>> {
        if self.stage == Stage::Yaml {
            return Ok(self.basic(path));
        }
        let path = path.strip_prefix("context.").filter(|name| *name != "get").unwrap_or(path);
        let mocked = self.job.mocks.and_then(|mocks| mocks.macro_value(path));
        let own = mocked
            .or_else(|| self.extra.get(path))
            .or_else(|| macros::find(self.job.project, Adapter::of(self.database), path));
        Ok(match own.or_else(|| self.basic(path)) {
            None if path == "_dbt_generic_test_kwargs" => Some(self.test_arguments()?),
            None if self.is_own_test(path) => {
                let (name, known) = (&path["test_".len()..], self.names());
                let error = ErrorKind::Compilation.error(format!("there is no generic test named '{name}'"));
                let error = error.help("define it in tests/generic/, in a `{% test %}` block");
                return Err(error.suggest(name, known.iter().filter_map(|known| known.strip_prefix("test_"))));
            }
            None if among(path, UNSUPPORTED) && self.job.execute => bail!(Unsupported, "`{path}` in Jinja"),
            found => found.or_else(|| self.about_node(path)),
        })
    }

    fn call(&mut self, path: &str, args: &Args) -> Result<Value> {
        self.call_function(path.trim_start_matches("builtins.").trim_start_matches("dbt."), path, args)
    }

    fn method(&mut self, object: &Object, name: &str, args: &Args) -> Result<Option<Value>> {
        match object.class {
            "Relation" => relation::method(object, name, args, Adapter::of(self.database)),
            _ => objects::method(object, name, args),
        }
    }

    fn names(&self) -> Vec<String> {
        let own = self.job.project.macros.iter().map(|known| known.name().to_owned());
        let given = [BASIC, FUNCTIONS, VALUES].into_iter().flat_map(|names| names.split(' ')).map(str::to_owned);
        own.chain(given).chain(macros::names()).collect()
    }

    fn forgives_undefined(&self) -> bool {
        !self.job.execute && self.stage == Stage::Node
    }
}
