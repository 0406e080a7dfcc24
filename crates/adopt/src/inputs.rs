//! The tables that a model reads, and their columns: declared, sampled, said by the user, or else learnt from the SQL.

use crate::draft::Draft;
use crate::index::Reference;
use crate::rows::{self, InputTable};
use crate::text::{calls, mentions};
use crate::typing::{groups, settle};
use crate::usage::{Kind, Usage};
use lookback_dbt::{Materialization, Runner, UniqueKey, Vars};
use lookback_intake::names;
use lookback_player::replay::START;
use lookback_report::adopt::{Basis, ColumnType, Input, InputColumn, NeedKind, NeedState};
use lookback_sql::time::{DAY, HOUR};
use lookback_sql::{Database, Dialect, Name, Result, Table, parse_query};
use lookback_yaml::Node;
use std::collections::BTreeMap;

/// A template may query its inputs or its own table, so each round can render more than the one before.
const ROUNDS: usize = 3;
const SHOWN_ROWS: usize = 4;

pub struct Inputs {
    pub tables: Vec<InputTable>,
    /// A time at which the model takes rows.
    pub clock: i64,
    pub fields: Vec<String>,
}

struct Study<'a, 'b> {
    draft: &'a mut Draft<'b>,
    runner: Runner,
    usage: Usage,
    clock: i64,
    target: Option<Name>,
}

impl Inputs {
    /// Errors are passed over here: running the model meets them again, and in their order.
    pub fn infer(draft: &mut Draft, code: &BTreeMap<String, String>) -> Self {
        let usage = Usage::new(draft.dialect);
        let mut study = Study { runner: crate::runner(code), usage, clock: START + 6 * HOUR, target: None, draft };
        study.draft.references.clone().iter().for_each(|reference| study.declare(reference));
        let mut inputs = study.inputs();
        for round in 0..ROUNDS {
            study.usage.guessing = round > 0;
            _ = inputs.database(study.draft.dialect).and_then(|database| study.walk(database));
            if round > 0 {
                study.complete();
            }
            inputs = study.inputs();
        }
        study.name_event_times(&mut inputs);
        inputs
    }

    pub fn database(&self, dialect: Dialect) -> Result<Database> {
        let mut database = Database::new(dialect, self.clock);
        for statement in self.tables.iter().flat_map(|table| table.statements(dialect, true)) {
            database.execute(&statement).map_err(|error| error.without_span().context("in the rows of an input"))?;
        }
        Ok(database)
    }

    pub fn report(&self) -> Vec<Input> {
        let input = |table: &InputTable| Input {
            table: table.name.to_string(),
            written: table.reference.as_ref().map_or_else(|| table.name.to_string(), Reference::call),
            columns: table.columns.clone(),
            rows: table.rows.iter().take(SHOWN_ROWS).cloned().collect(),
            sample: table.sample.clone(),
        };
        self.tables.iter().map(input).collect()
    }
}

fn relation(reference: &Reference) -> Name {
    Name::new(reference.source.as_deref().unwrap_or("main"), &reference.name)
}

impl Study<'_, '_> {
    fn declare(&mut self, reference: &Reference) {
        let (table, index) = (self.usage.table(&relation(reference)), self.draft.index);
        for field in self.sample(table).iter().flat_map(|(_, rows)| rows.iter().flat_map(Table::fields)) {
            let at = self.usage.column(table, &field.name);
            self.usage.columns[at].clues.extend(Kind::of_type(&field.ty.to_string()).map(|kind| (Basis::Sample, kind)));
        }
        let declared = index.entry(reference).and_then(|entry| entry.get("columns")).map_or(&[][..], Node::one_or_many);
        for (name, column) in declared.iter().filter_map(|column| Some((column.get("name")?.key(), column))) {
            let (at, kind) =
                (self.usage.column(table, name), column.get("data_type").and_then(|it| Kind::of_type(it.key())));
            self.usage.columns[at].clues.extend(kind.map(|kind| (Basis::Declared, kind)));
        }
        for name in index
            .loaded_at(reference)
            .into_iter()
            .chain(index.setting(reference, "event_time").iter().flatten().map(String::as_str))
        {
            let at = self.usage.column(table, name);
            self.usage.columns[at].clues.push((Basis::Comparison, Kind::Time));
        }
        self.add_answered(table);
    }

    fn answered(&self, table: usize) -> impl Iterator<Item = (String, Option<ColumnType>)> + use<> {
        self.draft.answers.columns.get(&self.usage.tables[table].to_string()).cloned().into_iter().flatten()
    }

