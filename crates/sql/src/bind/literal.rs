//! Literals.

use super::{Binder, build};
use crate::data::number::{parse_exact, parse_float};
use crate::data::types::MAX_PRECISION;
use crate::functions::call;
use crate::plan::{Expr, Kind};
use crate::time::Unit;
use crate::{ErrorKind, Result, Type, Value, bail};
use sqlparser::ast;

impl<'a> Binder<'a> {
    pub(super) fn literal(&mut self, ast::ValueWithSpan { value, span }: &ast::ValueWithSpan) -> Result<Expr> {
        let span = self.place(*span);
        let literal = match value {
            ast::Value::Null => Expr::literal(Value::Null),
            ast::Value::Boolean(flag) => Expr::literal(Value::Boolean(*flag)),
            ast::Value::Number(digits, false) => {
                number(digits).ok_or_else(|| ErrorKind::Parser.error(format!("invalid number {digits}")))?
            }
            ast::Value::SingleQuotedString(text)
            | ast::Value::EscapedStringLiteral(text)
            | ast::Value::DoubleQuotedString(text) => Expr::text(text),
            ast::Value::Placeholder(name) if !name.starts_with('@') => return self.parameter(name),
            ast::Value::DollarQuotedString(text) => Expr::text(&text.value),
            other => return Err(self.unsupported(&format!("the literal {other}"))),
        };
        Ok(literal.at(span))
    }

    /// `interval '2 days'`, `interval 2 day` or `interval (n) day`.
    pub(super) fn interval(&mut self, interval: &'a ast::Interval) -> Result<Expr> {
        let ast::Interval { value, leading_field, leading_precision, last_field, fractional_seconds_precision } =
            interval;
        let count = self.expr(value)?;
        self.refuse(&[(
            leading_precision.is_some() || last_field.is_some() || fractional_seconds_precision.is_some(),
            "this form of `interval`",
        )])?;
        let plain = matches!(value.as_ref(), ast::Expr::Nested(_))
            || matches!(value.as_ref(), ast::Expr::Value(_) if count.ty == Type::Text || count.ty.is_integer());
        if !plain && !self.dialect.has_computed_intervals() {
            let error = ErrorKind::Parser.error("syntax error in `interval`").at(count.span);
            return Err(
                error.help("put a count that is negative, fractional or computed in parentheses: `interval (-3) day`")
            );
        }
        let unit = match leading_field {
            Some(field) => Unit::parse(&field.to_string())
                .ok_or_else(|| ErrorKind::Parser.error(format!("`{field}` is not a unit of an interval")))?,
            None if self.dialect.has_interval_lists()
                && let Some(Value::Text(parts)) = count.as_literal() =>
            {
                return Ok(build::cast(
                    Expr::text(&parts.replace(',', " ")).at(count.span.clone()),
                    Type::Interval,
                    false,
                ));
            }
            None if count.ty == Type::Text => return Ok(build::cast(count, Type::Interval, false)),
            None => bail!(Conversion, "an interval needs a unit, as in `interval 5 day`"),
        };
        // Only seconds and milliseconds keep a fraction.
        let mut count = count.coerced(Type::Double);
        if !matches!(unit, Unit::Second | Unit::Millisecond) {
            count = call("trunc", vec![count])?;
        }
        call("*", vec![count, Expr::literal(Value::Interval(unit.one()))])
    }
}

/// `12` is an integer, `1.50` a `DECIMAL(3,2)`, and `1e2` a double.
fn number(digits: &str) -> Option<Expr> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let count = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
    let (precision, scale) = (count(whole) + count(fraction), count(fraction));
    let exact = if digits.contains(['e', 'E']) {
        None
    } else if !digits.contains('.') {
        parse_exact(digits, 0).map(|n| Expr::literal(Value::Integer(n)))
    } else if precision > MAX_PRECISION.into() {
        None
    } else {
        let (precision, scale) = (precision as u8, scale as u8);
        let value = Value::Decimal(parse_exact(digits, scale)?, scale);
        Some(Expr::leaf(Kind::Literal(value), Type::Decimal(precision, scale)))
    };
    exact.or_else(|| Some(Expr::literal(Value::Double(parse_float(digits)?))))
}
