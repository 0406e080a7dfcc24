//! Expressions.

use super::scope::copy_of;
use super::{Binder, Capture, build};
use crate::depth::Deeper;
use crate::parse::is_reserved;
use crate::plan::{Comparison, Expr, Kind, Plan, Subquery};
use crate::{ErrorKind, Result, Type, Value};
use sqlparser::ast::{self, Expr as Written};
use sqlparser::tokenizer::Span;
use std::rc::Rc;

pub(super) fn trim_name(side: Option<&ast::TrimWhereField>) -> &'static str {
    match side {
        Some(ast::TrimWhereField::Leading) => "ltrim",
        Some(ast::TrimWhereField::Trailing) => "rtrim",
        Some(ast::TrimWhereField::Both) | None => "trim",
    }
}

impl<'a> Binder<'a> {
    pub fn expr(&mut self, written: &'a Written) -> Result<Expr> {
        Deeper::go().and_then(|_level| self.any_expr(written)).map_err(|error| error.at(self.near.clone()))
    }

    pub(super) fn exprs(&mut self, written: impl IntoIterator<Item = &'a Written>) -> Result<Vec<Expr>> {
        written.into_iter().map(|expr| self.expr(expr)).collect()
    }

    /// A call to one of DuckDB's functions, for syntax that stands for it.
    pub(super) fn lowered(&mut self, name: &str, args: &[Option<&'a Written>]) -> Result<Expr> {
        self.written_call(name, &args.iter().flatten().copied().collect::<Vec<_>>())
    }

    fn any_expr(&mut self, written: &'a Written) -> Result<Expr> {
        match written {
            Written::Identifier(ident) => self.column(std::slice::from_ref(ident)),
            Written::CompoundIdentifier(path) => self.column(path),
            Written::Nested(inner) => self.expr(inner),
            Written::Value(value) => self.literal(value),
            Written::TypedString(typed) => {
                Ok(build::cast(self.literal(&typed.value)?, self.data_type(&typed.data_type)?, false))
            }
            Written::Interval(interval) => self.interval(interval),
            Written::Function(function) => self.function(function),
            Written::BinaryOp { .. } => self.chain(written),
            Written::UnaryOp { op, expr } => self.unary(op, expr),
            Written::Cast { kind, expr, data_type, format: None } => {
                let lenient = matches!(kind, ast::CastKind::TryCast | ast::CastKind::SafeCast);
                if *kind == ast::CastKind::SafeCast && !self.dialect.has_safe_cast() {
                    return Err(ErrorKind::Parser
                        .error("syntax error at or near \"as\"")
                        .help("`safe_cast` needs `adapter: bigquery`; DuckDB has `try_cast`"));
                }
                let value = match uuid_operand(expr) {
                    Some(text) if self.data_type(data_type)? == Type::Text => {
                        self.lowered("uuid_text()", &[Some(text)])?
                    }
                    _ => self.expr(expr)?,
                };
                self.cast(value, self.data_type(data_type)?, lenient)
            }
            Written::Case { case_token: _, end_token: _, operand, conditions, else_result } => {
                self.case(operand.as_deref(), conditions, else_result.as_deref())
            }
            Written::Subquery(query) => {
                let (plan, outer) = self.subquery(query, Some(1))?;
                let ty = plan.fields[0].ty;
                Ok(Expr::new(Kind::Subquery(Subquery::Scalar, plan), outer, ty).at(self.near.clone()))
            }
            Written::Exists { subquery, negated } => {
                let (plan, outer) = self.subquery(subquery, None)?;
                build::negated_if(*negated, Expr::new(Kind::Subquery(Subquery::Exists, plan), outer, Type::Boolean))
            }
            other => self.predicate(other).transpose().unwrap_or_else(|| self.special_form(other)),
        }
    }

    /// Functions with a syntax of their own.
    fn special_form(&mut self, written: &'a Written) -> Result<Expr> {
        const WHOLE: ast::CeilFloorKind = ast::CeilFloorKind::DateTimeField(ast::DateTimeField::NoDateTime);
        match written {
            Written::Extract { field, syntax: _, expr } => {
                let value = self.expr(expr)?;
                self.call("date_part", vec![self.unit(&field.to_string())?, value])
            }
            Written::Ceil { expr, field } if *field == WHOLE => self.lowered("ceil", &[Some(expr)]),
            Written::Floor { expr, field } if *field == WHOLE => self.lowered("floor", &[Some(expr)]),
            Written::Position { expr, r#in } => self.lowered("instr", &[Some(r#in), Some(expr)]),
            Written::AtTimeZone { timestamp, time_zone } => {
                self.lowered("timezone", &[Some(time_zone), Some(timestamp)])
            }
            Written::Substring { expr, substring_from, substring_for, special: _, shorthand: _ } => {
                let mut args = self.exprs(
                    [Some(expr), substring_from.as_ref(), substring_for.as_ref()]
                        .into_iter()
                        .flatten()
                        .map(Box::as_ref),
                )?;
                if substring_from.is_none() && substring_for.is_some() {
                    args.insert(1, Expr::literal(Value::Integer(1)));
                }
                self.call("substring", args)
            }
            Written::Trim { trim_where, trim_what, expr, trim_characters } => {
                let name = trim_name(trim_where.as_ref());
                let characters = trim_what.as_deref().into_iter().chain(trim_characters.iter().flatten());
                self.written_call(name, &[expr.as_ref()].into_iter().chain(characters).collect::<Vec<_>>())
            }
            Written::GroupingSets(_) | Written::Cube(_) | Written::Rollup(_) => {
                Err(self.unsupported("`rollup`, `cube` or `grouping sets` in this place"))
            }
            Written::Collate { .. } => Err(self.unsupported("`collate`")),
            Written::Array(_)
            | Written::Map(_)
            | Written::Dictionary(_)
            | Written::Struct { .. }
            | Written::Tuple(_)
            | Written::Lambda(_)
            | Written::JsonAccess { .. } => Err(self.unsupported(super::list::NO_LISTS)),
            Written::CompoundFieldAccess { .. } => self.split_item(written),
            other => Err(self
                .unsupported(&format!("the expression `{}`", other.to_string().chars().take(60).collect::<String>()))),
        }
    }

    fn column(&mut self, path: &'a [ast::Ident]) -> Result<Expr> {
        let span = self.place(Span::union_iter(path.iter().map(|ident| ident.span)));
        let mut qualifier: Vec<_> = path.iter().map(|ident| ident.value.as_str()).collect();
        let name = qualifier.pop().unwrap_or_default();
        let quote = if let [only] = path { only.quote_style } else { Some('.') };
        let word = if quote.is_none() { name.to_ascii_lowercase() } else { String::new() };
        if quote == Some('"') && self.dialect.quote_mark() != '"' {
            return Ok(Expr::text(name).at(span));
        }
        if is_reserved(&word) {
            let error = ErrorKind::Parser.error(format!("syntax error at or near \"{name}\""));
            return Err(error.help(format!("if it is a column, quote it: {}", self.dialect.quote(name))));
        }
        let found = match self.resolve(&qualifier, name)? {
            Some(found) => found,
            None if ["default", "rowid", "current_user", "current_schema", "current_role", "session_user"]
                .contains(&word.as_str()) =>
            {
                return Err(self.unsupported(&format!("`{word}` as a value")));
            }
            None => self.clock_word(&word).ok_or_else(|| self.level().scope.unknown_column(&qualifier, name))?,
        };
        Ok(found.at(span))
    }

    /// `current_date` and its kin, which need no parentheses.
    pub(super) fn clock_word(&self, word: &str) -> Option<Expr> {
        let ty = match word {
            "current_timestamp" => Type::TimestampTz,
            "current_date" => Type::Date,
            "localtimestamp" => Type::Timestamp,
            "current_datetime" if self.dialect.has_current_datetime() => Type::Timestamp,
            "localtime" => Type::Time,
            _ => return None,
        };
        Some(build::clock(self.database, ty))
    }

    fn case(
        &mut self,
        operand: Option<&'a Written>,
        branches: &'a [ast::CaseWhen],
        otherwise: Option<&'a Written>,
    ) -> Result<Expr> {
        let operand = operand.map(|operand| self.expr(operand)).transpose()?;
        let mut bound = Vec::new();
        for ast::CaseWhen { condition, result } in branches {
            let condition = self.expr(condition)?;
            let condition = match &operand {
                Some(operand) => build::compare(Comparison::Equal, copy_of(operand)?, condition)?,
                None => condition,
            };
            bound.push((condition, self.expr(result)?));
        }
        build::case(bound, otherwise.map_or(Ok(Expr::literal(Value::Null)), |otherwise| self.expr(otherwise))?)
    }

    /// The plan of a subquery that must have `width` columns, and the values that it takes from this `select`.
    pub(super) fn subquery(&mut self, query: &'a ast::Query, width: Option<usize>) -> Result<(Rc<Plan>, Vec<Expr>)> {
        self.captures.push(Capture { level: self.levels.len() - 1, values: Vec::new() });
        let plan = self.query(query);
        let outer = self.captures.pop().map(|capture| capture.values).unwrap_or_default();
        match (plan?, width) {
            (plan, Some(width)) if plan.fields.len() != width => Err(self.error(
                ErrorKind::Binder,
                &format!("Subquery returns {} columns - expected {width}", plan.fields.len()),
            )),
            (plan, _) => Ok((plan.shared()?, outer)),
        }
    }
}

/// The `x` of `x::uuid`. We have no such type, but can make a UUID that is cast straight back to text.
fn uuid_operand(written: &Written) -> Option<&Written> {
    match written {
        Written::Nested(inner) => uuid_operand(inner),
        Written::Cast {
            kind: ast::CastKind::Cast | ast::CastKind::DoubleColon,
            expr,
            data_type: ast::DataType::Uuid,
            format: None,
        } => Some(expr),
        _ => None,
    }
}
