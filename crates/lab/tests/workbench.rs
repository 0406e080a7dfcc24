//! The calls behind the editor, the grid of rows and the prompt.

mod support;

use lookback_lab::Scenario;
use lookback_lab::report::{Claim, Mark, View};
use lookback_lab::workbench::report::{Arrival, Changed, Fault, Holds, Reference, Reply, RunKind};
use lookback_lab::workbench::{Edits, Moment, RowChange, Workbench};
use support::{Files, in_repository, project, read_folder};

const UNSAFE: &str = "models/orders_unsafe.sql";
const CHANGES: &str = "steps/2-changes.csv";

fn orders() -> Files {
    read_folder(&in_repository("lessons/orders"))
}

fn at(step: usize) -> Moment {
    Moment { step, ..Moment::default() }
}

fn replacing(files: &Files, path: &str, old: &str, new: &str) -> Moment {
    let text = String::from_utf8(files[path].clone()).unwrap();
    assert!(text.contains(old), "{path} has no {old}");
    Moment { edits: Edits::from([(path.to_owned(), Some(text.replacen(old, new, 1)))]), ..at(1) }
}

/// The one fault, and the text that it marks.
fn only_fault(files: &Files, moment: &Moment, path: &str) -> (Fault, String) {
    let mut faults = Workbench::new(files).inspect(moment, path).faults;
    assert_eq!(faults.len(), 1, "{faults:#?}");
    let fault = faults.remove(0);
    let text = moment.edits[fault.file.as_ref().unwrap()].as_ref().unwrap();
    let marked = text.lines().nth(fault.line - 1).unwrap().chars().skip(fault.column - 1).take(fault.length).collect();
    (fault, marked)
}

fn view(files: &Files, edits: &Edits) -> View {
    let mut files = files.clone();
    files.extend(edits.iter().map(|(path, text)| (path.clone(), text.clone().unwrap().into_bytes())));
    Scenario::new(files).and_then(|scenario| scenario.view(&[])).unwrap_or_else(|problem| panic!("{problem}"))
}

fn figures(files: &Files, changed: &Changed) -> Vec<String> {
    let steps = view(files, &changed.edits).steps.into_iter();
    steps.map(|step| step.figures.into_iter().filter_map(|it| it.value).collect::<Vec<_>>().join(" / ")).collect()
}

fn text<'a>(changed: &'a Changed, path: &str) -> &'a str {
    changed.edits[path].as_deref().unwrap()
}

fn delay(path: &str, row: usize, days: u32, columns: &[usize]) -> RowChange {
    let name = [("en".to_owned(), "Late, \"very\": late".to_owned())].into();
    RowChange::Delay { path: path.to_owned(), row, days, columns: columns.to_vec(), name }
}

fn set(path: &str, row: usize, column: usize, text: &str) -> RowChange {
    RowChange::Set { path: path.to_owned(), row, column, text: text.to_owned() }
}

#[test]
fn both_branches_are_compiled_with_the_controls() {
    let moment = Moment { settings: [("lookback_days".to_owned(), "9".to_owned())].into(), ..at(1) };
    let inspection = Workbench::new(orders()).inspect(&moment, UNSAFE);
    let sql: Vec<_> = inspection.branches.iter().map(|branch| branch.sql.as_deref().unwrap()).collect();
    assert!(!sql[0].contains("where") && sql[1].contains("interval '9 days'"), "{sql:?}");
    assert_eq!(inspection.faults, []);
    let names = inspection.names.unwrap();
    let seed = names.tables.iter().find(|table| table.reference.as_deref() == Some("raw_orders")).unwrap();
    assert_eq!(seed.columns[4].name, "ingested_at");
    assert!(names.vars.contains(&"lookback_days".to_owned()));
}

