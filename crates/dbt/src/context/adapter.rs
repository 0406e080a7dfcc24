//! `adapter` and `api`.

use super::relation::Relation;
use super::{Context, macros, objects};
use crate::Adapter;
use lookback_jinja::{Args, Value, among};
use lookback_sql::{Name, Relation as Stored, Result, bail};

const BEGINS_TRANSACTION: &str = "adapter.get_columns_in_relation adapter.get_missing_columns adapter.rename_relation \
                                  adapter.truncate_relation";

impl Context<'_> {
    /// Calls `name`; `None` when there is no such function.
    pub(super) fn call_adapter(&mut self, name: &str, args: &Args) -> Result<Option<Value>> {
        let (adapter, execute) = (Adapter::of(self.database), self.job.execute);
        let named = |at: usize, name: &str| Relation::from_value(&args.need(at, name)?, adapter).map(|it| it.name());
        // Other commands have listed the relations beforehand.
        let lists_relations = name == "adapter.get_relation" && self.job.flags.verb == "run-operation";
        if lists_relations || among(name, BEGINS_TRANSACTION) {
            self.job.begin(self.database);
        }
        Ok(Some(match name {
            "adapter.type" => adapter.name().into(),
            "adapter.quote" => adapter.dialect().quote(&args.need(0, "identifier")?.to_string()).into(),
            "adapter.dispatch" => {
                let (name, project) = (args.text(0, "macro_name")?, self.job.project);
                let package = args.given(1, "macro_namespace").unwrap_or("dbt".into());
                let shipped = || macros::find(project, adapter, &format!("{package}.default__{name}"));
                match macros::dispatch(project, adapter, &name).or_else(shipped) {
                    Some(found) => found,
                    None => {
                        bail!(Compilation, "In dispatch: there is no '{}__{name}' or 'default__{name}'", adapter.name())
                    }
                }
            }
            "api.Relation.create" => self.relation_from(args).value(),
            "api.Column.translate_type" => match args.text(0, "dtype")? {
                label if label.eq_ignore_ascii_case("string") => "TEXT".into(),
                other => Value::Str(other),
            },
            "adapter.get_columns_in_relation"
            | "adapter.get_missing_columns"
            | "adapter.get_column_schema_from_query"
                if !execute =>
            {
                Value::list(Vec::new())
            }
            _ if !execute && name.starts_with("adapter.") => Value::None,
            "adapter.get_relation" if self.job.is_new && self.relation_from(args).name() == self.job.node.relation => {
                Value::None
            }
            "adapter.get_relation" => {
                let mut relation = self.relation_from(args);
                relation.kind = self.database.relation(&relation.name()).map(|stored| match stored {
                    Stored::Table { .. } => "table".to_owned(),
                    Stored::View { .. } => "view".to_owned(),
                });
                relation.kind.is_some().then(|| relation.value()).into()
            }
            "adapter.get_columns_in_relation" => {
                objects::describe_columns(&self.fields(&named(0, "relation")?)?, adapter)
            }
            "adapter.get_missing_columns" => {
                let (mut missing, present) =
                    (self.fields(&named(0, "from_relation")?)?, self.fields(&named(1, "to_relation")?)?);
                missing.retain(|field| present.iter().all(|other| other.name != field.name));
                objects::describe_columns(&missing, adapter)
            }
            "adapter.get_column_schema_from_query" => {
                let fields = self.database.describe(&args.need(0, "sql")?.to_string());
                objects::describe_columns(&fields.map_err(|error| error.without_span())?, adapter)
            }
            "adapter.check_schema_exists" => self.database.schema(&args.text(1, "schema")?).is_some().into(),
            "adapter.execute" => Value::tuple(vec!["OK".into(), self.run(&args.need(0, "sql")?.to_string())?]),
            _ => {
                match name {
                    "adapter.commit" => self.job.commit(),
                    "adapter.create_schema" => self.database.ensure_schema(&named(0, "relation")?.schema),
                    "adapter.drop_schema" => self.database.drop_schema(&named(0, "relation")?.schema),
                    "adapter.drop_relation" => drop(self.database.remove(&named(0, "relation")?)),
                    "adapter.truncate_relation" => {
                        drop(self.run(&format!("delete from {}", named(0, "relation")?.quoted()))?)
                    }
                    "adapter.rename_relation" => {
                        self.database.rename(&named(0, "from_relation")?, &named(1, "to_relation")?)?
                    }
                    _ => return Ok(None),
                }
                "".into()
            }
        }))
    }

    /// The columns of a table or a view; none if it does not exist.
    fn fields(&self, name: &Name) -> Result<Vec<lookback_sql::Field>> {
        match self.database.relation(name) {
            Some(Stored::Table { rows, .. }) => Ok(rows.fields().to_vec()),
            Some(Stored::View { sql }) => self.database.describe(sql).map_err(|error| error.without_span()),
            None => Ok(Vec::new()),
        }
    }
}
