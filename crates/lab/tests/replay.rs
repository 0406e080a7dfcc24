//! A model over an export.

mod support;

use lookback_lab::replay::*;
use lookback_lab::report::{Cause, RepairKind, Verdict};
use lookback_lab::{Scenario, adopt::Answers};
use lookback_window::{Advisor, Options};
use support::Random;

const KEYED: &str = "{{ config(materialized='incremental', unique_key='id') }}
select * from {{ source('raw', 'sales') }}
{% if is_incremental() %}
where sold_at >= (select max(sold_at) from {{ this }}) - interval '1 day'
{% endif %}
";

/// The filter cuts a day that is then replaced whole.
const DAILY: &str = "{{ config(materialized='incremental', unique_key='day') }}
select cast(sold_at as date) as day, sum(amount) as amount, max(sold_at) as last_at
from {{ source('raw', 'sales') }}
{% if is_incremental() %}
where sold_at >= (select max(last_at) from {{ this }}) - interval '1 day'
{% endif %}
group by 1
";

/// Sale 6 is three days late. Sale 3 is corrected the day after it was made.
const SALES: &str = "id,sold_at,seen,amount
1,2026-03-01 09:00,2026-03-01 10:00,10.10
2,2026-03-01 18:00,2026-03-01 19:00,20.20
3,2026-03-02 12:00,2026-03-02 13:00,30.30
4,2026-03-03 12:00,2026-03-03 13:00,40.40
3,2026-03-02 12:00,2026-03-03 14:00,33.30
5,2026-03-04 12:00,2026-03-04 13:00,50.50
6,2026-03-02 08:00,2026-03-05 08:00,60.60
7,2026-03-09 12:00,2026-03-09 13:00,70.70
";

fn options(windows: &str) -> ReplayOptions {
    let source = ExportOptions {
        table: "raw.sales".into(),
        file: "sales.csv".into(),
        arrival: Some("seen".into()),
        key: Some(vec!["id".into()]),
    };
    ReplayOptions {
        sources: Some(vec![source]),
        windows: (!windows.is_empty()).then(|| windows.split(',').map(str::to_owned).collect()),
        amount: Some("amount".into()),
        ..ReplayOptions::default()
    }
}

fn replay(model: &str, rows: &str, options: &ReplayOptions) -> Replay {
    Replay::new([("models/m.sql", model), ("sales.csv", rows)], options).unwrap_or_else(|problem| panic!("{problem}"))
}

fn finished(replay: &mut Replay) -> ReplayReport {
    while replay.advance().unwrap().phase != ReplayPhase::Done {}
    replay.advance().unwrap().clone()
}

fn report(model: &str, rows: &str, windows: &str) -> ReplayReport {
    finished(&mut replay(model, rows, &options(windows)))
}

fn losses(report: &ReplayReport) -> Vec<(usize, usize, usize, &str)> {
    report.windows.iter().map(|it| (it.missing, it.stale, it.extra, it.amount_error.as_deref().unwrap())).collect()
}

fn refusal(model: &str, rows: &str, options: &ReplayOptions) -> String {
    Replay::new([("models/m.sql", model), ("sales.csv", rows)], options)
        .err()
        .map(|it| format!("{:?} {it}", it.option))
        .unwrap()
}

#[test]
fn each_window_takes_the_place_of_the_models_own() {
    let report = report(KEYED, SALES, "0,2d,53h");
    assert_eq!(losses(&report), [(1, 0, 0, "-60.6"), (1, 0, 0, "-60.6"), (0, 0, 0, "0")]);
    assert_eq!(report.verdict, Some(ReplayVerdict::Window { window_seconds: 53 * 3600, rereads_all: false }));
    assert_eq!((report.own.unwrap().window_seconds, report.expected_amount.as_deref()), (Some(86_400), Some("285.8")));
    let why = report.why.unwrap();
    assert!(why.run == 5 && matches!(why.drift.causes[..], [Cause::BeforeCutoff(_)]), "{why:?}");
}

