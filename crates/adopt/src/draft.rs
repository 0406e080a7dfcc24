//! A model with all that it rests on, and what has been learnt of it so far.

use crate::index::{FileIndex, Macro, ModelFile, Reference, words};
use lookback_report::adopt::{Answers, Need, Note, NoteCode, Parent};
use lookback_sql::Dialect;

/// Parents further up than this stand as inputs.
const MAX_DEPTH: usize = 50;

pub struct Draft<'a> {
    pub index: &'a FileIndex,
    pub answers: &'a Answers,
    pub dialect: Dialect,
    pub model: &'a ModelFile,
    /// The models to build, each after its parents.
    pub built: Vec<&'a ModelFile>,
    /// What they read and nothing builds.
    pub references: Vec<Reference>,
    pub needs: Vec<Need>,
    pub notes: Vec<Note>,
    /// Words of the text, each with what is written in its place.
    pub renames: Vec<(String, String)>,
    /// Columns that an error has asked for, and that no select shows.
    pub columns: Vec<String>,
    /// Fields of structs, such as `device.category`.
    pub fields: Vec<String>,
}

impl<'a> Draft<'a> {
    pub fn new(index: &'a FileIndex, answers: &'a Answers, model: &'a ModelFile, dialect: Dialect) -> Self {
        let (built, references, needs, notes, renames, columns, fields) = Default::default();
        let mut draft =
            Self { index, answers, dialect, model, built, references, needs, notes, renames, columns, fields };
        draft.build(model, &mut Vec::new());
        draft
    }

    fn build(&mut self, model: &'a ModelFile, below: &mut Vec<&'a str>) {
        below.push(&model.name);
        Reference::all_in(&model.text).into_iter().for_each(|reference| self.reach(reference, below));
        below.pop();
        self.built.push(model);
    }

    fn reach(&mut self, reference: Reference, below: &mut Vec<&'a str>) {
        let model = if reference.source.is_none() { self.index.model(&reference.name) } else { None };
        match model.filter(|model| !self.answers.as_inputs.contains(&model.name) && below.len() < MAX_DEPTH) {
            // A cycle is left for the project to report.
            Some(model)
                if below.contains(&model.name.as_str()) || self.built.iter().any(|it| it.name == model.name) => {}
            Some(model) => self.build(model, below),
            None if self.references.contains(&reference) => {}
            None => self.references.push(reference),
        }
    }

    /// Takes in a `ref` or a `source` that only rendering reveals, and says whether it was new.
    pub fn add_reference(&mut self, reference: Reference) -> bool {
        let before = self.built.len() + self.references.len();
        self.reach(reference, &mut Vec::new());
        self.built.len() + self.references.len() > before
    }

    pub fn add_fields(&mut self, fields: &[String]) -> bool {
        fields.iter().filter(|field| add_new(&mut self.fields, (*field).clone())).count() > 0
    }

    pub fn macros(&self) -> Vec<&'a Macro> {
        let mut texts: Vec<_> = self.built.iter().map(|model| model.text.as_str()).collect();
        let settings = self.index.project.as_ref().and_then(|project| project.get("models")).map(words);
        texts.extend(settings.iter().flatten().map(String::as_str));
        self.index.macros_for(&texts)
    }

    pub fn all_text(&self) -> String {
        let texts =
            self.built.iter().map(|model| &model.text).chain(self.macros().into_iter().map(|known| &known.text));
        texts.map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    pub fn parents(&self) -> Vec<Parent> {
        let is_model = |it: &&Reference| it.source.is_none() && self.index.model(&it.name).is_some();
        let cut = self.references.iter().filter(is_model).map(|it| Parent { name: it.name.clone(), as_input: true });
        let built = self.built.iter().filter(|model| model.name != self.model.name);
        let mut all: Vec<_> = built.map(|it| Parent { name: it.name.clone(), as_input: false }).chain(cut).collect();
        all.sort_by(|a, b| a.name.cmp(&b.name));
        all
    }

    pub fn note(&mut self, code: NoteCode, subject: &str) {
        add_new(&mut self.notes, Note { code, subject: subject.to_owned() });
    }
}

/// Adds an item unless the list has it, and says whether it did.
pub fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) -> bool {
    let is_new = !list.contains(&item);
    if is_new {
        list.push(item);
    }
    is_new
}
