//! Reads `scenario.yml`. Each part keeps its YAML node, so that a later failure can point at its line.

mod check;
mod page;
mod step;

pub(crate) use check::{Assertion, Check, Expectation, NOT_RUN, Subject};
#[cfg(feature = "full")]
pub(crate) use page::currency;
pub(crate) use page::{Control, Figure, Focus, Shown};
pub(crate) use step::{Load, Step};

use crate::report::Text;
use lookback_dbt::yaml::{self, Kind, Node};
use lookback_sql::{Dialect, ErrorKind, Place, Result};
use std::collections::BTreeMap;

pub(crate) const FILE: &str = "scenario.yml";

/// The version of the scenario format, and of the reports.
pub(crate) const FORMAT: u32 = 1;

/// What `scenario.yml` says.
pub(crate) struct Script {
    pub title: Text,
    pub description: Text,
    pub dialect: Dialect,
    pub steps: Vec<Step>,
    pub focus: Option<Focus>,
    pub controls: Vec<Control>,
    pub figures: Vec<Figure>,
    pub shown: Vec<Shown>,
    #[cfg(feature = "full")]
    pub pictures: Vec<crate::pictures::Spec>,
    pub keeps_history: Vec<Node>,
}

impl Script {
    pub fn read(source: &str) -> Result<Self> {
        let root = yaml::parse(FILE, source)?;
        if root.is_null() {
            return Err(ErrorKind::InvalidInput
                .error("the file is empty")
                .placed(Place::whole(FILE))
                .help("start with `format: 1` and a list of `steps`"));
        }
        // The format comes first: a later one may have keys that this version does not know.
        let format = root.require("format").map_err(|error| error.help("start the file with `format: 1`"))?;
        if format.text()? != FORMAT.to_string() {
            return Err(format
                .error(format!("this version of Lookback reads format {FORMAT} only"))
                .help("write `format: 1`, or update Lookback"));
        }
        root.only_keys(&[
            "format",
            "title",
            "description",
            "adapter",
            "steps",
            "focus",
            "controls",
            "figures",
            "show",
            "pictures",
            "keeps_history",
        ])?;
        let mut steps = each(Some(root.require("steps")?), Step::read)?;
        step::type_empty_references(&mut steps);
        if steps.is_empty() {
            return Err(root
                .require("steps")?
                .error("a scenario needs at least one step")
                .help("for example `- dbt: build`"));
        }
        #[cfg(not(feature = "full"))]
        if let Some(pictures) = root.get("pictures") {
            return Err(lookback_sql::Error::beyond_this_build("a picture").placed(pictures.place()));
        }
        let controls = Control::read_all(root.get("controls"))?;
        let dialects = Dialect::ALL.map(|dialect| (dialect.name(), dialect));
        Ok(Self {
            title: text(root.get("title"))?,
            description: text(root.get("description"))?,
            dialect: root.get("adapter").map_or(Ok(Dialect::DuckDb), |adapter| one_of(adapter, &dialects))?,
            focus: root.get("focus").map(Focus::read).transpose()?,
            #[cfg(feature = "full")]
            pictures: crate::pictures::Spec::read_all(root.get("pictures"), &controls)?,
            controls,
            figures: Figure::read_all(root.get("figures"))?,
            shown: each(root.get("show"), Shown::read)?,
            keeps_history: each(root.get("keeps_history"), scalar)?,
            steps,
        })
    }
}

/// Reads one item or a list of them.
pub(crate) fn each<T>(node: Option<&Node>, read: fn(&Node) -> Result<T>) -> Result<Vec<T>> {
    node.map(Node::one_or_many).unwrap_or_default().iter().map(read).collect()
}

/// The node, once it is known to be a single value: its `key()` is then its text.
pub(crate) fn scalar(node: &Node) -> Result<Node> {
    node.text().map(|_| node.clone())
}

/// A string, or a map of strings by language.
pub(crate) fn text(node: Option<&Node>) -> Result<Text> {
    let Some(node) = node else { return Ok(Text::new()) };
    let Kind::Map(entries) = node.kind() else { return Ok(Text::from([("en".to_owned(), node.text()?.to_owned())])) };
    let mut text = Text::new();
    for (language, words) in entries.iter() {
        let (primary, _) = language.key().split_once('-').unwrap_or((language.key(), ""));
        if !(2..=3).contains(&primary.len()) || !primary.bytes().all(|byte| byte.is_ascii_lowercase()) {
            let help = "put quotes around a text that holds `: ` or `,`, or starts with `{`";
            return Err(language.error("expected a language code such as `en` or `fr`").help(help));
        }
        text.insert(language.key().to_owned(), words.text()?.to_owned());
    }
    Ok(text)
}

/// A text for each of some values.
pub(crate) fn labels(node: Option<&Node>) -> Result<BTreeMap<String, Text>> {
    let mut labels = BTreeMap::new();
    for (value, words) in node.map_or(Ok(&[][..]), Node::entries)? {
        labels.insert(value.key().to_owned(), text(Some(words))?);
    }
    Ok(labels)
}

/// The English of a text, or else its first language.
pub(crate) fn english(text: &Text) -> Option<String> {
    text.get("en").or(text.values().next()).cloned()
}

pub(crate) fn one_of<T: Copy>(node: &Node, choices: &[(&str, T)]) -> Result<T> {
    let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
    Ok(choices[position_among(node, &names, "value")?].1)
}

/// The position of the node's text among `names`, or an error that lists them or suggests the nearest.
pub(crate) fn position_among(node: &Node, names: &[&str], what: &str) -> Result<usize> {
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
