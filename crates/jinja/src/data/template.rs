//! A parsed template, the macros in it, and the file that it came from.

use crate::data::scope::Scope;
use crate::data::syntax::{self, Definition, Stmt};
use lookback_sql::{Error, Place, Result};
use std::ops::Range;
use std::rc::{Rc, Weak};

/// A file of the project.
pub struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    /// The place of the first `word` after the position `from`, or else the file as a whole.
    pub fn place_of(&self, word: &str, from: usize) -> Place {
        match self.text[from..].find(word).map(|at| from + at) {
            Some(at) if !word.is_empty() => Place::new(&self.path, &self.text, at..at + word.len()),
            _ => Place::whole(&self.path),
        }
    }
}

/// Where a template's text stands.
#[derive(Clone, Default)]
pub struct Origin {
    /// `None` for Lookback's own macros, whose errors point at their caller.
    source: Option<Rc<Source>>,
    /// `None` when the text is not in the file letter for letter, as with a folded YAML string.
    offset: Option<usize>,
}

impl Origin {
    /// Points `error` at the bytes `span` of the template, unless it points somewhere already.
    pub fn blame(&self, error: Error, span: &Range<usize>) -> Error {
        match (&self.source, self.offset) {
            _ if error.place().is_some() => error,
            (Some(file), Some(at)) => error.placed(Place::new(&file.path, &file.text, at + span.start..at + span.end)),
            (Some(file), None) => error.placed(Place::whole(&file.path)),
            (None, _) => error,
        }
    }

    /// The file and its bytes for the bytes `span` of the template.
    pub(crate) fn place(&self, span: &Range<usize>) -> Option<(Rc<Source>, Range<usize>)> {
        self.text(span)?;
        Some((self.source.clone()?, self.offset? + span.start..self.offset? + span.end))
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self.offset == other.offset && self.source.as_ref().map(Rc::as_ptr) == other.source.as_ref().map(Rc::as_ptr)
    }

    /// The bytes `span` of the template.
    pub fn text(&self, span: &Range<usize>) -> Option<&str> {
        self.source.as_ref()?.text.get(self.offset? + span.start..self.offset? + span.end)
    }
}

pub struct Template {
    pub(crate) origin: Origin,
    pub(crate) body: Vec<Stmt>,
}

impl Template {
    /// Parses `text`, which is the whole of `source` or a part of it.
    pub fn parse(text: &str, source: Option<&Rc<Source>>) -> Result<Self> {
        let offset = source.and_then(|file| if file.text.len() == text.len() { Some(0) } else { file.text.find(text) });
        let origin = Origin { source: source.cloned(), offset };
        match syntax::parse(text) {
            Ok(body) => Ok(Self { origin, body }),
            Err(error) => {
                let span = error.span().unwrap_or_default();
                Err(origin.blame(error.without_span(), &span))
            }
        }
    }

    /// The macros defined at the top level. They see the host's globals and nothing else of the file.
    pub fn macros(&self) -> Vec<Rc<Macro>> {
        let define = |statement: &Stmt| match statement {
            Stmt::Macro(definition) => {
                Some(Rc::new(Macro { definition: definition.clone(), origin: self.origin.clone(), scope: Weak::new() }))
            }
            _ => None,
        };
        self.body.iter().filter_map(define).collect()
    }
}

/// A macro, or the body of a `call` block.
pub struct Macro {
    pub(crate) definition: Rc<Definition>,
    pub(crate) origin: Origin,
    /// The variables around its definition. They outlive every call, and a strong link would be a cycle.
    pub(crate) scope: Weak<Scope>,
}

impl Macro {
    pub fn name(&self) -> &str {
        &self.definition.name
    }
}
