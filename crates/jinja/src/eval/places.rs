//! From a part of a rendered text back to where someone would edit it.

use crate::data::syntax::{Arg, Expr, Kind, Stmt};
use crate::data::template::Origin;
use crate::eval::render::Piece;
use crate::tokens::code_end;
use crate::{Macro, Rendered, Source, Template, Value};
use std::ops::Range;
use std::rc::Rc;

/// Bytes of a file of the project.
pub type Place = (Rc<Source>, Range<usize>);

/// Something written in the project that a rendered text was made from.
pub enum Ingredient {
    /// Text of a template, or a constant in its Jinja.
    Written(Place),
    /// A call of `var`, with the constants of its default.
    Var(String, Vec<Place>),
}

/// A named argument of a call.
pub struct Argument {
    pub name: String,
    /// From its name to the end of its value.
    pub whole: Range<usize>,
}

impl Rendered {
    /// The pieces that have a share in these bytes, each with all of its own.
    fn pieces_in(&self, bytes: &Range<usize>) -> Vec<(&Piece, Range<usize>)> {
        let ends = self.pieces.iter().skip(1).map(|piece| piece.at).chain([self.text.len()]);
        let all = self.pieces.iter().zip(ends).map(|(piece, end)| (piece, piece.at..end));
        all.filter(|(_, own)| own.start < bytes.end && bytes.start < own.end).collect()
    }

    /// The stretch of one file that wrote these bytes and no others. It can hold whole `{{ }}` tags.
    pub fn place(&self, bytes: Range<usize>) -> Option<Place> {
        let pieces = self.pieces_in(&bytes);
        let (first, last) = (pieces.first()?, pieces.last()?);
        match (self.edge(first, bytes.start, false), self.edge(last, bytes.end, true)) {
            (Some((file, start)), Some((other, end))) => {
                (Rc::ptr_eq(&file, &other) && start <= end).then_some((file, start..end))
            }
            _ if pieces.len() == 1 => first.0.call.as_ref()?.place(bytes.start - first.0.at..bytes.end - first.0.at),
            _ => None,
        }
    }

    /// Where to write something that is to come right after the byte before `end`.
    pub fn place_after(&self, end: usize) -> Option<Place> {
        let last = self.pieces_in(&(end.checked_sub(1)?..end)).pop()?;
        match self.edge(&last, end, true) {
            Some((file, at)) => Some((file, at..at)),
            None => last.0.call.as_ref()?.place_after(end - last.0.at),
        }
    }

    /// The position in a file of a position in a piece. What Jinja computed has only its two ends.
    fn edge(&self, (piece, own): &(&Piece, Range<usize>), at: usize, is_end: bool) -> Option<(Rc<Source>, usize)> {
        let (file, span) = piece.origin.place(&piece.span)?;
        if piece.copied {
            return Some((file, span.start + at - own.start));
        }
        let rest = if is_end { at..own.end } else { own.start..at };
        let open = file.text[..span.start].rfind("{{")?;
        let close = code_end(&file.text, open + 2, b"}}");
        (self.text[rest].trim().is_empty() && close >= span.end).then_some((file, if is_end { close } else { open }))
    }

    /// Whether a template has these bytes as they are.
    pub fn is_copied(&self, bytes: Range<usize>) -> bool {
        self.pieces_in(&bytes).iter().all(|(piece, own)| {
            let inside = bytes.start.saturating_sub(own.start)..bytes.end - own.start;
            piece.copied || piece.call.as_ref().is_some_and(|call| call.is_copied(inside))
        })
    }

    /// What these bytes were made from. `templates` are those that may have been rendered.
    pub fn ingredients(&self, bytes: Range<usize>, templates: &[&Template], macros: &[Rc<Macro>]) -> Vec<Ingredient> {
        if let Some(place) = self.place(bytes.clone())
            && self.is_copied(bytes.clone())
        {
            return vec![Ingredient::Written(place)];
        }
        let mut search = Search { macros, found: Vec::new(), followed: Vec::new() };
        for (piece, own) in self.pieces_in(&bytes) {
            if piece.copied {
                let shared = own.start.max(bytes.start)..own.end.min(bytes.end);
                search.found.extend(self.place(shared).map(Ingredient::Written));
                continue;
            }
            for template in templates.iter().filter(|template| template.origin.is(&piece.origin)) {
                for statement in statements(&template.body) {
                    if let Stmt::Emit(expr) = statement
                        && expr.span == piece.span
                    {
                        search.expr(expr, &template.origin, &template.body);
                    }
                }
            }
        }
        search.found
    }
}

impl Template {
    /// The first call of `function` that stands alone in a `{{ }}`: its file, where its last argument ends, and its
    /// named arguments.
    pub fn call_of(&self, function: &str) -> Option<(Rc<Source>, usize, Vec<Argument>)> {
        let (call, args) = self.body.iter().find_map(|statement| {
            let Stmt::Emit(call) = statement else { return None };
            let Kind::Call(callee, args) = &*call.kind else { return None };
            is_name(callee, function).then_some((call, args))
        })?;
        let (file, span) = self.origin.place(&call.span)?;
        // A value's span leaves out its brackets, so each argument ends where the next one starts.
        let mut starts = Vec::new();
        for arg in args {
            let Arg::Named(name, value) = arg else { return None };
            let value = self.origin.place(&(start_of(value)..value.span.end))?.1;
            starts.push((name.to_string(), file.text[..value.start].rfind(&**name)?));
        }
        let before = |at: usize| file.text[..at].trim_end_matches(|c: char| c.is_whitespace() || c == ',').len();
        let last = before(span.end.checked_sub(1)?);
        let ends = starts.iter().skip(1).map(|(_, start)| before(*start)).chain([last]);
        let named =
            starts.iter().zip(ends).map(|((name, start), end)| Argument { name: name.clone(), whole: *start..end });
        let named = named.collect();
        Some((file, last, named))
    }
}

