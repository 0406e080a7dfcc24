//! Expressions: names, literals, casts and operators.

use super::{Kind, Term, Usage, named};
use crate::text::among;
use lookback_report::adopt::Basis;
use lookback_sql::ast::{self, BinaryOperator as Op, Expr};
use lookback_sql::time;

impl Usage {
    pub(super) fn all<'a>(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Vec<Term> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    pub(super) fn condition(&mut self, expr: &Expr) {
        self.taken_as(expr, Kind::Boolean);
    }

    fn taken_as(&mut self, expr: &Expr, kind: Kind) -> Term {
        let term = self.expr(expr);
        self.clue(&term, Basis::Function, kind);
        term
    }

    pub(super) fn expr(&mut self, expr: &Expr) -> Term {
        match expr {
            Expr::Identifier(name) => self.unqualified(name),
            Expr::CompoundIdentifier(path) => self.qualified(path),
            Expr::Value(value) => literal(&value.value),
            Expr::TypedString(typed) => {
                Term { kind: Kind::of_type(&typed.data_type.to_string()), ..literal(&typed.value.value) }
            }
            Expr::Nested(inner) | Expr::Collate { expr: inner, .. } => self.expr(inner),
            Expr::Cast { expr, data_type, .. } => {
                let (term, kind) = (self.expr(expr), Kind::of_type(&data_type.to_string()));
                // Anything can be cast to text, so that says nothing.
                kind.iter().filter(|kind| **kind != Kind::Text).for_each(|kind| self.clue(&term, Basis::Cast, *kind));
                Term { kind, literal: term.literal, ..Term::default() }
            }
            Expr::UnaryOp { op: ast::UnaryOperator::Not, expr } => self.truth(expr, "false"),
            Expr::IsTrue(expr) | Expr::IsNotFalse(expr) => self.truth(expr, "true"),
            Expr::IsFalse(expr) | Expr::IsNotTrue(expr) => self.truth(expr, "false"),
            Expr::UnaryOp { expr, .. } | Expr::Ceil { expr, .. } | Expr::Floor { expr, .. } => {
                Term { kind: Some(Kind::Number), literal: None, ..self.taken_as(expr, Kind::Number) }
            }
            Expr::IsNull(expr) | Expr::IsNotNull(expr) => {
                self.expr(expr);
                Term::of(Kind::Boolean)
            }
            Expr::BinaryOp { left, op, right } => self.operator(left, op, right),
            Expr::AnyOp { left, compare_op, right, .. } | Expr::AllOp { left, compare_op, right } => {
                self.operator(left, compare_op, right)
            }
            Expr::IsDistinctFrom(left, right) => self.operator(left, &Op::NotEq, right),
            Expr::IsNotDistinctFrom(left, right) => self.operator(left, &Op::Eq, right),
            Expr::Between { expr, low, high, .. } => {
                self.operator(expr, &Op::GtEq, low);
                self.operator(expr, &Op::LtEq, high)
            }
            Expr::In { expr, target, negated, .. } => {
                let others = match target {
                    ast::InTarget::List(items) => self.all(items),
                    ast::InTarget::Subquery(query) => vec![self.scalar(query)],
                    _ => Vec::new(),
                };
                let term = self.expr(expr);
                others.iter().for_each(|other| self.compare(&term, if *negated { &Op::NotEq } else { &Op::Eq }, other));
                Term::of(Kind::Boolean)
            }
            Expr::Like { expr, pattern, negated, .. } | Expr::ILike { expr, pattern, negated, .. } => {
                let (term, mut pattern) = (self.taken_as(expr, Kind::Text), self.expr(pattern));
                pattern.literal = pattern.literal.map(|text| text.replace('%', ""));
                self.remember(&term, &pattern, !negated);
                Term::of(Kind::Boolean)
            }
            Expr::SimilarTo { expr, .. } | Expr::RLike { expr, .. } => {
                self.taken_as(expr, Kind::Text);
                Term::of(Kind::Boolean)
            }
            Expr::Position { expr, r#in } => {
                [expr, r#in].into_iter().for_each(|text| drop(self.taken_as(text, Kind::Text)));
                Term::of(Kind::Integer)
            }
            Expr::Substring { expr, substring_from, substring_for, .. } => {
                substring_from.iter().chain(substring_for).for_each(|at| drop(self.taken_as(at, Kind::Integer)));
                cut_from(&self.taken_as(expr, Kind::Text))
            }
            Expr::Trim { expr, .. } => cut_from(&self.taken_as(expr, Kind::Text)),
            Expr::AtTimeZone { timestamp, time_zone } => {
                let zone = self.taken_as(time_zone, Kind::Text);
                self.remember(&zone, &Term { literal: Some("UTC".to_owned()), ..Term::default() }, true);
                self.taken_as(timestamp, Kind::Timestamp);
                Term::of(Kind::Timestamp)
            }
            Expr::Extract { expr, .. } => {
                self.taken_as(expr, Kind::Time);
                Term::of(Kind::Number)
            }
            Expr::Interval(interval) => {
                self.taken_as(&interval.value, Kind::Integer);
                Term::default()
            }
            Expr::Case { operand, conditions, else_result, .. } => {
                for when in conditions {
                    match operand {
                        Some(operand) => drop(self.operator(operand, &Op::Eq, &when.condition)),
                        None => self.condition(&when.condition),
                    }
                }
                let results = self.all(conditions.iter().map(|when| &when.result).chain(else_result.as_deref()));
                self.unite(&results)
            }
            Expr::Function(function) => self.call(function),
            Expr::Subquery(query) => self.scalar(query),
            Expr::Exists { subquery, .. } => {
                self.query(subquery);
                Term::of(Kind::Boolean)
            }
            Expr::Tuple(items) => {
                self.all(items);
                Term::default()
            }
            Expr::GroupingSets(sets) | Expr::Cube(sets) | Expr::Rollup(sets) => {
                self.all(sets.iter().flatten());
                Term::default()
            }
            Expr::CompoundFieldAccess { root, .. } => cut_from(&self.expr(root)),
            _ => Term::default(),
        }
    }

    pub(super) fn scalar(&mut self, query: &ast::Query) -> Term {
        self.query(query).columns.into_iter().next().map(|(_, term)| term).unwrap_or_default()
    }

    fn truth(&mut self, expr: &Expr, sought: &str) -> Term {
        let term = self.taken_as(expr, Kind::Boolean);
        self.remember(&term, &Term { literal: Some(sought.to_owned()), ..Term::default() }, true);
        Term::of(Kind::Boolean)
    }

    fn unqualified(&mut self, name: &ast::Ident) -> Term {
        let word = name.value.as_str();
        match name.quote_style {
            Some('"') if self.dialect.quote_mark() != '"' => return text_literal(word),
            None if among(word, "current_date") => return Term::of(Kind::Date),
            None if among(word, "current_timestamp current_datetime localtimestamp _dbt_max_partition") => {
                return Term::of(Kind::Time);
            }
            _ => {}
        }
        for level in (0..self.scopes.len()).rev() {
            let (relations, alias) = (self.scopes[level].relations.clone(), named(&self.scopes[level].aliases, word));
            let relations: Vec<_> = relations.iter().map(|(_, relation)| relation).collect();
            if let Some(term) = self.known(&relations, word).or(alias).or_else(|| self.lookup(&relations, word)) {
                return term;
            }
        }
        Term::default()
    }

    fn qualified(&mut self, path: &[ast::Ident]) -> Term {
        let [.., table, column] = path else { return Term::default() };
        if let Some(relation) = self.scopes.iter().rev().find_map(|scope| named(&scope.relations, &table.value)) {
            return self.lookup(&[&relation], &column.value).unwrap_or_default();
        }
        let is_table =
            |name: &ast::Ident| self.scopes.iter().any(|scope| named(&scope.relations, &name.value).is_some());
        let field: Vec<_> = path.iter().skip_while(|part| is_table(part)).map(|part| part.value.as_str()).collect();
        if self.dialect.favours_structs() && field[0].len() > 2 {
            self.fields.push(field.join("."));
        }
        Term::default()
    }

    fn operator(&mut self, left: &Expr, op: &Op, right: &Expr) -> Term {
        let terms = [self.expr(left), self.expr(right)];
        let mut both = |kind| terms.iter().for_each(|term| self.clue(term, Basis::Function, kind));
        match op {
            Op::And | Op::Or => both(Kind::Boolean),
            Op::Plus | Op::Minus => return self.sum(terms, is_interval(left) || is_interval(right), *op == Op::Minus),
            Op::Multiply | Op::Divide | Op::Modulo | Op::DuckIntegerDivide | Op::BitwiseXor => {
                both(Kind::Number);
                return Term::of(Kind::Number);
            }
            Op::Eq | Op::NotEq | Op::Lt | Op::LtEq | Op::Gt | Op::GtEq => self.compare(&terms[0], op, &terms[1]),
            Op::PGRegexMatch | Op::PGRegexNotMatch | Op::PGRegexIMatch => both(Kind::Text),
            Op::StringConcat => return Term::of(Kind::Text),
            _ => return Term::default(),
        }
        Term::of(Kind::Boolean)
    }

    /// `x - 3` takes a number or a date, and `x - y` two of a kind.
    fn sum(&mut self, [left, right]: [Term; 2], with_interval: bool, minus: bool) -> Term {
        let is_time = |term: &Term| term.kind.map(Kind::class) == Some(Kind::Time);
        if with_interval {
            self.clue(&left, Basis::Function, Kind::Time);
            return Term { kind: Some(Kind::Time), literal: None, ..left };
        }
        if right.kind.map(Kind::class) == Some(Kind::Number) {
            left.columns.iter().for_each(|column| self.columns[*column].counted = true);
            return Term { literal: None, ..left };
        }
        if minus {
            let both = self.unite(&[left.clone(), right]);
            self.clue(&both, Basis::Default, Kind::Number);
            return Term::default();
        }
        if is_time(&left) {
            self.clue(&right, Basis::Function, Kind::Integer);
        } else {
            [&left, &right].into_iter().for_each(|term| self.clue(term, Basis::Name, Kind::Number));
        }
        Term { kind: left.kind, ..Term::default() }
    }

    fn compare(&mut self, left: &Term, op: &Op, right: &Term) {
        let both = self.unite(&[left.clone(), right.clone()]);
        if matches!(op, Op::Eq | Op::NotEq) {
            self.remember(left, right, *op == Op::Eq);
            return self.remember(right, left, *op == Op::Eq);
        }
        both.columns.iter().for_each(|column| self.columns[*column].ordered = true);
        let Some(bound) = &right.literal else { return };
        let below = matches!(op, Op::Lt | Op::LtEq);
        if let Ok(number) = bound.parse::<i32>() {
            let passing = i64::from(number) + if below { -1 } else { 1 };
            self.remember(left, &Term { literal: Some(passing.to_string()), ..Term::default() }, true);
        } else if below
            && left.literal.is_none()
            && let Some(limit) = time::parse_instant(bound)
        {
            self.deadline = Some(self.deadline.map_or(limit, |earlier| earlier.min(limit)));
        }
    }

    fn remember(&mut self, term: &Term, value: &Term, sought: bool) {
        let Some(value) = &value.literal else { return };
        for &column in term.columns.iter().chain(&term.texts) {
            let column = &mut self.columns[column];
            if sought { &mut column.sought } else { &mut column.shunned }.push(value.clone());
        }
    }
}

