//! SQL text to syntax trees, through sqlparser, with errors and spans as byte offsets.

mod conditions;
mod keywords;
pub(crate) mod layout;
mod recent;
mod respell;
mod statement;
mod syntax;

pub(crate) use keywords::{is_keyword, is_reserved};
pub(crate) use statement::{Alteration, ColumnDefinition, Statement, statements};

use crate::{Dialect, Error, ErrorKind, Result, bail};
use sqlparser::ast;
use sqlparser::keywords::Keyword;
use sqlparser::parser::{Parser, ParserError, ParserOptions};
use sqlparser::tokenizer::{Location, Span, Token, TokenWithSpan, Tokenizer};
use std::ops::Range;
use std::rc::Rc;
use syntax::Syntax;

/// How deep parentheses and subqueries may nest.
const MAX_NESTING: usize = 100;

/// The most tokens in one chain such as `a + b + c`. sqlparser builds it as a tree this deep, without a limit.
const MAX_CHAIN: usize = 2000;

const UNREAD_PHRASES: &str = "positional,pivot,unpivot,using sample,glob,exclude current,exclude group,exclude ties,exclude no,\
    ^@,@,!,#,[,* like,* ilike,( order by,using key,with no,struct (,struct <,having max,having min,flatten";

pub(crate) type Parsed<T> = std::result::Result<T, ParserError>;

/// The syntax tree of one query, with no name resolved.
pub fn parse_query(sql: &str, dialect: Dialect) -> Result<Rc<ast::Query>> {
    Source::new(sql, dialect).query()
}

/// Whether two texts differ at most in white space and comments.
pub fn same_words(one: &str, other: &str, dialect: Dialect) -> bool {
    let words = |sql| {
        let mut parser = Source::new(sql, dialect).parser().ok()?;
        Some(
            std::iter::repeat_with(|| parser.next_token().token).take_while(|it| *it != Token::EOF).collect::<Vec<_>>(),
        )
    };
    one == other || words(one).is_some_and(|ours| Some(ours) == words(other))
}

