//! dbt's additions to Jinja's grammar, rewritten into what minijinja parses.

use crate::among;
use crate::tokens::{Kind, Tokens};
use std::ops::Range;

/// A `{% ... %}` tag.
pub struct Tag<'a> {
    /// The whole tag.
    pub range: Range<usize>,
    /// Its first word, and where that starts.
    pub name: &'a str,
    name_at: usize,
    /// What follows the first word.
    pub rest: &'a str,
    rest_at: usize,
}

/// The tags of `text`, leaving out those in comments, strings and `raw` blocks.
pub fn tags(text: &str) -> Vec<Tag<'_>> {
    let mut found = Vec::new();
    for token in Tokens::of_template(text).filter(|token| token.kind == Kind::Tag) {
        let inside = token.text[2..].trim_start_matches(['-', '+']).trim_start();
        let rest = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let (name, rest) = (&inside[..inside.len() - rest.len()], rest.trim_start());
        let (name_at, rest_at) = (token.end() - inside.len(), token.end() - rest.len());
        let rest = rest.trim_end_matches("%}").trim_end_matches(['-', '+']).trim_end();
        found.push(Tag { range: token.range(), name, name_at, rest, rest_at });
    }
    found
}

/// `text` with all that stands outside its macros blanked, since dbt never parses that part of a macro file.
pub fn only_macros(text: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0usize);
    for tag in tags(text) {
        if among(tag.name, "macro test materialization") {
            if depth == 0 {
                kept += &" ".repeat(tag.range.start - kept.len());
            }
            depth += 1;
        } else if depth > 0 && among(tag.name, "endmacro endtest endmaterialization") {
            depth -= 1;
            kept += &text[kept.len()..tag.range.end];
        }
    }
    let rest = &text[kept.len()..];
    kept + &if depth > 0 { rest.to_owned() } else { " ".repeat(rest.len()) }
}

/// The last block that is opened and never closed.
pub fn unclosed(text: &str) -> Option<Tag<'_>> {
    let mut open = Vec::new();
    for tag in tags(text) {
        if among(tag.name, "if for macro call filter with test") || (tag.name == "set" && !tag.rest.contains('=')) {
            open.push(tag);
        } else if tag.name.starts_with("end") && tag.name != "endraw" {
            open.pop();
        }
    }
    open.pop()
}

/// A template in plain Jinja, and the way back to the text that the user wrote.
pub struct Rewritten {
    pub text: String,
    /// For each edit, the positions after it: in the new text, and in the old.
    anchors: Vec<(usize, usize)>,
}

impl Rewritten {
    pub fn new(source: &str) -> Self {
        let (mut text, mut anchors, mut copied) = (String::new(), Vec::new(), 0);
        for tag in tags(source) {
            let (replacement, end) = match tag.name {
                "test" => ("macro test_".to_owned(), tag.rest_at),
                "endtest" | "endmaterialization" => ("endmacro ".to_owned(), tag.rest_at),
                // minijinja's `do` takes only a call, and Jinja's any expression.
                "do" => ("set __ = ".to_owned(), tag.rest_at),
                "materialization" => {
                    let name = tag.rest.split(',').next().unwrap_or_default().trim();
                    (format!("macro materialization_{name}()"), tag.rest_at + tag.rest.len())
                }
                // Jinja allows Python's colon at the end of a tag that opens a block.
                "if" | "elif" | "else" | "for" | "macro" | "call" if tag.rest.ends_with(':') => {
                    let colon = tag.rest_at + tag.rest.len() - 1;
                    (format!("{} ", &source[tag.name_at..colon]), colon + 1)
                }
                _ => continue,
            };
            text.extend([&source[copied..tag.name_at], &replacement]);
            anchors.push((text.len(), end));
            copied = end;
        }
        text.push_str(&source[copied..]);
        Self { text, anchors }
    }

    /// The position in the user's text of position `at`.
    pub fn original(&self, at: usize) -> usize {
        match self.anchors.partition_point(|(new, _)| *new <= at).checked_sub(1) {
            Some(edit) => self.anchors[edit].1 + (at - self.anchors[edit].0),
            None => at,
        }
    }
}
