//! Tells sqlparser which SQL to accept: DuckDB's, with what each foreign dialect adds.

use crate::Dialect;
use sqlparser::ast::{Expr, UnaryOperator};
use sqlparser::dialect::{self, DuckDbDialect, Precedence};
use sqlparser::keywords::{Keyword, RESERVED_FOR_COLUMN_ALIAS};
use sqlparser::parser::{Parser, ParserError};
use sqlparser::tokenizer::Token;
use std::any::TypeId;

/// sqlparser's own Snowflake and BigQuery dialects would bring their statement parsers into the download.
#[derive(Debug)]
pub(super) struct Syntax(Dialect);

impl Syntax {
    pub fn of(dialect: Dialect) -> &'static Self {
        match dialect {
            Dialect::DuckDb => &Self(Dialect::DuckDb),
            Dialect::Snowflake => &Self(Dialect::Snowflake),
            Dialect::BigQuery => &Self(Dialect::BigQuery),
        }
    }
}

macro_rules! supported {
    ($($feature:ident),* $(,)?) => {$(
        fn $feature(&self) -> bool {
            true
        }
    )*};
}

impl dialect::Dialect for Syntax {
    fn dialect(&self) -> TypeId {
        TypeId::of::<DuckDbDialect>()
    }

    fn is_identifier_start(&self, c: char) -> bool {
        c.is_ascii_alphabetic() || c == '_' || (!c.is_ascii() && !c.is_whitespace())
    }

    fn is_identifier_part(&self, c: char) -> bool {
        self.is_identifier_start(c) || c.is_ascii_digit() || c == '$'
    }

    fn is_delimited_identifier_start(&self, c: char) -> bool {
        c == '"' || c == self.0.quote_mark()
    }

    fn supports_string_literal_backslash_escape(&self) -> bool {
        self.0.has_backslash_escapes()
    }

    fn supports_select_wildcard_except(&self) -> bool {
        self.0.has_star_except()
    }

    fn supports_left_associative_joins_without_parens(&self) -> bool {
        self.0.has_join_without_condition()
    }

    fn supports_hash_comment(&self) -> bool {
        self.0.has_hash_comments()
    }

    fn require_interval_qualifier(&self) -> bool {
        self.0.needs_interval_unit()
    }

    /// After a comma, such a word also continues a list.
    fn is_column_alias(&self, keyword: &Keyword, _: &mut Parser) -> bool {
        matches!(keyword, Keyword::VALUES | Keyword::VIEW | Keyword::EXCLUDE)
            || !RESERVED_FOR_COLUMN_ALIAS.contains(keyword)
    }

    /// DuckDB refuses `select x day`.
    fn is_select_item_alias(&self, explicit: bool, keyword: &Keyword, parser: &mut Parser) -> bool {
        let refused = self.0.has_duckdb_keywords() && super::is_keyword(&parser.get_current_token().token.to_string());
        explicit || (self.is_column_alias(keyword, parser) && !refused)
    }

    fn is_reserved_for_identifier(&self, keyword: Keyword) -> bool {
        keyword == Keyword::EXISTS
    }

    /// A sign binds tighter than `^`, and `~` looser than `+`.
    fn parse_prefix(&self, parser: &mut Parser) -> Option<Result<Expr, ParserError>> {
        let (op, precedence) = match parser.peek_token_ref().token {
            Token::Minus => (UnaryOperator::Minus, Precedence::AtTz),
            Token::Tilde => (UnaryOperator::BitwiseNot, Precedence::Pipe),
            _ => return None,
        };
        parser.advance_token();
        Some(
            parser
                .parse_subexpr(self.prec_value(precedence))
                .map(|operand| Expr::UnaryOp { op, expr: Box::new(operand) }),
        )
    }

    /// DuckDB has PostgreSQL's precedences, which differ from sqlparser's for these operators.
    fn get_next_precedence(&self, parser: &Parser) -> Option<Result<u8, ParserError>> {
        let like = |token: &Token| matches!(token, Token::Word(word) if matches!(word.keyword, Keyword::LIKE | Keyword::ILIKE | Keyword::SIMILAR));
        Some(Ok(match &parser.peek_token_ref().token {
            Token::StringConcat | Token::Ampersand | Token::ShiftLeft | Token::ShiftRight | Token::Tilde => {
                self.prec_value(Precedence::Pipe)
            }
            Token::Caret => self.prec_value(Precedence::MulDivModOp) + 1,
            Token::Word(word) if word.keyword == Keyword::NOT && like(&parser.peek_nth_token_ref(1).token) => {
                self.prec_value(Precedence::Like)
            }
            _ => return None,
        }))
    }

    fn prec_value(&self, precedence: Precedence) -> u8 {
        match precedence {
            Precedence::Period => 100,
            Precedence::DoubleColon => 50,
            Precedence::AtTz => 45,
            Precedence::MulDivModOp => 40,
            Precedence::PlusMinus => 30,
            Precedence::Between | Precedence::Like => 20,
            Precedence::Eq => 19,
            Precedence::Is => 17,
            Precedence::UnaryNot => 15,
            Precedence::And => 10,
            Precedence::Or => 5,
            _ => 25,
        }
    }

    supported![
        allow_extract_custom,
        allow_extract_single_quotes,
        support_map_literal_syntax,
        supports_array_typedef_with_brackets,
        supports_bitwise_shift_operators,
        supports_comma_separated_trim,
        supports_cte_materialization,
        supports_dictionary_syntax,
        supports_filter_during_aggregation,
        supports_from_first_select,
        supports_group_by_expr,
        supports_lambda_functions,
        supports_named_fn_args_with_assignment_operator,
        supports_nested_comments,
        supports_notnull_operator,
        supports_numeric_literal_underscores,
        supports_order_by_all,
        supports_select_wildcard_exclude,
        supports_select_wildcard_rename,
        supports_select_wildcard_replace,
        supports_string_escape_constant,
        supports_tilde_like_match_operator,
        supports_trailing_commas,
        supports_values_as_table_factor,
        supports_window_clause_named_window_reference,
        supports_window_function_null_treatment_arg,
    ];
}