/// A SQL text, and where its lines start.
pub(crate) struct Source<'a> {
    text: &'a str,
    /// In characters, as sqlparser counts.
    line_starts: Vec<usize>,
    /// Each character of several bytes, and how many more bytes than characters the text has up to its end.
    wide: Vec<(usize, usize)>,
    dialect: Dialect,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        let (mut line_starts, mut wide, mut extra) = (vec![0], Vec::new(), 0);
        for (at, character) in text.chars().enumerate() {
            if character == '\n' {
                line_starts.push(at + 1);
            } else if !character.is_ascii() {
                extra += character.len_utf8() - 1;
                wide.push((at, extra));
            }
        }
        Self { text, line_starts, wide, dialect }
    }

    /// Every expression asks this, so it must not walk along a line that may be the whole text.
    fn offset(&self, location: Location) -> Option<usize> {
        let start = *self.line_starts.get((location.line as usize).checked_sub(1)?)?;
        let character = start + (location.column as usize).saturating_sub(1);
        let before = &self.wide[..self.wide.partition_point(|&(at, _)| at < character)];
        Some(self.text.len().min(character + before.last().map_or(0, |&(_, extra)| extra)))
    }

    /// The bytes of a span; empty when sqlparser gave none.
    pub fn bytes(&self, span: Span) -> Range<usize> {
        self.offset(span.start).zip(self.offset(span.end)).map_or(0..0, |(start, end)| start..end)
    }

    pub fn query(&self) -> Result<Rc<ast::Query>> {
        recent::tree(self.text, self.dialect, &|| self.parse_whole(|parser| parser.parse_query()).map(|query| *query))
    }

    pub fn expression(&self) -> Result<Rc<ast::Expr>> {
        recent::tree(self.text, self.dialect, &|| self.parse_whole(|parser| parser.parse_expr()))
    }

    pub fn data_type(&self) -> Result<ast::DataType> {
        self.parse_whole(|parser| parser.parse_data_type())
    }

    fn parse_whole<T>(&self, parse: fn(&mut Parser) -> Parsed<T>) -> Result<T> {
        let mut parser = self.parser()?;
        let parsed = parse(&mut parser).map_err(|error| self.error(error, &parser))?;
        self.expect_end(&parser)?;
        Ok(parsed)
    }

    fn expect_end(&self, parser: &Parser) -> Result<()> {
        match parser.peek_token_ref() {
            next if next.token == Token::EOF => Ok(()),
            next if next.token == Token::SemiColon => {
                Err(self.unexpected(next).help("a model is one query, without a semicolon"))
            }
            next => Err(self.misplaced(next, parser)),
        }
    }

    fn unexpected(&self, token: &TokenWithSpan) -> Error {
        if token.token == Token::EOF {
            let end = self.text.trim_end().len();
            return ErrorKind::Parser.error("syntax error at end of input").at(end.saturating_sub(1)..end);
        }
        ErrorKind::Parser.error(format!("syntax error at or near \"{}\"", token.token)).at(self.bytes(token.span))
    }

    /// A syntax error, unless the token belongs to something of DuckDB's that sqlparser does not read.
    fn misplaced(&self, token: &TokenWithSpan, parser: &Parser) -> Error {
        let tokens: Vec<_> =
            (0..).map(|at| parser.token_at(at)).take_while(|token| token.token != Token::EOF).collect();
        let at = tokens.iter().position(|own| own.span == token.span).unwrap_or(tokens.len());
        let words: Vec<_> = tokens
            .iter()
            .take(at + 2)
            .skip(at.saturating_sub(3))
            .map(|token| token.token.to_string().to_ascii_lowercase())
            .collect();
        let around = format!(" {} ", words.join(" "));
        let has = |phrases: &'static str| phrases.split(',').find(|phrase| around.contains(&format!(" {phrase} ")));
        if let Some(phrase) = has(UNREAD_PHRASES).or(has("limit").and(has("%"))) {
            return ErrorKind::Unsupported.error(format!("`{phrase}` in this place")).at(self.bytes(token.span));
        }
        match has("* except,`") {
            Some(_) if self.dialect.is_known_in_full() => {
                self.unexpected(token).help("this is BigQuery's SQL: put `adapter: bigquery` in scenario.yml")
            }
            _ => self.unexpected(token),
        }
    }

    fn parser(&self) -> Result<Parser<'static>> {
        crate::limits::check_source(self.text, "SQL")?;
        let syntax = Syntax::of(self.dialect);
        let tokens = Tokenizer::new(syntax, self.text).tokenize_with_location().map_err(|error| {
            let at = self.offset(error.location).unwrap_or_default();
            ErrorKind::Parser.error(error.message).at(at..at + 1)
        })?;
        limit_chains(&tokens)?;
        let tokens = respell::respelled(tokens, self)?;
        let parser = Parser::new(syntax).with_options(ParserOptions::new().with_trailing_commas(true));
        Ok(parser.with_recursion_limit(MAX_NESTING).with_tokens_with_locations(tokens))
    }

    /// sqlparser gives the place only as the last words of its message.
    fn error(&self, error: ParserError, parser: &Parser) -> Error {
        let (ParserError::ParserError(message) | ParserError::TokenizerError(message)) = error else {
            return ErrorKind::Unsupported.error(format!("SQL that nests more than {MAX_NESTING} levels deep"));
        };
        let (words, place) = message.rsplit_once(" at Line: ").unwrap_or((&message, ""));
        let location = place
            .split_once(", Column: ")
            .and_then(|(line, column)| Some(Location::new(line.parse().ok()?, column.parse().ok()?)));
        let mut tokens = (0..).map(|at| parser.token_at(at));
        let token = if location.is_some() {
            tokens.find(|token| token.token == Token::EOF || Some(token.span.start) == location)
        } else {
            None
        };
        let error = self.misplaced(token.unwrap_or(parser.peek_token_ref()), parser);
        if error.kind() == ErrorKind::Unsupported || error.advice().is_some() {
            return error;
        }
        match words.strip_prefix("Expected: ").and_then(|rest| rest.rsplit_once(", found")) {
            Some((expected, _)) => error.help(format!("expected {expected}")),
            None => error.help(words),
        }
    }
}

fn limit_chains(tokens: &[TokenWithSpan]) -> Result<()> {
    /// Within one pair of parentheses: the chain under way, the longest so far, and the set operators.
    #[derive(Default)]
    struct Level {
        chain: usize,
        longest: usize,
        set_operators: usize,
    }
    let (mut enclosing, mut level) = (Vec::new(), Level::default());
    for token in tokens {
        match &token.token {
            Token::Whitespace(_) => {}
            Token::LParen => enclosing.push(std::mem::take(&mut level)),
            Token::RParen => {
                let inner = std::mem::replace(&mut level, enclosing.pop().unwrap_or_default());
                level.chain = level.chain.max(inner.longest) + 1;
            }
            Token::Comma | Token::SemiColon => level.chain = 0,
            Token::Word(word) => match word.keyword {
                Keyword::UNION | Keyword::EXCEPT | Keyword::INTERSECT => level.set_operators += 1,
                Keyword::WHEN | Keyword::SELECT => level.chain = 0,
                _ => level.chain += 1,
            },
            _ => level.chain += 1,
        }
        level.longest = level.longest.max(level.chain + level.set_operators);
        if level.longest > MAX_CHAIN {
            bail!(Unsupported, "a chain of more than {} operators or unions", MAX_CHAIN / 2);
        }
    }
    Ok(())
}
