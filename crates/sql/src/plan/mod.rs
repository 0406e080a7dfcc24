//! A bound query: a tree of operators whose names are resolved and whose types are known.
//!
//! A plan holds the snapshots of the tables that it scans and the value of the clock, so it runs on its own.

mod display;
mod expr;
mod kernel;
mod window;

pub(crate) use expr::{Comparison, Expr, Kind, Subquery};
pub(crate) use kernel::{AggregateKernel, Args, Kernel, Sets};
pub(crate) use window::WindowFunction;

use crate::data::order::Direction;
use crate::{Field, Name, Result, Table, Type, bail};
use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

/// Execution recurses through the operators, so their nesting has to fit the stack.
const MAX_DEPTH: usize = 600;

pub(crate) struct Plan {
    pub node: Node,
    pub fields: Vec<Field>,
    /// Whether it reads a value of the enclosing query, and so gives other rows for each outer row.
    pub correlated: bool,
    depth: usize,
}

pub(crate) enum Node {
    /// The rows of a traced scan carry their lineage.
    Scan {
        table: Table,
        name: Name,
        traced: bool,
    },
    /// What a `select` without `from` reads.
    OneRow,
    /// Keeps the rows where every condition is true.
    Filter {
        input: Rc<Plan>,
        conditions: Vec<Expr>,
    },
    Project {
        input: Rc<Plan>,
        exprs: Vec<Rc<Expr>>,
    },
    /// The left columns, then the right ones. The conditions see both, even for a semi or anti join.
    Join {
        left: Rc<Plan>,
        right: Rc<Plan>,
        kind: JoinKind,
        conditions: Vec<Expr>,
    },
    /// The keys, then the calls.
    Aggregate {
        input: Rc<Plan>,
        keys: Vec<Expr>,
        calls: Vec<AggregateCall>,
    },
    /// The input's columns, then the calls.
    Window {
        input: Rc<Plan>,
        calls: Vec<WindowCall>,
    },
    /// Keeps the first row of each key.
    Distinct {
        input: Rc<Plan>,
        keys: Vec<Expr>,
    },
    Sort {
        input: Rc<Plan>,
        keys: Vec<SortKey>,
    },
    Limit {
        input: Rc<Plan>,
        offset: usize,
        count: usize,
    },
    UnionAll(Vec<Rc<Plan>>),
    /// `intersect all` or `except all`; without `all`, whether the right has the row at all decides.
    Compare {
        left: Rc<Plan>,
        right: Rc<Plan>,
        keep_matched: bool,
        all: bool,
    },
    /// A CTE, a view or a subquery: run once, however often it is read.
    Shared {
        input: Rc<Plan>,
        /// Where the executor keeps what it gave.
        result: OnceCell<Box<dyn Any>>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum JoinKind {
    Inner,
    Left,
    Right,
    Full,
    Semi,
    Anti,
}

#[derive(Clone, PartialEq)]
pub(crate) struct SortKey {
    pub expr: Expr,
    pub direction: Direction,
}

#[derive(Clone)]
pub(crate) struct AggregateCall {
    pub name: &'static str,
    pub kernel: AggregateKernel,
    pub args: Vec<Expr>,
    pub distinct: bool,
    pub filter: Option<Expr>,
    pub order: Vec<SortKey>,
    pub ty: Type,
}

#[derive(Clone)]
pub(crate) struct WindowCall {
    pub function: Windowed,
    pub partition: Vec<Expr>,
    pub order: Vec<SortKey>,
    pub frame: [Bound; 2],
    pub ty: Type,
}

#[derive(Clone)]
pub(crate) enum Windowed {
    Aggregate(AggregateCall),
    Positional { function: WindowFunction, args: Vec<Expr>, ignore_nulls: bool },
}

/// One end of a window frame.
#[derive(Clone, PartialEq)]
pub(crate) enum Bound {
    /// The partition's edge.
    Unbounded,
    /// So many rows after the current one; negative for before.
    Rows(i64),
    /// So many groups of tied rows after the current one's; negative for before.
    Groups(i64),
    /// Where the sort key, seen as `key`, reaches `limit`.
    Range { key: Expr, limit: Expr },
}

impl Plan {
    pub fn new(node: Node, fields: Vec<Field>) -> Result<Rc<Self>> {
        let (inputs, exprs) = (node.inputs(), node.exprs());
        let correlated = inputs.iter().any(|input| input.correlated) || exprs.iter().any(|expr| expr.is_correlated());
        let below = inputs.iter().copied().chain(exprs.iter().flat_map(|expr| expr.subqueries()));
        let depth = 1 + below.map(|plan| plan.depth).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            bail!(Unsupported, "a query that nests more than {MAX_DEPTH} operations");
        }
        crate::limits::check_memory()?;
        Ok(Rc::new(Self { node, fields, correlated, depth }))
    }

    /// A reference to one of its columns.
    pub fn column(&self, position: usize) -> Expr {
        Expr::leaf(Kind::Column(position), self.fields[position].ty)
    }

    pub fn columns(&self) -> Vec<Expr> {
        (0..self.fields.len()).map(|position| self.column(position)).collect()
    }

    /// An operator over this plan that keeps its columns.
    pub fn then(self: Rc<Self>, node: impl FnOnce(Rc<Self>) -> Node) -> Result<Rc<Self>> {
        let fields = self.fields.clone();
        Self::new(node(self), fields)
    }

    pub fn shared(self: Rc<Self>) -> Result<Rc<Self>> {
        self.then(|input| Node::Shared { input, result: OnceCell::new() })
    }

    pub fn project(self: Rc<Self>, columns: Vec<(String, Expr)>) -> Result<Rc<Self>> {
        let (fields, exprs) =
            columns.into_iter().map(|(name, expr)| (Field::new(name, expr.ty), Rc::new(expr))).unzip();
        Self::new(Node::Project { input: self, exprs }, fields)
    }

    pub fn join(self: Rc<Self>, right: Rc<Self>, kind: JoinKind, conditions: Vec<Expr>) -> Result<Rc<Self>> {
        let mut fields = self.fields.clone();
        if !matches!(kind, JoinKind::Semi | JoinKind::Anti) {
            fields.extend_from_slice(&right.fields);
        }
        Self::new(Node::Join { left: self, right, kind, conditions }, fields)
    }

    /// Conditions over an inner join go into it, so that `from a, b where a.id = b.id` is a hash join.
    pub fn filter(self: Rc<Self>, conditions: Vec<Expr>) -> Result<Rc<Self>> {
        match &self.node {
            _ if conditions.is_empty() => Ok(self),
            Node::Join { left, right, kind: JoinKind::Inner, conditions: own }
                if !conditions.iter().any(Expr::is_correlated) =>
            {
                let on_left = |condition: &Expr| !condition.reads(&|column| column >= left.fields.len());
                let (lower, here): (Vec<_>, Vec<_>) = conditions.into_iter().partition(on_left);
                left.clone().filter(lower)?.join(right.clone(), JoinKind::Inner, [own.clone(), here].concat())
            }
            _ => self.then(|input| Node::Filter { input, conditions }),
        }
    }
}

impl Node {
    pub fn inputs(&self) -> Vec<&Rc<Plan>> {
        match self {
            Self::Scan { .. } | Self::OneRow => Vec::new(),
            Self::Filter { input, .. }
            | Self::Project { input, .. }
            | Self::Aggregate { input, .. }
            | Self::Window { input, .. }
            | Self::Distinct { input, .. }
            | Self::Sort { input, .. }
            | Self::Limit { input, .. }
            | Self::Shared { input, .. } => vec![input],
            Self::Join { left, right, .. } | Self::Compare { left, right, .. } => vec![left, right],
            Self::UnionAll(inputs) => inputs.iter().collect(),
        }
    }