#[test]
fn a_mistake_is_placed_in_the_branch_that_has_it() {
    let files = orders();
    let moment = replacing(&files, UNSAFE, "where {{ var('filter_column') }}", "where '€' <> '' and ingestd_at");
    let (fault, marked) = only_fault(&files, &Moment { step: 0, ..moment.clone() }, UNSAFE);
    assert_eq!((marked.as_str(), fault.run), ("ingestd_at", Some(RunKind::Incremental)));
    assert_eq!(fault.help.as_deref(), Some("did you mean `ingested_at`?"));
    // From another file it is still found, by the step that meets it.
    assert_eq!(only_fault(&files, &moment, "models/daily_revenue.sql").0.step, Some(1));

    let moment = replacing(&files, UNSAFE, "{% endif %}", "{% else %} where nope {% endif %}");
    assert_eq!(only_fault(&files, &moment, UNSAFE).1, "nope");
    let moment = replacing(&files, UNSAFE, "ref('raw_orders')", "ref('raw_order')");
    assert!(only_fault(&files, &moment, UNSAFE).0.message.contains("raw_order"));
    let moment = replacing(&files, "scenario.yml", "figures:", "figurs:");
    assert_eq!(only_fault(&files, &moment, "scenario.yml").1, "figurs");
}

#[test]
fn a_later_version_of_a_model_is_marked_in_its_own_file() {
    let steps = "steps: [{dbt: run}, {files: {models/a.sql: steps/a2.sql}, dbt: run}]";
    let mut files = project(&[("a", "select 1 as id")], steps);
    files.insert("steps/a2.sql".to_owned(), b"select 2 as id".to_vec());
    let moment = replacing(&files, "steps/a2.sql", "2", "nope");
    for open in ["steps/a2.sql", "models/a.sql"] {
        assert_eq!(only_fault(&files, &moment, open).0.file.as_deref(), Some("steps/a2.sql"));
    }
    let branches = Workbench::new(&files).inspect(&moment, "models/a.sql").branches;
    assert_eq!(branches[0].sql.as_deref(), Some("select 1 as id"));
}

#[test]
fn the_outline_has_the_rows_of_a_step_and_names_what_is_hidden() {
    let files = orders();
    let outline = Workbench::new(&files).outline(&replacing(&files, CHANGES, "8000", "eighty")).unwrap();
    assert_eq!((outline.steps.len(), outline.hidden_files), (3, vec!["steps/4-duplicate.csv".to_owned()]));
    let sheet = &outline.sheets[0];
    assert_eq!(sheet.rows.iter().map(|row| row.arrives).collect::<Vec<_>>(), [true, true, false, true]);
    assert_eq!((sheet.rows[3].misfits.clone(), sheet.columns[2].holds), (vec![2], Holds::Integer));
    assert_eq!(sheet.columns.iter().position(|column| column.is_arrival), Some(4));
    assert_eq!(Workbench::new(&files).outline(&at(0)).unwrap().sheets[0].path, "seeds/raw_orders.csv");
}

#[test]
fn a_changed_cell_follows_its_row_and_the_reference_follows_the_rows() {
    let files = orders();
    // The reader's own model must not move the truth.
    let moment = replacing(&files, UNSAFE, "select *", "select * replace (amount_cents * 2 as amount_cents)");
    let mut changed = Workbench::new(&files).change(&moment, &set(CHANGES, 3, 2, "9000")).unwrap();
    assert_eq!((changed.reference, changed.checks_removed), (Reference::Recomputed, true));
    changed.edits.remove(UNSAFE);
    assert_eq!(figures(&files, &changed), ["350.00 / 350.00", "170.00 / 260.00", "170.00 / 270.00"]);
    let checks = view(&files, &changed.edits).checks;
    assert_eq!((checks.status.as_str(), checks.checks.len()), ("passed", 2));
    let written = text(&changed, "scenario.yml");
    assert!(written.starts_with('#') && written.contains("dbt: *nightly"), "{written}");
}

