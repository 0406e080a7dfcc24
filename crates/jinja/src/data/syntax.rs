//! minijinja's syntax tree, made owned so that it can be cached. Only this file touches minijinja.

use crate::data::tags::{Rewritten, unclosed};
use crate::{Value, budget, fault};
use lookback_sql::{ErrorKind, Result, limits};
use minijinja::machinery::{self, ast};
use std::ops::Range;
use std::rc::Rc;

const MAX_LINKS: usize = 400;

pub enum Stmt {
    Text(Rc<str>, Range<usize>),
    Emit(Expr),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    For(Box<Loop>),
    Set(Expr, Expr),
    With(Vec<Stmt>),
    Macro(Rc<Definition>),
    Break,
    Continue,
}

pub struct Loop {
    pub target: Expr,
    pub items: Expr,
    pub condition: Option<Expr>,
    pub body: Vec<Stmt>,
    pub otherwise: Vec<Stmt>,
}

pub struct Definition {
    pub name: Rc<str>,
    pub parameters: Vec<(Rc<str>, Option<Expr>)>,
    pub body: Vec<Stmt>,
    /// As in Jinja, a macro takes further arguments only if it mentions `varargs` or `kwargs`.
    pub takes_varargs: bool,
    pub takes_kwargs: bool,
}

pub struct Expr {
    pub kind: Box<Kind>,
    pub span: Range<usize>,
}

