//! The advisor against a true replay: its block is pasted into a model, which the dbt engine plays run by run on random
//! histories of late, updated and tied rows, beside a full refresh.

use crate::*;
use lookback_lab::{PlayOptions, Scenario};
use lookback_sql::time::MINUTE;
use lookback_window::report::{Doubt, Point};
use lookback_window::{Anchor, Dialect, Grain, Operator, SqlRequest, write_sql};

const DIALECTS: [Dialect; 5] =
    [Dialect::Duckdb, Dialect::Snowflake, Dialect::Bigquery, Dialect::Postgres, Dialect::Spark];

/// A kind of model.
#[derive(Clone, Copy, Debug)]
struct Shape {
    grain: Grain,
    /// What it groups by, as `expression as name`.
    groups: &'static [&'static str],
    /// The minutes of which all times are multiples, so that ties and exact boundaries are common.
    tick: i64,
}

const fn shape(grain: Grain, groups: &'static [&'static str], tick: i64) -> Shape {
    Shape { grain, groups, tick }
}

const ROWS: Shape = shape(Grain::Row, &[], 180);
const DAYS: Shape = shape(Grain::Day, &["cast(updated_at as date) as period"], 180);
const AGGREGATES: [Shape; 9] = [
    DAYS,
    shape(Grain::Hour, &["date_trunc('hour', updated_at) as period"], 10),
    shape(Grain::Week, &["date_trunc('week', updated_at) as period"], 1440),
    shape(Grain::Month, &["date_trunc('month', updated_at) as period"], 5 * 1440),
    shape(Grain::Quarter, &["date_trunc('quarter', updated_at) as period"], 15 * 1440),
    shape(Grain::Year, &["date_trunc('year', updated_at) as period"], 60 * 1440),
    shape(Grain::Day, &["cast(ordered_at as date) as period"], 180),
    shape(Grain::Group, &["customer as customer"], 180),
    shape(Grain::Group, &["customer as customer", "region as region"], 180),
];

/// Times are in ticks.
struct Version {
    id: i64,
    amount: i64,
    customer: Option<i64>,
    ordered: i64,
    updated: Option<i64>,
    loaded: i64,
}

struct Case {
    shape: Shape,
    versions: Vec<Version>,
    every: i64,
    is_keyed: bool,
    operator: Operator,
    anchor: Anchor,
    dialect: Dialect,
}