    pub fn exprs(&self) -> Vec<&Expr> {
        match self {
            Self::Filter { conditions: exprs, .. }
            | Self::Join { conditions: exprs, .. }
            | Self::Distinct { keys: exprs, .. } => exprs.iter().collect(),
            Self::Project { exprs, .. } => exprs.iter().map(Rc::as_ref).collect(),
            Self::Aggregate { keys, calls, .. } => {
                keys.iter().chain(calls.iter().flat_map(AggregateCall::exprs)).collect()
            }
            Self::Window { calls, .. } => calls.iter().flat_map(WindowCall::exprs).collect(),
            Self::Sort { keys, .. } => keys.iter().map(|key| &key.expr).collect(),
            _ => Vec::new(),
        }
    }
}

impl AggregateCall {
    pub fn exprs(&self) -> Vec<&Expr> {
        self.args.iter().chain(&self.filter).chain(self.order.iter().map(|key| &key.expr)).collect()
    }

    fn exprs_mut(&mut self) -> Vec<&mut Expr> {
        self.args.iter_mut().chain(&mut self.filter).chain(self.order.iter_mut().map(|key| &mut key.expr)).collect()
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.name, self.distinct, &self.args) == (other.name, other.distinct, &other.args)
            && (&self.filter, &self.order) == (&other.filter, &other.order)
    }
}

impl WindowCall {
    pub fn exprs(&self) -> Vec<&Expr> {
        let mut exprs = match &self.function {
            Windowed::Aggregate(call) => call.exprs(),
            Windowed::Positional { args, .. } => args.iter().collect(),
        };
        exprs.extend(self.partition.iter().chain(self.order.iter().map(|key| &key.expr)));
        exprs
    }

    pub fn exprs_mut(&mut self) -> Vec<&mut Expr> {
        let mut exprs = match &mut self.function {
            Windowed::Aggregate(call) => call.exprs_mut(),
            Windowed::Positional { args, .. } => args.iter_mut().collect(),
        };
        exprs.extend(self.partition.iter_mut().chain(self.order.iter_mut().map(|key| &mut key.expr)));
        for bound in &mut self.frame {
            if let Bound::Range { key, limit } = bound {
                exprs.extend([key, limit]);
            }
        }
        exprs
    }
}
