//! What a query does with the stored columns that it reads: enough to make up rows that it will not ignore.

use super::parts::{Part, walk};
use crate::exec::evaluate_constant;
use crate::plan::{Comparison, Expr, JoinKind, Kind, Node, Plan, Subquery};
use crate::time::{self, Unit};
use crate::{Database, Name, Result, Type, Value};
use std::cmp::Ordering;

/// A column of a stored table.
pub type StoredColumn = (Name, String);

/// One thing that a query does. Views and CTEs are seen through.
#[derive(Clone, Debug, PartialEq)]
pub enum Usage {
    /// It reads this table.
    Scanned(Name),
    /// It tests a column against a constant. For a pattern, the value is a text that matches.
    Compared(StoredColumn, Value),
    /// It keeps only the rows whose column is, or is not, among these constants or on one side of them.
    Required(StoredColumn, Requirement),
    /// It tests two columns for equality.
    Joined(StoredColumn, StoredColumn),
    /// It compares a column with the greatest value of something.
    Watermarked(StoredColumn),
    /// It groups or partitions by these columns, so their values are expected to repeat.
    Grouped(Vec<StoredColumn>),
    /// It keeps the first row of each value of these columns.
    Deduplicated(Vec<StoredColumn>),
    /// A window function or `distinct on` sorts by this column.
    Sorted(StoredColumn),
    /// It casts a column to this type.
    Cast(StoredColumn, Type),
    /// It passes a column to this function, with these constants.
    Passed(StoredColumn, &'static str, Vec<Value>),
    /// It keeps at most so many rows.
    Limited(usize),
    /// It measures a length of time, in microseconds.
    Span(i64),
    /// It compares a row's age, by the clock, with this length of time.
    Age(i64),
}

/// What a filter asks of a column.
#[derive(Clone, Debug, PartialEq)]
pub struct Requirement {
    /// What the column is compared with. A null stands for `is null`.
    pub constants: Vec<Value>,
    /// Whether a value passes that is below, equal to or above them.
    pub passes: [bool; 3],
}

impl Database {
    /// What a query does with stored columns. No row is read.
    pub fn usage(&self, sql: &str) -> Result<Vec<Usage>> {
        let (plan, mut reader) = (self.plan(sql, false)?, Reader::default());
        reader.plan(&plan, &[]);
        Ok(reader.found)
    }

    /// The tables whose rows reach the result one by one: not through a group, a `distinct` or a test of existence.
    pub fn carried_tables(&self, sql: &str) -> Result<Vec<Name>> {
        let plan = self.plan(sql, false)?;
        let (mut plans, mut next, mut found) = (vec![&plan], 0, Vec::new());
        while let Some(plan) = plans.get(next).copied() {
            next += 1;
            let inputs = match &plan.node {
                Node::Scan { name, .. } => {
                    found.push(name.clone());
                    continue;
                }
                Node::Aggregate { .. } | Node::Distinct { .. } => continue,
                Node::Join { left, kind: JoinKind::Semi | JoinKind::Anti, .. } | Node::Compare { left, .. } => {
                    vec![left]
                }
                node => node.inputs(),
            };
            for input in inputs {
                if !plans.iter().any(|known| std::rc::Rc::ptr_eq(known, input)) {
                    plans.push(input);
                }
            }
        }
        Ok(found)
    }
}

#[derive(Default)]
struct Reader {
    found: Vec<Usage>,
    seen: Vec<*const Plan>,
}

/// Where an expression stands: the plans whose columns it reads, and what the enclosing query hands in.
#[derive(Clone, Copy)]
struct Scope<'a> {
    inputs: &'a [&'a Plan],
    outer: &'a [Vec<StoredColumn>],
}

impl Scope<'_> {
    fn columns(self, expr: &Expr) -> Vec<StoredColumn> {
        let mut found = Vec::new();
        walk(expr, self.inputs, &mut |part| {
            match part {
                Part::Stored(table, column) => found.push((table.clone(), column.to_owned())),
                Part::Expr(Expr { kind: Kind::Outer(at), .. }, _) => {
                    found.extend(self.outer.get(*at).into_iter().flatten().cloned());
                }
                _ => {}
            }
            true
        });
        found.dedup();
        found
    }

    fn all_columns<'e>(self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<StoredColumn> {
        exprs.into_iter().flat_map(|expr| self.columns(expr)).collect()
    }

    fn has(self, expr: &Expr, test: &dyn Fn(&Part) -> bool) -> bool {
        let mut found = false;
        walk(expr, self.inputs, &mut |part| {
            found |= test(&part);
            !found
        });
        found
    }
}

fn constant(expr: &Expr) -> Option<Value> {
    (expr.is_constant() && expr.subqueries().is_empty()).then(|| evaluate_constant(expr).ok())?
}

fn whole(value: &Value) -> Option<i64> {
    value.to_string().parse::<f64>().ok().map(|number| number.abs() as i64)
}

