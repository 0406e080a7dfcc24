//! Writes a changed `scenario.yml`, keeping the author's lines, comments included, wherever nothing has changed.

use lookback_player::script::FILE;
use lookback_yaml::{Node, Tree};

/// `origins` gives, for each step of `new`, its position among the steps of `text`.
pub fn rewrite(text: &str, new: &Tree, origins: &[Option<usize>]) -> String {
    let reads_back = |written: &String| lookback_yaml::parse(FILE, written).is_ok_and(|root| Tree::of(&root) == *new);
    // Flow style, merge keys and anchors that lose their home defeat the patch; what is said still comes through.
    patched(text, new, origins).filter(reads_back).unwrap_or_else(|| joined(block(new, 0)))
}

fn joined(lines: Vec<String>) -> String {
    lines.join("\n") + "\n"
}

fn patched(text: &str, new: &Tree, origins: &[Option<usize>]) -> Option<String> {
    let (root, lines) = (lookback_yaml::parse(FILE, text).ok()?, text.lines().map(str::to_owned).collect::<Vec<_>>());
    let steps = |old: &Node, start: usize, lines: &[String]| {
        let items = old.items().ok()?;
        let (head, parts) = split(lines, start, items.iter())?;
        let column = items.first()?.place().column.checked_sub(1)?;
        let (dash, mut written) = (parts[0].1.first()?.find('-')?, head.to_vec());
        for (step, origin) in new.all("steps").iter().zip(origins) {
            let Some((old, (lead, lines))) = origin.map(|at| (&items[at], parts[at])) else {
                written.push(String::new());
                written.extend(dashed(block(step, dash + 2), dash));
                continue;
            };
            written.extend_from_slice(lead);
            if Tree::of(old) == *step {
                written.extend_from_slice(lines);
            } else if lines.first()?.trim_start_matches([' ', '-']).starts_with('{') {
                written.extend(dashed(block(step, dash + 2), dash));
            } else {
                let mut lines = lines.to_vec();
                lines[0] = lines[0].replacen('-', " ", 1);
                written.extend(dashed(map(old, old.place().line - 1, &lines, step, column, &|_, _, _| None)?, dash));
            }
        }
        Some(written)
    };
    map(&root, 0, &lines, new, 0, &steps).map(joined)
}

type Steps<'a> = dyn Fn(&Node, usize, &[String]) -> Option<Vec<String>> + 'a;

/// The entries of `new`, in the words of `lines` where they are the same. `start` is the first line's position.
fn map(old: &Node, start: usize, lines: &[String], new: &Tree, indent: usize, steps: &Steps) -> Option<Vec<String>> {
    let entries = old.entries().ok()?;
    let (head, parts) = split(lines, start, entries.iter().map(|(key, _)| key))?;
    let mut written = head.to_vec();
    for (key, value) in new.entries() {
        let Some(at) = entries.iter().position(|(name, _)| name.key() == key) else {
            written.extend(entry(key, value, indent));
            continue;
        };
        let ((name, old), (lead, lines)) = (&entries[at], parts[at]);
        written.extend_from_slice(lead);
        written.extend(match key.as_str() {
            _ if Tree::of(old) == *value => lines.to_vec(),
            "steps" => steps(old, name.place().line - 1, lines)?,
            _ => entry(key, value, indent),
        });
    }
    Some(written)
}

/// The blank lines and comments above a node, and its own lines.
type Part<'a> = (&'a [String], &'a [String]);

/// The lines before the first node, then each node's part.
fn split<'a>(
    lines: &'a [String],
    start: usize,
    nodes: impl Iterator<Item = &'a Node>,
) -> Option<(&'a [String], Vec<Part<'a>>)> {
    let firsts: Vec<usize> = nodes.map(|node| node.place().line.checked_sub(start + 1)).collect::<Option<_>>()?;
    let is_lead = |line: &&String| line.trim().is_empty() || line.trim_start().starts_with('#');
    let lead = |first: usize| Some(first - lines.get(..first)?.iter().rev().take_while(is_lead).count());
    let leads: Vec<usize> = firsts.iter().map(|&first| lead(first)).collect::<Option<_>>()?;
    let part = |at: usize| {
        let end = leads.get(at + 1).copied().unwrap_or(lines.len());
        Some((&lines[leads[at]..firsts[at]], lines.get(firsts[at]..end).filter(|own| !own.is_empty())?))
    };
    Some((&lines[..*leads.first()?], (0..firsts.len()).map(part).collect::<Option<_>>()?))
}

fn block(map: &Tree, indent: usize) -> Vec<String> {
    if map.entries().is_empty() {
        return vec![format!("{}{}", " ".repeat(indent), map.flow())];
    }
    map.entries().iter().flat_map(|(key, value)| entry(key, value, indent)).collect()
}

fn entry(key: &str, value: &Tree, indent: usize) -> Vec<String> {
    let margin = " ".repeat(indent);
    let is_literal = |text: &str| {
        let is_odd = |c: char| c.is_control() && c != '\n';
        text.ends_with('\n') && !text.ends_with("\n\n") && !text.starts_with([' ', '\n']) && !text.contains(is_odd)
    };
    let (sign, below): (_, Vec<_>) = match value {
        Tree::Scalar(text, _) if is_literal(text) => (" |", text.lines().map(|it| format!("{margin}  {it}")).collect()),
        Tree::List(items) if items.iter().any(|item| !item.entries().is_empty()) => {
            ("", items.iter().flat_map(|item| dashed(block(item, indent + 4), indent + 2)).collect())
        }
        Tree::List(items) if key == "sql" => {
            ("", items.iter().map(|it| format!("{margin}  - {}", it.flow())).collect())
        }
        _ => return vec![format!("{margin}{key}: {}", value.flow())],
    };
    [vec![format!("{margin}{key}:{sign}")], below].concat()
}

/// Makes lines an item of a list whose dashes are in this column.
fn dashed(mut lines: Vec<String>, column: usize) -> Vec<String> {
    if let Some(first) =
        lines.first_mut().filter(|line| line.bytes().take(column + 1).filter(|&b| b == b' ').count() > column)
    {
        first.replace_range(column..=column, "-");
    }
    lines
}