#[test]
fn the_usual_windows_reach_the_latest_row() {
    let mut replay = replay(KEYED, SALES, &options(""));
    assert_eq!(replay.plan().lateness_seconds, Some(3 * 86_400));
    assert_eq!(replay.plan().windows.iter().map(|it| it / 3600).collect::<Vec<_>>(), [0, 24, 48, 72, 96]);
    assert_eq!(
        finished(&mut replay).verdict,
        Some(ReplayVerdict::Window { window_seconds: 72 * 3600, rereads_all: false })
    );
}

#[test]
fn each_fix_makes_the_users_own_model_end_right() {
    for model in [KEYED, DAILY] {
        let fixes = report(model, SALES, "0").fixes;
        assert!(!fixes.is_empty());
        for fix in fixes {
            let mended = report(&fix.files["models/m.sql"], SALES, "");
            assert_eq!(mended.verdict, Some(ReplayVerdict::Right), "{}", fix.diff);
            assert_eq!(mended.own.unwrap().rows_read, fix.rows_read);
        }
    }
    assert_eq!(report(KEYED, SALES, "0").fixes[0].kinds, [RepairKind::Column]);
}

#[test]
fn it_says_when_no_window_would_do() {
    let wider = ReplayVerdict::Wider { window_seconds: 2 * 86_400, enough_seconds: 4 * 86_400 };
    assert_eq!(report(KEYED, SALES, "0,2d").verdict, Some(wider));
    let cut = report(
        DAILY,
        &format!("{SALES}8,2026-03-05 13:00,2026-03-05 14:00,1\n9,2026-03-05 14:00,2026-03-05 15:00,1"),
        "",
    );
    assert_eq!(cut.verdict, Some(ReplayVerdict::NoWindow { rereads_all_mends: true }));
    assert!(matches!(cut.why.unwrap().drift.causes[0], Cause::PartialGroup(_)));
    assert_eq!(
        report(DAILY, SALES, "30d").verdict,
        Some(ReplayVerdict::Window { window_seconds: 30 * 86_400, rereads_all: true })
    );
    let appended = report(&KEYED.replace(", unique_key='id'", ""), SALES, "");
    assert_eq!(appended.verdict, Some(ReplayVerdict::NoWindow { rereads_all_mends: false }));
    assert_eq!([appended.why, appended.why_own].map(|why| why.unwrap().window_seconds), [None, Some(86_400)]);
}

#[test]
fn a_replay_that_tests_nothing_gives_no_all_clear() {
    let one_day = SALES.lines().take(3).collect::<Vec<_>>().join("\n");
    assert_eq!(report(KEYED, &one_day, "").verdict, Some(ReplayVerdict::OneRun));
    let empty =
        KEYED.replace("{{ source('raw', 'sales') }}", "(select * from {{ source('raw', 'sales') }} where id < 0) as s");
    assert_eq!(report(&empty, SALES, "").verdict, Some(ReplayVerdict::NoRows));
}

fn opened(scenario: &ReplayScenario, rows: &str) -> Scenario {
    let exports = scenario.exports.keys().map(|path| (path.as_str(), rows));
    Scenario::new(scenario.files.iter().map(|(path, text)| (path.as_str(), text.as_str())).chain(exports)).unwrap()
}

#[test]
fn a_point_opens_at_the_first_run_that_goes_wrong() {
    let replay = replay(KEYED, SALES, &options(""));
    let scenario = replay.open(Some(0)).unwrap();
    let view = opened(&scenario, SALES).sketch(&[]).unwrap();
    assert_eq!((scenario.first_wrong_run, scenario.step, view.opening_step), (Some(5), 2, 1));
    assert_eq!(view.steps[1].figures[0].gap.as_deref().map(|gap| gap.parse::<f32>().unwrap()), Some(-60.6));
    let (player, late) = (opened(&scenario, SALES), view.steps[1].focus.as_ref().unwrap().timeline.as_ref().unwrap());
    let name = late.points.iter().find(|point| point.key == "6").unwrap().move_by.clone().unwrap();
    assert_eq!(view.steps.last().unwrap().at, replay.plan().last_run);
    assert!(!player.sketch(&[(&name, "2026-03-05")]).unwrap().steps[1].figures[0].off);
    let right = replay.open(Some(3 * 86_400)).unwrap();
    assert_eq!((right.first_wrong_run, opened(&right, SALES).sketch(&[]).unwrap().verdict), (None, Verdict::Correct));
}

