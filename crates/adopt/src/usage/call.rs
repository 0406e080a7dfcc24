//! Function calls, read against a table of signatures.

use super::expr::cut_from;
use super::query::parts;
use super::{Kind, Term, Usage};
use lookback_report::adopt::Basis;
use lookback_sql::ast::{self, Expr, FunctionArg, FunctionArgExpr, FunctionArguments};
use lookback_sql::{Dialect, quote_text};

impl Usage {
    pub(super) fn call(&mut self, function: &ast::Function) -> Term {
        let name = parts(&function.name).pop().unwrap_or_default().to_ascii_lowercase();
        let args: Vec<_> = match &function.args {
            FunctionArguments::List(list) => list.args.iter().filter_map(argument).collect(),
            FunctionArguments::Subquery(query) => return self.scalar(query),
            FunctionArguments::None => Vec::new(),
        };
        let (letters, result) = signature(&name, args.len(), self.dialect).unwrap_or(("?", "?"));
        let (mut same, mut terms) = (Vec::new(), Vec::new());
        for (at, arg) in args.iter().enumerate() {
            let letter = letters.as_bytes()[at.min(letters.len() - 1)];
            let is_unit = letter == b'u' && matches!(arg, Expr::Identifier(_) | Expr::Function(_));
            let term = if is_unit { Term::default() } else { self.expr(arg) };
            kind(letter).into_iter().for_each(|kind| self.clue(&term, Basis::Function, kind));
            if letter == b'=' {
                same.push(term.clone());
            }
            terms.push(term);
        }
        let at = |letter| terms.get(letters.find(letter)?);
        if let Some((text, format)) = at('p').zip(at('f').and_then(|format| format.literal.as_deref())) {
            let spelling = self.dialect.time_formatter().replace("{format}", &quote_text(format));
            text.columns.iter().chain(&text.texts).for_each(|at| self.columns[*at].spelling = Some(spelling.clone()));
        }
        self.clauses(function);
        match (result.as_bytes()[0], terms.first()) {
            (b'=', _) => self.unite(&same),
            (b'c', Some(text)) => cut_from(text),
            (letter, _) => Term { kind: kind(letter), ..Term::default() },
        }
    }

    fn clauses(&mut self, function: &ast::Function) {
        if let FunctionArguments::List(list) = &function.args {
            for clause in &list.clauses {
                if let ast::FunctionArgumentClause::OrderBy(order) = clause {
                    self.all(order.iter().map(|key| &key.expr));
                }
            }
        }
        self.all(function.within_group.iter().map(|key| &key.expr));
        function.filter.iter().for_each(|condition| self.condition(condition));
        if let Some(ast::WindowType::WindowSpec(window)) = &function.over {
            self.window(window);
        }
    }

    pub(super) fn window(&mut self, window: &ast::WindowSpec) {
        self.all(window.partition_by.iter().chain(window.order_by.iter().map(|key| &key.expr)));
    }
}

fn argument(arg: &FunctionArg) -> Option<&Expr> {
    let (FunctionArg::Named { arg, .. } | FunctionArg::ExprNamed { arg, .. } | FunctionArg::Unnamed(arg)) = arg;
    if let FunctionArgExpr::Expr(expr) = arg { Some(expr) } else { None }
}

/// The letters of the arguments and of the result. A line with as many letters as there are arguments is preferred.
fn signature(name: &str, count: usize, dialect: Dialect) -> Option<(&'static str, &'static str)> {
    let is_named = |own: &str| own.split_once('/').map_or(own == name, |kept| kept == (dialect.name(), name));
    let mut lines = include_str!("signatures.txt").lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let (names, signature) = line.split_once(" : ")?;
        names.split(' ').any(is_named).then(|| signature.split_once(" > "))?
    });
    let fits = |(letters, _): &(&str, &str)| letters.len() == count || letters.ends_with('*');
    let (letters, result) = lines.clone().find(fits).or_else(|| lines.next_back())?;
    Some((letters.trim_end_matches('*'), result))
}

fn kind(letter: u8) -> Option<Kind> {
    Some(match letter {
        b'b' => Kind::Boolean,
        b'i' => Kind::Integer,
        b'n' => Kind::Number,
        b's' | b'p' => Kind::Text,
        b'd' => Kind::Date,
        b't' => Kind::Time,
        b'm' => Kind::Timestamp,
        _ => return None,
    })
}
