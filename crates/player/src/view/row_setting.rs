//! The names of the settings that move, add and delete a source row, such as
//! `@delete ["main.raw_orders", "order_id", "4"]`. A row is known by its values, so a name outlives edits of other rows.

use lookback_report::what_if::PREFIX;
use lookback_yaml::quoted;

/// Then come the table, the column, its time before the move, and each column of the key with its value.
pub const MOVE: &str = "move";
/// Then come the table, the column, the shown step from 1, and a number that tells the added rows apart.
pub const ADD: &str = "add";
/// Then come the table, and each column of the key with its value.
pub const DELETE: &str = "delete";

pub fn name(verb: &str, parts: &[String]) -> String {
    format!("{PREFIX}{verb} [{}]", parts.iter().map(|part| quoted(part)).collect::<Vec<_>>().join(", "))
}

/// The verb and the parts of such a name.
pub fn read(name: &str) -> Option<(&str, Vec<String>)> {
    let (verb, list) = name.strip_prefix(PREFIX)?.split_once(' ')?;
    let list = lookback_yaml::parse(verb, list).ok()?;
    Some((verb, list.items().ok()?.iter().map(|part| part.key().to_owned()).collect()))
}