#[test]
fn an_export_from_a_spreadsheet_gives_the_same() {
    let line = |line: &str| {
        let time = |cell: &str| format!("{}.{}.{} {}", &cell[8..10], &cell[5..7], &cell[..4], &cell[11..]);
        let cells: Vec<_> = line.split(',').collect();
        format!("{};{};{};{} €\r\n", cells[0], time(cells[1]), time(cells[2]), cells[3].replace('.', ","))
    };
    let saved = format!("\u{feff}id;sold_at;seen;amount\r\n{}", SALES.lines().skip(1).map(line).collect::<String>());
    assert_eq!(losses(&report(DAILY, &saved, "0,2d")), losses(&report(DAILY, SALES, "0,2d")));
}

#[test]
fn bad_input_is_refused_with_the_way_forward() {
    let with = |change: fn(&mut ReplayOptions)| {
        let mut options = options("0");
        change(&mut options);
        refusal(KEYED, SALES, &options)
    };
    let unfed = with(|it| it.sources = None);
    assert!(unfed.starts_with("Some(Sources)") && unfed.contains("needs an export of raw.sales"), "{unfed}");
    assert!(with(|it| it.amount = Some("total".into())).contains("it has id, amount"));
    assert!(with(|it| it.every = Some("1s".into())).contains("run less often"));
    assert!(
        with(|it| it.answers = Some(Answers { model: Some("n".into()), ..Answers::default() }))
            .contains("no model `n`")
    );
    assert!(
        refusal(KEYED, &SALES.replace("2026-03-04 13:00", "soon"), &options("0"))
            .contains("`soon` in row 6 of column `seen`")
    );
    let rounded = KEYED.replace(
        "(select max(sold_at) from {{ this }}) - interval '1 day'",
        "date_trunc('day', now() - interval '1 day')",
    );
    assert!(refusal(&rounded, SALES, &options("6h")).contains("steps of 1d"));
}

#[test]
fn a_replay_that_is_too_large_is_refused_and_can_be_written_out() {
    let rows: String = (0..50_000).map(|id| format!("{id},2026-01-01,2026-{:02}-28 00:00,1\n", 1 + id % 7)).collect();
    let hourly = ReplayOptions { every: Some("1h".into()), ..options("0") };
    let mut replay = replay(KEYED, &format!("id,sold_at,seen,amount\n{rows}"), &hourly);
    assert_eq!(replay.plan().too_large.as_ref().map(|it| (it.rows, it.sample_percent)), Some((50_000, 82.0)));
    assert!(replay.advance().unwrap_err().to_string().contains("replay a sample"));
    assert_eq!(replay.scenario().unwrap().step, replay.plan().runs);
}

/// Versions of a few keys, some late and some backdated, many with equal times.
fn random_export(random: &mut Random) -> String {
    let time = |hours: u64| format!("2026-03-{:02} {:02}:00:00", 1 + hours / 24, hours % 24);
    let row = |amount: u64| {
        let (id, seen) = (random.below(12), 100 + 4 * random.below(50));
        let delay = if random.below(3) == 0 { 4 * random.below(25) } else { 0 };
        format!("{id},{},{},{amount}\n", time(seen - delay), time(seen))
    };
    format!("id,sold_at,seen,amount\n{}", (1..30).map(row).collect::<String>())
}

#[test]
fn a_plain_keyed_model_loses_and_reads_what_the_advisor_says() {
    for seed in 0..40 {
        let (mut random, windows) = (Random(seed), "0,4h,1d,3d");
        let (rows, every) = (random_export(&mut random), ["1d", "12h", "2d"][seed as usize % 3]);
        let (every, at) = (Some(every.to_owned()), Some(format!("{:02}:00", random.below(6))));
        let ours = ReplayOptions { every: every.clone(), at: at.clone(), fixes: Some(false), ..options(windows) };
        let theirs = Options {
            filter: Some("sold_at".into()),
            arrival: Some("seen".into()),
            key: Some(vec!["id".into()]),
            windows: ours.windows.clone(),
            every,
            at,
            ..Options::default()
        };
        let advised =
            Advisor::new("sales.csv", Box::new(rows.clone().into_bytes())).report(&theirs, &mut |_| {}).unwrap();
        let mut replay = replay(KEYED, &rows, &ours);
        let report = finished(&mut replay);
        assert_eq!(
            report
                .windows
                .iter()
                .map(|it| ((it.missing + it.stale + it.extra) as u64, it.rows_read as u64))
                .collect::<Vec<_>>(),
            advised.windows.iter().map(|it| (it.missed_rows, it.rows_read)).collect::<Vec<_>>(),
            "seed {seed}"
        );
        // The scenario lets the rows in by SQL, and must come to the same.
        let last = opened(&replay.scenario().unwrap(), &rows).sketch(&[]).unwrap().steps.pop().unwrap();
        assert_eq!(last.figures[0].gap, report.own.unwrap().amount_error, "seed {seed}");
    }
}

