//! What an editor and a prompt ask of a project. Nothing here writes to the warehouse.

use crate::command::{Command, Flags, words};
use crate::compile::{check_subquery, query};
use crate::job::{Job, Period};
use crate::project::{Kind, Node};
use crate::select::select;
use crate::{Printed, Project, Runner, Vars};
use lookback_jinja::tokens::has_jinja;
use lookback_jinja::{Rendered, Source, Template, among};
use lookback_sql::time::Unit;
use lookback_sql::{Database, Error, ErrorKind, Field, Name, Result, Table};
use std::rc::Rc;

/// How many rows `dbt show` gives without `--limit`.
const SHOWN_ROWS: usize = 5;

/// A node of any kind, as dbt's log names it.
pub struct NodeOutline {
    /// dbt's `resource_type`.
    pub kind: &'static str,
    /// Its name.
    pub name: String,
    /// The source of a source's table, or the model of a unit test.
    pub owner: String,
    /// The file that declares it.
    pub path: String,
    /// Its table or view, if it were to have one.
    pub relation: Name,
    /// Its `materialized` config.
    pub materialized: String,
    /// The length of a batch, for microbatch.
    pub batch_size: Option<Unit>,
}

/// A node's select, checked against the warehouse but not run.
#[derive(Default)]
pub struct Compiled {
    /// The SQL, unless its Jinja failed.
    pub sql: Option<String>,
    /// The columns that it would give, if they could be worked out.
    pub fields: Option<Vec<Field>>,
    /// The first mistake, at its place in the file.
    pub error: Option<Error>,
}

/// The answer of a command that only looks. A node that was given with `--inline` has no name.
pub enum Preview {
    /// The lines of `dbt ls`.
    Listed(Vec<String>),
    /// The nodes of `dbt compile`, each with its SQL.
    Compiled(Vec<(Option<String>, String)>),
    /// The node of `dbt show`, with its first rows.
    Shown(Option<String>, Table),
}

impl Project {
    /// Every enabled node, parents first.
    pub fn outline(&self) -> Vec<NodeOutline> {
        let outline = |node: &Node| NodeOutline {
            kind: node.kind.name(),
            name: node.name.clone(),
            owner: match node.parents.first() {
                Some(&model) if node.kind == Kind::UnitTest => self.nodes[model].name.clone(),
                _ => node.source_name.clone(),
            },
            path: node.file.path.clone(),
            relation: node.relation.clone(),
            materialized: node.materialized(),
            batch_size: batch_size(node),
        };
        self.nodes.iter().map(outline).collect()
    }

    /// The names of the project's own macros.
    pub fn macro_names(&self) -> impl Iterator<Item = &str> {
        self.macros.iter().map(|known| known.name())
    }
}

impl Runner {
    /// Compiles the node at `position` in the project's outline. Its names are checked if all that it reads exists.
    pub fn check(&self, project: &Project, position: usize, database: &Database, incremental: bool) -> Compiled {
        let (node, flags) = (&project.nodes[position], Flags::default());
        let sql = match compile(Job { incremental, ..Job::new(project, self.files(), &flags, node) }, database) {
            Ok(sql) => sql,
            Err(error) => return Compiled { error: Some(node.blame(error)), ..Compiled::default() },
        };
        let lacks_table = |node: &Node| database.relation(&node.relation).is_none();
        let is_early = (incremental && lacks_table(node)) || inputs(project, node).into_iter().any(lacks_table);
        let fields = check_subquery(&sql).and_then(|()| database.describe(&sql.text).map_err(|it| sql.locate(it)));
        let error = fields.as_ref().err().filter(|error| !is_early || error.kind() == ErrorKind::Parser).cloned();
        let job = Job::new(project, self.files(), &flags, node);
        let error = error.map(|error| node.blame(crate::advice::advise(job, error)));
        Compiled { sql: Some(sql.text), fields: fields.ok(), error }
    }

    /// Runs statements that may hold Jinja. `origin` names them in errors.
    pub fn execute(&self, database: &mut Database, origin: &str, text: &str) -> Result<Option<Table>> {
        if !has_jinja(text) {
            return database.execute(text).map_err(|error| error.in_file(origin, text));
        }
        let (project, node, flags) =
            (self.project(database, &Vars::default())?, inline(origin, text)?, Flags::default());
        let sql = compile(Job::new(&project, self.files(), &flags, &node), database)?;
        database.execute(&sql.text).map_err(|error| sql.locate(error))
    }

