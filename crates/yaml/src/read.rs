//! Parses a document into nodes that know their place, so that errors can point at it.

use lookback_sql::{Error, ErrorKind, Place, Result, limits};
use std::rc::Rc;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::{Marker, TScalarStyle};

const MAX_DEPTH: usize = 64;
const MAX_KEYS: usize = 5_000;
/// How many bytes aliases may add to a document. Nested aliases grow exponentially.
const MAX_EXPANSION: usize = 2_000_000;

/// A scalar, a list or a map, and where it stands. Cloning is cheap.
#[derive(Clone)]
pub struct Node {
    kind: Kind,
    document: Rc<Document>,
    line: usize,
    column: usize,
}

/// What a [`Node`] holds.
#[derive(Clone)]
pub enum Kind {
    /// A single value, as it was written.
    Scalar {
        /// The text, without quotes or escapes.
        text: Rc<str>,
        /// Whether it stood in quotes or in a block, and so is a string whatever it looks like.
        quoted: bool,
    },
    /// A sequence.
    List(Rc<[Node]>),
    /// Keys and values in the order written, with merge keys resolved. Keys are scalars.
    Map(Rc<[(Node, Node)]>),
}

struct Document {
    file: String,
    text: String,
}

/// Parses the one document of `text`; `file` names it in errors. An empty text is a null node.
pub fn parse(file: &str, text: &str) -> Result<Node> {
    limits::check_source(text, "YAML").map_err(|error| error.placed(Place::whole(file)))?;
    let text = text.trim_start_matches('\u{feff}');
    let document = Rc::new(Document { file: file.to_owned(), text: text.to_owned() });
    let mut reader = Reader { parser: Parser::new_from_str(text), document, anchors: Vec::new(), size: 0, deepest: 0 };
    let mut root = None;
    loop {
        match reader.next()? {
            (Event::StreamEnd, end) => return Ok(root.unwrap_or_else(|| reader.scalar(String::new(), false, end))),
            (Event::StreamStart | Event::DocumentStart | Event::DocumentEnd, _) => {}
            (event, at) => {
                let node = reader.node(event, at, 0)?;
                match root {
                    None => root = Some(node),
                    Some(_) if node.is_null() => {}
                    Some(_) => return Err(node.error("expected one YAML document").help("remove the second `---`")),
                }
            }
        }
    }
}

impl Node {
    /// What the node holds.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The text of an unquoted scalar, which YAML may read as a number, a boolean, a date or null.
    pub fn plain(&self) -> Option<&str> {
        if let Kind::Scalar { text, quoted: false } = &self.kind { Some(text) } else { None }
    }

    /// Whether this is `null`, `~` or nothing at all.
    pub fn is_null(&self) -> bool {
        matches!(self.plain(), Some("" | "~" | "null" | "Null" | "NULL"))
    }

    /// The text of any scalar but null.
    pub fn as_str(&self) -> Option<&str> {
        match &self.kind {
            Kind::Scalar { text, .. } if !self.is_null() => Some(text),
            _ => None,
        }
    }

    /// The value of a boolean. As in dbt, `yes`, `no`, `on` and `off` are booleans too.
    pub fn as_bool(&self) -> Option<bool> {
        match self.plain()? {
            "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(true),
            "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => Some(false),
            _ => None,
        }
    }

    /// The value under `key`, if this is a map that has it. The value may be null.
    pub fn entry(&self, key: &str) -> Option<&Node> {
        let Kind::Map(entries) = &self.kind else { return None };
        entries.iter().find(|(name, _)| name.key() == key).map(|(_, value)| value)
    }

    /// The value under `key`, unless it is absent or null.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).filter(|value| !value.is_null())
    }

    /// The value under `key`, which must be there.
    pub fn require(&self, key: &str) -> Result<&Node> {
        self.entries()?;
        self.get(key).ok_or_else(|| self.error(format!("`{key}` is missing here")))
    }

    /// The text of this node as a map key: that of any scalar, null included.
    pub fn key(&self) -> &str {
        if let Kind::Scalar { text, .. } = &self.kind { text } else { "" }
    }

    /// The text of what must be a scalar.
    pub fn text(&self) -> Result<&str> {
        self.as_str().ok_or_else(|| self.expected("a single value"))
    }

    /// The value of what must be a boolean.
    pub fn bool(&self) -> Result<bool> {
        self.as_bool().ok_or_else(|| self.expected("`true` or `false`"))
    }

    /// The items of what must be a list. Null has none.
    pub fn items(&self) -> Result<&[Node]> {
        match &self.kind {
            Kind::List(items) => Ok(items),
            _ if self.is_null() => Ok(&[]),
            _ => Err(self.expected("a list")),
        }
    }

    /// The items of a list, none for null, and otherwise this node alone.
    pub fn one_or_many(&self) -> &[Node] {
        self.items().unwrap_or(std::slice::from_ref(self))
    }

    /// The keys and values of what must be a map. Null has none.
    pub fn entries(&self) -> Result<&[(Node, Node)]> {
        match &self.kind {
            Kind::Map(entries) => Ok(entries),
            _ if self.is_null() => Ok(&[]),
            _ => Err(self.expected("`key: value` pairs")),
        }
    }

    /// Refuses a key outside `known`, suggesting the nearest.
    pub fn only_keys(&self, known: &[&str]) -> Result<()> {
        let Some((key, _)) = self.entries()?.iter().find(|(key, _)| !known.contains(&key.key())) else { return Ok(()) };
        let error = key.error(format!("unknown key `{}`", key.key()));
        Err(error.help(format!("the keys here are `{}`", known.join("`, `"))).suggest(key.key(), known.iter().copied()))
    }

    /// The file that this node was read from.
    pub fn file(&self) -> &str {
        &self.document.file
    }

    /// Where the node starts.
    pub fn place(&self) -> Place {
        let excerpt = self.document.text.lines().nth(self.line.saturating_sub(1)).unwrap_or_default().to_owned();
        let room = excerpt.chars().count().saturating_sub(self.column);
        let length = self.plain().map_or(1, |text| text.chars().count()).min(room).max(1);
        Place { file: self.file().to_owned(), line: self.line, column: self.column + 1, length, excerpt }
    }

    /// An error that points at this node.
    pub fn error(&self, message: impl Into<String>) -> Error {
        ErrorKind::InvalidInput.error(message).placed(self.place())
    }

    fn expected(&self, wanted: &str) -> Error {
        let found = match &self.kind {
            _ if self.is_null() => "nothing".to_owned(),
            Kind::Scalar { text, .. } => format!("`{}`", &text[..text.floor_char_boundary(60)]),
            Kind::List(_) => "a list".to_owned(),
            Kind::Map(_) => "`key: value` pairs".to_owned(),
        };
        self.error(format!("expected {wanted}, found {found}"))
    }
}

