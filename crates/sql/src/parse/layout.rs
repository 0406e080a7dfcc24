//! Where each part of a `select` starts and ends in its text.
//!
//! sqlparser's tree keeps the places of names and literals, but not of the keywords and parentheses around them. So the
//! parser is run again over one part at a time, and the part ends where the parser stops.

use super::{Parsed, Source};
use crate::Result;
use sqlparser::ast::{BinaryOperator, Expr, SelectItem, TableFactor};
use sqlparser::dialect::Precedence;
use sqlparser::keywords::Keyword;
use sqlparser::parser::Parser;
use sqlparser::tokenizer::Token;
use std::ops::Range;

type Bytes = Range<usize>;

pub(crate) struct Layout<'a> {
    source: &'a Source<'a>,
    parser: Parser<'static>,
}

#[derive(Default)]
pub(crate) struct WrittenSelect {
    pub items: Vec<WrittenItem>,
    pub from: Bytes,
    pub tables: Vec<WrittenTable>,
    pub conditions: Vec<WrittenCondition>,
    /// Where its last clause ends, before any `order by`.
    pub end: usize,
}

pub(crate) struct WrittenItem {
    pub whole: Bytes,
    /// Without its alias; `None` for a star.
    pub expr: Option<Bytes>,
}

pub(crate) struct WrittenTable {
    /// Its name, unless it is a subquery or a function.
    pub path: Option<(Vec<String>, Bytes)>,
    pub alias: Option<String>,
}

/// The clauses that hold conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Clause {
    On,
    Where,
    Having,
    Qualify,
}

/// One of the conditions that a clause joins with `and`.
pub(crate) struct WrittenCondition {
    pub clause: Clause,
    /// The clause's own keyword for the first, and `and` for the others.
    pub keyword: Bytes,
    pub whole: Bytes,
    pub comparisons: Vec<WrittenComparison>,
}

/// An inequality, or the first half of a `between`.
pub(crate) struct WrittenComparison {
    pub whole: Bytes,
    pub greater: Bytes,
    pub lesser: Bytes,
    /// `None` for `between`.
    pub operator: Option<Bytes>,
}

impl<'a> Layout<'a> {
    pub fn new(source: &'a Source<'a>) -> Result<Self> {
        Ok(Self { source, parser: source.parser()? })
    }

    /// The `select` whose keyword starts at this byte.
    pub fn select(&mut self, keyword: usize) -> Result<WrittenSelect> {
        self.seek(self.token_from(keyword) + 1);
        self.clauses().map_err(|error| self.source.error(error, &self.parser))
    }

    /// The call of `max` that has an argument at this byte, and all that stands between its parentheses.
    pub fn max_around(&mut self, argument: usize) -> Option<(Bytes, Bytes)> {
        let is_call = |at: &usize| self.keyword(*at) == Keyword::MAX && *self.token(at + 1) == Token::LParen;
        let start = (0..self.token_from(argument)).rfind(is_call)?;
        self.seek(start + 2);
        let inside = self.expression(None).ok()?.1;
        self.parser.consume_token(&Token::RParen).then(|| (self.since(start), inside))
    }

    fn clauses(&mut self) -> Parsed<WrittenSelect> {
        let mut select = WrittenSelect::default();
        self.parser.parse_all_or_distinct()?;
        loop {
            select.items.push(self.item()?);
            if !self.parser.consume_token(&Token::Comma) || self.parser.peek_keyword(Keyword::FROM) {
                break;
            }
        }
        if self.parser.parse_keyword(Keyword::FROM) {
            self.tables(&mut select)?;
        }
        self.clause(Keyword::WHERE, Clause::Where, &mut select.conditions)?;
        self.parser.parse_optional_group_by()?;
        self.clause(Keyword::HAVING, Clause::Having, &mut select.conditions)?;
        if self.parser.parse_keyword(Keyword::WINDOW) {
            self.parser.parse_comma_separated(Parser::parse_named_window)?;
        }
        self.clause(Keyword::QUALIFY, Clause::Qualify, &mut select.conditions)?;
        select.end = self.since(0).end;
        Ok(select)
    }

    fn item(&mut self) -> Parsed<WrittenItem> {
        let start = self.parser.index();
        let item = self.parser.parse_select_item()?;
        let (whole, end) = (self.since(start), self.parser.index());
        if !matches!(item, SelectItem::UnnamedExpr(_) | SelectItem::ExprWithAlias { .. }) {
            return Ok(WrittenItem { whole, expr: None });
        }
        self.seek(start);
        let expr = self.expression(None)?.1;
        self.seek(end);
        Ok(WrittenItem { whole, expr: Some(expr) })
    }

    fn tables(&mut self, select: &mut WrittenSelect) -> Parsed<()> {
        let start = self.parser.index();
        self.parser.parse_comma_separated(Parser::parse_table_and_joins)?;
        let end = self.parser.index();
        select.from = self.since(start);
        self.seek(start);
        select.tables.push(self.table()?);
        let mut depth = 0;
        while self.parser.index() < end {
            self.clause(Keyword::ON, Clause::On, &mut select.conditions)?;
            let at = self.parser.index();
            self.parser.advance_token();
            match self.token(at) {
                Token::LParen => depth += 1,
                Token::RParen => depth -= 1,
                token
                    if depth == 0 && at + 1 < end && (*token == Token::Comma || self.keyword(at) == Keyword::JOIN) =>
                {
                    select.tables.push(self.table()?);
                }
                _ => {}
            }
        }
        self.seek(end);
        Ok(())
    }