impl Case {
    /// A wild history also has nulls, future dates, and rows that change group.
    fn random(seed: u64, shape: Shape, is_wild: bool) -> Self {
        let mut state = seed;
        let mut below = |limit: i64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) as i64 % limit
        };
        let is_keyed = seed / 6 % 2 == 1;
        let is_dated_by_filter = shape.groups.iter().any(|group| group.contains("updated_at"));
        let version = |_| {
            let (id, loaded) = (below(7), below(20));
            let early = if is_wild { -below(4) } else { 0 };
            let mut updated = loaded - [0, below(3), below(16), early][below(4) as usize];
            if is_keyed && is_dated_by_filter && !is_wild {
                updated = 2 * id - 12;
            }
            let home = if is_wild && below(5) == 0 { below(7) } else { id };
            Version {
                id,
                amount: below(200) - 40,
                customer: (!is_wild || below(12) > 0).then_some(home % 4),
                ordered: 3 * home - 20,
                updated: (!is_wild || below(9) > 0).then_some(updated),
                loaded,
            }
        };
        Self {
            shape,
            versions: (0..18).map(version).collect(),
            every: 2 + 2 * below(2),
            is_keyed,
            operator: [Operator::AtLeast, Operator::After][seed as usize % 2],
            anchor: [Anchor::Max, Anchor::Clock, Anchor::Past][seed as usize % 3],
            dialect: DIALECTS[seed as usize % DIALECTS.len()],
        }
    }

    /// Ticks count from a run: one at 06:00, some fifty years after 1970.
    fn time(&self, ticks: i64) -> String {
        let every = self.every * self.shape.tick * MINUTE;
        Value::Timestamp(20_454 * DAY / every * every + 6 * HOUR + ticks * self.shape.tick * MINUTE).to_string()
    }

    fn options(&self, window_seconds: i64) -> Options {
        let Shape { grain, groups, tick } = self.shape;
        Options {
            grain: Some(grain),
            group_by: (grain == Grain::Group).then(|| self.group_names().into_iter().map(String::from).collect()),
            period_of: groups.iter().any(|group| group.contains("ordered_at")).then(|| "ordered_at".into()),
            every: Some(format!("{}m", self.every * tick)),
            at: text("06:00"),
            operator: Some(self.operator),
            anchor: Some(self.anchor),
            current: Some(format!("{window_seconds}s")),
            ..if self.is_keyed { keyed() } else { options() }
        }
    }

    fn group_names(&self) -> Vec<&'static str> {
        self.shape.groups.iter().map(|group| group.rsplit(' ').next().unwrap()).collect()
    }

    fn runs(&self) -> Vec<i64> {
        let arrivals = || self.versions.iter().map(|version| version.loaded);
        let (first, last) = (arrivals().min().unwrap(), arrivals().max().unwrap());
        (first..last + self.every).filter(|tick| tick % self.every == 0).collect()
    }

    /// The cells of each row, with `quote` around times.
    fn rows(&self, quote: &str) -> impl Iterator<Item = String> {
        self.versions.iter().enumerate().map(
            move |(line, Version { id, amount, customer, ordered, updated, loaded })| {
                let time = |ticks: i64| format!("{quote}{}{quote}", self.time(ticks));
                let (customer, updated) =
                    (customer.map_or("null".into(), |it| it.to_string()), updated.map_or("null".into(), time));
                format!("{line},{id},{amount},{customer},{},{},{updated},{}", id % 3, time(*ordered), time(*loaded))
            },
        )
    }

    fn advised(&self, window_seconds: i64) -> Report {
        let rows: String = self.rows("").map(|row| row + "\n").collect();
        let file = format!("line,id,amount,customer,region,ordered_at,updated_at,loaded_at\n{rows}");
        let report = ask(file, &self.options(window_seconds)).unwrap();
        assert_eq!(report.runs, self.runs().len());
        report
    }

    fn block(&self, options: &Options) -> String {
        write_sql(&SqlRequest::Block { dialect: self.dialect, source: text("raw.orders") }, options).unwrap()
    }

    /// `lines` has a bit for each row of the history that a row of the table counts.
    fn select(&self, from: &str) -> String {
        if self.shape.grain == Grain::Row {
            return format!("select *, 1 as size, bit as lines, current_timestamp as read_at from {from}");
        }
        let mut groups = self.shape.groups.join(", ");
        if self.dialect == Dialect::Bigquery {
            // Whatever its own spelling, the model's period is the same.
            groups = match groups.strip_prefix("date_trunc('").and_then(|rest| rest.split_once('\'')) {
                Some((period, _)) => format!("date_trunc(updated_at, {}) as period", period.replace("week", "isoweek")),
                None => groups,
            };
        }
        let places = ["1", "2"][..self.shape.groups.len()].join(", ");
        format!(
            "select {groups}, count(*) as size, sum(bit) as lines, max(updated_at) as updated_at,
            current_timestamp as read_at from {from}\ngroup by {places}"
        )
    }

    /// Before each run, the source is what has arrived. After it, `runs` notes what was read, and what is counted.
    fn steps(&self) -> String {
        let adapter = match self.dialect {
            Dialect::Snowflake => "snowflake",
            Dialect::Bigquery => "bigquery",
            _ => "duckdb",
        };
        let values = self.rows("'").enumerate().map(|(line, row)| format!("({row}, {})", 1 << line));
        let latest = "qualify row_number() over (partition by id order by loaded_at desc, line desc) = 1";
        let mut steps = format!(
            "format: 1\nadapter: {adapter}\nsteps:\n- sql:
  - create schema raw
  - create table history (line int, id int, amount int, customer int, region int, ordered_at timestamp, updated_at timestamp, loaded_at timestamp, bit int)
  - insert into history values {}
  - create table runs (size int, held int, refreshed int)\n",
            values.collect::<Vec<_>>().join(", ")
        );
        for now in self.runs().into_iter().map(|ticks| self.time(ticks)) {
            let latest = if self.is_keyed { latest } else { "" };
            steps += &format!(
                "- at: {now}
  sql: create or replace table raw.orders as select * from history where loaded_at <= '{now}' {latest}
  dbt: run
- sql: insert into runs select sum(case when read_at = '{now}' then size else 0 end), sum(lines), (select sum(lines) from refreshed) from model\n"
            );
        }
        steps
    }

    fn replayed(&self, block: &str, window_seconds: i64) -> Point {
        let key = if self.shape.grain != Grain::Row {
            self.group_names()
        } else {
            vec![if self.is_keyed { "id" } else { "line" }]
        };
        let source = "{{ source('raw', 'orders') }}";
        let model = self.select(&format!("{source}\n{block}"));
        let model = format!("{{{{ config(materialized='incremental', unique_key={key:?}) }}}}\n{model}");
        let files = [
            ("dbt_project.yml", "name: shop"),
            ("models/sources.yml", "sources: [{name: raw, tables: [{name: orders}]}]"),
            ("models/model.sql", &model),
            ("models/refreshed.sql", &self.select(source)),
            ("scenario.yml", &self.steps()),
        ];
        let mut options = PlayOptions::default();
        options.audit = false;
        let outcome = Scenario::new(files).unwrap().play(&options).unwrap();
        let failed = outcome.steps.iter().flat_map(|step| &step.commands).find(|it| !it.ok);
        assert!(failed.is_none(), "{model}\n{failed:?}");
        let runs = &outcome.steps.last().unwrap().tables["runs"].as_ref().unwrap().rows;
        let runs: Vec<_> =
            runs.iter().map(|run| [0, 1, 2].map(|at| run[at].as_ref().unwrap().parse::<u64>().unwrap())).collect();

        let [_, held, refreshed] = runs[runs.len() - 1];
        let lines = |bits: u64| (0..self.versions.len()).filter(move |line| bits >> line & 1 == 1);
        let key_of = |line: usize| if self.is_keyed { self.versions[line].id } else { line as i64 };
        let is_missed = |&line: &usize| lines(held ^ refreshed).any(|wrong| key_of(wrong) == key_of(line));
        let missed: u64 = lines(refreshed).filter(is_missed).map(|line| 1 << line).sum();
        let total = |bits: u64| lines(bits).map(|line| self.versions[line].amount).sum::<i64>();
        let wrong_runs = runs.iter().filter(|[_, held, refreshed]| held != refreshed).count() as u64;
        Point {
            window_seconds,
            missed_rows: missed.count_ones().into(),
            rows_read: runs[1..].iter().map(|[size, ..]| size).sum(),
            missed_amount: Some(total(missed).to_string()),
            net_error: self.is_keyed.then(|| (total(held) - total(refreshed)).to_string()),
            wrong_runs: (self.shape.grain != Grain::Row).then_some(wrong_runs),
        }
    }
}