struct Anchor {
    id: usize,
    node: Node,
    size: usize,
    height: usize,
}

struct Reader<'a> {
    parser: Parser<std::str::Chars<'a>>,
    document: Rc<Document>,
    anchors: Vec<Anchor>,
    /// The bytes read so far, counting each alias at its full size.
    size: usize,
    /// The greatest depth reached inside the node being read, through aliases too.
    deepest: usize,
}

impl Reader<'_> {
    fn next(&mut self) -> Result<(Event, Marker)> {
        self.parser.next_token().map_err(|error| {
            let help = "check the indentation, and put quotes around a value that holds `: ` or starts with `{{`";
            self.error(&format!("this is not valid YAML: {}", error.info()), *error.marker()).help(help)
        })
    }

    fn placed(&self, kind: Kind, at: Marker) -> Node {
        Node { kind, document: self.document.clone(), line: at.line(), column: at.col() }
    }

    fn scalar(&self, text: String, quoted: bool, at: Marker) -> Node {
        self.placed(Kind::Scalar { text: text.into(), quoted }, at)
    }

    fn error(&self, message: &str, at: Marker) -> Error {
        self.scalar(String::new(), false, at).error(message)
    }

    fn node(&mut self, event: Event, at: Marker, depth: usize) -> Result<Node> {
        let (size_before, deepest_before) = (self.size, std::mem::replace(&mut self.deepest, depth));
        self.size += 1;
        self.check_budget(at)?;
        let (node, id) = match event {
            Event::Scalar(text, style, id, tag) => {
                self.size += text.len();
                let quoted = style != TScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix == "str");
                (self.scalar(text, quoted, at), id)
            }
            Event::SequenceStart(id, _) => {
                let items = self.children(depth)?;
                (self.placed(Kind::List(items.into()), at), id)
            }
            Event::MappingStart(id, _) => {
                let children = self.children(depth)?;
                let mut map = self.placed(Kind::Map(pair_up(&children)?.into()), at);
                // The parser marks a block map at its first colon; its first key is the better place.
                if let Some(first) = children.first() {
                    (map.line, map.column) = (first.line, first.column);
                }
                (map, id)
            }
            Event::Alias(id) => {
                let anchor = self.anchors.iter().rfind(|anchor| anchor.id == id);
                let anchor = anchor.ok_or_else(|| self.error("an alias cannot stand inside its own anchor", at))?;
                (self.size, self.deepest) = (self.size + anchor.size, depth + anchor.height);
                (anchor.node.clone(), 0)
            }
            _ => return Err(self.error("this is not valid YAML", at)),
        };
        self.check_budget(at)?;
        if id != 0 {
            let (size, height) = (self.size - size_before, self.deepest - depth);
            self.anchors.push(Anchor { id, node: node.clone(), size, height });
        }
        self.deepest = self.deepest.max(deepest_before);
        Ok(node)
    }

    fn check_budget(&self, at: Marker) -> Result<()> {
        if self.deepest > MAX_DEPTH {
            return Err(self.error(&format!("this YAML is nested more than {MAX_DEPTH} levels deep"), at));
        }
        if self.size > 2 * self.document.text.len() + MAX_EXPANSION || self.anchors.len() > MAX_KEYS {
            return Err(self.error("the aliases of this YAML expand to too much data", at));
        }
        Ok(())
    }

    fn children(&mut self, depth: usize) -> Result<Vec<Node>> {
        let mut children = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(children),
                (event, at) => children.push(self.node(event, at, depth + 1)?),
            }
        }
    }
}

/// Turns alternating keys and values into entries. A repeated key keeps its last value, as in dbt.
fn pair_up(children: &[Node]) -> Result<Vec<(Node, Node)>> {
    let mut entries: Vec<(Node, Node)> = Vec::new();
    let mut put = |key: &Node, value: &Node, replace: bool| {
        if !matches!(key.kind, Kind::Scalar { .. }) {
            return Err(key
                .error("a key must be a single value")
                .help("put quotes around a value that starts with `{{`"));
        }
        match entries.iter().position(|(known, _)| known.key() == key.key()) {
            Some(at) if replace => entries[at].1 = value.clone(),
            Some(_) => {}
            None if entries.len() == MAX_KEYS => return Err(key.error(format!("more than {MAX_KEYS} keys"))),
            None => entries.push((key.clone(), value.clone())),
        }
        Ok(())
    };
    for [key, value] in children.as_chunks().0 {
        if key.plain() == Some("<<") {
            for merged in value.one_or_many() {
                merged.entries()?.iter().try_for_each(|(key, value)| put(key, value, false))?;
            }
        } else {
            put(key, value, true)?;
        }
    }
    Ok(entries)
}
