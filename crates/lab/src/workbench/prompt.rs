//! Runs what is typed at the prompt, on a fork of a step's warehouse.

use super::report::Reply;
use super::{Entry, Workbench, log, replacements};
use crate::Scenario;
use crate::outcome::headers;
use crate::playthrough::Playthrough;
use crate::report::Rows;
use lookback_dbt::Preview;
use lookback_sql::{Column, Database, Name, Relation, Result, Table, Type};

/// How many rows of a result the page gets.
const SHOWN_ROWS: usize = 100;

/// No SQL starts with one of these, so they need no `dbt` before them.
const VERBS: [&str; 9] = ["run", "build", "test", "seed", "snapshot", "compile", "ls", "list", "run-operation"];

pub(super) fn answer(bench: &mut Workbench, earlier: &[Entry], entry: &Entry) -> Reply {
    let mut state = match fork(bench, earlier, entry) {
        Ok(state) => state,
        Err(error) => return Reply { text: error.to_string(), ..Reply::default() },
    };
    let reply = run(&mut state, &entry.line);
    if reply.wrote {
        bench.fork = Some(([earlier, std::slice::from_ref(entry)].concat(), state));
    }
    reply
}

/// The warehouse after the `earlier` lines, with the files and the vars of `entry`.
fn fork(bench: &Workbench, earlier: &[Entry], entry: &Entry) -> Result<Playthrough> {
    let (mut state, replayed) = match &bench.fork {
        Some((known, state)) if earlier.starts_with(known) => (state.clone(), known.len()),
        _ => {
            let moment = &earlier.first().unwrap_or(entry).moment;
            let scenario = Scenario::from_files(bench.edited(&moment.edits))?;
            let mut state = scenario.start(moment.vars(&scenario));
            scenario.script.steps[..=moment.position(&scenario)?].iter().try_for_each(|step| state.apply(step))?;
            (state, 0)
        }
    };
    for past in &earlier[replayed..] {
        adopt(bench, &mut state, past)?;
        run(&mut state, &past.line);
    }
    adopt(bench, &mut state, entry)?;
    Ok(state)
}

/// As on a real warehouse, an edit changes what the next command runs and leaves the tables alone.
fn adopt(bench: &Workbench, state: &mut Playthrough, Entry { moment, .. }: &Entry) -> Result<()> {
    let written = bench.edited(&moment.edits);
    let (scenario, mut files) = (Scenario::from_files(written.clone())?, written.clone());
    for (target, source) in replacements(&scenario, moment.position(&scenario)?) {
        match source.and_then(|source| written.get(&source)) {
            Some(bytes) => files.insert(&target, bytes.clone()),
            None => drop(files.remove(&target)),
        }
    }
    state.runner = state.runner.with_vars(moment.vars(&scenario));
    state.runner.set_files(files);
    Ok(())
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
