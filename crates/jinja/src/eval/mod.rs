//! Evaluates expressions and calls.

pub mod places;
pub mod render;

use crate::data::scope::Scope;
use crate::data::syntax::{Arg, Definition, Expr, Kind};
use crate::data::template::Origin;
use crate::library::{self, collections, datetime, filters, operators, patterns, predicates, strings};
use crate::{Args, Dict, Host, Macro, Rendered, Undefined, Value, among, budget, fault};
use lookback_sql::{Error, Result, bail};
use std::rc::Rc;

/// Python's strings, dictionaries and dates have these.
const UNSUPPORTED_METHODS: &str = "swapcase expandtabs encode translate format_map istitle isidentifier isascii \
                                   popitem symmetric_difference discard timetuple ctime utcoffset tzname";

pub struct Evaluator<'a> {
    pub host: &'a mut dyn Host,
    pub origin: Origin,
    /// Whether `as_bool` and its kin convert, as they do in YAML files.
    pub native: bool,
    pub in_macro: bool,
    /// The value of a `return(...)` on its way out, as an error, to the macro that it ends.
    pub returned: Option<Value>,
    /// What the macro that ended last wrote.
    pub last_call: Option<Rendered>,
}

impl Evaluator<'_> {
    pub fn eval(&mut self, expr: &Expr, scope: &Rc<Scope>) -> Result<Value> {
        // Whatever is done with a long text next will take time in proportion, so that is paid for here.
        let pay = |value: Value| budget::spend(value.as_str().map_or(0, str::len) / 64).map(|()| value);
        match budget::descend().and_then(|_level| self.compute(&expr.kind, scope)).and_then(pay) {
            Err(error) if self.returned.is_none() || !self.in_macro => Err(self.origin.blame(error, &expr.span)),
            result => result,
        }
    }

    fn compute(&mut self, kind: &Kind, scope: &Rc<Scope>) -> Result<Value> {
        Ok(match kind {
            Kind::Constant(value) => value.clone(),
            Kind::Name(name) => scope.get(name).map_or_else(|| self.global(name), Ok)?,
            Kind::Attribute(owner, name) => {
                let owner = self.eval(owner, scope)?;
                self.member(&owner, &Value::Str(name.clone()))?
            }
            Kind::Index(owner, key) => {
                let (owner, key) = (self.eval(owner, scope)?, self.eval(key, scope)?);
                self.member(&owner, &key)?
            }
            Kind::Slice(owner, bounds) => self.slice(owner, bounds, scope)?,
            Kind::Not(operand) => (!self.eval(operand, scope)?.is_true()).into(),
            Kind::Negate(operand) => operators::negate(&self.eval(operand, scope)?)?,
            Kind::Binary(operator, left, right) => match (*operator, self.eval(left, scope)?) {
                ("and", left) if !left.is_true() => left,
                ("or", left) if left.is_true() => left,
                ("and" | "or", _) => self.eval(right, scope)?,
                (_, left) => operators::binary(operator, &left, &self.eval(right, scope)?)?,
            },
            Kind::Chain(first, links) => self.chain(first, links, scope)?.into(),
            Kind::Choice(condition, then, otherwise) => match otherwise {
                _ if self.eval(condition, scope)?.is_true() => self.eval(then, scope)?,
                Some(otherwise) => self.eval(otherwise, scope)?,
                None => Value::undefined("this inline `if` has no `else`"),
            },
            Kind::Filter(name, args) => filters::apply(name, &self.args(args, scope)?, self.native)?,
            Kind::Test(name, args) => predicates::holds(name, &self.args(args, scope)?)?.into(),
            Kind::Call(callee, args) => self.call_expr(callee, args, scope)?,
            Kind::List(items) => Value::list(self.all(items, scope)?),
            Kind::Tuple(items) => Value::tuple(self.all(items, scope)?),
            Kind::Dict(keys, values) => {
                let dict = Dict::default();
                for (key, value) in keys.iter().zip(values) {
                    dict.insert(self.eval(key, scope)?, self.eval(value, scope)?);
                }
                Value::Dict(dict)
            }
            Kind::Capture(body) => {
                let mut out = Rendered::default();
                self.block(body, &Scope::inside(Some(scope.clone())), &mut out)?;
                out.text.into()
            }
            Kind::Caller(definition) => self.closure(definition, scope),
        })
    }

    fn all(&mut self, exprs: &[Expr], scope: &Rc<Scope>) -> Result<Vec<Value>> {
        exprs.iter().map(|expr| self.eval(expr, scope)).collect()
    }

    fn chain(&mut self, first: &Expr, links: &[(&str, Expr)], scope: &Rc<Scope>) -> Result<bool> {
        let mut left = self.eval(first, scope)?;
        for (operator, right) in links {
            let right = self.eval(right, scope)?;
            if !operators::binary(operator, &left, &right)?.is_true() {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    fn slice(&mut self, owner: &Expr, bounds: &[Option<Expr>; 3], scope: &Rc<Scope>) -> Result<Value> {
        let (owner, mut numbers) = (self.eval(owner, scope)?, [None; 3]);
        for (number, bound) in numbers.iter_mut().zip(bounds) {
            let value = bound.as_ref().map(|bound| self.eval(bound, scope)).transpose()?;
            *number = value.filter(|value| !value.is_none()).map(|value| value.int()).transpose()?;
        }
        collections::slice(&owner, numbers)
    }

    fn closure(&self, definition: &Rc<Definition>, scope: &Rc<Scope>) -> Value {
        let (definition, origin) = (definition.clone(), self.origin.clone());
        Value::Macro(Rc::new(Macro { definition, origin, scope: Rc::downgrade(scope) }))
    }

    fn missing(&self, why: Undefined) -> Value {
        Value::Undefined { why: Rc::new(why), forgiving: !self.in_macro && self.host.forgives_undefined() }
    }

    fn global(&mut self, path: &str) -> Result<Value> {
        let found = self.host.lookup(path)?.or_else(|| library::lookup(path));
        Ok(found.unwrap_or_else(|| self.missing(Undefined::Name(path.to_owned()))))
    }

    /// `owner.key` and `owner[key]`, which Jinja treats alike.
    fn member(&mut self, owner: &Value, key: &Value) -> Result<Value> {
        match owner {
            Value::Undefined { forgiving: true, .. } => Ok(owner.clone()),
            Value::Undefined { why, .. } => Err(self.undefined_error(why)),
            Value::Native(path) => self.global(&format!("{path}.{key}")),
            _ => Ok(collections::member(owner, key).unwrap_or_else(|| {
                self.missing(match owner {
                    Value::None => Undefined::MemberOfNone(key.repr()),
                    _ => Undefined::Other(format!("'{} object' has no attribute {}", owner.type_name(), key.repr())),
                })
            })),
        }
    }

    fn undefined_error(&self, why: &Undefined) -> Error {
        match why {
            Undefined::Name(name) => why
                .error()
                .help("define the macro in a file under macros/")
                .suggest(name, self.host.names().iter().map(String::as_str)),
            Undefined::MemberOfNone(key) if key == "'table'" => {
                why.error().help("queries do not run while dbt parses: put this inside `{% if execute %}`")
            }
            _ => why.error(),
        }
    }

    fn args(&mut self, args: &[Arg], scope: &Rc<Scope>) -> Result<Args> {
        let mut given = Args { in_macro: self.in_macro, ..Args::default() };
        for arg in args {
            match arg {
                Arg::Positional(value) => given.positional.push(self.eval(value, scope)?),
                Arg::Named(name, value) => given.named.set(name, self.eval(value, scope)?),
                Arg::Spread(values) => given.positional.extend(self.eval(values, scope)?.iterate()?),
                Arg::SpreadNamed(values) => given.named.update(&collections::to_dict(&self.eval(values, scope)?)?),
            }
        }
        Ok(given)
    }

    fn call_expr(&mut self, callee: &Expr, args: &[Arg], scope: &Rc<Scope>) -> Result<Value> {
        let Kind::Attribute(owner, name) = &*callee.kind else {
            let (callee, args) = (self.eval(callee, scope)?, self.args(args, scope)?);
            return self.call(&callee, &args);
        };
        let (owner, args) = (self.eval(owner, scope)?, self.args(args, scope)?);
        let result = match &owner {
            Value::Str(text) => strings::method(text, name, &args)?,
            Value::Datetime(moment) => datetime::method(*moment, name, &args)?,
            Value::Object(object) if object.class.starts_with("re.") => patterns::method(object, name, &args)?,
            Value::Object(object) => self.host.method(object, name, &args)?,
            _ => None,
        };
        if let Some(result) = result {
            return Ok(result);
        }
        if let Some(result) = collections::method(&owner, name, &args)? {
            return Ok(result);
        }
        let callee = self.member(&owner, &Value::Str(name.clone()))?;
        let is_foreign = matches!(&owner, Value::Object(object) if object.class != "namespace");
        if callee.is_undefined() && (is_foreign || among(name, UNSUPPORTED_METHODS)) {
            bail!(Unsupported, "the method `{name}` of a {} in Jinja", owner.type_name());
        }
        self.call(&callee, &args)
    }

    fn call(&mut self, callee: &Value, args: &Args) -> Result<Value> {
        match callee {
            Value::Macro(callable) => self.call_macro(callable, args),
            Value::Native(path) if &**path == "return" => {
                self.returned = Some(args.need(0, "data")?);
                Err(fault("`return` can only be called inside a macro"))
            }
            Value::Native(path) => match library::call(path, args)? {
                Some(result) => Ok(result),
                None => self.host.call(path, args),
            },
            Value::Object(object) if object.class == "constant" => Ok(object.fields.get("value").unwrap_or_default()),
            Value::Undefined { forgiving: true, .. } => Ok(callee.clone()),
            Value::Undefined { why, .. } => Err(self.undefined_error(why)),
            _ => Err(callee.mismatch("a macro")),
        }
    }

    fn call_macro(&mut self, callable: &Macro, args: &Args) -> Result<Value> {
        let definition = &callable.definition;
        let scope = Scope::inside(callable.scope.upgrade());
        bind(definition, args, &scope.names)?;
        let origin = std::mem::replace(&mut self.origin, callable.origin.clone());
        let (in_macro, native) = (std::mem::replace(&mut self.in_macro, true), std::mem::take(&mut self.native));
        let result = self.run_macro(definition, &scope);
        (self.origin, self.in_macro, self.native) = (origin, in_macro, native);
        // A `return` inside a `call` block ends the macro around the block, not the block.
        match self.returned.take_if(|_| &*definition.name != "caller") {
            Some(value) => Ok(value),
            None => result,
        }
    }

    fn run_macro(&mut self, definition: &Definition, scope: &Rc<Scope>) -> Result<Value> {
        for (name, default) in &definition.parameters {
            if scope.names.get(name).is_none() {
                let value = default.as_ref().map(|default| self.eval(default, scope)).transpose()?;
                let absent = || Value::undefined(&format!("parameter '{name}' was not provided"));
                scope.names.set(name, value.unwrap_or_else(absent));
            }
        }
        let mut out = Rendered::default();
        self.block(&definition.body, scope, &mut out)?;
        Ok(self.last_call.insert(out).text.as_str().into())
    }
}

/// Gives each parameter its argument.
fn bind(definition: &Definition, args: &Args, names: &Dict) -> Result<()> {
    let (parameters, macro_name) = (&definition.parameters, &definition.name);
    let (extra, kwargs) = (args.after(parameters.len()).positional, Dict::default());
    if !extra.is_empty() && !definition.takes_varargs {
        return Err(fault(format!("macro '{macro_name}' takes not more than {} argument(s)", parameters.len())));
    }
    for ((name, _), value) in parameters.iter().zip(&args.positional) {
        names.set(name, value.clone());
    }
    for (key, value) in args.named.entries() {
        let name = key.to_string();
        let open = names.get(&name).is_none() && parameters.iter().any(|(known, _)| **known == name);
        if open || name == "caller" {
            names.insert(key, value);
        } else if definition.takes_kwargs {
            kwargs.insert(key, value);
        } else {
            let error = fault(format!("macro '{macro_name}' takes no keyword argument '{name}'"));
            return Err(
                error.suggest(&name, parameters.iter().map(|(known, _)| &**known).filter(|known| *known != name))
            );
        }
    }
    if definition.takes_varargs && names.get("varargs").is_none() {
        names.set("varargs", Value::tuple(extra));
    }
    if definition.takes_kwargs && names.get("kwargs").is_none() {
        names.set("kwargs", Value::Dict(kwargs));
    }
    Ok(())
}