pub enum Kind {
    Constant(Value),
    Name(Rc<str>),
    Attribute(Expr, Rc<str>),
    Index(Expr, Expr),
    Slice(Expr, [Option<Expr>; 3]),
    Not(Expr),
    Negate(Expr),
    /// An operator, by its symbol.
    Binary(&'static str, Expr, Expr),
    /// `a < b <= c`.
    Chain(Expr, Vec<(&'static str, Expr)>),
    Choice(Expr, Expr, Option<Expr>),
    /// A filter or a test; its subject is its first argument.
    Filter(Rc<str>, Vec<Arg>),
    Test(Rc<str>, Vec<Arg>),
    Call(Expr, Vec<Arg>),
    List(Vec<Expr>),
    Tuple(Vec<Expr>),
    Dict(Vec<Expr>, Vec<Expr>),
    /// The text that a block renders.
    Capture(Vec<Stmt>),
    /// The body of a `call` block.
    Caller(Rc<Definition>),
}

pub enum Arg {
    Positional(Expr),
    Named(Rc<str>, Expr),
    Spread(Expr),
    SpreadNamed(Expr),
}

/// Parses a template. An error carries its span in `text`.
pub fn parse(text: &str) -> Result<Vec<Stmt>> {
    limits::check_source(text, "a template")?;
    budget::refill();
    let source = Rewritten::new(text);
    check_chains(&source)?;
    let tree = machinery::parse(&source.text, "", Default::default()).map_err(|error| {
        if error.detail().is_some_and(|it| it.contains("end of input"))
            && let Some(tag) = unclosed(text)
        {
            return fault(format!("this {{% {0} %}} has no {{% end{0} %}}", tag.name)).at(tag.range);
        }
        let range = error.range().unwrap_or_default();
        let start = source.original(range.start);
        fault(error.detail().unwrap_or("this is not valid Jinja")).at(start..start + range.len().max(1))
    })?;
    let ast::Stmt::Template(template) = &tree else { return Ok(Vec::new()) };
    Lowering { source: &source, captured: None, saw_varargs: false, saw_kwargs: false }.block(&template.children)
}

/// minijinja bounds nesting but not chains such as `a + b + ...` or `elif`, which it handles by recursion too.
fn check_chains(source: &Rewritten) -> Result<()> {
    use machinery::Token::*;
    let (mut links, mut branches) = (0, 0);
    for (token, span) in machinery::tokenize(&source.text, false, Default::default()).map_while(Result::ok) {
        match token {
            VariableStart | BlockStart => links = 0,
            Ident("elif") => branches += 1,
            Ident("and" | "or" | "not" | "if" | "is") => links += 1,
            Ident(_) | Str(_) | String(_) | Int(_) | Float(_) | Comma | Colon | Assign => {}
            BraceOpen | BraceClose | BracketClose | ParenClose => {}
            _ => links += 1,
        }
        if links.max(branches) > MAX_LINKS {
            let at = source.original(span.start_offset as usize);
            return Err(ErrorKind::Unsupported
                .error(format!("more than {MAX_LINKS} operators in one tag, or `elif`s in one file"))
                .at(at..at + 1));
        }
    }
    Ok(())
}

struct Lowering<'a> {
    source: &'a Rewritten,
    /// The block that is the subject of the filter being lowered.
    captured: Option<Expr>,
    saw_varargs: bool,
    saw_kwargs: bool,
}

impl Lowering<'_> {
    fn range(&self, span: machinery::Span) -> Range<usize> {
        self.source.original(span.start_offset as usize)..self.source.original(span.end_offset as usize)
    }

    fn node(&self, kind: Kind, span: machinery::Span) -> Expr {
        Expr { kind: Box::new(kind), span: self.range(span) }
    }

    fn block(&mut self, statements: &[ast::Stmt]) -> Result<Vec<Stmt>> {
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    fn statement(&mut self, statement: &ast::Stmt) -> Result<Stmt> {
        let _level = budget::descend()?;
        Ok(match statement {
            ast::Stmt::Template(it) => Stmt::With(self.block(&it.children)?),
            ast::Stmt::AutoEscape(it) => {
                return Err(ErrorKind::Unsupported.error("the `autoescape` block").at(self.range(it.span())));
            }
            ast::Stmt::EmitRaw(it) => Stmt::Text(it.raw.into(), self.range(it.span())),
            ast::Stmt::EmitExpr(it) => Stmt::Emit(self.expr(&it.expr)?),
            ast::Stmt::IfCond(it) => {
                Stmt::If(self.expr(&it.expr)?, self.block(&it.true_body)?, self.block(&it.false_body)?)
            }
            ast::Stmt::ForLoop(it) if it.recursive => {
                return Err(ErrorKind::Unsupported.error("a recursive loop").at(self.range(it.span())));
            }
            ast::Stmt::ForLoop(it) => Stmt::For(Box::new(Loop {
                target: self.expr(&it.target)?,
                items: self.expr(&it.iter)?,
                condition: self.optional(&it.filter_expr)?,
                body: self.block(&it.body)?,
                otherwise: self.block(&it.else_body)?,
            })),
            ast::Stmt::WithBlock(it) => {
                let mut body = Vec::new();
                for (target, value) in &it.assignments {
                    body.push(Stmt::Set(self.expr(target)?, self.expr(value)?));
                }
                body.extend(self.block(&it.body)?);
                Stmt::With(body)
            }
            ast::Stmt::Set(it) => Stmt::Set(self.expr(&it.target)?, self.expr(&it.expr)?),
            ast::Stmt::SetBlock(it) => {
                Stmt::Set(self.expr(&it.target)?, self.capture(&it.body, it.filter.as_ref(), it.span())?)
            }
            ast::Stmt::FilterBlock(it) => Stmt::Emit(self.capture(&it.body, Some(&it.filter), it.span())?),
            ast::Stmt::Macro(it) => Stmt::Macro(self.definition(it)?),
            ast::Stmt::CallBlock(it) => {
                let (callee, mut args) = (self.expr(&it.call.expr)?, self.args(None, &it.call.args)?);
                let caller = Kind::Caller(self.definition(&it.macro_decl)?);
                args.push(Arg::Named("caller".into(), self.node(caller, it.span())));
                Stmt::Emit(self.node(Kind::Call(callee, args), it.span()))
            }
            ast::Stmt::Do(it) => {
                let call = Kind::Call(self.expr(&it.call.expr)?, self.args(None, &it.call.args)?);
                Stmt::If(self.node(call, it.span()), Vec::new(), Vec::new())
            }
            ast::Stmt::Break(_) => Stmt::Break,
            ast::Stmt::Continue(_) => Stmt::Continue,
        })
    }

    fn capture(&mut self, body: &[ast::Stmt], filter: Option<&ast::Expr>, span: machinery::Span) -> Result<Expr> {
        let body = self.block(body)?;
        let text = self.node(Kind::Capture(body), span);
        let Some(filter) = filter else { return Ok(text) };
        self.captured = Some(text);
        self.expr(filter)
    }

    fn definition(&mut self, it: &ast::Macro) -> Result<Rc<Definition>> {
        let (mut parameters, required) = (Vec::new(), it.args.len().saturating_sub(it.defaults.len()));
        for (at, parameter) in it.args.iter().enumerate() {
            let ast::Expr::Var(name) = parameter else { continue };
            let default = at.checked_sub(required).map(|at| self.expr(&it.defaults[at])).transpose()?;
            parameters.push((name.id.into(), default));
        }
        let outer = (std::mem::take(&mut self.saw_varargs), std::mem::take(&mut self.saw_kwargs));
        let body = self.block(&it.body)?;
        let (takes_varargs, takes_kwargs) = (self.saw_varargs, self.saw_kwargs);
        (self.saw_varargs, self.saw_kwargs) = outer;
        Ok(Rc::new(Definition { name: it.name.into(), parameters, body, takes_varargs, takes_kwargs }))
    }

    fn optional(&mut self, expr: &Option<ast::Expr>) -> Result<Option<Expr>> {
        expr.as_ref().map(|expr| self.expr(expr)).transpose()
    }

    fn list(&mut self, exprs: &[ast::Expr]) -> Result<Vec<Expr>> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    fn args(&mut self, subject: Option<Expr>, args: &[ast::CallArg]) -> Result<Vec<Arg>> {
        let mut lowered = Vec::from_iter(subject.map(Arg::Positional));
        for arg in args {
            lowered.push(match arg {
                ast::CallArg::Pos(value) => Arg::Positional(self.expr(value)?),
                ast::CallArg::Kwarg(name, value) => Arg::Named((*name).into(), self.expr(value)?),
                ast::CallArg::PosSplat(value) => Arg::Spread(self.expr(value)?),
                ast::CallArg::KwargSplat(value) => Arg::SpreadNamed(self.expr(value)?),
            });
        }
        Ok(lowered)
    }

    fn expr(&mut self, expr: &ast::Expr) -> Result<Expr> {
        let _level = budget::descend()?;
        let kind = match expr {
            ast::Expr::Var(it) => {
                self.saw_varargs |= it.id == "varargs";
                self.saw_kwargs |= it.id == "kwargs";
                Kind::Name(it.id.into())
            }
            ast::Expr::Const(it) => Kind::Constant(constant(&it.value)?),
            ast::Expr::GetAttr(it) => Kind::Attribute(self.expr(&it.expr)?, it.name.into()),
            ast::Expr::GetItem(it) => Kind::Index(self.expr(&it.expr)?, self.expr(&it.subscript_expr)?),
            ast::Expr::Slice(it) => Kind::Slice(
                self.expr(&it.expr)?,
                [self.optional(&it.start)?, self.optional(&it.stop)?, self.optional(&it.step)?],
            ),
            ast::Expr::UnaryOp(it) => match it.op {
                ast::UnaryOpKind::Not => Kind::Not(self.expr(&it.expr)?),
                ast::UnaryOpKind::Neg => Kind::Negate(self.expr(&it.expr)?),
            },
            ast::Expr::BinOp(it) => Kind::Binary(symbol(it.op), self.expr(&it.left)?, self.expr(&it.right)?),
            ast::Expr::Compare(it) => {
                let first = self.expr(&it.expr)?;
                let links = it.ops.iter().map(|link| Ok((comparison(link.op), self.expr(&link.expr)?)));
                Kind::Chain(first, links.collect::<Result<_>>()?)
            }
            ast::Expr::IfExpr(it) => {
                Kind::Choice(self.expr(&it.test_expr)?, self.expr(&it.true_expr)?, self.optional(&it.false_expr)?)
            }
            ast::Expr::Filter(it) => {
                let subject = self.optional(&it.expr)?.or_else(|| self.captured.take());
                Kind::Filter(it.name.into(), self.args(subject, &it.args)?)
            }
            ast::Expr::Test(it) => {
                let subject = self.expr(&it.expr)?;
                Kind::Test(it.name.into(), self.args(Some(subject), &it.args)?)
            }
            ast::Expr::Call(it) => Kind::Call(self.expr(&it.expr)?, self.args(None, &it.args)?),
            ast::Expr::List(it) => Kind::List(self.list(&it.items)?),
            ast::Expr::Tuple(it) => Kind::Tuple(self.list(&it.items)?),
            ast::Expr::Map(it) => Kind::Dict(self.list(&it.keys)?, self.list(&it.values)?),
        };
        let mut lowered = self.node(kind, expr.span());
        // minijinja's span of `a.b(c)` starts at the last link; an error should underline the whole chain.
        if let Kind::Call(first, _) | Kind::Attribute(first, _) | Kind::Index(first, _) = &*lowered.kind {
            lowered.span.start = lowered.span.start.min(first.span.start);
        }
        Ok(lowered)
    }
}

fn constant(value: &minijinja::Value) -> Result<Value> {
    Ok(match value.kind() {
        minijinja::value::ValueKind::Bool => Value::Bool(value.is_true()),
        minijinja::value::ValueKind::Number if value.is_integer() => {
            Value::Int(value.as_i64().ok_or_else(crate::overflow)?)
        }
        minijinja::value::ValueKind::Number => Value::Float(f64::try_from(value.clone()).unwrap_or_default()),
        _ => value.as_str().into(),
    })
}

fn symbol(operator: ast::BinOpKind) -> &'static str {
    use ast::BinOpKind::*;
    match operator {
        Eq => "==",
        Ne => "!=",
        Lt => "<",
        Lte => "<=",
        Gt => ">",
        Gte => ">=",
        ScAnd => "and",
        ScOr => "or",
        Add => "+",
        Sub => "-",
        Mul => "*",
        Div => "/",
        FloorDiv => "//",
        Rem => "%",
        Pow => "**",
        Concat => "~",
        In => "in",
    }
}

fn comparison(operator: ast::CompareOpKind) -> &'static str {
    use ast::CompareOpKind::*;
    match operator {
        Eq => "==",
        Ne => "!=",
        Lt => "<",
        Lte => "<=",
        Gt => ">",
        Gte => ">=",
        In => "in",
        NotIn => "not in",
    }
}
