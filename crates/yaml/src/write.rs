//! YAML that can be changed and written back.

use crate::read::{Kind, Node};

#[derive(Clone)]
pub enum Tree {
    /// A scalar, and whether it is a string whatever it looks like.
    Scalar(String, bool),
    List(Vec<Tree>),
    Map(Vec<(String, Tree)>),
}

/// Quotes are how a text was written, not what it is.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Scalar(a, _), Self::Scalar(b, _)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Map(a), Self::Map(b)) => a == b,
            _ => false,
        }
    }
}

impl Tree {
    pub fn of(node: &Node) -> Self {
        match node.kind() {
            _ if node.is_null() => Self::plain("null"),
            Kind::Scalar { text, quoted } => Self::Scalar(text.to_string(), *quoted),
            Kind::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Kind::Map(entries) => Self::Map(entries.iter().map(|(k, v)| (k.key().to_owned(), Self::of(v))).collect()),
        }
    }

    pub fn plain(text: &str) -> Self {
        Self::Scalar(text.to_owned(), false)
    }

    pub fn string(text: &str) -> Self {
        Self::Scalar(text.to_owned(), true)
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Scalar(text, false) if text == "null")
    }

    pub fn text(&self) -> &str {
        if let Self::Scalar(text, _) = self { text } else { "" }
    }

    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(name, value)| name == key && !value.is_null()).map(|(_, value)| value)
    }

    /// What is under `key`, be it one item or a list.
    pub fn all(&self, key: &str) -> &[Self] {
        match self.get(key) {
            Some(Self::List(items)) => items,
            other => other.map_or(&[], std::slice::from_ref),
        }
    }

    pub fn set(&mut self, key: &str, value: Self) {
        let Self::Map(entries) = self else { return };
        match entries.iter_mut().find(|(name, _)| name == key) {
            Some((_, old)) => *old = value,
            None => entries.push((key.to_owned(), value)),
        }
    }

    /// Says whether there was such a key.
    pub fn remove(&mut self, key: &str) -> bool {
        let Self::Map(entries) = self else { return false };
        entries.iter().position(|(name, _)| name == key).map(|at| entries.remove(at)).is_some()
    }

    /// Keeps some of what is under `key`, and the key only if anything is left.
    pub fn retain(&mut self, key: &str, keep: impl Fn(&Self) -> bool) {
        let kept: Vec<_> = self.all(key).iter().filter(|item| keep(item)).cloned().collect();
        if kept.is_empty() {
            self.remove(key);
        } else if kept.len() < self.all(key).len() {
            self.set(key, Self::List(kept));
        }
    }

    /// On one line.
    pub fn flow(&self) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        match self {
            Self::Scalar(text, is_string) => {
                let is_risky = text.contains([',', '[', ']', '{', '}', '(', '#', '\n'])
                    || text.contains(": ")
                    || text.contains("::");
                if *is_string || is_risky { quoted(text) } else { text.clone() }
            }
            Self::List(items) => format!("[{}]", joined(items.iter().map(Self::flow).collect())),
            Self::Map(entries) => {
                let entry = |(key, value): &(String, Self)| format!("{}: {}", Self::plain(key).flow(), value.flow());
                format!("{{{}}}", joined(entries.iter().map(entry).collect()))
            }
        }
    }
}

/// A command or a statement as YAML, with quotes only if it needs them.
/// A value of a block, such as a statement: in quotes only if it must be.
pub fn block_value(text: &str) -> String {
    let is_plain =
        !text.contains(": ") && !text.contains(" #") && !text.contains(|c: char| c.is_control() || !c.is_ascii());
    if is_plain { text.to_owned() } else { quoted(text) }
}

/// A string in double quotes, as JSON, YAML and Jinja all read it.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        c if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => format!("\\u{:04x}", u32::from(c)),
        c => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// Whether a text is a number as JSON writes it, which is then the same number in YAML.
pub fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    are_digits(whole) && are_digits(fraction) && (whole == "0" || !whole.starts_with('0'))
}
