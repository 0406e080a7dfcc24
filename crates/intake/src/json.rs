//! Reads flat records from JSON Lines or a JSON array, one object at a time.
//!
//! A JSON library would need the whole array in memory, and would be a third of this crate's download.

use crate::record::{Kind, Record, Visit, fault};
use crate::stream::{TextStream, ends_line};
use lookback_sql::{Error, Result};

/// Records whose keys are data would otherwise make a column each.
const MAX_KEYS: usize = 2000;

/// Whether `text` starts as JSON records do.
pub(crate) fn is_json(text: &str) -> bool {
    let mut parser = Parser { text, at: 0 };
    parser.skip_between_records();
    parser.eat(b'{') && matches!(parser.skip_remarks(), Some(b'"' | b'}'))
}

/// What is known of a file of records.
pub(crate) struct Keys {
    /// The keys seen so far.
    pub names: Vec<String>,
    /// If the records are an array under one key of an object, the length of the text before them.
    pub wrapper_bytes: Option<usize>,
}

/// Keys under which exporters describe the records, in an array that is not one of records.
const DESCRIPTIONS: [&str; 7] = ["meta", "metadata", "schema", "fields", "columns", "links", "errors"];

/// Where the records start, if `text` starts a lone object that has an array of them under a key.
pub(crate) fn wrapped_records(text: &str) -> Option<usize> {
    let mut parser = Parser { text, at: 0 };
    parser.skip_remarks();
    let object = parser.at;
    if !parser.eat(b'{') || parser.members_until_records() != Ok(true) {
        return None;
    }
    let start = parser.at;
    // An object that another follows is a record itself, with an array in it.
    parser.at = object;
    let is_followed = parser.nested().is_ok() && parser.skip_remarks().is_some();
    (!is_followed).then_some(start)
}

/// Visits each object. A key that is not in `keys` is added to it.
pub(crate) fn scan(file: &str, mut stream: TextStream, keys: &mut Keys, visit: &mut Visit) -> Result<()> {
    let (mut record, mut key, names) = (Record::default(), String::new(), &mut keys.names);
    // Only the larger build looks for a wrapper, and the smaller one is spared this code.
    let wrapper_bytes = if cfg!(feature = "full") { keys.wrapper_bytes } else { None };
    if let Some(bytes) = wrapper_bytes {
        stream.consume(bytes, (0..bytes).filter(|&at| ends_line(stream.unread().as_bytes(), at)).count());
    }
    loop {
        let text = stream.unread();
        let lines = |from: usize, to: usize| (from..to).filter(|&at| ends_line(text.as_bytes(), at)).count();
        let mut parser = Parser { text, at: 0 };
        if wrapper_bytes.is_some() {
            parser.eat(b',');
            if parser.skip_remarks() == Some(b']') {
                stream.consume(parser.at + 1, lines(0, parser.at));
                return finish_wrapper(file, stream);
            }
        } else {
            parser.skip_between_records();
        }
        let start = parser.at;
        record.line = stream.line + lines(0, start);
        match parser.object(names, &mut key, &mut record) {
            Ok(()) => {
                stream.consume(parser.at, record.line - stream.line + lines(start, parser.at));
                record.progress = stream.progress();
                if !visit(&record)? {
                    return Ok(());
                }
            }
            // The fault may be only the end of the chunk, in the middle of a word.
            Err(_) if !stream.is_last() && parser.at + 16 >= text.len() => stream.refill()?,
            Err(_) if start == text.len() && wrapper_bytes.is_none() => return Ok(()),
            Err(_) if parser.at >= text.len() => {
                let error =
                    fault(file, record.line, 1, "this is not valid JSON: the file ends before its last record does");
                return Err(error.help("it may have been cut short: download or export it again"));
            }
            Err(expected) => {
                let before = &text[..text.floor_char_boundary(parser.at)];
                let column = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count() + 1;
                let message = format!("this is not valid JSON: expected {expected}");
                let error = fault(file, stream.line + lines(0, before.len()), column, &message);
                return Err(error.help("write one object per line, or one array of objects"));
            }
        }
    }
}

/// Reads from the end of the records to the end of the object around them, which must hold no others.
fn finish_wrapper(file: &str, mut stream: TextStream) -> Result<()> {
    while !stream.is_last() {
        stream.refill()?;
    }
    let mut parser = Parser { text: stream.unread(), at: 0 };
    let refusal = |message: &str| -> Error {
        fault(file, stream.line, 1, message).help("write one object per line, or one array of objects")
    };
    match parser.members_until_records() {
        Ok(false) if parser.skip_remarks().is_none() => Ok(()),
        Ok(true) => Err(refusal("a second array of records follows this one, so it is not clear which is the table")),
        _ => Err(refusal("this is not valid JSON: expected the end of the object that holds the records")),
    }
}

