//! Python's values: how they print, compare and count as true.

use crate::data::containers::{Dict, Items};
use crate::{Datetime, Macro, budget, fault};
use lookback_sql::{Error, ErrorKind, Missing, Result, Value as Cell};
use std::fmt::{self, Write};
use std::rc::Rc;

#[derive(Clone, Default)]
pub enum Value {
    /// What a missing name gives: it prints as nothing, and fails with `hint` when used.
    Undefined {
        why: Rc<Undefined>,
        forgiving: bool,
    },
    #[default]
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// Units and scale, as a query returns them.
    Decimal(i64, u8),
    Str(Rc<str>),
    Datetime(Datetime),
    List(Items),
    Tuple(Items),
    Dict(Dict),
    Object(Rc<Object>),
    Macro(Rc<Macro>),
    /// A function or a module outside Jinja, by its dotted path.
    Native(Rc<str>),
}

/// Anything with attributes: a relation, a query's result, a namespace.
#[derive(Default)]
pub struct Object {
    pub class: &'static str,
    /// How it prints.
    pub text: String,
    pub fields: Dict,
    /// The list that it stands for when it is counted, indexed or looped over.
    pub items: Option<Items>,
}

impl Value {
    pub fn list(values: Vec<Value>) -> Self {
        Self::List(Items::new(values))
    }

    pub fn tuple(values: Vec<Value>) -> Self {
        Self::Tuple(Items::new(values))
    }

    pub fn dict(entries: &[(&str, Value)]) -> Self {
        Self::Dict(Dict::of(entries))
    }

    pub fn object(class: &'static str, text: String, fields: &[(&str, Value)]) -> Self {
        Self::Object(Rc::new(Object { class, text, fields: Dict::of(fields), items: None }))
    }

    /// An object that also acts as the list `items`.
    pub fn sequence(class: &'static str, fields: Dict, items: Vec<Value>) -> Self {
        Self::Object(Rc::new(Object { class, text: format!("<{class}>"), fields, items: Some(Items::new(items)) }))
    }

    pub fn undefined(hint: &str) -> Self {
        Self::Undefined { why: Rc::new(Undefined::Other(hint.into())), forgiving: false }
    }

    /// A copy that shares no list or dictionary, with `leaf` applied to every other value in it.
    pub fn map_leaves(&self, leaf: &mut dyn FnMut(&Self) -> Result<Self>) -> Result<Self> {
        let _level = budget::descend()?;
        let (items, step) = match self {
            Self::List(items) => (items, 1),
            Self::Dict(dict) => (&dict.0, 2),
            _ => return leaf(self),
        };
        let mut slots = items.to_vec();
        for slot in slots.iter_mut().skip(step - 1).step_by(step) {
            *slot = slot.map_leaves(leaf)?;
        }
        Ok(if step == 1 { Self::list(slots) } else { Self::Dict(Dict(Items::new(slots))) })
    }

    /// A copy that a template may change without touching the cached project.
    pub fn detached(&self) -> Self {
        self.map_leaves(&mut |leaf| Ok(leaf.clone())).unwrap_or_default()
    }

    pub fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    pub fn is_undefined(&self) -> bool {
        matches!(self, Self::Undefined { .. })
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::Undefined { .. } | Self::None => false,
            Self::Str(text) => !text.is_empty(),
            Self::Datetime(moment) => *moment != Datetime::Delta(0),
            Self::Dict(dict) => !dict.is_empty(),
            _ => self.as_f64() != Some(0.0) && self.as_items().is_none_or(|items| items.len() > 0),
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self { Some(text) } else { None }
    }

    pub fn as_dict(&self) -> Option<&Dict> {
        if let Self::Dict(dict) = self { Some(dict) } else { None }
    }

    pub fn as_items(&self) -> Option<&Items> {
        match self {
            Self::List(items) | Self::Tuple(items) => Some(items),
            Self::Object(object) => object.items.as_ref(),
            _ => None,
        }
    }

    /// The units and scale of an exact number.
    pub fn as_exact(&self) -> Option<(i64, u8)> {
        match *self {
            Self::Bool(flag) => Some((flag.into(), 0)),
            Self::Int(n) => Some((n, 0)),
            Self::Decimal(units, scale) => Some((units, scale)),
            _ => None,
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Float(x) => Some(x),
            _ => self.as_exact().map(|(units, scale)| units as f64 / 10f64.powi(scale.into())),
        }
    }

    /// The value of what must be an integer.
    pub fn int(&self) -> Result<i64> {
        match self.as_exact() {
            Some((n, 0)) => Ok(n),
            _ => Err(self.mismatch("an integer")),
        }
    }

    /// What a `for` loop would go through.
    pub fn iterate(&self) -> Result<Vec<Value>> {
        budget::spend(1)?;
        match self {
            Self::Undefined { .. } => Ok(Vec::new()),
            Self::Dict(dict) => Ok(dict.keys()),
            Self::Str(text) => {
                budget::spend_items(text.len())?;
                Ok(text.chars().map(|c| c.to_string().into()).collect())
            }
            _ => self.as_items().map(Items::to_vec).ok_or_else(|| self.mismatch("a list")),
        }
    }