#[test]
fn a_delayed_row_arrives_in_a_new_step() {
    let (files, bench) = (orders(), Workbench::new(orders()));
    let changed = bench.change(&at(1), &delay(CHANGES, 3, 7, &[4])).unwrap();
    assert_eq!(changed.step, 3);
    let expected = ["350.00 / 350.00", "170.00 / 170.00", "170.00 / 180.00", "170.00 / 260.00"];
    assert_eq!(figures(&files, &changed), expected);
    let arrived = text(&changed, "steps/2026-10-26-raw_orders.csv");
    assert!(arrived.ends_with("4,2026-10-02,8000,2026-10-02 08:00:00,2026-10-26 07:30:00,false\n"), "{arrived}");

    // A correction that is delayed leaves the row as it was until then.
    let changed = bench.change(&at(1), &delay(CHANGES, 0, 7, &[])).unwrap();
    assert!(text(&changed, CHANGES).contains("1,2026-10-01,10000"));
    assert!(bench.change(&at(1), &delay(CHANGES, 9, 7, &[])).is_err());
    assert!(bench.change(&at(1), &delay(CHANGES, 0, u32::MAX, &[])).is_err());
}

const EVENTS: &str = "{{ config(materialized='incremental') }} select * from raw.events
    {% if is_incremental() %} where day > (select max(day) from {{ this }}) {% endif %}";

fn events(more: &str, second: &str) -> Files {
    let load = |file| format!("load: {{table: raw.events, from: {file}, mode: append}}, dbt: run");
    let steps = format!(
        "{more}steps:\n- {{at: 2026-10-18, {}}}\n- {{at: 2026-10-19, {}{second}}}\n",
        load("a.jsonl"),
        load("b.jsonl")
    );
    let mut files = project(&[("events", EVENTS)], &steps);
    let first =
        "\u{feff}{\"id\": 1, \"day\": \"2026-10-17\", \"note\": \"7\"}\r\n{\"id\": 2, \"day\": \"2026-10-18\"}\r\n";
    files.insert("a.jsonl".to_owned(), first.into());
    files.insert("b.jsonl".to_owned(), "{\"id\": 3, \"day\": \"2026-10-19\", \"note\": null}".into());
    files
}

#[test]
fn json_records_keep_their_types_and_their_absent_keys() {
    let (files, bench) = (events("", ""), Workbench::new(events("", "")));
    let changed = bench.change(&at(0), &set("a.jsonl", 0, 2, "8 \"a\"")).unwrap();
    let expected =
        "{\"id\": 1, \"day\": \"2026-10-17\", \"note\": \"8 \\\"a\\\"\"}\n{\"id\": 2, \"day\": \"2026-10-18\"}\n";
    assert_eq!((text(&changed, "a.jsonl"), changed.edits.len()), (expected, 1));

    let changed = bench.change(&at(1), &RowChange::Add { path: "b.jsonl".to_owned() }).unwrap();
    assert!(text(&changed, "b.jsonl").ends_with("{\"id\": 4, \"day\": \"2026-10-19\", \"note\": null}\n"));
    let changed = bench.change(&at(0), &RowChange::AddStep { name: [("en".into(), "More".into())].into() }).unwrap();
    assert_eq!(
        text(&changed, "steps/2026-10-20-raw-events.jsonl"),
        "{\"id\": 4, \"day\": \"2026-10-20\", \"note\": null}\n"
    );

    // The batch's only record leaves, and its load with it.
    let changed = bench.change(&at(1), &delay("b.jsonl", 0, 2, &[])).unwrap();
    let commands: Vec<_> = view(&files, &changed.edits).steps.iter().map(|step| step.commands.len()).collect();
    assert_eq!(commands, [2, 1, 2]);
}