impl Reader {
    fn plan(&mut self, plan: &Plan, outer: &[Vec<StoredColumn>]) {
        if self.seen.contains(&std::ptr::from_ref(plan)) {
            return;
        }
        self.seen.push(plan);
        let inputs: Vec<&Plan> = plan.node.inputs().into_iter().map(AsRef::as_ref).collect();
        let scope = Scope { inputs: &inputs, outer };
        match &plan.node {
            Node::Scan { name, .. } => self.found.push(Usage::Scanned(name.clone())),
            Node::Limit { count, .. } if *count < usize::MAX => self.found.push(Usage::Limited(*count)),
            Node::Aggregate { keys, .. } => self.found.push(Usage::Grouped(scope.all_columns(keys))),
            Node::Distinct { keys, input } => {
                if let Node::Sort { keys: order, .. } = &input.node {
                    self.found.push(Usage::Deduplicated(scope.all_columns(keys)));
                    self.found
                        .extend(scope.all_columns(order.iter().map(|key| &key.expr)).into_iter().map(Usage::Sorted));
                }
            }
            Node::Window { calls, .. } => {
                for call in calls {
                    self.found.push(Usage::Grouped(scope.all_columns(&call.partition)));
                    let order = scope.all_columns(call.order.iter().map(|key| &key.expr));
                    self.found.extend(order.into_iter().map(Usage::Sorted));
                }
            }
            Node::Filter { conditions, .. } | Node::Join { conditions, .. } => {
                for condition in conditions {
                    self.first_of_each(condition, scope);
                    self.requirement(condition, true, scope);
                }
            }
            _ => {}
        }
        plan.node.exprs().into_iter().for_each(|expr| self.expr(expr, scope));
        inputs.iter().for_each(|input| self.plan(input, outer));
    }

    /// What it takes for a condition to be true, or false, where that rests on one column and constants.
    fn requirement(&mut self, condition: &Expr, wanted: bool, scope: Scope) {
        const EQUAL: [bool; 3] = [false, true, false];
        let (tested, constants, passes) = match (&condition.kind, condition.args.as_slice()) {
            (Kind::Call { name: "not", .. }, [inner]) => return self.requirement(inner, !wanted, scope),
            (Kind::And | Kind::Or, parts) => {
                if matches!(condition.kind, Kind::And) == wanted {
                    parts.iter().for_each(|part| self.requirement(part, wanted, scope));
                }
                return;
            }
            (Kind::Compare(kind), [tested, other]) => {
                let passes = [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|order| kind.holds(order));
                (tested, Vec::from_iter(constant(other)), passes)
            }
            (Kind::Call { name: "is_null()", .. }, [tested]) => (tested, vec![Value::Null], EQUAL),
            (Kind::Call { name, .. }, [tested, rest @ ..]) => {
                (tested, rest.iter().filter_map(constant).map(|it| matching(name, &it)).collect(), EQUAL)
            }
            (Kind::Column(_) | Kind::Coalesce, _) => (condition, vec![Value::Boolean(true)], EQUAL),
            _ => return,
        };
        if let ([column], false) = (scope.columns(tested).as_slice(), constants.is_empty()) {
            let requirement = Requirement { constants, passes: passes.map(|passes| passes == wanted) };
            self.found.push(Usage::Required(column.clone(), requirement));
        }
    }

    /// An equality on a window function, as in `qualify row_number() over (partition by id ...) = 1`.
    fn first_of_each(&mut self, condition: &Expr, scope: Scope) {
        if !matches!(condition.kind, Kind::Compare(Comparison::Equal)) {
            return;
        }
        walk(condition, scope.inputs, &mut |part| {
            if let Part::Expr(Expr { kind: Kind::Column(position), .. }, below) = &part
                && let Some((input, call)) = window_call(below, *position)
            {
                let partition = Scope { inputs: &[input], outer: &[] }.all_columns(&call.partition);
                self.found.push(Usage::Deduplicated(partition));
                return false;
            }
            !matches!(part, Part::Aggregate { .. })
        });
    }