    /// The items of a list, nothing for `none`, and otherwise this value alone.
    pub fn one_or_many(&self) -> Vec<Value> {
        match self.as_items() {
            Some(items) => items.to_vec(),
            None if self.is_none() => Vec::new(),
            None => vec![self.clone()],
        }
    }

    /// Python's name for the type.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Undefined { .. } => "Undefined",
            Self::None => "NoneType",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Float(_) => "float",
            Self::Decimal(..) => "Decimal",
            Self::Str(_) => "str",
            Self::Datetime(moment) => moment.type_name(),
            Self::List(_) => "list",
            Self::Tuple(_) => "tuple",
            Self::Dict(_) => "dict",
            Self::Object(object) => object.class,
            Self::Macro(_) | Self::Native(_) => "function",
        }
    }

    /// The error for finding this value where `wanted` should be.
    pub fn mismatch(&self, wanted: &str) -> Error {
        match self {
            Self::Undefined { why, .. } => why.error(),
            Self::Native(path) if path.contains('.') => ErrorKind::Unsupported.error(format!("`{path}` as a value")),
            _ => fault(format!("expected {wanted}, found a value of type '{}'", self.type_name())),
        }
    }

    /// What Python's `repr` gives.
    pub fn repr(&self) -> String {
        let Self::Str(text) = self else { return self.to_string() };
        let quote = if text.contains('\'') && !text.contains('"') { "\"" } else { "'" };
        let escaped = text.replace('\\', "\\\\").replace('\n', "\\n").replace('\t', "\\t").replace('\r', "\\r");
        format!("{quote}{}{quote}", escaped.replace(quote, &format!("\\{quote}")))
    }
}

/// What Python's `str` gives.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, items, close) = match self {
            Self::Undefined { .. } => return Ok(()),
            Self::None => return f.write_str("None"),
            Self::Bool(flag) => return f.write_str(if *flag { "True" } else { "False" }),
            Self::Int(n) => return write!(f, "{n}"),
            Self::Float(x) => return Cell::Double(*x).fmt(f),
            Self::Decimal(units, scale) => return Cell::Decimal((*units).into(), *scale).fmt(f),
            Self::Str(text) => return f.write_str(text),
            Self::Datetime(moment) => return moment.fmt(f),
            Self::Object(object) => return f.write_str(&object.text),
            Self::Macro(callable) => return write!(f, "<macro {}>", callable.name()),
            Self::Native(path) => return write!(f, "<{path}>"),
            Self::List(items) => ('[', items, "]"),
            Self::Tuple(items) => ('(', items, if items.len() == 1 { ",)" } else { ")" }),
            Self::Dict(dict) => ('{', &dict.0, "}"),
        };
        let Ok(_level) = budget::descend() else { return Ok(()) };
        f.write_char(open)?;
        for (at, item) in items.to_vec().iter().enumerate() {
            let text = item.repr();
            if budget::spend_bytes(text.len()).is_err() {
                break;
            }
            let separator = if open == '{' && at % 2 == 1 { ": " } else { ", " };
            write!(f, "{}{text}", if at == 0 { "" } else { separator })?;
        }
        f.write_str(close)
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, Self::None) | (Self::Undefined { .. }, Self::Undefined { .. }) => true,
            (Self::Str(a), Self::Str(b)) | (Self::Native(a), Self::Native(b)) => {
                a.len() == b.len() && budget::spend(a.len() / 256).is_ok() && a == b
            }
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Datetime(a), Self::Datetime(b)) => a == b,
            (Self::Macro(a), Self::Macro(b)) => Rc::ptr_eq(a, b),
            (Self::Object(a), Self::Object(b)) => Rc::ptr_eq(a, b) || (a.class == "Relation" && a.text == b.text),
            (Self::List(a), Self::List(b)) | (Self::Tuple(a), Self::Tuple(b)) => {
                budget::descend().is_ok_and(|_level| a.to_vec() == b.to_vec())
            }
            (Self::Dict(a), Self::Dict(b)) => budget::descend().is_ok_and(|_level| {
                a.len() == b.len() && a.entries().iter().all(|(key, value)| b.find(key).as_ref() == Some(value))
            }),
            _ => self.as_f64().is_some_and(|x| other.as_f64() == Some(x)),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        let _ = budget::spend_bytes(text.len());
        Self::Str(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<usize> for Value {
    fn from(n: usize) -> Self {
        Self::Int(n as i64)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}

/// Why a value is undefined.
pub enum Undefined {
    /// There is no such global.
    Name(String),
    /// `None` was asked for this member, which is given as Python quotes it.
    MemberOfNone(String),
    /// Anything else, in Jinja's words.
    Other(String),
}

impl Undefined {
    /// What using the value raises.
    pub fn error(&self) -> Error {
        match self {
            Self::Name(name) => fault(format!("'{name}' is undefined")).for_want_of(Missing::Macro(name.clone())),
            Self::MemberOfNone(key) => fault(format!("'None' has no attribute {key}")),
            Self::Other(message) => fault(message),
        }
    }
}
