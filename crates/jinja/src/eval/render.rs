//! Runs a template's statements, and remembers which part of the template wrote each part of the text.

use crate::data::scope::Scope;
use crate::data::syntax::{Expr, Kind, Loop, Stmt};
use crate::data::template::Origin;
use crate::eval::Evaluator;
use crate::{Host, Template, Value, budget, fault};
use lookback_sql::{Error, Result};
use std::ops::Range;
use std::rc::Rc;

/// The text that a template wrote.
#[derive(Default)]
pub struct Rendered {
    pub text: String,
    pub(crate) pieces: Vec<Piece>,
    last_value: Value,
}

#[derive(Clone)]
pub(crate) struct Piece {
    /// Where it starts in the text.
    pub at: usize,
    pub origin: Origin,
    pub span: Range<usize>,
    /// Whether it was copied from the template rather than computed.
    pub copied: bool,
    /// How a macro wrote it, if it is all that the macro wrote.
    pub call: Option<Rc<Rendered>>,
}

impl Rendered {
    /// Adds text that no template wrote.
    pub fn push_str(&mut self, text: &str) {
        self.pieces.push(Piece {
            at: self.text.len(),
            origin: Origin::default(),
            span: 0..0,
            copied: false,
            call: None,
        });
        self.text.push_str(text);
    }

    /// Adds the bytes `part` of another rendering.
    pub fn push_part(&mut self, other: &Self, part: Range<usize>) {
        let first = other.pieces.partition_point(|piece| piece.at <= part.start).saturating_sub(1);
        for piece in other.pieces[first..].iter().take_while(|piece| piece.at < part.end) {
            let mut piece = piece.clone();
            if piece.copied {
                piece.span.start += part.start.saturating_sub(piece.at);
            }
            if piece.at < part.start {
                piece.call = None;
            }
            piece.at = self.text.len() + piece.at.saturating_sub(part.start);
            self.pieces.push(piece);
        }
        self.text.push_str(&other.text[part]);
    }

    /// Adds text in brackets, in place of the bytes `part` of another rendering. The brackets stand for its two ends.
    pub fn push_instead(&mut self, other: &Self, part: Range<usize>, inside: &str) {
        self.push_part(other, part.start..part.start + 1);
        self.text.replace_range(self.text.len() - 1.., "(");
        self.push_str(inside);
        self.push_part(other, part.end - 1..part.end);
        self.text.replace_range(self.text.len() - 1.., ")");
    }

    /// Points an error about this text at the part of the user's file that wrote it.
    pub fn locate(&self, error: Error) -> Error {
        let Some(span) = error.span() else { return error };
        let error = error.without_span();
        let Some(piece) = self.pieces.iter().rfind(|piece| piece.at <= span.start) else { return error };
        let start = if piece.copied {
            Some(span.start - piece.at)
        } else {
            // A name that was handed to a macro can still be found among its arguments.
            piece.origin.text(&piece.span).zip(self.text.get(span.clone())).and_then(|(call, word)| call.find(word))
        };
        let exact = start.map(|skip| piece.span.start + skip).map(|at| at..(at + span.len()).min(piece.span.end));
        piece.origin.blame(error, &exact.unwrap_or(piece.span.clone()))
    }

    fn write(&mut self, text: &str, origin: &Origin, span: &Range<usize>, copied: bool) -> Result<()> {
        budget::spend_bytes(text.len() + size_of::<Piece>())?;
        if !text.is_empty() {
            self.pieces.push(Piece {
                at: self.text.len(),
                origin: origin.clone(),
                span: span.clone(),
                copied,
                call: None,
            });
            self.text.push_str(text);
        }
        Ok(())
    }
}

pub fn render(template: &Template, host: &mut dyn Host) -> Result<Rendered> {
    run(template, host, false)
}

/// Renders a string of a YAML file: when it is one expression alone, the result keeps its type.
pub fn render_native(template: &Template, host: &mut dyn Host) -> Result<Value> {
    let rendered = run(template, host, true)?;
    Ok(match rendered.pieces.as_slice() {
        [Piece { copied: false, .. }] => rendered.last_value,
        _ => rendered.text.into(),
    })
}

fn run(template: &Template, host: &mut dyn Host, native: bool) -> Result<Rendered> {
    budget::refill();
    let mut evaluator =
        Evaluator { host, origin: template.origin.clone(), native, in_macro: false, returned: None, last_call: None };
    let mut out = Rendered::default();
    let result = evaluator.block(&template.body, &Scope::inside(None), &mut out).and_then(|_| budget::spend(0));
    budget::refill();
    result.map(|()| out).map_err(|error| template.origin.blame(error, &(0..0)))
}

