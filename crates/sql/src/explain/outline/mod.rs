//! A query as someone who edits it sees it: each `select`, with what its parts mean and where they stand in the text.
//!
//! ```sql
//! select day, sum(amount) from orders where day >= (select max(day) from this) - interval '2 days' group by day
//! ```
//!
//! The plan says that `day` is a stored column, that the rows are grouped by it, and that the bound is a `max` less a
//! length. The parser says which bytes hold the bound. All ranges here are bytes of the SQL text.

mod bound;
mod term;

pub use crate::parse::layout::Clause;
pub use bound::{LowerBound, Watermark};
pub use term::Term;

use super::StoredColumn;
use super::parts::operators;
use crate::bind::{Binder, BoundSelect};
use crate::exec::evaluate_constant;
use crate::parse::Source;
use crate::parse::layout::{Layout, WrittenCondition, WrittenSelect, WrittenTable};
use crate::plan::{self, Comparison, Expr, Kind, Node, Plan, WindowCall};
use crate::time::{DAY, Interval};
use crate::{Database, Result, Type, Value};
use std::ops::Range;
use std::rc::Rc;

/// The parts of a query.
pub struct Outline {
    /// Each `select` that the result rests on, after those that it reads. Those of views are not among them.
    pub selects: Vec<Select>,
    /// The columns of the result.
    pub outputs: Vec<Term>,
}

/// One `select`.
pub struct Select {
    /// Whether its rows become those of the result, and do not only serve a subquery of an expression.
    pub is_on_the_way: bool,
    /// The positions of the selects that read its rows, directly or not.
    pub readers: Vec<usize>,
    /// Its columns.
    pub outputs: Vec<Output>,
    /// The last item of its select list.
    pub last_item: Range<usize>,
    /// What follows `from`, joins included.
    pub from: Range<usize>,
    /// The tables of `from`.
    pub tables: Vec<FromTable>,
    /// The pairs of values that its joins match.
    pub joins: Vec<[Term; 2]>,
    /// Its conditions, in the order written.
    pub conditions: Vec<Condition>,
    /// What it groups by; `None` when it has no aggregate.
    pub groups: Option<Vec<Output>>,
    /// Whether it is a `select distinct`, on all its columns.
    pub is_distinct: bool,
    /// Its window functions, and its `distinct on`.
    pub windows: Vec<Window>,
    /// Where its last clause ends, before any `order by`.
    pub end: usize,
}

/// A value that a select computes.
#[derive(Clone)]
pub struct Output {
    /// What it is.
    pub term: Term,
    /// Its expression, if it is an item of the select list.
    pub expr: Option<Range<usize>>,
    /// Whether that item has an alias.
    pub has_alias: bool,
    /// Each place in that item that names a stored column, or a copy of one.
    pub mentions: Vec<(Range<usize>, StoredColumn)>,
}

/// A table, a CTE or a subquery in `from`.
pub struct FromTable {
    /// What qualifies its columns.
    pub alias: String,
    /// Its name, if it is a table or a view of the database.
    pub relation: Option<Range<usize>>,
    /// Its columns.
    pub columns: Vec<Term>,
}

/// One of the conditions that a clause joins with `and`.
pub struct Condition {
    /// Its clause.
    pub clause: Clause,
    /// The clause's own keyword for the first, and `and` for the others.
    pub keyword: Range<usize>,
    /// The condition.
    pub whole: Range<usize>,
    /// The stored columns that it tests.
    pub reads: Vec<StoredColumn>,
    /// Its comparisons of a row's value with a lower bound.
    pub bounds: Vec<LowerBound>,
}

/// The rows that a window function sees together.
pub struct Window {
    /// What they share.
    pub partition: Vec<Term>,
    /// What orders them.
    pub order: Vec<Term>,
    /// How far back its frame or its `lag` goes in time, if that is bounded, with a row taken for a period.
    pub reach: Option<i64>,
}

