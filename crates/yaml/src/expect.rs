//! Reads a node as what its file should hold there.

use crate::read::Node;
use lookback_sql::Result;

/// Reads one item or a list of them.
pub fn each<T>(node: Option<&Node>, read: fn(&Node) -> Result<T>) -> Result<Vec<T>> {
    node.map(Node::one_or_many).unwrap_or_default().iter().map(read).collect()
}

/// The node, once it is known to be a single value: its `key()` is then its text.
pub fn scalar(node: &Node) -> Result<Node> {
    node.text().map(|_| node.clone())
}

/// The value of the choice that the node names.
pub fn one_of<T: Copy>(node: &Node, choices: &[(&str, T)]) -> Result<T> {
    let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
    Ok(choices[position_among(node, &names, "value")?].1)
}

/// The position of the node's text among `names`, or an error that lists them or suggests the nearest.
pub fn position_among(node: &Node, names: &[&str], what: &str) -> Result<usize> {
    let wanted = node.text()?;
    names.iter().position(|name| *name == wanted).ok_or_else(|| {
        let listed: Vec<_> = names.iter().take(20).map(|name| format!("`{name}`")).collect();
        let help = if names.is_empty() {
            "there is none to choose from".to_owned()
        } else {
            format!("expected one of {}", listed.join(", "))
        };
        node.error(format!("unknown {what} `{wanted}`")).help(help).suggest(wanted, names.iter().copied())
    })
}
