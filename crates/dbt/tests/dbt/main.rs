//! What recordings cannot show: messages, budgets, the other adapters and the interface of the audit.
//! What real dbt does on DuckDB is tested by the recorded cases in tests/conformance.

mod adapters;
mod budgets;
mod messages;
mod packages;
mod runner;

use lookback_dbt::{Files, Invocation, Runner, Vars};
use lookback_sql::{Database, Dialect, time};

/// A project and its warehouse.
struct Shop {
    runner: Runner,
    database: Database,
}

impl Shop {
    fn on(dialect: Dialect, files: &[(&str, &str)]) -> Self {
        let clock = time::parse_timestamp("2026-10-18 06:00:00").unwrap();
        let mut shop =
            Self { runner: Runner::new(Files::default(), Vars::default()), database: Database::new(dialect, clock) };
        shop.write("dbt_project.yml", "name: shop");
        files.iter().for_each(|(path, text)| shop.write(path, text));
        shop
    }

    fn new(files: &[(&str, &str)]) -> Self {
        Self::on(Dialect::DuckDb, files)
    }

    fn write(&mut self, path: &str, text: &str) {
        let mut files = self.runner.files().clone();
        files.insert(path, text.as_bytes());
        self.runner.set_files(files);
    }

    fn sql(&mut self, sql: &str) {
        self.database.execute(sql).unwrap();
    }

    fn invoke(&mut self, command: &str) -> Invocation {
        self.runner.invoke(&mut self.database, command)
    }

    #[track_caller]
    fn succeed(&mut self, command: &str) -> Invocation {
        let invocation = self.invoke(command);
        assert!(invocation.ok, "{}", first_error(&invocation));
        invocation
    }

    /// The message of a command that must fail.
    #[track_caller]
    fn fail(&mut self, command: &str) -> String {
        let invocation = self.invoke(command);
        assert!(!invocation.ok, "`{command}` succeeded");
        first_error(&invocation)
    }

    /// The rows of a query, as `1 a, 2 b`.
    fn rows(&self, sql: &str) -> String {
        let table = self.database.query(sql).unwrap();
        let row = |at| table.row(at).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        (0..table.len()).map(row).collect::<Vec<_>>().join(", ")
    }
}

fn first_error(invocation: &Invocation) -> String {
    let mut errors = invocation.error.iter().chain(invocation.nodes.iter().filter_map(|node| node.error.as_ref()));
    errors.next().map(ToString::to_string).unwrap_or_default()
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(message.contains(part), "`{part}` is not in:\n{message}"));
}
