//! A bound expression.

use super::Plan;
use crate::plan::Kernel;
use crate::{Type, Value};
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Expr {
    pub kind: Kind,
    pub args: Vec<Expr>,
    pub ty: Type,
    /// Bytes of the SQL text; empty for an expression that came from a view or from the binder.
    pub span: Range<usize>,
}

#[derive(Clone)]
pub(crate) enum Kind {
    /// A column of the operator's input, by position.
    Column(usize),
    /// A value handed in by the enclosing query: an argument of its [`Kind::Subquery`].
    Outer(usize),
    Literal(Value),
    /// The time of the run. It is apart from literals so that the audit can tell what comes from the clock.
    Clock(i64),
    /// `written` is false for a cast that the binder added.
    Cast {
        lenient: bool,
        written: bool,
    },
    Compare(Comparison),
    And,
    Or,
    /// Conditions and results in turn, then the `else`. A result is evaluated only on its own rows.
    Case,
    /// An argument is evaluated only on the rows that are still null.
    Coalesce,
    Call {
        name: &'static str,
        kernel: Kernel,
    },
    /// The arguments are its outer values; for `in`, the tested values follow, one per column of the plan.
    Subquery(Subquery, Rc<Plan>),
    /// While a `select` is being bound: one of its aggregate calls.
    Aggregate(usize),
    /// While a `select` is being bound: one of its window calls.
    Window(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subquery {
    Scalar,
    Exists,
    In,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// `is not distinct from`: null equals null, and the result is never null.
    Same,
}

impl Comparison {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal | Self::Same => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::LessOrEqual => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::GreaterOrEqual => order.is_ge(),
        }
    }

    /// What holds when this does not, for values that are not null.
    pub fn opposite(self) -> Self {
        match self {
            Self::Equal | Self::Same => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Same => "is not distinct from",
        }
    }
}

impl Expr {
    /// An expression that spans its arguments.
    pub fn new(kind: Kind, args: Vec<Self>, ty: Type) -> Self {
        let spans = || args.iter().map(|arg| &arg.span).filter(|span| !Range::is_empty(span));
        let span = spans().map(|span| span.start).min().unwrap_or(0)..spans().map(|span| span.end).max().unwrap_or(0);
        Self { kind, args, ty, span }
    }

    pub fn leaf(kind: Kind, ty: Type) -> Self {
        Self::new(kind, Vec::new(), ty)
    }

    pub fn literal(value: Value) -> Self {
        let ty = value.natural_type();
        Self::leaf(Kind::Literal(value), ty)
    }

    pub fn text(text: &str) -> Self {
        Self::literal(Value::Text(text.to_owned()))
    }

    /// A text literal as a `VARCHAR`, which no longer adapts to the type beside it.
    pub fn typed_text(self) -> Self {
        Self::new(Kind::Cast { lenient: false, written: false }, vec![self], Type::Text)
    }

    pub fn at(self, span: Range<usize>) -> Self {
        Self { span, ..self }
    }

    /// The expression as `ty`, by a cast that the user did not write.
    pub fn coerced(self, ty: Type) -> Self {
        if self.ty == ty { self } else { Self::new(Kind::Cast { lenient: false, written: false }, vec![self], ty) }
    }

    /// The expression as the user wrote it, without the binder's casts around it.
    pub fn uncoerced(&self) -> &Self {
        if let Kind::Cast { written: false, .. } = self.kind { self.args[0].uncoerced() } else { self }
    }

    pub fn as_literal(&self) -> Option<&Value> {
        if let Kind::Literal(value) = &self.kind { Some(value) } else { None }
    }

    /// The first part that passes `test`, looking at an expression before its arguments.
    pub fn find(&self, test: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        if test(self) { Some(self) } else { self.args.iter().find_map(|arg| arg.find(test)) }
    }

    pub fn any(&self, test: &dyn Fn(&Kind) -> bool) -> bool {
        self.find(&|part| test(&part.kind)).is_some()
    }

    /// Whether it reads an input column whose position passes `test`.
    pub fn reads(&self, test: &dyn Fn(usize) -> bool) -> bool {
        self.any(&|kind| matches!(kind, Kind::Column(position) if test(*position)))
    }

    pub fn is_correlated(&self) -> bool {
        self.any(&|kind| matches!(kind, Kind::Outer(_)))
    }

    /// Whether it has one value for all rows.
    pub fn is_constant(&self) -> bool {
        !self.any(&|kind| matches!(kind, Kind::Column(_) | Kind::Outer(_) | Kind::Aggregate(_) | Kind::Window(_)))
    }

    pub fn size(&self) -> usize {
        1 + self.args.iter().map(Self::size).sum::<usize>()
    }

    pub fn subqueries(&self) -> Vec<&Rc<Plan>> {
        let own = if let Kind::Subquery(_, plan) = &self.kind { Some(plan) } else { None };
        own.into_iter().chain(self.args.iter().flat_map(Self::subqueries)).collect()
    }

    /// Changes the kind of each part.
    pub fn rewrite(&mut self, change: &dyn Fn(&mut Kind)) {
        change(&mut self.kind);
        self.args.iter_mut().for_each(|arg| arg.rewrite(change));
    }

    /// The same expression over an input whose columns have moved.
    pub fn with_columns_moved(mut self, to: &dyn Fn(usize) -> usize) -> Self {
        self.rewrite(&|kind| {
            if let Kind::Column(position) = kind {
                *position = to(*position);
            }
        });
        self
    }

    /// The conditions that must all be true for it to be true.
    pub fn conjuncts(self) -> Vec<Self> {
        if let Kind::And = self.kind { self.args.into_iter().flat_map(Self::conjuncts).collect() } else { vec![self] }
    }
}

/// Expressions are equal when they compute the same thing, wherever they were written.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        use Kind::*;
        let same_kind = match (&self.kind, &other.kind) {
            (Column(a), Column(b)) | (Outer(a), Outer(b)) | (Aggregate(a), Aggregate(b)) | (Window(a), Window(b)) => {
                a == b
            }
            (Literal(a), Literal(b)) => a == b,
            (Cast { lenient: a, .. }, Cast { lenient: b, .. }) => a == b,
            (Compare(a), Compare(b)) => a == b,
            (Call { name: a, .. }, Call { name: b, .. }) => a == b,
            (Subquery(_, a), Subquery(_, b)) => Rc::ptr_eq(a, b),
            (Clock(_), Clock(_)) | (And, And) | (Or, Or) | (Case, Case) | (Coalesce, Coalesce) => true,
            _ => false,
        };
        same_kind && self.ty == other.ty && self.args == other.args
    }
}
