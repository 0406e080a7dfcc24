//! Which files of a folder are read, and which are published.
#![cfg(feature = "full")]

mod support;

use lookback_lab::folder::{contributing, first_ignored, refuse_secrets, wanted};
use support::{Files, play, project};

fn with(mut files: Files, others: &[(&str, &str)]) -> Files {
    files.extend(others.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())));
    files
}

fn read(folder: &Files) -> Vec<String> {
    let (listing, mut read): (Vec<_>, _) = (folder.keys().cloned().collect(), Files::new());
    while let paths @ [_, ..] = &wanted(&listing, &read)[..] {
        read.extend(paths.iter().map(|path| (path.clone(), folder[path].clone())));
    }
    read.into_keys().collect()
}

fn published(folder: &Files) -> Vec<String> {
    contributing(folder).into_iter().collect()
}

const PROFILE: &str = "shop:\n  outputs:\n    dev: {password: hunter2}";

#[test]
fn only_what_contributes_is_published() {
    let scenario = "steps: [{load: {table: raw.a, from: 'steps/*.csv'}, dbt: [seed -s tag:daily, run -s a]}]";
    let kept = with(
        project(&[("a", "select * from {{ ref('rates') }}")], scenario),
        &[
            ("dbt_project.yml", "name: test\nseeds: {test: {daily: {+tags: daily}}}"),
            ("vars.yml", "vars: {days: 3}"),
            ("steps/1.csv", "id\n1"),
            ("steps/2.csv", "id\n2"),
            ("seeds/rates.csv", "id\n1"),
            ("seeds/daily/loaded.csv", "id\n1"),
            ("macros/a.sql", "{% macro one() %}1{% endmacro %}"),
            ("models/a.md", "{% docs about_a %}A{% enddocs %}"),
            (
                "models/a.yml",
                "models: [{name: a, description: \"{{ doc('about_a') }} salaries\"}]\nseeds: [{name: salaries}]",
            ),
        ],
    );
    let opened = [
        ("seeds/salaries.csv", "id\n1"),
        ("models/helper.py", "PASSWORD = 'hunter2'"),
        ("tests/ci.yml", PROFILE),
        ("tests/fixtures/real_rows.csv", "id\n1"),
        ("macros/notes.sql", "-- the password is hunter2"),
        ("models/README.md", "Ask for the password."),
        (".dbtignore", "seeds/payroll.csv\nmodels/old/"),
    ];
    let unopened =
        [("seeds/payroll.csv", ""), ("models/old/b.sql", "("), ("tests/conftest.py", ""), ("steps/real.json", "")];
    let folder = with(with(kept.clone(), &opened), &unopened);
    assert_eq!(read(&folder), with(kept.clone(), &opened).into_keys().collect::<Vec<_>>());
    assert_eq!(published(&folder), kept.keys().cloned().collect::<Vec<_>>());
    assert!(play(kept) == play(folder));
}

#[test]
fn a_step_can_move_the_project_and_bring_in_an_ignored_file() {
    let scenario = "steps: [{dbt: run}, {files: {dbt_project.yml: next.yml, v2/b.sql: models/b.draft.sql}, dbt: run}]";
    let others = [
        ("next.yml", "name: test\nmodel-paths: [v2]"),
        ("v2/c.sql", "select 1 as c"),
        ("models/b.draft.sql", "select 1 as b"),
        (".dbtignore", "*.draft.sql"),
    ];
    let folder = with(project(&[("a", "select 1 as a")], scenario), &others);
    assert_eq!(
        [read(&folder), published(&folder)],
        [folder.keys().cloned().collect::<Vec<_>>(), folder.keys().cloned().collect()]
    );
    let ran = |step: usize| {
        play(folder.clone()).steps[step].commands[0].nodes.iter().map(|it| it.name.clone()).collect::<Vec<_>>()
    };
    assert_eq!([ran(0), ran(1)], [vec!["a"], vec!["b", "c"]]);
}