#[test]
fn a_reference_that_no_model_gives_is_removed_with_what_reads_it() {
    let page = "figures:\n- {label: Shown, sql: select count(*) from events, should_equal: truth}\n\
                - {name: truth, label: True, sql: select count(*) from reference}\n";
    let files = events(page, ", reference: \"id\\n1\\n99\\n\"");
    let changed = Workbench::new(&files).change(&at(0), &RowChange::Delete { path: "a.jsonl".into(), row: 1 }).unwrap();
    assert_eq!(changed.reference, Reference::Removed);
    assert_eq!(figures(&files, &changed), ["1", "2"]);
}

const SPELLED: &str = "figures: [{label: Sum, sql: select sum(amount) from sales}]
steps:
- at: 2026-10-18
  sql:
    - create table raw_sales (id integer, note varchar, amount integer, loaded_at timestamp)
    - INSERT INTO raw_sales VALUES (1, 'it''s, (a)', 10, '2026-10-18 00:00:00'), (2, null, -2, '2026-10-18 00:00:00');
  dbt: run
- at: 2026-10-19
  sql:
    - update raw_sales set amount = 30, loaded_at = '2026-10-19 00:00:00' where id = 1
    - delete from raw_sales where id = 2
    - update raw_sales set amount = amount + 0 where id = 1
    - delete from raw_sales where id = 1 and amount < 0
  dbt: run
";

#[test]
fn rows_that_a_step_spells_out_in_sql_are_sheets_too() {
    let files = project(&[("sales", "{{ config(materialized='table') }} select * from raw_sales")], SPELLED);
    let bench = Workbench::new(&files);
    let (first, second) = (bench.outline(&at(0)).unwrap(), bench.outline(&at(1)).unwrap());
    let (insert, update) = (&first.sheets[0], &second.sheets[0]);
    assert_eq!(insert.rows[0].cells[..3], ["1", "it's, (a)", "10"]);
    assert_eq!((insert.columns[2].name.as_str(), insert.columns[3].is_arrival), ("amount", true));
    assert_eq!(second.sheets.iter().map(|it| it.arrival).collect::<Vec<_>>(), [Arrival::Update, Arrival::Delete]);
    assert_eq!((first.statements.len(), second.statements.len()), (1, 2));

    let after = |step, change: RowChange| bench.change(&at(step), &change).unwrap();
    assert_eq!(figures(&files, &after(0, set(&insert.path, 1, 2, "5"))), ["15", "30"]);
    assert_eq!(figures(&files, &after(0, RowChange::Add { path: insert.path.clone() })), ["6", "28"]);
    assert_eq!(
        figures(&files, &after(1, RowChange::Delete { path: second.sheets[1].path.clone(), row: 0 })),
        ["8", "28"]
    );
    assert_eq!(
        figures(&files, &after(0, RowChange::AddStep { name: [("en".into(), "More".into())].into() })),
        ["8", "30", "28"]
    );
    let delayed = after(1, delay(&update.path, 0, 7, &[2]));
    assert_eq!(figures(&files, &delayed), ["8", "10", "30"]);
    assert!(text(&delayed, "scenario.yml").contains("loaded_at = '2026-10-26 00:00:00' where id = 1"));

    // What is typed in a cell stays a value, and one that its column refuses can still be seen and mended.
    for (column, typed, misfits) in [(1, "'); drop table raw_sales; --", vec![]), (2, "1 + 1", vec![2])] {
        let edits = after(0, set(&insert.path, 0, column, typed)).edits;
        let row = bench.outline(&Moment { edits, ..at(0) }).unwrap().sheets.remove(0).rows.remove(0);
        assert_eq!((row.cells[column].as_str(), row.misfits), (typed, misfits));
    }
    assert!(bench.change(&at(1), &set(&insert.path, 0, 0, "9")).is_err());
    assert!(bench.change(&at(1), &set(&update.path, 0, 9, "9")).is_err());
}