/// A text that was made from another.
pub(super) fn cut_from(term: &Term) -> Term {
    Term { texts: [&term.columns[..], &term.texts].concat(), ..Term::of(Kind::Text) }
}

fn is_interval(expr: &Expr) -> bool {
    match expr {
        Expr::Interval(_) | Expr::Cast { data_type: ast::DataType::Interval { .. }, .. } => true,
        Expr::Nested(inner) => is_interval(inner),
        Expr::BinaryOp { left, op: Op::Multiply, right } => is_interval(left) || is_interval(right),
        _ => false,
    }
}

fn literal(value: &ast::Value) -> Term {
    let (kind, text) = match value {
        ast::Value::Number(digits, _) => {
            (if digits.contains('.') { Kind::Decimal } else { Kind::Number }, digits.clone())
        }
        ast::Value::Boolean(truth) => (Kind::Boolean, truth.to_string()),
        ast::Value::SingleQuotedString(text) | ast::Value::DoubleQuotedString(text) => return text_literal(text),
        _ => return Term::default(),
    };
    Term { literal: Some(text), ..Term::of(kind) }
}

fn text_literal(text: &str) -> Term {
    let kind = if time::parse_instant(text).is_some() { Kind::Time } else { Kind::Text };
    Term { literal: Some(text.to_owned()), ..Term::of(kind) }
}