/// How a block ended.
#[derive(PartialEq)]
pub enum Flow {
    Finished,
    Break,
    Continue,
}

impl Evaluator<'_> {
    pub fn block(&mut self, statements: &[Stmt], scope: &Rc<Scope>, out: &mut Rendered) -> Result<Flow> {
        let _level = budget::descend()?;
        for statement in statements {
            let mut flow = Flow::Finished;
            match statement {
                Stmt::Text(text, span) => out.write(text, &self.origin, span, true)?,
                Stmt::Emit(expr) => {
                    let value = self.eval(expr, scope)?;
                    let text = value.to_string();
                    out.write(&text, &self.origin, &expr.span, false).map_err(|e| self.origin.blame(e, &expr.span))?;
                    if !text.is_empty()
                        && let Some(piece) = out.pieces.last_mut()
                    {
                        piece.call = self.last_call.take().filter(|call| call.text == text).map(Rc::new);
                        out.last_value = value;
                    }
                }
                Stmt::If(condition, then, otherwise) => {
                    let branch = if self.eval(condition, scope)?.is_true() { then } else { otherwise };
                    flow = self.block(branch, scope, out)?;
                }
                Stmt::For(it) => self.repeat(it, scope, out).map_err(|e| self.origin.blame(e, &it.items.span))?,
                Stmt::Set(target, value) => {
                    let value = self.eval(value, scope)?;
                    self.assign(target, value, scope).map_err(|error| self.origin.blame(error, &target.span))?;
                }
                Stmt::With(body) => flow = self.block(body, &Scope::inside(Some(scope.clone())), out)?,
                // dbt renames each macro as it parses, so only those that it collects from macros/ can be called.
                Stmt::Macro(_) => {}
                Stmt::Break => flow = Flow::Break,
                Stmt::Continue => flow = Flow::Continue,
            }
            if flow != Flow::Finished {
                return Ok(flow);
            }
        }
        Ok(Flow::Finished)
    }

    fn repeat(&mut self, it: &Loop, scope: &Rc<Scope>, out: &mut Rendered) -> Result<()> {
        let mut items = Vec::new();
        for item in self.eval(&it.items, scope)?.iterate()? {
            if let Some(condition) = &it.condition {
                let inner = Scope::inside(Some(scope.clone()));
                self.assign(&it.target, item.clone(), &inner)?;
                if !self.eval(condition, &inner)?.is_true() {
                    continue;
                }
            }
            items.push(item);
        }
        if items.is_empty() {
            self.block(&it.otherwise, &Scope::inside(Some(scope.clone())), out)?;
        }
        for (at, item) in items.iter().enumerate() {
            let neighbour =
                |at: usize| items.get(at).cloned().unwrap_or_else(|| Value::undefined("there is no such item"));
            let fields = [
                ("last", (at + 1 == items.len()).into()),
                ("first", (at == 0).into()),
                ("index", (at + 1).into()),
                ("index0", at.into()),
                ("revindex", (items.len() - at).into()),
                ("revindex0", (items.len() - at - 1).into()),
                ("length", items.len().into()),
                ("previtem", neighbour(at.wrapping_sub(1))),
                ("nextitem", neighbour(at + 1)),
            ];
            let inner = Scope::inside(Some(scope.clone()));
            inner.names.set("loop", Value::object("loop", String::new(), &fields));
            self.assign(&it.target, item.clone(), &inner)?;
            if self.block(&it.body, &inner, out)? == Flow::Break {
                break;
            }
        }
        Ok(())
    }

    fn assign(&mut self, target: &Expr, value: Value, scope: &Rc<Scope>) -> Result<()> {
        match &*target.kind {
            Kind::Name(name) => scope.names.insert(Value::Str(name.clone()), value),
            Kind::Attribute(owner, name) => match self.eval(owner, scope)? {
                Value::Object(object) if object.class == "namespace" => object.fields.set(name, value),
                other => return Err(other.mismatch("a namespace").help("make one with `{% set ns = namespace() %}`")),
            },
            Kind::List(targets) | Kind::Tuple(targets) => {
                let values = value.iterate()?;
                if values.len() != targets.len() {
                    return Err(fault(format!("expected {} values to unpack, found {}", targets.len(), values.len())));
                }
                for (target, value) in targets.iter().zip(values) {
                    self.assign(target, value, scope)?;
                }
            }
            _ => return Err(fault("this cannot be assigned to")),
        }
        Ok(())
    }
}