    fn add_answered(&mut self, table: usize) {
        self.answered(table).filter(|(_, ty)| ty.is_some()).for_each(|(name, _)| _ = self.usage.column(table, &name));
    }

    /// The file that the user gave for an input, or else its seed.
    fn sample(&self, table: usize) -> Option<(String, Result<Table>)> {
        let (name, index) = (&self.usage.tables[table], self.draft.index);
        let given = self.draft.answers.samples.get(&name.to_string()).map(String::as_str);
        let path = given.or_else(|| if name.schema == "main" { index.seed(&name.table) } else { None })?;
        Some((path.to_owned(), lookback_intake::read_table(path, index.files.get(path)?)))
    }

    fn walk(&mut self, mut database: Database) -> Result<()> {
        let (vars, project) = (Vars::default(), self.runner.project(&database, &Vars::default())?);
        for ancestor in project.ancestry(&self.draft.model.name) {
            let Some(model) = project.model(&ancestor.name).filter(|model| model.relation == ancestor.relation) else {
                continue;
            };
            if let Some(batches) = ancestor.batches {
                self.clock = batches.begin + 3 * batches.size.one().total_micros() as i64;
            }
            // An ephemeral model is read as a part of its children.
            if model.materialization == Materialization::Ephemeral {
                continue;
            }
            database.ensure_schema(&model.relation.schema);
            for incremental in
                [false, true].into_iter().take(1 + usize::from(model.materialization == Materialization::Incremental))
            {
                let sql = self.runner.compile(&database, &model.name, &vars, incremental);
                if let Ok(query) =
                    sql.and_then(|sql| parse_query(sql.trim_end().trim_end_matches(';'), self.draft.dialect))
                {
                    self.usage.model(&model.relation, &query);
                }
                if !incremental {
                    _ = self.runner.rebuild(&mut database, &model.name, &vars);
                }
            }
            if let Some(UniqueKey::Columns(key)) = &model.unique_key {
                key.iter().for_each(|column| _ = self.usage.expect(&model.relation, column.trim_matches(['"', '`'])));
            }
            self.target = Some(model.relation.clone());
        }
        Ok(())
    }

