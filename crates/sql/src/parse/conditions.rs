//! Where the conditions of a query stand in its text.

use super::{Source, Syntax};
use crate::Result;
use sqlparser::ast::{BinaryOperator, Expr};
use sqlparser::dialect::{Dialect, Precedence};
use sqlparser::keywords::Keyword;
use sqlparser::tokenizer::Token;
use std::ops::Range;

impl Source<'_> {
    /// The bytes of each condition that a `where`, `having`, `qualify` or `on` joins with `and`. The first of an `on`
    /// is what the join is on, and is left out.
    pub fn conditions(&self) -> Result<Vec<Range<usize>>> {
        let (mut parser, mut found) = (self.parser()?, Vec::new());
        let above_and = Syntax::of(self.dialect).prec_value(Precedence::And);
        loop {
            let keyword = match parser.next_token().token {
                Token::EOF => return Ok(found),
                Token::Word(word) => word.keyword,
                _ => continue,
            };
            if !matches!(keyword, Keyword::WHERE | Keyword::HAVING | Keyword::QUALIFY | Keyword::ON) {
                continue;
            }
            let first = parser.index();
            let is_choice = matches!(parser.parse_expr(), Ok(Expr::BinaryOp { op: BinaryOperator::Or, .. }));
            (first..parser.index()).for_each(|_| parser.prev_token());
            loop {
                let start = parser.index();
                let is_read = parser.parse_subexpr(if is_choice { 0 } else { above_and }).is_ok();
                let [from, to] = [start, parser.index() - 1].map(|at| self.bytes(parser.token_at(at).span));
                if is_read && from.start < to.end && (keyword != Keyword::ON || start > first) {
                    found.push(from.start..to.end);
                }
                if !is_read || !parser.parse_keyword(Keyword::AND) {
                    break;
                }
            }
            // A condition may hold a subquery, with conditions of its own.
            (first..parser.index()).for_each(|_| parser.prev_token());
        }
    }
}
