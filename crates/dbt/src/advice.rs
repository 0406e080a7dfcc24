//! Advice that only the project can give about a node's error.

use crate::job::Job;
use crate::project::Kind;
use lookback_sql::{Error, ErrorKind, Missing, Name};

/// `error` with a better way forward, where the project knows one.
pub fn advise(job: Job, error: Error) -> Error {
    let node = job.node;
    if node.is_test() && error.kind() == ErrorKind::Unsupported {
        return error.help(format!("leave this test out with `--exclude {}`", node.name));
    }
    let is_missing = |name: &Name| matches!(error.missing(), Some(Missing::Table(table)) if *table == name.to_string());
    if node.kind == Kind::Model && is_missing(&node.relation) {
        let lacks_call = node.file.text.contains("is_incremental") && !node.calls_is_incremental;
        return error.help(if lacks_call {
            "write `is_incremental()` with its parentheses: without them it is always true"
        } else {
            "`{{ this }}` does not exist on the first run: put it inside `{% if is_incremental() %}`"
        });
    }
    let mut parents = job.project.nodes.iter().filter(|other| other.is_buildable() || other.kind == Kind::Source);
    let Some(parent) = parents.find(|parent| is_missing(&parent.relation)) else { return error };
    error.help(match parent.kind {
        Kind::Source => format!(
            "nothing has loaded this source: give a step of scenario.yml `load: {{table: {}, from: FILE.csv}}`",
            parent.relation
        ),
        _ if parent.is_ephemeral() => {
            format!("an ephemeral model has no table: write {{{{ ref('{}') }}}}", parent.name)
        }
        _ => format!("name it as {{{{ ref('{0}') }}}}, and build it first with `dbt build --select +{0}`", parent.name),
    })
}