    /// Answers `ls`, `compile` and `show`, with what they print on the way; `None` for any other command line.
    pub fn preview(&self, database: &Database, line: &str) -> Result<Option<(Preview, Vec<Printed>)>> {
        let mut words = words(line)?;
        let Some(verb) = words.first().filter(|verb| among(verb, "ls list compile show")).cloned() else {
            return Ok(None);
        };
        let lists = among(&verb, "ls list");
        let written = if lists { None } else { take_option(&mut words, "--inline")? };
        let limit = if verb == "show" { take_option(&mut words, "--limit")? } else { None };
        let output = take_option(&mut words, "--output")?;
        if output.as_deref().is_some_and(|output| !among(output, if lists { "selector name path" } else { "text" })) {
            return Err(ErrorKind::Unsupported.error("this `--output`").help("leave it out"));
        }
        words[0] = if lists { "ls" } else { "compile" }.to_owned();
        let quoted: Vec<_> = words.iter().map(|word| format!("'{}'", word.replace('\'', "'\\''"))).collect();
        let command = Command::parse(&quoted.join(" "))?;
        let project = self.project(database, &command.vars)?;
        let written = written.map(|text| inline("--inline", &text)).transpose()?;
        let selected = project.nodes.iter().zip(select(&project, &command)?).filter(|(_, selected)| *selected);
        let selected = selected.map(|(node, _)| node);
        let answer = |preview| Ok(Some((preview, command.flags.printed.take())));
        if lists {
            return answer(Preview::Listed(listed(&project, selected.collect(), &command, output.as_deref())));
        }

        let has_sql = |node: &&Node| node.template.is_some() || node.kind == Kind::Test;
        let mut nodes: Vec<_> = match &written {
            Some(node) => vec![node],
            None => selected.filter(|node| has_sql(node) || (verb == "show" && node.kind == Kind::Seed)).collect(),
        };
        // A selector also picks the tests of a model, which dbt compiles without printing them.
        if nodes.iter().any(|node| node.kind != Kind::Test) {
            nodes.retain(|node| node.kind != Kind::Test);
        }
        let name = |node: &Node| written.is_none().then(|| node.name.clone());
        let sql = |node: &Node| {
            let job = Job::new(&project, self.files(), &command.flags, node);
            compile(Job { incremental: job.finds_target(database), ..job }, database).map_err(|it| node.blame(it))
        };
        if verb == "compile" {
            let compiled = nodes.into_iter().map(|node| Ok((name(node), sql(node)?.text)));
            return answer(Preview::Compiled(compiled.collect::<Result<_>>()?));
        }
        let [node] = nodes[..] else {
            let error =
                ErrorKind::InvalidInput.error(format!("`dbt show` previews one node, and {} match", nodes.len()));
            return Err(error.help("write `dbt show --select NAME`, or `dbt show --inline \"select ...\"`"));
        };
        let rows = if node.kind == Kind::Seed { database.read(&node.relation)? } else { query(&sql(node)?, database)? };
        let limit = match limit.map(|limit| limit.parse::<i64>()) {
            None => SHOWN_ROWS,
            Some(Ok(limit)) => usize::try_from(limit).unwrap_or(usize::MAX),
            Some(Err(_)) => return Err(ErrorKind::InvalidInput.error("--limit takes a whole number")),
        };
        answer(Preview::Shown(name(node), rows.take(&Vec::from_iter(0..rows.len().min(limit) as u32))?))
    }
}

fn batch_size(node: &Node) -> Option<Unit> {
    if node.is_microbatch() { Unit::parse(&node.config.text("batch_size")?) } else { None }
}

/// A microbatch model is compiled for the batch that the clock is in.
fn compile(job: Job, database: &Database) -> Result<Rendered> {
    let current = |unit: Unit| -> Result<Period> {
        let start = unit.truncate(database.clock())?;
        Ok(Period { start, end: unit.one().after(start)?, unit })
    };
    Job { period: batch_size(job.node).map(current).transpose()?, ..job }.compile(&mut database.clone())
}

/// The nodes whose tables a node reads, through any ephemeral ones.
fn inputs<'a>(project: &'a Project, node: &Node) -> Vec<&'a Node> {
    let mut read = vec![false; project.nodes.len()];
    node.parents.iter().for_each(|&parent| read[parent] = true);
    for (id, node) in project.nodes.iter().enumerate().rev() {
        if read[id] && node.is_ephemeral() {
            node.parents.iter().for_each(|&parent| read[parent] = true);
        }
    }
    project.nodes.iter().zip(read).filter(|(node, read)| *read && !node.is_ephemeral()).map(|(node, _)| node).collect()
}

/// A node for text that is in no file. As with the project's hooks, it may `ref` anything.
fn inline(origin: &str, text: &str) -> Result<Node> {
    let source = Rc::new(Source { path: origin.to_owned(), text: text.to_owned() });
    let template = Some(Rc::new(Template::parse(text, Some(&source))?));
    Ok(Node { template, ..Node::new(Kind::Source, "inline_query", &[], &source) })
}

fn take_option(words: &mut Vec<String>, flag: &str) -> Result<Option<String>> {
    let Some(at) = words.iter().position(|word| word.split('=').next() == Some(flag)) else { return Ok(None) };
    match words.remove(at).split_once('=') {
        Some((_, value)) => Ok(Some(value.to_owned())),
        None if at < words.len() => Ok(Some(words.remove(at))),
        None => Err(ErrorKind::InvalidInput.error(format!("Option '{flag}' requires an argument"))),
    }
}

fn listed(project: &Project, mut nodes: Vec<&Node>, command: &Command, output: Option<&str>) -> Vec<String> {
    let named =
        |types: &[String], node: &Node| types.iter().any(|it| it == node.kind.name() || among(it, "all default"));
    nodes.retain(|node| command.resource_types.is_empty() || named(&command.resource_types, node));
    nodes.retain(|node| !named(&command.excluded_resource_types, node));
    nodes.sort_by_key(|&node| (node.kind.name(), &node.source_name, &node.name));
    let line = |node: &Node| match (output, node.kind) {
        (Some("path"), _) => node.file.path.clone(),
        (Some("name"), Kind::Source) => format!("{}.{}", node.source_name, node.name),
        (Some("name"), _) => node.name.clone(),
        (_, Kind::Source) => format!("source:{}.{}.{}", project.name, node.source_name, node.name),
        (_, Kind::UnitTest | Kind::Exposure) => format!("{}:{}.{}", node.kind.name(), project.name, node.name),
        _ => node.fqn.join("."),
    };
    nodes.into_iter().map(line).collect()
}