impl Database {
    /// The parts of a query. Rows are read only to work out its bounds.
    pub fn outline(&self, sql: &str) -> Result<Outline> {
        let source = Source::new(sql, self.dialect());
        let (query, mut binder) = (source.query()?, Binder::new(self, &source).recording());
        let root = binder.query(&query)?;
        let plans = operators(&root);
        let mut bound = binder.recorded();
        bound.retain(|select| plans.iter().any(|(plan, _)| Rc::ptr_eq(plan, &select.result)));
        let mut layout = Layout::new(&source)?;
        let written = bound.iter().map(|select| layout.select(select.keyword)).collect::<Result<Vec<_>>>()?;
        let conditions = plans.iter().flat_map(|&(plan, _)| conditions_of(plan).iter().map(move |it| (&**plan, it)));
        let mut outliner = Outliner { database: self, layout, conditions: conditions.collect(), written: &written };

        let mut selects = Vec::new();
        for (select, written) in bound.iter().zip(&written) {
            let readers = (0..bound.len()).filter(|&other| feeds(&select.result, &bound[other].input));
            selects.push(outliner.select(select, written, readers.collect(), feeds(&select.result, &root)));
        }
        Ok(Outline { selects, outputs: (0..root.fields.len()).map(|at| Term::of_column(&root, at)).collect() })
    }
}

struct Outliner<'a> {
    database: &'a Database,
    layout: Layout<'a>,
    /// Every condition of the plan, with its operator.
    conditions: Vec<(&'a Plan, &'a Expr)>,
    written: &'a [WrittenSelect],
}

impl Outliner<'_> {
    fn select(&mut self, bound: &BoundSelect, written: &WrittenSelect, readers: Vec<usize>, on_way: bool) -> Select {
        let output = |at: usize| {
            let span = &bound.outputs[at].span;
            let item = written.items.iter().find(|item| encloses(&item.whole, span));
            Output {
                term: Term::of_column(&bound.result, at),
                expr: item.and_then(|item| item.expr.clone()),
                has_alias: item.is_some_and(|item| item.expr.as_ref().is_some_and(|expr| *expr != item.whole)),
                mentions: mentions(&bound.outputs[at], &bound.input),
            }
        };
        let group = |key: &Expr| match bound.outputs.iter().position(|output| output == key) {
            Some(at) => output(at),
            None => Output { term: Term::of(key, &[&bound.input]), expr: None, has_alias: false, mentions: Vec::new() },
        };
        Select {
            is_on_the_way: on_way,
            readers,
            outputs: (0..bound.outputs.len()).map(output).collect(),
            last_item: written.items.last().map(|item| item.whole.clone()).unwrap_or_default(),
            from: written.from.clone(),
            tables: written.tables.iter().map(|table| self.table(table, bound)).collect(),
            joins: joins(&bound.input),
            groups: bound.groups.as_ref().map(|keys| keys.iter().map(group).collect()),
            is_distinct: bound.is_distinct,
            windows: windows(&bound.result, &bound.input),
            conditions: written.conditions.iter().map(|condition| self.condition(condition)).collect(),
            end: written.end,
        }
    }

    fn table(&self, written: &WrittenTable, select: &BoundSelect) -> FromTable {
        let name = written.path.as_ref().and_then(|(parts, _)| parts.last());
        let alias = written.alias.as_ref().or(name).map_or("unnamed_subquery", String::as_str);
        let is_stored = |parts: &[String]| {
            parts.len() > 1 || self.database.relation(&self.database.unqualified(&parts.concat())).is_some()
        };
        let own = select.columns.iter().filter(|(table, ..)| table.eq_ignore_ascii_case(alias));
        FromTable {
            alias: alias.to_owned(),
            relation: written.path.as_ref().filter(|(parts, _)| is_stored(parts)).map(|(_, bytes)| bytes.clone()),
            columns: own.map(|(_, name, it)| Term { name: name.clone(), ..Term::of(it, &[&select.input]) }).collect(),
        }
    }

    fn condition(&mut self, written: &WrittenCondition) -> Condition {
        let (mut reads, mut bounds) = (Vec::new(), Vec::new());
        // A condition inside one of its subqueries belongs to that subquery.
        let all = self.written.iter().flat_map(|select| &select.conditions);
        let inner: Vec<_> = all.filter(|it| it.whole != written.whole && encloses(&written.whole, &it.whole)).collect();
        for &(plan, expr) in &self.conditions {
            if !encloses(&written.whole, &expr.span) || inner.iter().any(|it| encloses(&it.whole, &expr.span)) {
                continue;
            }
            reads.extend(Term::of(expr, &inputs(plan)).reads);
            bounds.extend(bound::find_all(plan, expr, &written.comparisons, &mut self.layout));
        }
        reads.dedup();
        Condition {
            clause: written.clause,
            keyword: written.keyword.clone(),
            whole: written.whole.clone(),
            reads,
            bounds,
        }
    }
}

