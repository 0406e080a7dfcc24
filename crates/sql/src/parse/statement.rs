//! Statements. sqlparser reads queries and writes; the few definitions that we allow are read here from its
//! tokens, because its parser for every statement of every database would add a fifth to the download.

use super::{Parsed, Source};
use crate::{Constraint, ErrorKind, Result};
use sqlparser::ast::{DataType, Expr, Ident, ObjectName, Query};
use sqlparser::keywords::Keyword::{self, *};
use sqlparser::parser::{IsOptional, Parser};
use sqlparser::tokenizer::Token;

pub(crate) enum Statement {
    /// A query, or an `insert`, `update` or `delete`, which sqlparser reads as one.
    Query(Box<Query>),
    CreateSchema {
        name: ObjectName,
        if_missing: bool,
    },
    CreateTable {
        name: ObjectName,
        temporary: bool,
        if_missing: bool,
        replace: bool,
        columns: Vec<ColumnDefinition>,
        constraints: Vec<Constraint>,
        query: Option<Box<Query>>,
    },
    CreateView {
        name: ObjectName,
        temporary: bool,
        if_missing: bool,
        replace: bool,
        sql: String,
    },
    CreateIndex {
        name: Ident,
        if_missing: bool,
        table: ObjectName,
        constraints: Vec<Constraint>,
    },
    DropSchema {
        name: ObjectName,
        if_exists: bool,
        cascade: bool,
    },
    Drop {
        name: ObjectName,
        if_exists: bool,
        view: bool,
    },
    Truncate(ObjectName),
    Alter {
        name: ObjectName,
        if_exists: bool,
        alteration: Alteration,
    },
    /// `comment on`, which needs only that the relation exists.
    Annotate(ObjectName),
    /// A statement that changes no row, such as `analyze`.
    Housekeeping,
}

pub(crate) struct ColumnDefinition {
    pub name: Ident,
    pub data_type: DataType,
    pub constraints: Vec<Constraint>,
}

pub(crate) enum Alteration {
    Rename(Ident),
    AddColumn {
        column: ColumnDefinition,
        if_missing: bool,
    },
    DropColumn {
        name: Ident,
        if_exists: bool,
    },
    RenameColumn {
        name: Ident,
        to: Ident,
    },
    Retype {
        name: Ident,
        data_type: DataType,
        using: Option<Box<Expr>>,
    },
    Constrain(Constraint),
    /// Drops the column's constraint of the same kind.
    Unconstrain(Constraint),
}

/// The first words of statements that DuckDB has and we do not.
const OTHER_STATEMENTS: &str = "alter attach begin call comment commit copy create describe detach drop execute explain \
    export import install load pivot pragma prepare reset rollback set show summarize unpivot use";

/// The statements of a text, in order.
pub(crate) fn statements(source: &Source) -> Result<Vec<Statement>> {
    let (mut reader, mut statements) = (Reader { parser: source.parser()?, source }, Vec::new());
    loop {
        while reader.parser.consume_token(&Token::SemiColon) {}
        let first = reader.parser.peek_token();
        if first.token == Token::EOF {
            return Ok(statements);
        }
        let statement = reader.statement().map_err(|error| source.error(error, &reader.parser))?;
        let ended = matches!(reader.parser.peek_token_ref().token, Token::SemiColon | Token::EOF);
        let word = first.token.to_string().to_ascii_lowercase();
        match statement {
            Some(statement) if ended => statements.push(statement),
            _ if OTHER_STATEMENTS.split_whitespace().any(|other| other == word)
                && !matches!(statement, Some(Statement::CreateTable { query: Some(_), .. })) =>
            {
                return Err(ErrorKind::Unsupported
                    .error(format!("this form of `{word}`"))
                    .at(source.bytes(first.span)));
            }
            _ => return Err(source.misplaced(reader.parser.peek_token_ref(), &reader.parser)),
        }
    }
}

struct Reader<'a> {
    parser: Parser<'static>,
    source: &'a Source<'a>,
}

