//! Runs what is typed at the prompt, on a fork of a step's warehouse.

use crate::{Moment, Workbench, log};
use lookback_dbt::Preview;
use lookback_player::{Playthrough, Scenario, headers};
use lookback_report::Rows;
use lookback_report::workbench::Reply;
use lookback_sql::{Column, Database, Name, Relation, Result, Table, Type};

/// How many rows of a result the page gets.
const SHOWN_ROWS: usize = 100;

/// No SQL starts with one of these, so they need no `dbt` before them.
const VERBS: [&str; 9] = ["run", "build", "test", "seed", "snapshot", "compile", "ls", "list", "run-operation"];

/// A step's warehouse, after some lines.
#[derive(Clone)]
pub(crate) struct Fork {
    moment: Moment,
    lines: Vec<String>,
    /// Those of them that failed.
    failed: Vec<String>,
    state: Playthrough,
}

pub(crate) fn answer(bench: &mut Workbench, moment: &Moment, earlier: &[String], line: &str) -> Reply {
    let mut fork = match Fork::after(bench, moment, earlier) {
        Ok(fork) => fork,
        Err(error) => return Reply { text: error.to_string(), ..Reply::default() },
    };
    bench.fork = Some(fork.clone());
    let failed_earlier = fork.failed.clone();
    let reply = fork.run(line);
    if reply.wrote {
        bench.fork = Some(fork);
    }
    Reply { failed_earlier, ..reply }
}

impl Fork {
    /// A fork of another moment is never used: it would answer from rows or controls that the page no longer shows.
    fn after(bench: &Workbench, moment: &Moment, earlier: &[String]) -> Result<Self> {
        let mut fork = match &bench.fork {
            Some(known) if known.moment == *moment && earlier.starts_with(&known.lines) => known.clone(),
            _ => {
                let scenario = Scenario::from_files(bench.played(moment)?)?;
                let mut state = scenario.start(moment.vars(&scenario));
                scenario.script.steps[..=moment.position(&scenario)?].iter().try_for_each(|step| state.apply(step))?;
                Self { moment: moment.clone(), lines: Vec::new(), failed: Vec::new(), state }
            }
        };
        for line in &earlier[fork.lines.len()..] {
            fork.run(line);
        }
        Ok(fork)
    }

    fn run(&mut self, line: &str) -> Reply {
        let reply = run(&mut self.state, line);
        self.lines.push(line.to_owned());
        if !reply.ok {
            self.failed.push(line.to_owned());
        }
        reply
    }
}

fn run(state: &mut Playthrough, line: &str) -> Reply {
    let line = line.trim().trim_start_matches("$ ");
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let command = if first == "dbt" { Some(rest.trim()) } else { VERBS.contains(&first).then_some(line) };
    let reply = match command {
        Some(command) => dbt(state, command).map_err(|error| log::stopped(&error)),
        None => sql(state, line).map_err(|error| error.to_string()),
    };
    reply.unwrap_or_else(|text| Reply { text, ..Reply::default() })
}

fn dbt(state: &mut Playthrough, line: &str) -> Result<Reply> {
    if let Some((preview, printed)) = state.runner.preview(&state.database, line)? {
        let reply = previewed(preview)?;
        // The project may parse only with the command's own vars, and then it goes uncounted.
        let opening = state.project().map(|project| log::opening(&project, &printed) + "\n").unwrap_or_default();
        return Ok(Reply { text: opening + &reply.text, ..reply });
    }
    let mut database = state.database.clone();
    let invocation = state.runner.invoke(&mut database, line);
    let project = || state.runner.project(&database, &invocation.vars);
    let text = match (&invocation.error, line.split_whitespace().find(|word| !word.starts_with('-'))) {
        (Some(error), _) => {
            invocation.printed.iter().map(|it| it.text.clone() + "\n").chain([log::stopped(error)]).collect()
        }
        (_, Some("run-operation" | "parse")) => log::opening(&*project()?, &invocation.printed),
        (_, Some(verb @ ("deps" | "clean" | "debug"))) => format!("`dbt {verb}` has nothing to do in Lookback."),
        _ => log::run(&*project()?, &invocation, &database),
    };
    let wrote = differ(&state.database, &database);
    state.database = database;
    Ok(Reply { ok: invocation.ok, wrote, text, ..Reply::default() })
}

fn previewed(preview: Preview) -> Result<Reply> {
    let said = |text: String| Reply { ok: true, text, ..Reply::default() };
    let called = |name: &Option<String>| name.as_ref().map_or("inline node".to_owned(), |it| format!("node '{it}'"));
    Ok(match preview {
        Preview::Listed(lines) if lines.is_empty() => said("[WARNING]: No nodes selected!".to_owned()),
        Preview::Listed(lines) => said(lines.join("\n")),
        Preview::Compiled(nodes) if nodes.is_empty() => said(log::NOTHING_TO_DO.to_owned()),
        Preview::Compiled(nodes) => {
            let texts = nodes.iter().map(|(name, sql)| format!("\nCompiled {} is:\n{}", called(name), sql.trim()));
            said(texts.collect::<Vec<_>>().join("\n"))
        }
        Preview::Shown(name, rows) => Reply { text: format!("\nPreviewing {}:", called(&name)), ..table(&rows)? },
    })
}

fn sql(state: &mut Playthrough, line: &str) -> Result<Reply> {
    let words: Vec<_> = line.trim_end_matches(';').split_whitespace().map(str::to_ascii_lowercase).collect();
    let database = &state.database;
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["show", "tables"] => {
            let kind = |name: &Name| if database.table(name).is_ok() { "table" } else { "view" };
            let pairs = database.names().map(|name| [name.to_string(), kind(name).to_owned()]);
            return table(&listing(["name", "type"], pairs.collect())?);
        }
        ["describe", name] => {
            let fields = database.describe(&format!("select * from {name}")).map_err(|error| error.without_span())?;
            let pairs = fields.into_iter().map(|field| [field.name, field.ty.to_string()]);
            return table(&listing(["column_name", "column_type"], pairs.collect())?);
        }
        _ => {}
    }
    let mut database = database.clone();
    let reply = match state.runner.execute(&mut database, "prompt", line)? {
        Some(rows) => Reply { wrote: differ(&state.database, &database), ..table(&rows)? },
        None => Reply { ok: true, wrote: true, text: "OK".to_owned(), ..Reply::default() },
    };
    state.database = database;
    Ok(reply)
}

/// A write makes a new relation, and leaves the others shared between the two.
fn differ(before: &Database, after: &Database) -> bool {
    let address = |database: &Database, name| database.relation(name).map(std::ptr::from_ref::<Relation>);
    before.schemas() != after.schemas()
        || before.names().chain(after.names()).any(|name| address(before, name) != address(after, name))
}

fn listing(names: [&str; 2], rows: Vec<[String; 2]>) -> Result<Table> {
    let column = |(at, name): (usize, &&str)| {
        Ok((name.to_string(), Column::build(Type::Text, rows.len(), |row| Ok(Some(rows[row][at].as_str())))?))
    };
    Ok(Table::new(names.iter().enumerate().map(column).collect::<Result<_>>()?))
}

fn table(table: &Table) -> Result<Reply> {
    let columns = table.columns()?;
    let row = |row| columns.iter().map(|column| column.value(row).to_cell()).collect();
    let rows = Rows { columns: headers(table), rows: (0..table.len().min(SHOWN_ROWS)).map(row).collect() };
    Ok(Reply { ok: true, rows: Some(rows), total: table.len(), ..Reply::default() })
}