#[test]
fn every_lesson_takes_a_delay_and_a_new_step() {
    for lesson in std::fs::read_dir(in_repository("lessons")).unwrap().map(|entry| entry.unwrap().path()) {
        let files = read_folder(&lesson);
        let bench = Workbench::new(&files);
        let Some(outline) = bench.outline(&at(1)) else { continue };
        let delays = outline
            .sheets
            .iter()
            .filter(|it| it.total > 1 || it.arrival != Arrival::Whole)
            .map(|it| delay(&it.path, it.total - 1, 7, &[]));
        for change in delays.take(1).chain([RowChange::AddStep { name: [("en".into(), "More".into())].into() }]) {
            let changed = bench.change(&at(1), &change).unwrap_or_else(|problem| panic!("{lesson:?}: {problem}"));
            let moment = Moment { edits: changed.edits, ..at(1) };
            assert_eq!(bench.outline(&moment).unwrap().steps.len(), outline.steps.len() + 1, "{lesson:?}");
            let faults = bench.inspect(&moment, "").faults;
            assert!(faults.iter().all(|it| it.file.as_deref() != Some("scenario.yml")), "{lesson:?}: {faults:?}");
        }
    }
}

/// Types lines as the page does. Each reply is also checked against a workbench that has to replay the earlier ones.
fn session(files: &Files, lines: &[(&Moment, &str)]) -> Vec<Reply> {
    let (mut bench, mut earlier) = (Workbench::new(files), Vec::new());
    let reply = |(moment, line): &(&Moment, &str)| {
        let reply = bench.prompt(moment, &earlier, line);
        assert_eq!(reply, Workbench::new(files).prompt(moment, &earlier, line));
        earlier.extend(reply.wrote.then(|| (*line).to_owned()));
        reply
    };
    lines.iter().map(reply).collect()
}

fn value(reply: &Reply) -> &str {
    reply.rows.as_ref().unwrap_or_else(|| panic!("{}", reply.text)).rows[0][0].as_deref().unwrap()
}

#[test]
fn the_prompt_keeps_its_writes_and_follows_the_files_the_rows_and_the_controls() {
    let (files, now) = (orders(), at(1));
    let model = replacing(&files, UNSAFE, "select * from", "select * replace (1 as amount_cents) from");
    let rows = replacing(&files, CHANGES, "5000", "7000");
    let control = Moment { settings: [("filter_column".to_owned(), "ingested_at".to_owned())].into(), ..at(1) };
    let sum = "select sum(amount_cents) from {{ ref('orders_unsafe') }} where not is_deleted;";
    let delete = "delete from orders_unsafe where order_date = '2026-10-01'";
    let lines = [(&now, sum), (&now, delete), (&now, sum), (&model, sum), (&rows, sum), (&control, sum), (&now, sum)];
    let replies = session(&files, &lines);
    assert_eq!([0, 2, 3, 4, 5, 6].map(|at| value(&replies[at])), ["17000", "5000", "1", "7000", "13000", "5000"]);
    assert_eq!(replies.iter().position(|reply| reply.wrote), Some(1));
    assert!(replies.iter().all(|reply| reply.failed_earlier.is_empty()));

    let narrow = replacing(&files, UNSAFE, "select *", "select * exclude (order_date)");
    let reply = session(&files, &[(&now, delete), (&narrow, sum)]).remove(1);
    assert_eq!((value(&reply), &reply.failed_earlier[..]), ("17000", &[delete.to_owned()][..]));
}

#[test]
fn rows_typed_as_text_move_the_reference_and_a_slip_leaves_no_trace() {
    let (files, settled) = (orders(), Edits::new());
    let bench = Workbench::new(&files);
    let changed = bench.restate(&settled, &replacing(&files, CHANGES, "8000", "9900").edits).unwrap();
    assert_eq!(figures(&files, &changed), ["350.00 / 350.00", "170.00 / 269.00", "170.00 / 260.00"]);
    let changed = bench.restate(&settled, &replacing(&files, "seeds/raw_orders.csv", "10000", "100").edits).unwrap();
    assert_eq!(figures(&files, &changed)[0], "251.00 / 251.00");

    let mut slip =
        bench.restate(&settled, &replacing(&files, "seeds/raw_orders.csv", "amount_cents", "amount").edits).unwrap();
    assert_eq!(slip.reference, Reference::Removed);
    slip.edits.remove("seeds/raw_orders.csv");
    assert_eq!(bench.restate(&settled, &slip.edits).unwrap().edits, settled);
}

