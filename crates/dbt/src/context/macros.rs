//! Finds a macro: the project's own, or one of those that Lookback ships in place of dbt's and two packages'.

use crate::{Adapter, Project};
use lookback_jinja::{Macro, Template, Value, among};
use std::rc::Rc;

/// dbt has these and Lookback does not.
const UNSUPPORTED: &str = "array_append array_concat array_construct get_merge_sql get_delete_insert_merge_sql \
                           get_insert_overwrite_merge_sql create_table_as create_view_as get_create_table_as_sql \
                           make_temp_relation noop_statement convert_datetime dates_in_range partition_range \
                           py_current_timestring get_where_subquery run_hooks alter_column_type";

thread_local! {
    static SHIPPED: [(&'static str, Vec<Rc<Macro>>); 3] = [
        ("dbt", include_str!("../macros/dbt.sql")),
        ("dbt_utils", include_str!("../macros/dbt_utils.sql")),
        ("audit_helper", include_str!("../macros/audit_helper.sql")),
    ]
    .map(|(package, text)| (package, Template::parse(text, None).map(|it| it.macros()).unwrap_or_default()));
}

/// The macro called `name` or `package.name`.
pub fn find(project: &Project, adapter: Adapter, path: &str) -> Option<Value> {
    let (package, name) = path.split_once('.').unwrap_or(("", path));
    if (package.is_empty() || package == project.name)
        && let Some(own) = project.find_macro(name)
    {
        return Some(Value::Macro(own.clone()));
    }
    let package = if package.is_empty() { "dbt" } else { package };
    let shipped = SHIPPED.with(|packages| {
        let (_, macros) = packages.iter().find(|(known, _)| *known == package)?;
        let wanted = name.strip_prefix("default__").unwrap_or(name);
        macros.iter().find(|known| known.name() == wanted).cloned()
    })?;
    // dbt's own macros dispatch, so a project can replace how they are done.
    let replaced = if package == "dbt" { dispatch(project, adapter, name) } else { None };
    replaced.or(Some(Value::Macro(shipped)))
}

/// The project's version of `name` for the adapter, or its default one.
pub fn dispatch(project: &Project, adapter: Adapter, name: &str) -> Option<Value> {
    let found = [adapter.name(), "default"].iter().find_map(|prefix| project.find_macro(&format!("{prefix}__{name}")));
    found.cloned().map(Value::Macro)
}

pub fn is_unsupported(name: &str) -> bool {
    among(name, UNSUPPORTED)
}

/// Every way to name a shipped macro.
pub fn names() -> Vec<String> {
    let mut names = Vec::new();
    SHIPPED.with(|packages| {
        for (package, macros) in packages {
            names.extend(macros.iter().map(|known| format!("{package}.{}", known.name())));
        }
        names.extend(packages[0].1.iter().map(|known| known.name().to_owned()));
    });
    names
}
