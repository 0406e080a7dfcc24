//! `scenario.yml` as something to change: its steps, and the files of rows that they bring.

use super::rewrite::rewrite;
use crate::{position, tidy_path};
use lookback_dbt::Files;
use lookback_player::script::FILE;
use lookback_player::{Scenario, replay as playthrough};
use lookback_report::Text;
use lookback_sql::{Result, time};
use lookback_yaml::Tree;
use std::ops::RangeInclusive;

pub struct Script {
    text: String,
    /// Its `steps` are those that were read.
    pub root: Tree,
    pub steps: Vec<Tree>,
    /// Where each step was when the file was read.
    origins: Vec<Option<usize>>,
}

/// A file of rows that reaches a table at some step.
#[derive(Clone)]
pub struct Feed {
    pub step: usize,
    pub path: String,
    pub table: String,
    /// Whether it replaces the table's rows.
    pub whole: bool,
    pub route: Route,
}

#[derive(Clone)]
pub enum Route {
    /// It is, or takes the place of, the seed at this path.
    Seed(String),
    /// The step's `load` for it.
    Load(Tree),
}

impl Script {
    pub fn read(files: &Files) -> Result<Self> {
        lookback_pictures::page(Scenario::from_files(files.clone())?)?;
        let text = files.text(FILE).unwrap_or_default();
        let root = Self::tree(&text)?;
        let steps = root.all("steps").to_vec();
        Ok(Self { text, root, origins: (0..steps.len()).map(Some).collect(), steps })
    }

    pub fn written(&self) -> String {
        let mut root = self.root.clone();
        root.set("steps", Tree::List(self.steps.clone()));
        rewrite(&self.text, &root, &self.origins)
    }

    pub fn is_changed(&self) -> bool {
        self.root.all("steps") != self.steps || Self::tree(&self.text).is_ok_and(|root| root != self.root)
    }

    fn tree(text: &str) -> Result<Tree> {
        Ok(Tree::of(&lookback_yaml::parse(FILE, text)?))
    }

    pub fn insert(&mut self, at: usize, step: Tree) {
        self.steps.insert(at, step);
        self.origins.insert(at, None);
    }

    pub fn focus(&self) -> Option<String> {
        Some(self.root.get("focus")?.get("model")?.text().to_owned())
    }

    pub fn is_hidden(&self, at: usize) -> bool {
        let is_true = |flag: &Tree| ["true", "yes", "on"].contains(&flag.text().to_ascii_lowercase().as_str());
        self.steps[at].get("hidden").is_some_and(is_true)
    }

    /// The position of a shown step among all.
    pub fn position(&self, shown: usize) -> Result<usize> {
        position((0..self.steps.len()).map(|at| self.is_hidden(at)), shown)
    }

    /// A shown step, and for the first the hidden ones that set the scene for it.
    pub fn span(&self, at: usize) -> RangeInclusive<usize> {
        if (0..at).all(|before| self.is_hidden(before)) { 0..=at } else { at..=at }
    }

    pub fn name(&self, at: usize) -> Text {
        match self.steps[at].get("name") {
            Some(Tree::Map(entries)) => entries.iter().map(|(code, it)| (code.clone(), it.text().to_owned())).collect(),
            name => name.iter().map(|name| ("en".to_owned(), name.text().to_owned())).collect(),
        }
    }

    pub fn clock(&self, at: usize) -> i64 {
        let set = self.steps[..=at].iter().rev().find_map(|step| time::parse_instant(step.get("at")?.text()));
        set.unwrap_or(playthrough::START)
    }

    /// The files of the scenario that a step loads, or puts in the place of others.
    pub fn files_read(&self, at: usize) -> Vec<String> {
        let step = &self.steps[at];
        let replacing = step.get("files").into_iter().flat_map(Tree::entries).map(|(_, source)| source);
        let loaded = step.all("load").iter().filter_map(|load| load.get("from"));
        replacing.chain(loaded).map(|path| tidy_path(path.text())).collect()
    }

    /// In the order in which they arrive. The project's own seeds come with the first step.
    pub fn feeds(&self, files: &Files) -> Vec<Feed> {
        let folders = seed_folders(files);
        let seed = |step: usize, target: &str, path: &str| {
            if !folders.iter().any(|it| target.starts_with(it)) {
                return None;
            }
            let name = target.strip_suffix(".csv")?;
            let (table, route) = (name.rsplit('/').next()?.to_owned(), Route::Seed(target.to_owned()));
            Some(Feed { step, path: path.to_owned(), table, whole: true, route })
        };
        let mut feeds: Vec<_> = files.paths().filter_map(|path| seed(0, path, path)).collect();
        for (at, step) in self.steps.iter().enumerate() {
            for (target, source) in step.get("files").into_iter().flat_map(Tree::entries) {
                let target = tidy_path(target);
                feeds.retain(|feed| at > 0 || feed.path != target);
                if !source.is_null() {
                    feeds.extend(seed(at, &target, &tidy_path(source.text())));
                }
            }
            for load in step.all("load") {
                let text = |key| load.get(key).map_or("", Tree::text);
                let (path, table) = (tidy_path(text("from")), text("table").to_owned());
                let whole = ["", "replace"].contains(&text("mode"));
                feeds.push(Feed { step: at, path, table, whole, route: Route::Load(load.clone()) });
            }
        }
        feeds
    }
}

impl Feed {
    /// For a whole table, the file that it replaces.
    pub fn previous<'a>(&self, feeds: &'a [Self]) -> Option<&'a Self> {
        feeds
            .iter()
            .rfind(|other| other.table == self.table && other.step < self.step)
            .filter(|it| self.whole && it.whole)
    }
}

fn seed_folders(files: &Files) -> Vec<String> {
    let project = files.text("dbt_project.yml").and_then(|text| lookback_yaml::parse("dbt_project.yml", &text).ok());
    let project = project.as_ref().map_or(Tree::Map(Vec::new()), Tree::of);
    let folder = |folder: &Tree| format!("{}/", tidy_path(folder.text()).trim_end_matches('/'));
    project
        .get("seed-paths")
        .map_or(vec!["seeds/".to_owned()], |_| project.all("seed-paths").iter().map(folder).collect())
}
