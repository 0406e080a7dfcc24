//! Grading: what passes, what does not, what the learner is told, and how many rows count as read.

mod support;

use lookback_lab::Scenario;
use serde_json::{Value, json};
use support::Files;

const STEPS: &str = "
steps:
  - sql:
      - create schema raw
      - create table raw.orders as select i as id, 10 * i as amount, 1 as batch from range(1, 7) t (i)
    dbt: build
  - name: A correction and a new order
    hidden: true
    sql: ['update raw.orders set amount = 25, batch = 2 where id = 2', 'insert into raw.orders values (7, 70, 2)']
    dbt: build
";
const RUBRIC: &str = "format: 1
task: Keep up.
edit: [models/orders.sql, models/schema.yml]
par: 8
expect:
  - table: orders
    equals: select id, amount from raw.orders
    key: id
    row: Order {id}
";
const SOURCES: &str = "sources: [{name: raw, tables: [{name: orders}]}]\n";
const KEYED: &str = "materialized='incremental', unique_key='id'";
const NEW: &str = "where batch > (select max(batch) from {{ this }})";

fn model(config: &str, filter: &str) -> String {
    let select = "select s.* from {{ source('raw', 'orders') }} s";
    format!("{{{{ config({config}) }}}} {select} {{% if is_incremental() %}} {filter} {{% endif %}}")
}

fn files(rubric: &str) -> Files {
    let mut files = support::project(&[("orders", &model(KEYED, "where false"))], STEPS);
    files.insert("exercise.yml".to_owned(), rubric.into());
    files.insert("models/schema.yml".to_owned(), SOURCES.into());
    files
}

fn grade_with(rubric: &str, edits: &[(&str, &str)]) -> Value {
    let edits = edits.iter().map(|(path, text)| (path.to_string(), Some(text.to_string()))).collect();
    json!(Scenario::new(files(rubric)).unwrap().grade(&edits).unwrap_or_else(|problem| panic!("{problem}")))
}

fn grade(sql: &str) -> Value {
    grade_with(RUBRIC, &[("models/orders.sql", sql)])
}

fn codes(grade: &Value) -> Vec<&str> {
    grade["feedback"].as_array().unwrap().iter().map(|feedback| feedback["code"].as_str().unwrap()).collect()
}

#[test]
fn a_filter_counts_for_what_it_lets_into_the_work() {
    let source = "{{ source('raw', 'orders') }}";
    let mark = "(select max(batch) from {{ this }})";
    let filters = [
        (2, NEW.to_owned()),
        (2, "cross join (select max(batch) as mark from {{ this }}) where batch > mark".to_owned()),
        (2, format!("where id in (select id from {source} where batch > {mark})")),
        (2, format!("where exists (select 1 from {source} n where n.id = s.id and n.batch > {mark})")),
        (2, format!("{NEW} qualify row_number() over (partition by id order by batch desc) = 1")),
        (2, format!("{NEW} and id not in (select -id from {{{{ this }}}})")),
        (7, String::new()),
        (7, format!("qualify row_number() over (partition by id order by batch desc) = 1 and batch > {mark}")),
        (7, "where not exists (select 1 from {{ this }} t where t.id = s.id and t.batch = s.batch)".to_owned()),
        (7, "where id * batch * amount not in (select id * batch * amount from {{ this }})".to_owned()),
        (7, "left join {{ this }} t using (id) where t.id is null or t.batch < s.batch".to_owned()),
        (7, "anti join {{ this }} t using (id, batch)".to_owned()),
        (7, "where batch > (select coalesce(max(batch), 0) from {{ this }} t where t.id = s.id)".to_owned()),
        (7, "except select * from {{ this }}".to_owned()),
        (7, format!("where batch = (select max(batch) from {source})")),
    ];
    for (read, filter) in filters {
        let grade = grade(&model(KEYED, &filter));
        let status = if read == 2 { "passed" } else { "over-par" };
        assert_eq!((&grade["status"], &grade["rows_read"]), (&json!(status), &json!(6 + read)), "{filter}: {grade}");
    }
}

#[test]
fn work_is_not_free_in_a_table_a_view_or_a_hook() {
    let hook = r#", post_hook=["delete from {{ this }}", "insert into {{ this }} select * from raw.orders"]"#;
    for sql in [
        model("materialized='table'", ""),
        model("materialized='view'", ""),
        model(&format!("{KEYED}{hook}"), "where false"),
    ] {
        let grade = grade(&sql);
        assert_eq!((&grade["status"], &grade["rows_read"]), (&json!("over-par"), &json!(13)), "{sql}");
    }
}

#[test]
fn feedback_names_the_rows_and_shows_the_hidden_batch() {
    let grade = grade("select i as id, 10 * i as amount from range(1, 7) t (i)");
    assert_eq!(codes(&grade), ["wrong-value", "missing-row"]);
    assert_eq!((&grade["steps"][0]["passed"], &grade["steps"][1]["passed"]), (&json!(true), &json!(false)));
    let first = &grade["feedback"][0];
    assert_eq!(
        json!([first["step"], first["label"]["en"], first["wrong_columns"], first["found"], first["expected"]]),
        json!([2, "Order 2", ["amount"], ["2", "20"], ["2", "25"]])
    );
    let source = &grade["batch"]["sources"][0];
    assert_eq!(source["added"], json!([["2", "25", "2"], ["7", "70", "2"]]));
    assert_eq!(source["removed"], json!([["2", "20", "1"]]));
}