fn figures_equal_a_replay(shapes: &[Shape], seeds: u64) {
    let (mut cases, mut losses) = (0, 0);
    for &shape in shapes {
        for seed in cases..cases + seeds {
            let case = Case::random(seed, shape, seed % 7 > 0);
            let window = [0, 1, 4, 10][seed as usize / 3 % 4] * shape.tick * 60;
            let (report, mut block) = (case.advised(window), case.block(&case.options(window)));
            // No block is handed out then: the figures are those of a model that lets its watermark be null.
            if report.doubts.contains(&Doubt::FrozenWatermark) {
                block = block.replace(", '1900-01-01'", ", null");
            }
            let replayed = case.replayed(&block, window);
            losses += u64::from(replayed.missed_rows > 0);
            assert_eq!(report.current.unwrap(), replayed, "seed {seed}, {shape:?}\n{block}");
        }
        cases += seeds;
    }
    assert!(losses > cases / 2, "the histories are too tame to prove much");
}

#[test]
fn the_figures_for_single_rows_are_those_of_a_replay() {
    figures_equal_a_replay(&[ROWS], 1200);
}

#[test]
fn the_figures_for_each_aggregate_are_those_of_a_replay() {
    figures_equal_a_replay(&AGGREGATES, 240);
}

#[test]
fn the_block_that_loses_nothing_leaves_each_grain_as_a_full_refresh_does() {
    let (mut cases, mut widened) = (0, 0);
    for shape in [ROWS].into_iter().chain(AGGREGATES) {
        for seed in cases..cases + 13 {
            let case = Case::random(seed, shape, false);
            let advised = case.advised(0).advice.swap_remove(0).point;
            let replayed = case.replayed(&case.block(&case.options(advised.window_seconds)), advised.window_seconds);
            assert_eq!((replayed.missed_rows, replayed.wrong_runs.unwrap_or(0)), (0, 0), "seed {seed}, {shape:?}");
            assert_eq!(advised, replayed, "seed {seed}, {shape:?}");
            widened += u64::from(advised.window_seconds > 0);
        }
        cases += 13;
    }
    assert!(widened > cases / 2, "the histories are too tame to prove much");
}

#[test]
fn the_block_for_single_rows_is_wrong_in_an_aggregate() {
    let case = Case::random(0, DAYS, false);
    let window = Case { shape: ROWS, ..Case::random(0, DAYS, false) }.advised(0).advice[0].point.window_seconds;
    let missed = |grain| case.replayed(&case.block(&Options { grain, ..case.options(window) }), window).missed_rows;
    assert!(missed(Some(Grain::Row)) > 0);
    assert_eq!(missed(Some(Grain::Day)), 0);
}