impl Reader<'_> {
    fn eat(&mut self, keywords: &[Keyword]) -> bool {
        self.parser.parse_keywords(keywords)
    }

    fn name(&mut self) -> Parsed<ObjectName> {
        self.parser.parse_object_name(false)
    }

    /// The text of what `parse` reads.
    fn text_of(&mut self, parse: fn(&mut Parser) -> Parsed<()>) -> Parsed<String> {
        let start = self.source.bytes(self.parser.peek_token_ref().span).start;
        parse(&mut self.parser)?;
        let end = self.source.offset(self.parser.peek_token_ref().span.start).unwrap_or(self.source.text.len());
        Ok(self.source.text[start..end].to_owned())
    }

    fn expression_text(&mut self) -> Parsed<String> {
        // Above the precedence of `not`, so that `default 0 not null` stops after the zero.
        self.text_of(|parser| parser.parse_subexpr(20).map(drop))
    }

    /// `None` for a statement of another kind.
    fn statement(&mut self) -> Parsed<Option<Statement>> {
        let starts_query = match &self.parser.peek_token_ref().token {
            Token::Word(word) => [SELECT, WITH, FROM, VALUES, INSERT, UPDATE, DELETE, MERGE].contains(&word.keyword),
            other => *other == Token::LParen,
        };
        Ok(Some(match () {
            _ if starts_query => Statement::Query(self.parser.parse_query()?),
            _ if self.eat(&[CREATE]) => return self.create(),
            _ if self.eat(&[DROP]) => return self.drop(),
            _ if self.eat(&[TRUNCATE, TABLE]) || self.eat(&[TRUNCATE]) => Statement::Truncate(self.name()?),
            _ if self.eat(&[ALTER, TABLE]) || self.eat(&[ALTER, VIEW]) => {
                let (if_exists, name) = (self.eat(&[IF, EXISTS]), self.name()?);
                return Ok(self.alteration()?.map(|alteration| Statement::Alter { name, if_exists, alteration }));
            }
            _ if self.eat(&[COMMENT, ON, TABLE]) || self.eat(&[COMMENT, ON, VIEW]) => {
                let name = self.name()?;
                self.parser.expect_keyword_is(IS)?;
                self.parser.parse_value()?;
                Statement::Annotate(name)
            }
            _ if self.eat(&[SET, TIMEZONE]) || self.eat(&[SET, TIME, ZONE]) => {
                _ = self.parser.consume_token(&Token::Eq) || self.eat(&[TO]);
                let is_utc = self.parser.parse_literal_string()?.eq_ignore_ascii_case("utc");
                return Ok(is_utc.then_some(Statement::Housekeeping));
            }
            // There is one user, who may do anything.
            _ if self.source.dialect.has_grants() && (self.eat(&[GRANT]) || self.eat(&[REVOKE])) => {
                while !matches!(self.parser.peek_token_ref().token, Token::SemiColon | Token::EOF) {
                    self.parser.advance_token();
                }
                Statement::Housekeeping
            }
            _ if self.eat(&[ANALYZE]) || self.eat(&[VACUUM]) => {
                self.parser.maybe_parse(|parser| parser.parse_object_name(false))?;
                Statement::Housekeeping
            }
            _ => return Ok(None),
        }))
    }

    fn create(&mut self) -> Parsed<Option<Statement>> {
        let unique = self.eat(&[UNIQUE, INDEX]);
        if unique || self.eat(&[INDEX]) {
            return self.index(unique);
        }
        let (replace, temporary) = (self.eat(&[OR, REPLACE]), self.eat(&[TEMP]) || self.eat(&[TEMPORARY]));
        let Some(kind) = self.parser.parse_one_of_keywords(&[SCHEMA, TABLE, VIEW]) else { return Ok(None) };
        let (if_missing, name) = (self.eat(&[IF, NOT, EXISTS]), self.name()?);
        let (mut columns, mut constraints, mut query) = (Vec::new(), Vec::new(), None);
        match kind {
            SCHEMA => return Ok(Some(Statement::CreateSchema { name, if_missing })),
            VIEW if self.eat(&[AS]) => {
                let sql = self.text_of(|parser| parser.parse_query().map(drop))?;
                return Ok(Some(Statement::CreateView { name, temporary, if_missing, replace, sql }));
            }
            VIEW => return Ok(None),
            _ if self.eat(&[AS]) => query = Some(self.parser.parse_query()?),
            _ => {
                self.parser.expect_token(&Token::LParen)?;
                while !self.parser.consume_token(&Token::RParen) {
                    match self.constraint(None)? {
                        Some(constraint) => constraints.push(constraint),
                        None => columns.push(self.column()?),
                    }
                    if !self.parser.consume_token(&Token::Comma) && self.parser.peek_token_ref().token != Token::RParen
                    {
                        return Ok(None);
                    }
                }
            }
        }
        Ok(Some(Statement::CreateTable { name, temporary, if_missing, replace, columns, constraints, query }))
    }

    /// `None` for an index on expressions.
    fn index(&mut self, unique: bool) -> Parsed<Option<Statement>> {
        let (if_missing, name) = (self.eat(&[IF, NOT, EXISTS]), self.parser.parse_identifier()?);
        self.parser.expect_keyword_is(ON)?;
        let table = self.name()?;
        let Ok(columns) = column_list(&mut self.parser) else { return Ok(None) };
        let mut constraints = Vec::from_iter(unique.then(|| Constraint::Unique(columns.clone())));
        constraints.push(Constraint::Index(name.value.clone(), columns));
        Ok(Some(Statement::CreateIndex { name, if_missing, table, constraints }))
    }

    fn column(&mut self) -> Parsed<ColumnDefinition> {
        let (name, data_type) = (self.parser.parse_identifier()?, self.parser.parse_data_type()?);
        let mut constraints = Vec::new();
        loop {
            match self.constraint(Some(&name.value))? {
                Some(constraint) => constraints.push(constraint),
                None if self.eat(&[NULL]) => {}
                None => return Ok(ColumnDefinition { name, data_type, constraints }),
            }
        }
    }

    /// A constraint of `column`, or of the table.
    fn constraint(&mut self, column: Option<&String>) -> Parsed<Option<Constraint>> {
        if self.eat(&[CONSTRAINT]) {
            self.parser.parse_identifier()?;
        }
        let key = |parser: &mut Parser| match column {
            Some(column) => Ok(vec![column.clone()]),
            None => column_list(parser),
        };
        Ok(Some(match column {
            _ if self.eat(&[PRIMARY, KEY]) => Constraint::PrimaryKey(key(&mut self.parser)?),
            _ if self.eat(&[UNIQUE]) => Constraint::Unique(key(&mut self.parser)?),
            _ if self.eat(&[CHECK]) => Constraint::Check(self.expression_text()?),
            Some(column) if self.eat(&[NOT, NULL]) => Constraint::NotNull(column.clone()),
            Some(column) if self.eat(&[DEFAULT]) => Constraint::Default(column.clone(), self.expression_text()?),
            _ => return Ok(None),
        }))
    }

    fn drop(&mut self) -> Parsed<Option<Statement>> {
        let Some(kind) = self.parser.parse_one_of_keywords(&[SCHEMA, TABLE, VIEW]) else { return Ok(None) };
        let (if_exists, name) = (self.eat(&[IF, EXISTS]), self.name()?);
        let cascade = self.parser.parse_one_of_keywords(&[CASCADE, RESTRICT]) == Some(CASCADE);
        Ok(Some(match kind {
            SCHEMA => Statement::DropSchema { name, if_exists, cascade },
            _ => Statement::Drop { name, if_exists, view: kind == VIEW },
        }))
    }

    fn alteration(&mut self) -> Parsed<Option<Alteration>> {
        if self.eat(&[RENAME, TO]) {
            return Ok(Some(Alteration::Rename(self.parser.parse_identifier()?)));
        }
        let Some(action) = self.parser.parse_one_of_keywords(&[ADD, DROP, RENAME, ALTER]) else { return Ok(None) };
        if action == ADD
            && let Some(constraint) = self.constraint(None)?
        {
            return Ok(Some(Alteration::Constrain(constraint)));
        }
        self.eat(&[COLUMN]);
        if action == ADD {
            return Ok(Some(Alteration::AddColumn {
                if_missing: self.eat(&[IF, NOT, EXISTS]),
                column: self.column()?,
            }));
        }
        let (if_exists, name) = (action == DROP && self.eat(&[IF, EXISTS]), self.parser.parse_identifier()?);
        Ok(Some(match action {
            DROP => {
                self.eat(&[CASCADE]);
                Alteration::DropColumn { name, if_exists }
            }
            RENAME => {
                self.parser.expect_keyword_is(TO)?;
                Alteration::RenameColumn { name, to: self.parser.parse_identifier()? }
            }
            _ if self.eat(&[TYPE]) || self.eat(&[SET, DATA, TYPE]) => {
                let data_type = self.parser.parse_data_type()?;
                let using = if self.eat(&[USING]) { Some(Box::new(self.parser.parse_expr()?)) } else { None };
                Alteration::Retype { name, data_type, using }
            }
            _ if self.eat(&[DROP, NOT, NULL]) => Alteration::Unconstrain(Constraint::NotNull(name.value)),
            _ if self.eat(&[DROP, DEFAULT]) => Alteration::Unconstrain(Constraint::Default(name.value, String::new())),
            _ if self.eat(&[SET]) => return Ok(self.constraint(Some(&name.value))?.map(Alteration::Constrain)),
            _ => return Ok(None),
        }))
    }
}

fn column_list(parser: &mut Parser) -> Parsed<Vec<String>> {
    let names = parser.parse_parenthesized_column_list(IsOptional::Mandatory, false)?;
    Ok(names.into_iter().map(|name| name.value).collect())
}