#[test]
fn feedback_gives_the_audits_cause() {
    let late = grade(&model(KEYED, "where id > (select max(id) from {{ this }})"));
    assert_eq!((codes(&late), &late["feedback"][0]["cause"]["code"]), (vec!["wrong-value"], &json!("before-cutoff")));
    let twice = grade(&model("materialized='incremental'", NEW));
    assert_eq!((codes(&twice), &twice["feedback"][0]["copies"]), (vec!["duplicate-row"], &json!(2)));
}

#[test]
fn a_broken_answer_is_feedback() {
    let erases = format!("{KEYED}, pre_hook='delete from raw.orders where batch = 2'");
    let cases = [
        ("selec 1".to_owned(), "command-failed"),
        ("{% if %}".to_owned(), "command-failed"),
        ("{{ config(materialized='materialized_view') }} select 1".to_owned(), "unsupported"),
        (model("enabled=false", ""), "missing-table"),
        ("select 1 as id".to_owned(), "missing-column"),
        ("select id, amount from raw.orders union all select 9, 90".to_owned(), "extra-row"),
        (model(&erases, NEW), "source-changed"),
    ];
    for (sql, code) in cases {
        assert_eq!(codes(&grade(&sql)), [code], "{sql}");
    }
    let yaml = grade_with(RUBRIC, &[("models/schema.yml", "sources: [")]);
    assert!(yaml["feedback"][0]["message"].as_str().unwrap().contains("models/schema.yml"), "{yaml}");
}

#[test]
fn only_the_offered_files_are_taken() {
    let edits = [("scenario.yml", "format: 1\nsteps: [{dbt: run}]"), ("exercise.yml", ""), ("dbt_project.yml", "[")];
    assert_eq!(grade_with(RUBRIC, &edits), grade_with(RUBRIC, &[]));
}

#[test]
fn a_step_can_be_required_to_fail() {
    let rubric = "format: 1\ntask: Stop it.\nedit: models/schema.yml\nexpect: {dbt: fails, steps: 2, why: It is late.}";
    let start = grade_with(rubric, &[]);
    assert_eq!(
        (codes(&start), &start["feedback"][0]["why"]["en"]),
        (vec!["command-should-fail"], &json!("It is late."))
    );
    let accepting = |values: &str| {
        let test = format!("{{name: batch, data_tests: [accepted_values: {{arguments: {{values: {values}}}}}]}}");
        let yaml = format!("sources: [{{name: raw, tables: [{{name: orders, columns: [{test}]}}]}}]");
        grade_with(rubric, &[("models/schema.yml", &yaml)])
    };
    assert_eq!(accepting("[1]")["status"], "passed");
    assert_eq!(codes(&accepting("[9]")), ["command-failed"]);
}

#[test]
fn a_mistake_in_the_exercise_points_at_its_line() {
    let mistakes = [
        ("models/orders.sql,", "models/order.sql,", 3, "did you mean `models/orders.sql`?"),
        ("models/orders.sql,", "scenario.yml,", 3, "cannot edit"),
        ("par: 8", "par: many", 4, "a whole number"),
        ("select id, amount", "select id, amout", 7, "amout"),
        ("key: id", "key: idd", 8, "unknown column `idd`"),
        ("key: id", "from: 3", 8, "there is no step 3"),
        ("{id}", "{order}", 9, "no column `order`"),
        ("format: 1", "format: 2", 1, "update Lookback"),
    ];
    for (right, wrong, line, words) in mistakes {
        let problem =
            Scenario::new(files(&RUBRIC.replace(right, wrong))).unwrap().grade(&Default::default()).unwrap_err();
        assert_eq!((problem.file.as_deref(), problem.line), (Some("exercise.yml"), Some(line)), "{problem}");
        assert!(problem.message.contains(words), "{problem}");
    }
}

#[test]
fn a_lesson_is_held_to_its_quotes_and_its_solution() {
    let failures = |quotes: &str, text: &str, solution: String| {
        let mut lesson = files(RUBRIC);
        lesson.extend(files(RUBRIC).into_iter().map(|(path, bytes)| (format!("exercise/{path}"), bytes)));
        lesson.insert(
            "lesson.yml".into(),
            format!("format: 1\norder: 1\ntopic: T\nminutes: 5\nquotes: {{{quotes}}}").into(),
        );
        lesson.insert("lesson.en.md".into(), text.into());
        lesson.insert("solution/models/orders.sql".into(), solution.into());
        let proofs = Scenario::new(lesson).unwrap().prove_lesson().unwrap();
        proofs.into_iter().filter(|proof| !proof.passed).map(|proof| proof.actual).collect::<Vec<_>>()
    };
    let true_quotes =
        "total: {sql: select sum(amount) from orders, value: 210.0}, read: {rows_read: orders, in: solution, value: 6}";
    assert_eq!(failures(true_quotes, "{=total} {=read}", model(KEYED, NEW)), [""; 0]);
    assert_eq!(
        failures("total: {sql: select sum(amount) from orders, value: 211}", "\n{=sum}", model(KEYED, "")),
        ["{=sum} at lesson.en.md:2", "210", "over par: 13 rows read, and par is 8"]
    );
}
