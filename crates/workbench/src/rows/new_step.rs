//! Steps that a reader adds: where they go, and what they bring and run.

use super::change::Change;
use super::grid::Grid;
use super::script::{Feed, Route};
use lookback_report::Text;
use lookback_sql::{ErrorKind, Result, Value, time};
use lookback_yaml::Tree;

const MAX_DAYS: u32 = 3650;

/// What a step says of its own rows. All else is what it runs, which a new step repeats.
const OWN_KEYS: [&str; 8] = ["name", "at", "files", "load", "sql", "reference", "checks", "hidden"];

impl Change<'_> {
    /// The position and the clock of a step that comes `days` after the one at `position`.
    pub(super) fn slot(&self, position: usize, days: u32) -> Result<(usize, i64)> {
        if !(1..=MAX_DAYS).contains(&days) {
            return Err(ErrorKind::InvalidInput.error(format!("a row can be delayed by 1 to {MAX_DAYS} days")));
        }
        let clock = self.script.clock(position).saturating_add(i64::from(days) * time::DAY);
        let is_before = |&at: &usize| !self.script.is_hidden(at) && self.script.clock(at) <= clock;
        Ok((1 + (position..self.script.steps.len()).rfind(is_before).unwrap_or(position), clock))
    }

    pub(super) fn add_step(&mut self, name: &Text) -> Result<usize> {
        let last = self.script.position(usize::MAX)?;
        let runs =
            |at: &usize| self.script.steps[*at].entries().iter().any(|(key, _)| !OWN_KEYS.contains(&key.as_str()));
        let model = (0..=last).rev().filter(|&at| !self.script.is_hidden(at)).find(runs).unwrap_or(last);
        let clock = self.script.clock(last).saturating_add(time::DAY);
        let fed = self.feeds.iter().map(|feed| feed.step).filter(|&at| at <= last).max();
        // The new rows come in the way that the latest ones did.
        let insert = self.next_insert(last, clock).filter(|(step, _)| Some(*step) > fed).map(|(_, sql)| sql);
        let mut arriving = Vec::new();
        for feed in self.feeds.iter().filter(|feed| Some(feed.step) == fed && insert.is_none()) {
            let Ok(mut grid) = Grid::read(&self.files, &feed.path) else { continue };
            // A batch cannot be empty in every format, so it starts with a row of the day.
            if !feed.whole {
                grid.rows = vec![self.next_row(feed, &grid, clock)];
            }
            arriving.push((feed.clone(), grid));
        }
        self.insert_step(last + 1, model, name, clock, arriving, insert);
        Ok(last + 1)
    }

    /// Adds a step that brings these files, or this SQL, and runs what the step `model` runs.
    pub(super) fn insert_step(
        &mut self,
        at: usize,
        model: usize,
        name: &Text,
        clock: i64,
        arriving: Vec<(Feed, Grid)>,
        sql: Option<String>,
    ) {
        let name = Tree::Map(name.iter().map(|(language, text)| (language.clone(), Tree::string(text))).collect());
        let (mut step, mut seeds, mut loads) = (Tree::Map(Vec::new()), Vec::new(), Vec::new());
        let clock = Value::Timestamp(clock).to_string();
        step.set("name", name);
        step.set("at", Tree::plain(&clock));
        for (feed, grid) in arriving {
            let table = feed.table.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-");
            let stem = format!("steps/{}-{table}", clock.split(' ').next().unwrap_or_default());
            let extension = if grid.is_json() { "jsonl" } else { "csv" };
            let numbered = |n| if n == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{n}.{extension}") };
            let path = (1..).map(numbered).find(|path| self.files.get(path).is_none()).unwrap_or_default();
            self.write(&path, grid.written());
            match feed.route {
                Route::Seed(target) => seeds.push((target, Tree::plain(&path))),
                Route::Load(mut load) => {
                    load.set("from", Tree::plain(&path));
                    loads.push(load);
                }
            }
        }
        let model = &self.script.steps[model];
        let seeds_itself =
            model.all("dbt").iter().any(|line| line.text().split(' ').any(|it| it == "seed" || it == "build"));
        let lacks_seed = !seeds.is_empty() && !seeds_itself;
        if !seeds.is_empty() {
            step.set("files", Tree::Map(seeds));
        }
        if !loads.is_empty() {
            step.set("load", Tree::List(loads));
        }
        if let Some(sql) = sql {
            step.set("sql", Tree::List(vec![Tree::string(&sql)]));
        }
        for (key, value) in model.entries().iter().filter(|(key, _)| !OWN_KEYS.contains(&key.as_str())) {
            step.set(key, value.clone());
        }
        if lacks_seed {
            step.set("dbt", Tree::List([&[Tree::plain("seed")], model.all("dbt")].concat()));
        }
        self.script.insert(at, step);
        self.from = self.from.min(at);
    }
}