/// Follows names to what they were set to, and calls into the project's macros.
struct Search<'a> {
    macros: &'a [Rc<Macro>],
    found: Vec<Ingredient>,
    /// Each name once for each template or macro, since one can be set from itself.
    followed: Vec<(*const Stmt, Rc<str>)>,
}

impl Search<'_> {
    fn expr(&mut self, expr: &Expr, origin: &Origin, body: &[Stmt]) {
        match &*expr.kind {
            Kind::Constant(_) => self.found.extend(origin.place(&expr.span).map(Ingredient::Written)),
            Kind::Name(name) => self.name(name, origin, body),
            Kind::Capture(block) => self.block(block, origin, body),
            Kind::Call(callee, args) if is_name(callee, "var") => {
                let mut given = args.iter().map(value_of);
                if let Some(Kind::Constant(Value::Str(name))) = given.next().map(|name| &*name.kind) {
                    let default = given.flat_map(constants).filter_map(|it| origin.place(&it.span));
                    self.found.push(Ingredient::Var(name.to_string(), default.collect()));
                }
            }
            Kind::Call(callee, _) if is_name(callee, "ref") || is_name(callee, "source") => {}
            _ => parts(expr).into_iter().for_each(|part| self.expr(part, origin, body)),
        }
    }

    fn name(&mut self, name: &Rc<str>, origin: &Origin, body: &[Stmt]) {
        let seen = (body.as_ptr(), name.clone());
        if self.followed.contains(&seen) {
            return;
        }
        self.followed.push(seen);
        for statement in statements(body) {
            match statement {
                Stmt::Set(target, value) if is_name(target, name) => self.expr(value, origin, body),
                // `load_result` gives the answer to a `{% call statement(...) %}` block.
                Stmt::Emit(call) if &**name == "load_result" => {
                    for part in parts(call) {
                        if let Kind::Caller(block) = &*part.kind {
                            self.block(&block.body, origin, body);
                        }
                    }
                }
                _ => {}
            }
        }
        if let Some(Macro { definition, origin, .. }) =
            self.macros.iter().find(|it| it.name() == &**name).map(Rc::as_ref)
        {
            for default in definition.parameters.iter().filter_map(|(_, default)| default.as_ref()) {
                self.expr(default, origin, &definition.body);
            }
            if !self.followed.contains(&(definition.body.as_ptr(), name.clone())) {
                self.followed.push((definition.body.as_ptr(), name.clone()));
                self.block(&definition.body, origin, &definition.body);
            }
        }
    }

    /// All that a block can write or return.
    fn block(&mut self, block: &[Stmt], origin: &Origin, body: &[Stmt]) {
        for statement in statements(block) {
            match statement {
                Stmt::Text(_, span) => self.found.extend(origin.place(span).map(Ingredient::Written)),
                Stmt::Emit(expr) | Stmt::Set(_, expr) => self.expr(expr, origin, body),
                _ => {}
            }
        }
    }
}

fn is_name(expr: &Expr, wanted: &str) -> bool {
    matches!(&*expr.kind, Kind::Name(name) if &**name == wanted)
}

/// The statements of a block, with those of its branches and loops.
fn statements(block: &[Stmt]) -> Vec<&Stmt> {
    let mut all = Vec::new();
    for statement in block {
        all.push(statement);
        match statement {
            Stmt::If(_, then, otherwise) => all.extend([then, otherwise].into_iter().flat_map(|it| statements(it))),
            Stmt::For(it) => all.extend(statements(&it.body)),
            Stmt::With(body) => all.extend(statements(body)),
            _ => {}
        }
    }
    all
}

fn value_of(arg: &Arg) -> &Expr {
    let (Arg::Positional(value) | Arg::Named(_, value) | Arg::Spread(value) | Arg::SpreadNamed(value)) = arg;
    value
}

fn constants(expr: &Expr) -> Vec<&Expr> {
    if let Kind::Constant(_) = *expr.kind { vec![expr] } else { parts(expr).into_iter().flat_map(constants).collect() }
}

/// The span of an operator or a filter may start after its first operand.
fn start_of(expr: &Expr) -> usize {
    parts(expr).into_iter().map(start_of).fold(expr.span.start, usize::min)
}

fn parts(expr: &Expr) -> Vec<&Expr> {
    match &*expr.kind {
        Kind::Constant(_) | Kind::Name(_) | Kind::Capture(_) | Kind::Caller(_) => Vec::new(),
        // A position says which value is taken, and is no part of it.
        Kind::Attribute(only, _)
        | Kind::Index(only, _)
        | Kind::Slice(only, _)
        | Kind::Not(only)
        | Kind::Negate(only) => {
            vec![only]
        }
        Kind::Binary(_, left, right) => vec![left, right],
        Kind::Chain(first, links) => [first].into_iter().chain(links.iter().map(|(_, next)| next)).collect(),
        Kind::Choice(test, then, otherwise) => [test, then].into_iter().chain(otherwise).collect(),
        Kind::Filter(_, args) | Kind::Test(_, args) => args.iter().map(value_of).collect(),
        Kind::Call(callee, args) => [callee].into_iter().chain(args.iter().map(value_of)).collect(),
        Kind::List(items) | Kind::Tuple(items) | Kind::Dict(_, items) => items.iter().collect(),
    }
}