    /// Adds the columns that no select names.
    fn complete(&mut self) {
        let target = self.target.clone().unwrap_or_else(|| Name::in_main(&self.draft.model.name));
        let partition = self.draft.config("partition_by");
        let entry = |key: &str| partition.iter().skip_while(|word| *word != key).nth(1);
        let kind = entry("data_type").map_or(Some(Kind::Date), |name| Kind::of_type(name));
        let event_time = self.draft.config("event_time");
        for (name, basis, kind) in
            [(entry("field"), Basis::Declared, kind), (event_time.first(), Basis::Comparison, Some(Kind::Time))]
        {
            let term = name.and_then(|name| self.usage.expect(&target, name));
            term.zip(kind).into_iter().for_each(|(term, kind)| self.usage.clue(&term, basis, kind));
        }
        for name in self.draft.columns.clone() {
            let is_known = self.usage.columns.iter().any(|column| column.name.eq_ignore_ascii_case(&name));
            if self.usage.expect(&target, &name).is_none() && !is_known && !self.usage.tables.is_empty() {
                self.usage.column(0, &name);
            }
        }
        (0..self.usage.tables.len()).for_each(|table| self.add_answered(table));
        // The macro pads a column that one side lacks with nulls, but the sides of a union are meant to be alike.
        let text = self.draft.all_text();
        for call in calls(&text, "dbt_utils.union_relations") {
            let sides: Vec<_> = Reference::all_in(&text[call.range])
                .iter()
                .filter(|it| self.draft.references.contains(it))
                .map(|it| self.usage.table(&relation(it)))
                .collect();
            self.usage.twins.extend(sides.windows(2).map(|pair| (pair[0], pair[1])));
        }
        for (a, b) in self.usage.twins.clone().into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
            for at in 0..self.usage.columns.len() {
                if self.usage.columns[at].table == a {
                    let twin = self.usage.column(b, &self.usage.columns[at].name.clone());
                    self.usage.links.push((at, twin));
                }
            }
        }
    }

    fn inputs(&self) -> Inputs {
        let clock = self.usage.deadline.map_or(self.clock, |deadline| self.clock.min(deadline - 20 * DAY));
        let groups = groups(&self.usage);
        let tables = (0..self.usage.tables.len()).map(|table| self.table(table, &groups, clock));
        Inputs { tables: tables.collect(), clock, fields: self.usage.fields.clone() }
    }

    fn table(&self, table: usize, groups: &[usize], clock: i64) -> InputTable {
        let (usage, name) = (&self.usage, self.usage.tables[table].clone());
        let peers = |at: usize| -> Vec<_> {
            usage.columns.iter().zip(groups).filter(|(_, group)| **group == groups[at]).map(|(peer, _)| peer).collect()
        };
        let mut columns = Vec::new();
        for (at, column) in usage.columns.iter().enumerate().filter(|(_, column)| column.table == table) {
            let (ty, basis) = settle(column, &peers(at));
            columns.push((InputColumn { name: column.name.clone(), ty, basis, used: column.used }, peers(at)));
        }
        let (sample, rows) = self.sample(table).unzip();
        if usage.twins.iter().any(|(a, b)| [*a, *b].contains(&table)) {
            columns.sort_by_key(|(column, _)| column.name.to_lowercase());
        }
        // `*` passes on columns that nothing names. Without one, no update could show in the table.
        let output = self.target.as_ref().and_then(|target| usage.output(target));
        let is_open = output.is_some_and(|it| it.open.first() == Some(&table))
            || usage.twins.iter().any(|(a, b)| [*a, *b].contains(&table));
        let is_starred = table == 0 && mentions(&self.draft.model.text, "star get_columns_in_relation union_relations");
        if columns.is_empty() || (sample.is_none() && (is_open || is_starred)) {
            let filler = |name: &str| {
                (
                    InputColumn { name: name.to_owned(), ty: ColumnType::Integer, basis: Basis::Filler, used: false },
                    Vec::new(),
                )
            };
            if !columns.iter().any(|(column, _)| names::is_key(&column.name))
                && self.draft.config("unique_key").is_empty()
            {
                columns.insert(0, filler("id"));
            }
            if usage.find(table, "other_column").is_none() {
                columns.push(filler("other_column"));
            }
        }
        for (name, answer) in self.answered(table) {
            let Some(at) = columns.iter().position(|(column, _)| column.name.eq_ignore_ascii_case(&name)) else {
                continue;
            };
            match answer {
                Some(ty) => (columns[at].0.ty, columns[at].0.basis) = (ty, Basis::User),
                None if !columns[at].0.used && columns.len() > 1 => _ = columns.remove(at),
                None => {}
            }
        }
        let reference = self.draft.references.iter().find(|it| relation(it) == name).cloned();
        InputTable {
            rows: rows::fill(&columns, rows.as_ref().and_then(|rows| rows.as_ref().ok()), self.draft.dialect, clock),
            has_forms: columns.iter().any(|(column, peers)| rows::has_form(column, peers)),
            columns: columns.into_iter().map(|(column, _)| column).collect(),
            event_time: reference.as_ref().and_then(|it| self.draft.index.setting(it, "event_time")?.pop()),
            error: rows.and_then(Result::err),
            reference,
            sample,
            name,
        }
    }

    /// Microbatch cuts an input into batches only if that input has an `event_time`, which a pasted model does not show.
    fn name_event_times(&mut self, inputs: &mut Inputs) {
        if self.draft.config("incremental_strategy") != ["microbatch"] || self.draft.index.project.is_some() {
            return;
        }
        let own = self.target.clone().zip(self.draft.config("event_time").pop());
        let sources = own.and_then(|(target, column)| self.usage.expect(&target, &column)).unwrap_or_default().columns;
        for (at, table) in inputs.tables.iter_mut().enumerate().filter(|(_, table)| table.reference.is_some()) {
            let passed_on = sources.iter().map(|column| &self.usage.columns[*column]).find(|column| column.table == at);
            let first_time =
                table.columns.iter().find(|it| at == 0 && matches!(it.ty, ColumnType::Date | ColumnType::Timestamp));
            let (name, guess) =
                (table.name.to_string(), passed_on.map(|it| &it.name).or(first_time.map(|it| &it.name)));
            self.draft.needs.retain(|need| need.kind != NeedKind::EventTime || need.name != name);
            self.draft.need(NeedKind::EventTime, &name, guess.map_or("", String::as_str), NeedState::Guessed);
            table.event_time =
                self.draft.needs.last().map(|need| need.value.clone()).filter(|column| !column.is_empty());
        }
    }
}
