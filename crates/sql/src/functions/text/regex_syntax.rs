//! Turns a pattern for RE2, which DuckDB uses, into one that means the same to regex-lite.

use super::regex::{Options, escaped};
use crate::{Error, ErrorKind, Result};
use regex_lite::{Regex, RegexBuilder};

pub(super) fn compile(pattern: &str, options: Options) -> Result<Regex> {
    let source = if options.literal { escaped(pattern) } else { pattern.to_owned() };
    let mut translator = Translator { pattern, rest: &source, out: String::new(), any_case: options.any_case };
    translator.run()?;
    let build = |source: &str| {
        let built = RegexBuilder::new(source)
            .case_insensitive(options.any_case)
            .dot_matches_new_line(options.dot_matches_newline)
            .build();
        built.map_err(|error| match error.to_string() {
            reason if reason.contains("limit") || reason.contains("nesting") => translator.unsupported("this size"),
            reason => translator.invalid(&reason),
        })
    };
    // Alone first, so that a stray parenthesis cannot pair with ours.
    let regex = build(&translator.out)?;
    if options.whole_text { build(&format!(r"\A(?:{})\z", translator.out)) } else { Ok(regex) }
}

struct Translator<'a> {
    pattern: &'a str,
    rest: &'a str,
    out: String,
    any_case: bool,
}

impl Translator<'_> {
    fn run(&mut self) -> Result<()> {
        let mut after_repetition = false;
        while let Some(c) = self.next() {
            let counts = if c == '{' { self.counts()? } else { 0 };
            let repeats = counts > 0 || matches!(c, '*' | '+' | '?');
            match c {
                _ if repeats && after_repetition => return Err(self.invalid("bad repetition operator")),
                _ if repeats => {
                    self.out.push(c);
                    self.copy(counts);
                    self.copy(usize::from(self.rest.starts_with('?')));
                }
                '\\' => self.escape()?,
                '[' => self.class()?,
                '(' => self.group()?,
                '{' | '}' | ']' => self.literal(c),
                _ => self.out.push(c),
            }
            after_repetition = repeats;
        }
        if self.any_case && self.pattern.chars().any(|c| !c.is_ascii() && (c.is_lowercase() || c.is_uppercase())) {
            return Err(self.unsupported("letters beyond ASCII, when case is ignored"));
        }
        Ok(())
    }

    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn copy(&mut self, bytes: usize) {
        let (copied, rest) = self.rest.split_at(bytes);
        self.out.push_str(copied);
        self.rest = rest;
    }

    fn literal(&mut self, c: char) {
        // `\<` and `\>` are word boundaries to regex-lite.
        if c.is_ascii_punctuation() && !matches!(c, '<' | '>' | '_') {
            self.out.push('\\');
        }
        self.out.push(c);
    }

    /// The length of `2,5}` after a brace; 0 when the brace is an ordinary character.
    fn counts(&self) -> Result<usize> {
        let Some((inside, _)) = self.rest.split_once('}') else { return Ok(0) };
        let (fewest, most) = inside.split_once(',').unwrap_or((inside, ""));
        if fewest.is_empty() || !fewest.bytes().chain(most.bytes()).all(|byte| byte.is_ascii_digit()) {
            return Ok(0);
        }
        if [fewest, most].iter().any(|count| count.parse::<i64>().is_ok_and(|count| count > 1000)) {
            return Err(self.invalid("invalid repetition size"));
        }
        Ok(inside.len() + 1)
    }

    fn escape(&mut self) -> Result<()> {
        let octal = |c: char| c.is_digit(8);
        match self.next() {
            Some(c @ ('p' | 'P' | 'Q' | 'C' | '0')) => return Err(self.unsupported(&format!(r"\{c}"))),
            Some(c) if octal(c) && self.rest.starts_with(octal) => return Err(self.unsupported("an octal code")),
            Some(c) if "dDsSwWbBAzafnrtvx".contains(c) => {
                self.out.extend(['\\', c]);
                if c == 'x' && self.rest.starts_with('{') {
                    self.copy(self.rest.find('}').map_or(0, |end| end + 1));
                }
            }
            Some(c) if c.is_ascii() && !c.is_ascii_alphanumeric() => self.literal(c),
            _ => return Err(self.invalid("invalid escape sequence")),
        }
        Ok(())
    }

    /// In RE2 classes do not nest, and `&&`, `~~` and `--` are no operators.
    fn class(&mut self) -> Result<()> {
        self.out.push('[');
        self.copy(usize::from(self.rest.starts_with('^')));
        let (mut first, mut may_start_range, mut ends_range) = (true, false, false);
        loop {
            let Some(c) = self.next() else { return Err(self.invalid("missing ]")) };
            let named = if c == '[' && self.rest.starts_with(':') { self.rest.find(":]") } else { None };
            let single = named.is_none() && !(c == '\\' && self.rest.starts_with(['d', 'D', 's', 'S', 'w', 'W']));
            let dash = c == '-' && may_start_range && !self.rest.starts_with(']');
            match (c, named) {
                (']', _) if !first => break,
                (_, Some(end)) => {
                    self.out.push('[');
                    self.copy(end + 2);
                }
                ('\\', _) => self.escape()?,
                _ if dash => self.out.push('-'),
                _ => self.literal(c),
            }
            (first, may_start_range, ends_range) = (false, single && !dash && !ends_range, dash);
        }
        self.out.push(']');
        Ok(())
    }

    fn group(&mut self) -> Result<()> {
        self.out.push('(');
        let Some(rest) = self.rest.strip_prefix('?') else { return Ok(()) };
        let flags = &rest[..rest.find(|c| !"imsU-".contains(c)).unwrap_or(rest.len())];
        if !rest[flags.len()..].starts_with([':', ')', 'P', '<']) {
            return Err(self.invalid("invalid perl operator; RE2 has no look-around"));
        }
        self.any_case |= flags.contains('i');
        self.copy(1);
        Ok(())
    }

    fn invalid(&self, reason: &str) -> Error {
        ErrorKind::InvalidInput.error(format!("{reason}: {}", self.pattern))
    }

    fn unsupported(&self, what: &str) -> Error {
        ErrorKind::Unsupported.error(format!("a regular expression with {what}: {}", self.pattern))
    }
}