    fn table(&mut self) -> Parsed<WrittenTable> {
        let start = self.parser.index();
        let (path, alias) = match self.parser.parse_table_factor()? {
            TableFactor::Table { name, alias, args: None, .. } => {
                let parts: Vec<_> = name.0.iter().filter_map(|part| Some(part.as_ident()?.value.clone())).collect();
                let with_dots = (2 * parts.len()).saturating_sub(1);
                (Some((parts, self.bytes(start..start + with_dots))), alias)
            }
            TableFactor::Table { alias, .. } | TableFactor::Derived { alias, .. } => (None, alias),
            _ => (None, None),
        };
        Ok(WrittenTable { path, alias: alias.map(|alias| alias.name.value) })
    }

    fn clause(&mut self, keyword: Keyword, clause: Clause, found: &mut Vec<WrittenCondition>) -> Parsed<()> {
        if !self.parser.parse_keyword(keyword) {
            return Ok(());
        }
        let first = self.parser.index();
        let is_choice = matches!(self.expression(None)?.0, Expr::BinaryOp { op: BinaryOperator::Or, .. });
        self.seek(first);
        loop {
            let start = self.parser.index();
            let whole = self.expression((!is_choice).then_some(Precedence::And))?.1;
            let (end, mut comparisons) = (self.parser.index(), Vec::new());
            self.comparisons(start..end, &mut comparisons)?;
            found.push(WrittenCondition { clause, keyword: self.bytes(start - 1..start), whole, comparisons });
            self.seek(end);
            if !self.parser.parse_keyword(Keyword::AND) {
                return Ok(());
            }
        }
    }

    /// The comparisons among these tokens: on their own, under `and` or `or`, or first in a call such as `coalesce`.
    fn comparisons(&mut self, tokens: Range<usize>, found: &mut Vec<WrittenComparison>) -> Parsed<()> {
        use BinaryOperator::{Gt, GtEq, Lt, LtEq};
        let mut start = tokens.start;
        while start < tokens.end {
            self.seek(start);
            let (operand, whole) = self.expression(Some(Precedence::And))?;
            let end = self.parser.index();
            match operand {
                Expr::Nested(_) => self.comparisons(start + 1..end - 1, found)?,
                Expr::Function(_) if self.keyword(start) == Keyword::COALESCE => {
                    self.comparisons(start + 2..end - 1, found)?;
                }
                Expr::BinaryOp { op: Gt | GtEq | Lt | LtEq, .. } | Expr::Between { negated: false, .. } => {
                    self.seek(start);
                    let left = self.expression(Some(Precedence::Between))?.1;
                    let operator = self.parser.index();
                    self.parser.advance_token();
                    let right = self.expression(Some(Precedence::Between))?.1;
                    let is_reversed = matches!(operand, Expr::BinaryOp { op: Lt | LtEq, .. });
                    let (greater, lesser) = if is_reversed { (right, left) } else { (left, right) };
                    let operator = matches!(operand, Expr::BinaryOp { .. }).then(|| self.bytes(operator..operator + 1));
                    found.push(WrittenComparison { whole, greater, lesser, operator });
                }
                _ => {}
            }
            start = end + 1;
        }
        Ok(())
    }

    /// Reads an expression, up to an operator that binds no tighter than `above`.
    fn expression(&mut self, above: Option<Precedence>) -> Parsed<(Expr, Bytes)> {
        use sqlparser::dialect::Dialect;
        let (start, syntax) = (self.parser.index(), super::Syntax::of(self.source.dialect));
        let expr = self.parser.parse_subexpr(above.map_or(0, |precedence| syntax.prec_value(precedence)))?;
        Ok((expr, self.since(start)))
    }

    fn token(&self, at: usize) -> &Token {
        &self.parser.token_at(at).token
    }

    fn keyword(&self, at: usize) -> Keyword {
        if let Token::Word(word) = self.token(at) { word.keyword } else { Keyword::NoKeyword }
    }

    /// The first token that starts at this byte or later.
    fn token_from(&self, byte: usize) -> usize {
        let is_reached = |at: &usize| *self.token(*at) == Token::EOF || self.bytes(*at..at + 1).start >= byte;
        (0..).find(is_reached).unwrap_or_default()
    }

    fn seek(&mut self, token: usize) {
        while self.parser.index() > token {
            self.parser.prev_token();
        }
        while self.parser.index() < token {
            self.parser.advance_token();
        }
    }

    fn bytes(&self, tokens: Range<usize>) -> Bytes {
        let of = |at: usize| self.source.bytes(self.parser.token_at(at).span);
        of(tokens.start).start..of(tokens.end.saturating_sub(1)).end
    }

    /// From this token to the last one read.
    fn since(&self, token: usize) -> Bytes {
        self.bytes(token..self.parser.index())
    }
}