/// On failure, what was expected.
type Parsed<T = ()> = Result<T, &'static str>;

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl Parser<'_> {
    fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn skip(&mut self, wanted: impl Fn(u8) -> bool) {
        while self.byte().is_some_and(&wanted) {
            self.at += 1;
        }
    }

    fn peek(&mut self) -> Option<u8> {
        self.skip(|byte| byte.is_ascii_whitespace());
        self.byte()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    /// Passes comments and the fence of a block copied from Markdown, and gives the byte that follows.
    fn skip_remarks(&mut self) -> Option<u8> {
        while let Some(b'/' | b'`') = self.peek() {
            self.skip(|byte| !matches!(byte, b'\n' | b'\r'));
        }
        self.peek()
    }

    /// Passes an array's punctuation too.
    fn skip_between_records(&mut self) {
        while let Some(b'[' | b']' | b',') = self.skip_remarks() {
            self.at += 1;
        }
    }

    fn object(&mut self, names: &mut Vec<String>, key: &mut String, record: &mut Record) -> Parsed {
        record.clear();
        if !self.eat(b'{') {
            return Err("an object");
        }
        let mut column = 0;
        while !self.eat(b'}') {
            key.clear();
            self.string(key)?;
            // Keys usually come in the order of the record before.
            if names.get(column) != Some(key) {
                column = names.iter().position(|name| name == key).unwrap_or(names.len());
            }
            if column == names.len() {
                names.push(key.clone());
            }
            if column >= MAX_KEYS {
                return Err("at most 2000 different keys");
            } else if record.kind(column) != Kind::Null {
                return Err("each key once in an object");
            } else if !self.eat(b':') {
                return Err("`:`");
            }
            let start = record.text.len();
            let kind = self.value(&mut record.text)?;
            record.set(column, start, kind);
            record.keys.push(column);
            if !self.eat(b',') && self.peek() != Some(b'}') {
                return Err("`,` or `}`");
            }
            column += 1;
        }
        Ok(())
    }

    /// Passes an object's members, to just inside an array of records if there is one. Says whether there was.
    fn members_until_records(&mut self) -> Parsed<bool> {
        let mut text = String::new();
        loop {
            self.eat(b',');
            self.skip_remarks();
            if self.eat(b'}') {
                return Ok(false);
            }
            text.clear();
            self.string(&mut text)?;
            if !self.eat(b':') {
                return Err("`:`");
            }
            let value = self.at;
            if !DESCRIPTIONS.contains(&text.as_str()) && self.eat(b'[') && self.peek() == Some(b'{') {
                return Ok(true);
            }
            self.at = value;
            self.value(&mut text)?;
        }
    }

    fn value(&mut self, out: &mut String) -> Parsed<Kind> {
        let (first, start) = (self.peek(), self.at);
        let kind = match first {
            Some(b'"') => return self.string(out).map(|()| Kind::Text),
            Some(b'{' | b'[') => self.nested().map(|()| Kind::Nested)?,
            _ => {
                self.skip(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.'));
                match &self.text[start..self.at] {
                    "null" => return Ok(Kind::Null),
                    "true" | "false" => Kind::Boolean,
                    word if word.parse::<i64>().is_ok() || word.parse::<f64>().is_ok() => Kind::Number,
                    _ => return Err("a value"),
                }
            }
        };
        out.push_str(&self.text[start..self.at]);
        Ok(kind)
    }

    fn nested(&mut self) -> Parsed {
        let (mut depth, mut ignored) = (0, String::new());
        loop {
            match self.byte().ok_or("a closing bracket")? {
                b'"' => {
                    self.string(&mut ignored)?;
                    continue;
                }
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= 1,
                _ => {}
            }
            self.at += 1;
            if depth == 0 {
                return Ok(());
            }
        }
    }

    fn string(&mut self, out: &mut String) -> Parsed {
        if !self.eat(b'"') {
            return Err("a key in double quotes");
        }
        loop {
            let start = self.at;
            self.skip(|byte| !matches!(byte, b'"' | b'\\' | b'\n'));
            out.push_str(&self.text[start..self.at]);
            match self.text.as_bytes()[self.at..] {
                [b'"', ..] => {
                    self.at += 1;
                    return Ok(());
                }
                [b'\\', b'u', ..] => {
                    let start = self.at;
                    let units = char::decode_utf16(std::iter::from_fn(|| self.code_unit()));
                    out.extend(units.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
                    if self.at == start {
                        return Err("four hexadecimal digits");
                    }
                }
                [b'\\', letter, ..] => {
                    let known = b"\"\\/bfnrt".iter().position(|&known| known == letter).ok_or("a known escape")?;
                    out.push(b"\"\\/\x08\x0C\n\r\t"[known].into());
                    self.at += 2;
                }
                _ => return Err("a closing quote"),
            }
        }
    }

    fn code_unit(&mut self) -> Option<u16> {
        let unit = u16::from_str_radix(self.text[self.at..].strip_prefix("\\u")?.get(..4)?, 16).ok()?;
        self.at += 6;
        Some(unit)
    }
}