#[test]
fn a_load_takes_a_pattern_or_a_folder_as_duckdb_does() {
    let parts = [("a.csv/1.csv", "id\n1"), ("a.csv/more/2.csv", "id\n2"), ("a.csv/_SUCCESS", ""), ("b/1.csv", "id\n3")];
    let loading =
        |from: &str| with(project(&[], &format!("steps: [{{load: {{table: raw.a, from: '{from}'}}}}]")), &parts);
    let count = |from: &str| play(loading(from)).steps[0].tables.values().flatten().next().unwrap().rows.len();
    assert_eq!(["a.csv", "a.csv/*.csv", "**/?.csv"].map(count), [2, 1, 3]);
    let problem = lookback_lab::Scenario::new(loading("b")).unwrap().play(&Default::default()).unwrap_err();
    assert!(problem.message.contains("`b/**/*.csv`") && read(&loading("b")).contains(&"b/1.csv".to_owned()));
    assert_eq!(count("b/**/*.csv"), 1);
}

#[test]
fn a_secret_in_a_needed_file_stops_it_and_is_not_repeated() {
    let check = |path: &str, text: &str| refuse_secrets(path, text.as_bytes());
    for (path, text) in [
        ("packages.yml", "packages: [{tarball: 'https://example.com/p.tgz?t=hunter2'}]"),
        ("packages.yml", "packages: [{git: 'https://hunter2@example.com/a.git'}]"),
        ("models/a.sql", "-- from postgres://me:hunter2@example.com/shop"),
        ("models/a.sql", "select * from 'https://example.com/a.csv?v=1&X-Amz-Signature=hunter2'"),
        ("seeds/a.csv", "1,https://example.com/#access_token=hunter2"),
        ("ci/settings.yml", PROFILE),
    ] {
        let problem = check(path, text).unwrap_err();
        assert!(problem.file.as_deref() == Some(path) && !problem.message.contains("hunter2"), "{text}: {problem}");
    }
    for (path, text) in [
        (
            "packages.yml",
            "packages: [{git: \"https://{{env_var('TOKEN')}}@example.com/a.git\"}, {git: 'ssh://git@example.com/a'}]",
        ),
        ("models/a.sql", "-- abfss://files@example.com/a?token={{ var('token') }} https://example.com/?q=key&key=$KEY"),
        ("packages.yml", "packages: [{git: 'https://shop@example.com/shop/dbt/_git/utils'}]"),
        ("models/a.sql", "-- See https://example.com/browse?key=DATA-12"),
        ("seeds/a.csv", "http://example.com:80,ann@example.com,https://example.com/?utm_source=mail"),
    ] {
        assert!(check(path, text).is_ok(), "{text}");
    }
}

#[test]
fn a_file_is_ignored_as_git_ignores_it() {
    let listed = |path: &str, rules: &[(&str, &str)]| {
        let rules: Vec<_> = rules.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect();
        let found = first_ignored(
            "docs/demo/",
            &[path.to_owned()],
            &rules,
            &[("exclude".to_owned(), b"/docs/*/seeds/b.csv".to_vec())],
        );
        found.map(|it| format!("{}:{}", it.listed_in, it.line)).unwrap_or_default()
    };
    assert_eq!([listed("seeds/b.csv", &[]), listed("seeds/b.csv", &[(".gitignore", "!b.csv")])], ["exclude:1", ""]);
    let ignored = |rules: &[(&str, &str)]| listed("seeds/a.csv", rules);
    assert_eq!(ignored(&[(".gitignore", "# data\r\n*.csv\r\n")]), ".gitignore:2");
    assert_eq!(ignored(&[(".gitignore", "/seeds/a.csv")]), "");
    assert_eq!(ignored(&[(".gitignore", "*.csv"), ("docs/demo/seeds/.gitignore", "!a.csv")]), "");
    assert_eq!(ignored(&[("docs/demo/.gitignore", "seeds/\n!seeds/a.csv")]), "docs/demo/.gitignore:1");
    assert_eq!(ignored(&[(".gitignore", "docs/\n*.csv")]), "");
    assert_eq!(ignored(&[(".gitignore", "docs/"), ("docs/demo/.gitignore", "a.*")]), "docs/demo/.gitignore:1");
}

#[test]
fn a_seed_that_only_another_choice_loads_is_published() {
    let scenario = "controls: [{var: days, options: [2, 3]}]\nsteps: [{dbt: build -s +a}]";
    let seeds = [("seeds/s2.csv", "id\n2"), ("seeds/s3.csv", "id\n3"), ("seeds/s4.csv", "id\n4")];
    let folder = with(project(&[("a", "select * from {{ ref('s' ~ var('days')) }}")], scenario), &seeds);
    assert_eq!(published(&folder)[3..], ["seeds/s2.csv", "seeds/s3.csv"]);
}