    fn expr(&mut self, expr: &Expr, scope: Scope) {
        match (&expr.kind, expr.args.as_slice()) {
            _ if expr.ty == Type::Interval && expr.is_constant() => {
                if let Some(Value::Interval(length)) = constant(expr) {
                    self.found.extend(i64::try_from(length.total_micros().abs()).ok().map(Usage::Span));
                }
                return;
            }
            (Kind::Compare(kind), [left, right]) => {
                self.comparison(*kind, left, right, scope);
                self.comparison(*kind, right, left, scope);
            }
            (Kind::Cast { .. }, [value]) => {
                if let [column] = scope.columns(value).as_slice() {
                    self.found.push(Usage::Cast(column.clone(), expr.ty));
                }
            }
            (Kind::Call { name: "+" | "-", .. }, [day, count]) if day.ty == Type::Date && count.ty.is_integer() => {
                let days = constant(count).as_ref().and_then(whole);
                self.found.extend(days.map(|days| Usage::Span(days.saturating_mul(time::DAY))));
            }
            (Kind::Call { name, .. }, [first, rest @ ..]) => {
                if let [column] = scope.columns(first).as_slice() {
                    let constants: Vec<_> = rest.iter().filter_map(constant).collect();
                    if expr.ty == Type::Boolean {
                        self.found.extend(
                            constants.iter().map(|value| Usage::Compared(column.clone(), matching(name, value))),
                        );
                    }
                    self.found.push(Usage::Passed(column.clone(), name, constants));
                }
            }
            (Kind::Subquery(kind, plan), args) => {
                let handed: Vec<_> = args.iter().map(|arg| scope.columns(arg)).collect();
                if *kind == Subquery::In {
                    let tested = &handed[handed.len().saturating_sub(plan.fields.len())..];
                    for (ours, theirs) in tested.iter().zip(plan.columns()) {
                        self.join(ours, &Scope { inputs: &[plan], outer: &handed }.columns(&theirs));
                    }
                }
                self.plan(plan, &handed);
            }
            _ => {}
        }
        expr.args.iter().for_each(|arg| self.expr(arg, scope));
    }

    fn comparison(&mut self, kind: Comparison, side: &Expr, other: &Expr, scope: Scope) {
        let columns = scope.columns(side);
        let is_max = |part: &Part| matches!(part, Part::Aggregate { name: "max", .. });
        if let Some(value) = constant(other) {
            self.duration(side, &value, scope);
            self.found.extend(columns.into_iter().map(|column| Usage::Compared(column, value.clone())));
        } else if matches!(kind, Comparison::Equal | Comparison::Same) {
            self.join(&columns, &scope.columns(other));
        } else if scope.has(other, &is_max) && !scope.has(side, &is_max) {
            self.found.extend(columns.into_iter().map(Usage::Watermarked));
        }
    }

    /// A difference of times that is compared with a constant, as in `date_diff('minute', a, b) > 30`.
    fn duration(&mut self, measure: &Expr, limit: &Value, scope: Scope) {
        let (mut unit, mut temporal, mut clock) = (None, false, false);
        walk(measure, scope.inputs, &mut |part| {
            if let Part::Expr(expr, _) = part {
                temporal |= expr.ty.is_temporal();
                clock |= matches!(expr.kind, Kind::Clock(_));
                match (&expr.kind, expr.args.first()) {
                    (Kind::Literal(Value::Text(name)), _) => unit = unit.or(Unit::parse(name)),
                    (Kind::Call { name: "-", .. }, Some(start)) if start.ty == Type::Date => unit = Some(Unit::Day),
                    _ => {}
                }
            }
            true
        });
        let length = match limit {
            Value::Interval(length) => Some(length.total_micros().abs()),
            number => whole(number)
                .map(|count| i128::from(count) * unit.map_or(time::SECOND.into(), |unit| unit.one().total_micros())),
        };
        if temporal && let Some(Ok(length)) = length.map(i64::try_from) {
            self.found.push(if clock { Usage::Age(length) } else { Usage::Span(length) });
        }
    }

    fn join(&mut self, left: &[StoredColumn], right: &[StoredColumn]) {
        // Two hashes of as many columns are taken to pair them in order; one column may meet a union of several.
        if left.len() == right.len() {
            self.found.extend(left.iter().zip(right).map(|(a, b)| Usage::Joined(a.clone(), b.clone())));
        } else if let [one] = left {
            self.found.extend(right.iter().map(|other| Usage::Joined(one.clone(), other.clone())));
        }
    }
}

/// The window function that a column is, with the plan that it runs over.
fn window_call<'a>(plans: &[&'a Plan], mut position: usize) -> Option<(&'a Plan, &'a crate::plan::WindowCall)> {
    let plan =
        plans.iter().find(|plan| position.checked_sub(plan.fields.len()).map(|rest| position = rest).is_none())?;
    match &plan.node {
        Node::Window { input, calls } if position >= input.fields.len() => {
            Some((input, &calls[position - input.fields.len()]))
        }
        Node::Project { .. } | Node::Aggregate { .. } | Node::UnionAll(_) => None,
        node => window_call(&node.inputs().into_iter().map(AsRef::as_ref).collect::<Vec<_>>(), position),
    }
}

/// A text that the pattern of `function` is likely to match.
fn matching(function: &str, pattern: &Value) -> Value {
    let Value::Text(pattern) = pattern else { return pattern.clone() };
    Value::Text(if function.contains("regex") || function.contains("similar") {
        let first = pattern.split('|').next().unwrap_or_default();
        first.replace(".*", "").replace(['^', '$', '(', ')', '\\', '+', '?', '*'], "")
    } else if function.contains("like") || function.contains("~~") {
        pattern.replace(['%', '\\'], "")
    } else {
        pattern.clone()
    })
}
