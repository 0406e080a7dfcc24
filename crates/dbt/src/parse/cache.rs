//! Keeps what has been parsed, since the page replays a scenario on every move of a control.

use super::load;
use crate::project::Project;
use crate::{Files, Vars};
use lookback_jinja::{Macro, Source, Template, only_macros};
use lookback_sql::{Database, Dialect, Result};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

const KEPT_PROJECTS: usize = 16;
/// How many versions of one file are kept.
const KEPT_VERSIONS: usize = 8;

#[derive(Default)]
pub struct Cache {
    files: RefCell<Vec<Rc<File>>>,
    projects: RefCell<Vec<Parsed>>,
}

struct Parsed {
    project: Rc<Project>,
    files: Files,
    dialect: Dialect,
    /// The time at which it was parsed, if that mattered.
    clock: Option<i64>,
}

/// One version of a file, parsed when first needed.
pub struct File {
    bytes: Rc<[u8]>,
    pub source: Rc<Source>,
    template: OnceCell<Result<Rc<Template>>>,
    macros: OnceCell<Result<Vec<Rc<Macro>>>>,
    yaml: OnceCell<Result<lookback_yaml::Node>>,
}

impl File {
    pub fn template(&self) -> Result<Rc<Template>> {
        self.template.get_or_init(|| Template::parse(self.source.text.trim(), Some(&self.source)).map(Rc::new)).clone()
    }

    pub fn macros(&self) -> Result<Vec<Rc<Macro>>> {
        let parse = || Ok(Template::parse(&only_macros(&self.source.text), Some(&self.source))?.macros());
        self.macros.get_or_init(parse).clone()
    }

    pub fn yaml(&self) -> Result<lookback_yaml::Node> {
        self.yaml.get_or_init(|| lookback_yaml::parse(&self.source.path, &self.source.text)).clone()
    }
}

impl Cache {
    pub fn project(&self, files: &Files, vars: &Vars, database: &Database) -> Result<Rc<Project>> {
        let (dialect, now) = (database.dialect(), database.clock());
        let still_holds = |parsed: &&Parsed| {
            let same_world = parsed.dialect == dialect && parsed.clock.is_none_or(|clock| clock == now);
            same_world && parsed.files.same_project(files) && parsed.project.given_vars == *vars
        };
        if let Some(parsed) = self.projects.borrow().iter().find(still_holds) {
            return Ok(parsed.project.clone());
        }
        let project = Rc::new(load::project(self, files, vars, database)?);
        let clock = project.reads_clock.get().then_some(now);
        let mut projects = self.projects.borrow_mut();
        projects.insert(0, Parsed { project: project.clone(), files: files.clone(), dialect, clock });
        projects.truncate(KEPT_PROJECTS);
        Ok(project)
    }

    pub(super) fn file(&self, files: &Files, path: &str) -> Option<Rc<File>> {
        let (bytes, mut known) = (files.get(path)?, self.files.borrow_mut());
        let versions: Vec<_> = (0..known.len()).filter(|at| known[*at].source.path == path).collect();
        if let Some(at) = versions.iter().find(|at| known[**at].bytes == *bytes) {
            return Some(known[*at].clone());
        }
        if versions.len() == KEPT_VERSIONS {
            known.remove(versions[0]);
        }
        let source = Rc::new(Source { path: path.to_owned(), text: files.text(path)? });
        known.push(Rc::new(File {
            bytes: bytes.clone(),
            source,
            template: OnceCell::new(),
            macros: OnceCell::new(),
            yaml: OnceCell::new(),
        }));
        known.last().cloned()
    }
}
