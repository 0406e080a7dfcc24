//! Whether a step's dbt commands ended as they should.

use lookback_player::Playthrough;
use lookback_report::NodeStatus;
use lookback_report::lesson::Fault;

/// The failure of the latest step, unless it is one that the exercise asks for.
pub(super) fn failure(state: &Playthrough, wanted: bool) -> Option<Fault> {
    let command = state.commands.iter().find(|command| !command.ok)?;
    let ended = |statuses: &[NodeStatus]| command.nodes.iter().find(|node| statuses.contains(&node.status));
    let beyond_us = ended(&[NodeStatus::Unsupported]);
    let node = beyond_us.or_else(|| ended(&[NodeStatus::Error, NodeStatus::Fail, NodeStatus::PartialSuccess]));
    let message = node.and_then(|node| node.message.clone()).or_else(|| command.message.clone()).unwrap_or_default();
    if beyond_us.is_some() || command.unsupported.is_some() {
        return Some(Fault::Unsupported { message });
    }
    let (command, node) = (command.command.clone(), node.map(|node| node.name.clone()));
    (!wanted).then_some(Fault::CommandFailed { command, node, message })
}

/// The fault of a step that should have been stopped, if it was not.
pub(super) fn success(state: &Playthrough) -> Option<Fault> {
    let command = state.commands.last().map(|command| command.command.clone()).unwrap_or_default();
    state.commands.iter().all(|command| command.ok).then_some(Fault::CommandShouldFail { command })
}
