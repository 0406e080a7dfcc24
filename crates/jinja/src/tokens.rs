//! The one scanner of SQL and Jinja as text, for what must be read before it renders or parses. It never fails.
//!
//! `where day > '{{ start }} 06:00'` gives `where`, `day`, `>`, the text `'`, the expression `{{ start }}` and the
//! text ` 06:00'`, with the spaces between them. Jinja runs first, so it is found inside SQL's strings and comments too.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Space,
    /// `-- …` or `/* … */`.
    Comment,
    /// Letters, digits and `_`.
    Word,
    /// `'…'`.
    Text,
    /// `"…"` or `` `…` ``.
    Quoted,
    /// Any other character.
    Sign,
    /// `{{ … }}`.
    Expression,
    /// `{% … %}`.
    Tag,
    /// `{# … #}`.
    JinjaComment,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte in the whole.
    pub at: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.at..self.end()
    }

    /// Whether it is this word, in any case, or this sign.
    pub fn is(&self, word: &str) -> bool {
        matches!(self.kind, Kind::Word | Kind::Sign) && self.text.eq_ignore_ascii_case(word)
    }
}

/// Every byte of a text, in one token or another.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// Where the next Jinja starts.
    jinja_at: usize,
    /// The string or the comment that Jinja has interrupted, and what closes it.
    open: Option<(Kind, &'static str)>,
}

const ENCLOSED: [(&str, Kind, &str); 5] = [
    ("--", Kind::Comment, "\n"),
    ("/*", Kind::Comment, "*/"),
    ("'", Kind::Text, "'"),
    ("\"", Kind::Quoted, "\""),
    ("`", Kind::Quoted, "`"),
];

pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl<'a> Tokens<'a> {
    pub fn of_sql(text: &'a str) -> Self {
        Self { text, at: 0, jinja_at: text.len(), open: None }
    }

    pub fn of_template(text: &'a str) -> Self {
        Self { jinja_at: jinja_from(text, 0), ..Self::of_sql(text) }
    }

    /// Those that are neither spaces nor comments.
    pub fn code(self) -> impl Iterator<Item = Token<'a>> {
        self.filter(|token| !matches!(token.kind, Kind::Space | Kind::Comment | Kind::JinjaComment))
    }

    fn jinja(&mut self) -> (Kind, usize) {
        let (text, inside) = (self.text, self.at + 2);
        let after = |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
        let (kind, end) = match text.as_bytes()[self.at + 1] {
            b'#' => (Kind::JinjaComment, after(inside, "#}")),
            b'{' => (Kind::Expression, code_end(text, inside, b"}}")),
            _ => (Kind::Tag, code_end(text, inside, b"%}")),
        };
        let is_raw = kind == Kind::Tag && text[inside..end].trim_matches(|c| !is_word(c)) == "raw";
        self.jinja_at = jinja_from(text, if is_raw { after(end, "endraw") } else { end });
        (kind, end)
    }

    fn sql(&mut self) -> (Kind, usize) {
        let rest = &self.text[self.at..self.jinja_at];
        let opened = || ENCLOSED.iter().find(|it| rest.starts_with(it.0)).map(|it| (it.0.len(), (it.1, it.2)));
        if let Some((mut length, (kind, closer))) = self.open.take().map(|open| (0, open)).or_else(opened) {
            while let Some(at) = rest[length..].find(closer) {
                length += at + closer.len();
                // A doubled quote stands for itself.
                if kind == Kind::Comment || !rest[length..].starts_with(closer) {
                    return (kind, self.at + length);
                }
                length += closer.len();
            }
            self.open = Some((kind, closer));
            return (kind, self.jinja_at);
        }
        let run = |belongs: fn(char) -> bool| self.at + rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        match rest.chars().next().unwrap_or_default() {
            c if c.is_whitespace() => (Kind::Space, run(char::is_whitespace)),
            c if is_word(c) => (Kind::Word, run(is_word)),
            c => (Kind::Sign, self.at + c.len_utf8()),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        if self.at == self.text.len() {
            return None;
        }
        let (kind, end) = if self.at == self.jinja_at { self.jinja() } else { self.sql() };
        let at = std::mem::replace(&mut self.at, end);
        Some(Token { kind, text: &self.text[at..end], at })
    }
}

/// Whether a text is nothing but spaces and SQL's comments.
pub fn is_blank(sql: &str) -> bool {
    Tokens::of_sql(sql).code().next().is_none()
}

/// The words, strings and signs inside a template's expressions and tags.
pub fn jinja_code(text: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    for outer in Tokens::of_template(text).filter(|token| matches!(token.kind, Kind::Expression | Kind::Tag)) {
        found.extend(Tokens::of_sql(outer.text).code().map(|token| Token { at: outer.at + token.at, ..token }));
    }
    found
}

/// Whether `word`, which may have signs and spaces in it, stands in `text` with no letter or digit on either side.
pub fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word)
        .any(|(at, _)| !text[..at].ends_with(is_word) && !text[at + word.len()..].starts_with(is_word))
}

pub fn has_jinja(text: &str) -> bool {
    jinja_from(text, 0) < text.len()
}

fn jinja_from(text: &str, from: usize) -> usize {
    let opens = |pair: &[u8]| matches!(pair, [b'{', b'{' | b'%' | b'#']);
    text.as_bytes()[from..].windows(2).position(opens).map_or(text.len(), |at| from + at)
}

/// The position after the first `closer` outside a string.
pub(crate) fn code_end(text: &str, mut at: usize, closer: &[u8]) -> usize {
    let (bytes, mut quote) = (text.as_bytes(), None);
    while let Some(&byte) = bytes.get(at) {
        match quote {
            Some(_) if byte == b'\\' => at += 1,
            Some(open) if byte == open => quote = None,
            None if byte == b'\'' || byte == b'"' => quote = Some(byte),
            None if bytes[at..].starts_with(closer) => return at + closer.len(),
            _ => {}
        }
        at += 1;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::Kind::*;
    use super::*;

    fn code(text: &str) -> Vec<(Kind, &str)> {
        assert_eq!(Tokens::of_template(text).map(|token| token.text).collect::<String>(), text);
        Tokens::of_template(text).code().map(|token| (token.kind, token.text)).collect()
    }

    #[test]
    fn a_string_goes_on_after_the_jinja_in_it() {
        let expected = [(Text, "'a -- "), (Expression, "{{ '}}' }}"), (Text, " it''s'"), (Sign, "€"), (Word, "é_1")];
        assert_eq!(code("'a -- {{ '}}' }} it''s' €é_1"), expected);
    }

    #[test]
    fn a_comment_of_sql_hides_quotes_and_no_jinja() {
        assert_eq!(code("-- it's {% if x %} b\n/* \" */ c {# {{ #}"), [(Tag, "{% if x %}"), (Word, "c")]);
    }

    #[test]
    fn raw_blocks_hold_no_jinja() {
        let kinds: Vec<_> = code("{%- raw %}{{ a }}{% endraw %}{{ b }}").into_iter().map(|(kind, _)| kind).collect();
        assert_eq!(kinds.iter().filter(|kind| matches!(kind, Tag | Expression)).count(), 2);
    }

    #[test]
    fn whatever_is_left_open_ends_with_the_text() {
        for text in ["'a", "/*", "{{", "{% 'a\\", "{#", "{", "\"{{ a }}"] {
            assert!(code(text).len() <= 2, "{text}");
        }
    }
}