#[test]
fn rows_that_the_seed_refuses_or_that_are_all_deleted_are_never_right() {
    let (files, bench) = (orders(), Workbench::new(orders()));
    let marks = |edits: &Edits| view(&files, edits).steps.iter().map(|step| step.mark).collect::<Vec<_>>();
    let changed = bench.change(&at(1), &set(CHANGES, 3, 2, "abc")).unwrap();
    assert_eq!(marks(&changed.edits), [Mark::Right, Mark::Failed, Mark::Failed]);
    assert_eq!(figures(&files, &changed)[1], "350.00", "the old total is not passed off as the truth");

    let mut moment = at(0);
    for _ in 0..3 {
        let delete = RowChange::Delete { path: "seeds/raw_orders.csv".into(), row: 0 };
        moment.edits = bench.change(&moment, &delete).unwrap().edits;
    }
    let first = view(&files, &moment.edits).steps.remove(0);
    assert_eq!((first.mark, first.headline.unwrap().claim), (Mark::Blank, Claim::Empty));
    assert_eq!(first.figures[1].error, None);
}

/// The lines are those that dbt 1.12.6 printed for the same nodes, less their times.
#[test]
fn a_build_is_logged_as_dbt_logs_it() {
    let models =
        [("broken", "select nope from {{ ref('raw_orders') }}"), ("child", "select * from {{ ref('broken') }}")];
    let mut files = project(&models, "steps: [{at: 2026-10-18}]");
    files.insert("seeds/raw_orders.csv".to_owned(), b"id\n1\n2\n3\n".to_vec());
    files.insert("tests/warns.sql".to_owned(), b"{{ config(severity='warn') }} select 1".to_vec());
    let reply = session(&files, &[(&at(0), "dbt build")]).remove(0);
    for line in [
        "1 of 4 START seed file main.raw_orders ......................................... [RUN]",
        "1 of 4 OK loaded seed file main.raw_orders ..................................... [INSERT 3]",
        "2 of 4 WARN 1 warns ............................................................ [WARN 1]",
        "3 of 4 ERROR creating sql view model main.broken ............................... [ERROR]",
        "4 of 4 SKIP relation main.child ................................................ [SKIP]",
        "Finished running 1 seed, 1 test, 2 view models.",
        "Completed with 1 error, 0 partial successes, and 1 warning:",
        "[ERROR]: in model broken (models/broken.sql)",
        "[WARNING]: Got 1 result, configured to warn if != 0",
        "Done. PASS=1 WARN=1 ERROR=1 SKIP=1 NO-OP=0 REUSED=0 TOTAL=4",
    ] {
        assert!(reply.text.lines().any(|printed| printed == line), "no `{line}` in:\n{}", reply.text);
    }
    assert!(!reply.ok && reply.wrote);
}

#[test]
fn the_log_has_what_jinja_prints_and_a_selector_that_matches_nothing() {
    let model = "{% if execute %}{{ log('shown', info=true) }}{{ log('for the file') }}{% endif %} select 1 as id";
    let mut files = project(&[("a", model)], "steps: [{at: 2026-10-18}]");
    files.insert("macros/m.sql".to_owned(), b"{% macro hello(n) %}{{ print('hello ' ~ n) }}{% endmacro %}".to_vec());
    files.insert("seeds/s.csv".to_owned(), b"id\n1\n".to_vec());
    let say = |line: &str| session(&files, &[(&at(0), line)]).remove(0).text;
    let run = say("dbt run -s a b");
    assert!(run.contains("[RUN]\nshown\n1 of 1 OK") && !run.contains("for the file"), "{run}");
    assert_eq!(run.lines().nth(1), Some("[WARNING]: The selection criterion 'b' does not match any enabled nodes"));
    assert_eq!(say("dbt run-operation hello --args '{n: 3}'"), "Found 1 model, 1 seed\nhello 3");
    assert!(say("dbt seed --full-refresh").contains("[CREATE 1]"));
}