#[test]
fn a_window_is_found_however_it_is_spelled() {
    let own = "(select max(sold_at) from {{ this }}) - interval '1 day'";
    let spellings = [
        ("(select max(sold_at) from {{ this }})", 0),
        ("(select max(sold_at) - interval 24 hour from {{ this }})", 24),
        ("(select max(sold_at) from {{ this }}) - interval '{{ var(\"days\", 2) }} days'", 48),
        ("(select {{ dbt.dateadd('day', -1, 'max(sold_at)') }} from {{ this }})", 24),
    ];
    let expected = report(KEYED, SALES, "0,53h").windows;
    for (cutoff, hours) in spellings {
        let report = report(&KEYED.replace(own, cutoff), SALES, "0,53h");
        assert_eq!(
            (report.windows, report.own.unwrap().window_seconds),
            (expected.clone(), Some(hours * 3600)),
            "{cutoff}"
        );
    }
}

#[test]
fn the_window_of_a_microbatch_model_is_its_lookback() {
    let model = "{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='sold_at',
        begin='2026-03-01', batch_size='day') }} select * from {{ source('raw', 'sales') }}";
    assert_eq!(losses(&report(model, SALES, "1d,4d")), [(2, 0, 1, "-63.6"), (0, 0, 0, "0")]);
}

#[test]
fn dates_that_read_both_ways_are_refused() {
    let american = |rows: &str| {
        let flipped = |cell: &str| format!("{}/{}/{} {}:00", &cell[5..7], &cell[8..10], &cell[..4], &cell[11..]);
        let cell = |cell: &str| if cell.starts_with("2026") { flipped(cell) } else { cell.to_owned() };
        rows.lines().map(|line| line.split(',').map(cell).collect::<Vec<_>>().join(",") + "\n").collect::<String>()
    };
    assert!(refusal(KEYED, &american(SALES), &options("0")).contains("with the day or with the month first"));
    let settled = SALES.replace("2026-03-09", "2026-03-19");
    assert_eq!(report(KEYED, &american(&settled), "0").windows, report(KEYED, &settled, "0").windows);
}

#[test]
fn a_bad_cell_that_stops_the_model_is_named() {
    assert!(
        refusal(DAILY, &SALES.replace("20.20", "#DIV/0!"), &options("0"))
            .contains("`#DIV/0!` in row 2 of column `amount`")
    );
    assert_eq!(losses(&report(KEYED, &SALES.replace("20.20", "1e20"), "0")), [(1, 0, 0, "-60.6")]);
}

#[test]
fn a_fix_keeps_the_line_endings_of_the_model() {
    let diff = report(&KEYED.replace('\n', "\r\n"), SALES, "0").fixes.remove(0).diff;
    assert!(diff.contains("\n {% endif %}\r\n"), "{diff:?}");
}

#[test]
fn no_fix_rests_on_a_run_starting_on_the_dot() {
    let by_clock = DAILY.replace("(select max(last_at) from {{ this }})", "now()");
    let mut replay = replay(&by_clock, SALES, &options(""));
    assert!(replay.plan().cuts_if_late);
    let (fixes, later) = (finished(&mut replay).fixes, ReplayOptions { at: Some("10:00".into()), ..options("1d") });
    assert!(!fixes.is_empty());
    for fix in fixes {
        let own = finished(&mut self::replay(
            &fix.files["models/m.sql"],
            SALES,
            &ReplayOptions { windows: None, ..later.clone() },
        ))
        .own;
        assert_eq!(own.unwrap().amount_error.as_deref(), Some("0"), "{}", fix.diff);
    }
}