fn encloses(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    !inner.is_empty() && outer.start <= inner.start && inner.end <= outer.end
}

fn inputs(plan: &Plan) -> Vec<&Plan> {
    plan.node.inputs().into_iter().map(AsRef::as_ref).collect()
}

fn conditions_of(plan: &Plan) -> &[Expr] {
    if let Node::Filter { conditions, .. } | Node::Join { conditions, .. } = &plan.node { conditions } else { &[] }
}

fn mentions(expr: &Expr, input: &Plan) -> Vec<(Range<usize>, StoredColumn)> {
    match expr.kind {
        Kind::Column(_) => Vec::from_iter(Term::of(expr, &[input]).stored().map(|it| (expr.span.clone(), it.clone()))),
        _ => expr.args.iter().flat_map(|arg| mentions(arg, input)).collect(),
    }
}

/// Whether the rows of `plan` go into `reader`.
fn feeds(plan: &Rc<Plan>, reader: &Rc<Plan>) -> bool {
    operators(reader).iter().any(|&(below, in_subquery)| !in_subquery && Rc::ptr_eq(below, plan))
}

/// The equalities of a `from` clause. A projection ends it: what lies below is another select's.
fn joins(plan: &Plan) -> Vec<[Term; 2]> {
    if !matches!(plan.node, Node::Join { .. } | Node::Filter { .. }) {
        return Vec::new();
    }
    let sides = inputs(plan);
    let mut found: Vec<_> = sides.iter().flat_map(|side| joins(side)).collect();
    for condition in conditions_of(plan) {
        if let (Kind::Compare(Comparison::Equal | Comparison::Same), [a, b]) = (&condition.kind, &condition.args[..]) {
            found.push([Term::of(a, &sides), Term::of(b, &sides)]);
        }
    }
    found
}

/// The windows of the operators that one select puts on its `input`.
fn windows(result: &Rc<Plan>, input: &Rc<Plan>) -> Vec<Window> {
    let (mut found, mut plan) = (Vec::new(), result);
    while let [below] = plan.node.inputs()[..]
        && !Rc::ptr_eq(plan, input)
    {
        let terms = |exprs: &mut dyn Iterator<Item = &Expr>| exprs.map(|expr| Term::of(expr, &[below])).collect();
        match (&plan.node, &below.node) {
            (Node::Window { calls, .. }, _) => {
                for call in calls {
                    let order: Vec<Term> = terms(&mut call.order.iter().map(|key| &key.expr));
                    let reach = order.first().and_then(|first| reach(call, first));
                    found.push(Window { partition: terms(&mut call.partition.iter()), order, reach });
                }
            }
            (Node::Distinct { keys, .. }, Node::Sort { keys: order, .. }) => {
                let order = order.iter().map(|key| &key.expr).filter(|expr| !keys.contains(expr));
                found.push(Window { partition: terms(&mut keys.iter()), order: terms(&mut { order }), reach: None });
            }
            _ => {}
        }
        plan = below;
    }
    found
}

fn reach(call: &WindowCall, order: &Term) -> Option<i64> {
    let period = order.grain.map(|unit| unit.one().total_micros() as i64).or((order.ty == Type::Date).then_some(DAY));
    let constant = |expr: &Expr| expr.is_constant().then(|| evaluate_constant(expr).ok()).flatten();
    match (&call.function, &call.frame[0]) {
        (plan::Windowed::Positional { function: crate::plan::WindowFunction::Lag, args, .. }, _) => {
            let rows = if let Some(Value::Integer(rows)) = args.get(1).and_then(constant) { rows } else { 1 };
            period?.checked_mul(rows.try_into().ok()?)
        }
        (_, plan::Bound::Rows(rows) | plan::Bound::Groups(rows)) => period?.checked_mul(rows.checked_neg()?),
        (_, plan::Bound::Range { limit, .. }) => {
            let length = limit.find(&|part| part.ty == Type::Interval && part.is_constant()).and_then(constant)?;
            let Value::Interval(length) = length else { return None };
            Interval::total_micros(length).abs().try_into().ok()
        }
        (_, plan::Bound::Unbounded) => None,
    }
}