#[test]
fn the_prompt_lists_compiles_shows_and_explains() {
    let say = |line: &str| session(&orders(), &[(&at(1), line)]).remove(0);
    assert_eq!(
        say("dbt ls -s orders_current+").text.lines().skip(1).collect::<Vec<_>>(),
        ["orders.daily_revenue", "orders.orders_current"]
    );
    assert!(say("dbt compile -s orders_unsafe --vars '{lookback_days: 5}'").text.ends_with("interval '5 days'"));
    assert_eq!(say("dbt show -s daily_revenue --limit 2").total, 2);
    assert_eq!(value(&say("dbt show --inline \"select count(*) from {{ ref('raw_orders') }}\"")), "4");
    assert_eq!(value(&say("describe raw_orders")), "order_id");
    assert_eq!(say("show tables;").total, 4);
    let many = say("select * from range(500)");
    assert_eq!((many.total, many.rows.unwrap().rows.len()), (500, 100));
    for (line, words) in [
        ("dbt rn", "did you mean `run`?"),
        ("dbt show", "--select NAME"),
        ("dbt show --limit", "requires an argument"),
        ("dbt docs generate", "Unsupported"),
        ("select amount from raw_orders", "prompt:1:8"),
        ("select * from {{ ref('nope') }}", "nope"),
    ] {
        let reply = say(line);
        assert!(!reply.ok && !reply.wrote && reply.text.contains(words), "{line}: {}", reply.text);
    }
}

#[test]
fn the_fixes_are_those_of_the_steps_that_the_figure_shows() {
    use lookback_lab::report::Change;
    let files = orders();
    let changes = |moment: &Moment| {
        let offers = Workbench::new(&files).fixes(moment).unwrap().remove(0).offers;
        offers.into_iter().flat_map(|offer| offer.fix.changes).collect::<Vec<_>>()
    };
    let (arrival, found) = (Change::Column { column: "ingested_at".to_owned() }, changes(&at(1)));
    assert!(matches!(&found[..], [first, Change::Window { window }] if *first == arrival && window.amount == 16.0));
    let by_date = replacing(&files, "dbt_project.yml", "source_updated_at", "order_date");
    assert_eq!(changes(&by_date)[0], arrival);
}

#[test]
fn a_new_row_is_on_time_though_the_last_one_was_late() {
    let scenario = "steps: [{at: 2026-10-19 06:00:00, load: {table: raw.a, from: a.csv, mode: append}}]";
    let mut files = support::project(&[], scenario);
    files.insert(
        "a.csv".into(),
        b"id,day,changed_at,loaded_at\n4,2026-10-01,2026-10-02 09:00:00,2026-10-19T01:00:00Z\n".into(),
    );
    let bench = Workbench::new(files);
    let changed = bench.change(&at(0), &RowChange::Add { path: "a.csv".to_owned() }).unwrap();
    assert!(text(&changed, "a.csv").ends_with("\n5,2026-10-19,2026-10-19 05:00:00,2026-10-19T05:00:00Z\n"));
    let changed = bench.change(&at(0), &RowChange::AddStep { name: [("en".into(), "More".into())].into() }).unwrap();
    assert!(
        text(&changed, "steps/2026-10-20-raw-a.csv")
            .ends_with("\n5,2026-10-20,2026-10-20 05:00:00,2026-10-20T05:00:00Z\n")
    );
}
