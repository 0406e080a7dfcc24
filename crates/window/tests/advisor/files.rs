use crate::*;
use lookback_window::report::{Point, Roles, WarningCode};
use lookback_window::{DateOrder, DecimalMark, Reason, Source};

const CLEAN: &str = "id,amount,updated_at,loaded_at
1,1000,2026-04-03 08:00:00,2026-04-03 09:00:00
2,12.5,2026-04-13 08:00:00,2026-04-13 09:00:00
3,-1234.56,2026-04-05 12:00:00,2026-04-15 09:00:00
";

fn windows(file: impl Into<Vec<u8>>) -> Vec<Point> {
    ask(file, &keyed()).unwrap().windows
}

#[test]
fn a_file_as_people_save_it_gives_the_clean_files_answer() {
    assert_eq!(windows(CLEAN)[0].missed_amount, text("-1234.56"));
    let french: &[u8] = b"Commandes d'avril;;;\r\n;;;\r\nID;Amount ;Updated At;LOADED_AT\r\n\
        1;1.000 \x80;03/04/2026 08:00;03/04/2026 09:00\r\n\r\n\
        2; 12,50 \x80;13/04/2026 08:00;13/04/2026 09:00\r\n\
        3;-1\xA0234,56 \x80;05/04/2026 12:00;15/04/2026 09:00\r\nTotal;-222,06 \x80;;\r\n;;;\r\n";
    let american = "id | amount | updated_at | loaded_at\n\
        1 | \"$1,000\" | 4/3/2026 8:00 AM | 4/3/2026 9:00 AM\n\
        2 | $12.50 | 4/13/2026 8:00 AM | 4/13/2026 9:00 AM\n\
        3 | ($1,234.56) | 4/5/2026 12:00 PM | 4/15/2026 9:00 AM";
    let json = r#"[{"id": 1, "amount": 1e3, "updated_at": 1775203200, "loaded_at": "2026-04-03T11:00:00+02:00"},
        {"loaded_at": "2026-04-13 09:00:00 UTC", "id": 2, "amount": "12.5", "updated_at": 1776067200000, "x": [{}]},
        {"id": 3, "amount": -1234.56, "updated_at": 1775390400, "loaded_at": "2026-04-15 01:00:00.000 -0800"}]"#;
    let utf16 = format!("\u{FEFF}{}", CLEAN.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [french.to_vec(), american.into(), json.into(), utf16] {
        assert_eq!(windows(&file[..]), windows(CLEAN), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn what_surrounds_a_table_is_passed_over_and_counted() {
    let rows = CLEAN.strip_prefix(HEADER).unwrap();
    let psql = format!("{HEADER}---+---\n{rows}(3 rows)\n").replace(',', " | ");
    for file in [format!("{HEADER},€,,\n{rows}{HEADER}"), psql] {
        let report = ask(file, &keyed()).unwrap();
        let skipped = report.warnings.iter().find(|warning| warning.code == WarningCode::SkippedLines).unwrap();
        assert_eq!((report.rows, skipped.rows, &report.windows), (3, 2, &windows(CLEAN)));
    }
}

#[test]
fn no_mangled_file_panics() {
    let json = r#"{"id": "\u00e9é", "amount": -1.5e3, "updated_at": "3 Apr 2026 1:02 PM", "loaded_at": 1775203200}"#;
    let summary = include_str!("../../../../tests/warehouses/summary.txt");
    let scraps = ["", "\"", "\n", "\r", ",", ";", "\\", "é", "-", "9999999999", "0", "{", "/", ":", ".", "\0"];
    let (mut state, mut answered) = (1usize, 0);
    let mut below = |limit: usize| {
        state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        (state >> 16) % limit
    };
    for round in 0..3000 {
        let mut file = [CLEAN, json, summary][round % 3].as_bytes().to_vec();
        for _ in 0..=below(3) {
            let at = below(file.len() - 2);
            file.splice(at..at + below(3), scraps[below(scraps.len())].bytes());
        }
        let key = (round % 3 < 2 && round % 2 == 0).then(|| vec!["id".into()]);
        let every = (round % 3 < 2).then(|| "365d".into());
        answered += usize::from(ask(file, &Options { key, every, ..options() }).is_ok());
    }
    assert!((100..2900).contains(&answered), "{answered}");
}

#[test]
fn a_file_that_is_really_ambiguous_is_asked_about() {
    let file = "amount;updated_at;loaded_at\n1.500;03/04/2026;05/04/2026\n";
    assert!(matches!(ask(file, &options()).unwrap_err().reason, Reason::DateOrder { line: 2, .. }));
    let mut options = Options { date_order: Some(DateOrder::Mdy), ..options() };
    assert!(matches!(ask(file, &options).unwrap_err().reason, Reason::DecimalMark { line: 2, .. }));
    assert!(ask(file.replace(';', ","), &options).is_ok(), "between commas, a point is decimal");
    options.decimal_mark = Some(DecimalMark::Comma);
    assert_eq!(ask(file, &options).unwrap().observed.first_arrival, "2026-05-04 00:00:00");
}

#[test]
fn the_odd_date_is_blamed_even_when_it_comes_first() {
    let day_first: String = (1..=28).map(|day| format!("1,1,{day:02}/04/2026,{day:02}/04/2026\n")).collect();
    let file = format!("{HEADER}1,1,04/13/2026,01/04/2026\n{day_first}");
    let blamed = |options: &Options| match ask(file.clone(), options).unwrap_err().reason {
        Reason::MixedDates { line, order, dates, others, .. } => (line, order, dates, others),
        other => panic!("{other:?}"),
    };
    assert_eq!(blamed(&options()), (2, DateOrder::Dmy, 1, 32));
    assert_eq!(blamed(&Options { date_order: Some(DateOrder::Mdy), ..options() }), (15, DateOrder::Mdy, 32, 1));
    let report = ask(file.clone(), &Options { skip_bad_rows: Some(true), ..options() }).unwrap();
    assert_eq!((report.rows, report.setup.date_order), (28, Some(DateOrder::Dmy)));
}

#[test]
fn a_bad_row_stops_the_reading_unless_it_may_be_skipped() {
    for (bad, message) in [
        ("4,about 5,2026-04-03,2026-04-03", "`about 5` in column `amount` is not an amount\n  --> orders.csv:5:2"),
        ("4,5,2026-04-31,2026-04-03", "`2026-04-31` in column `updated_at` is not a time\n  --> orders.csv:5:3"),
        ("4,5,2026-04-03", "this row has 3 cells, and the header has 4\n  --> orders.csv:5:4"),
    ] {
        let file = format!("{CLEAN}{bad}\n");
        let failure = ask(file.clone(), &options()).unwrap_err().to_string();
        assert!(failure.contains(message), "{failure}");
        let report = ask(file, &Options { skip_bad_rows: Some(true), ..options() }).unwrap();
        // A bad amount is no reason to lose a row that may be late.
        let (code, rows) = if bad.contains("about") { (WarningCode::BadAmounts, 4) } else { (WarningCode::BadRows, 3) };
        let skipped = report.warnings.iter().find(|warning| warning.code == code).unwrap();
        assert_eq!((report.rows, skipped.rows, skipped.examples[0].line), (rows, 1, 5));
    }
    for empty in ["", HEADER] {
        assert_eq!(ask(empty, &options()).unwrap_err().reason, Reason::NoRows);
    }
}

#[test]
fn columns_are_guessed_from_names_and_then_from_values() {
    let guess = |file: &str| {
        let preview = advisor(file).preview(&Options::default()).unwrap();
        let Roles { filter, arrival, amount, key, .. } = preview.guess;
        let names = [filter, arrival, amount, key.first().cloned()].map(Option::unwrap_or_default);
        (names.join(" "), preview.is_arrival_doubtful)
    };
    let fivetran = "_fivetran_synced,customer,OrderId,created_at,updated_at,total\n\
        2026-01-02,1776067200,7,2026-01-01,1776067200,5";
    assert_eq!(guess(fivetran), ("updated_at _fivetran_synced total OrderId".into(), false));
    let french = "Numéro;Montant;Mise à jour;Chargé le\n1;2,5;03/04/2026;03/04/2026";
    assert_eq!(guess(french), ("Mise à jour Chargé le Montant Numéro".into(), false));
    assert_eq!(guess("b,a\n2026-01-02,2026-01-01"), ("a b  ".into(), true));
    let failure = ask("id,updated_at\n1,2026-01-01", &options()).unwrap_err();
    assert_eq!(failure.reason, Reason::NoColumn { option: "arrival".into(), suggestion: None, is_doubtful: false });
    assert!(failure.to_string().contains("_fivetran_synced, _airbyte_extracted_at"));
}

#[test]
fn missed_rows_are_safe_to_open_in_a_spreadsheet() {
    let late = ["=1+1", "@a", "-2+3", "\"a;=b, \"\"c\"\"\""].map(|id| row(id, "-7.5", 0, 400)).concat();
    let file = format!("{HEADER}{late}{}", steady(0..20));
    let csv = advisor(file).missed_csv(&Options { current: text("3d"), ..options() }, &mut |_| {}).unwrap();
    let lines = ["2,'=1+1", "3,'@a", "4,'-2+3", "5,\"a;'=b, \"\"c\"\"\""];
    let rows = lines.map(|start| format!("{start},-7.5,{},{}\r\n", hour(0), hour(400))).concat();
    assert_eq!(csv, format!("\u{FEFF}lookback_line,id,amount,updated_at,loaded_at\r\n{rows}"));
}

/// A terabyte of one row, which may be read only at its start.
struct Endless(String);

impl Source for Endless {
    fn size(&self) -> u64 {
        1 << 40
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> lookback_sql::Result<()> {
        assert!(offset < 4 << 20, "the refusal is not quick");
        let bytes = HEADER.bytes().chain(self.0.bytes().cycle()).skip(offset as usize);
        buffer.iter_mut().zip(bytes).for_each(|(slot, byte)| *slot = byte);
        Ok(())
    }
}

#[test]
fn a_file_past_the_limit_is_refused_at_once() {
    let mut advisor = Advisor::new("huge.csv", Box::new(Endless(row(1, "1", 0, 1))));
    let failure = advisor.report(&options(), &mut |_| {}).unwrap_err();
    assert_eq!(failure.reason, Reason::TooManyRows { limit: 20_000_000 });
    assert!(failure.to_string().contains("summarize the table in the warehouse"));
}

#[test]
fn a_time_may_name_its_zone() {
    let summer = |zone: &str, ahead: i64| {
        let cell = |hours: i64| format!("{}{zone}", hour(4400 + hours + ahead));
        let rows = [(1, 0, 1), (2, 240, 241), (3, 52, 289)]
            .map(|(id, at, loaded)| format!("{id},5,{},{}\n", cell(at), hour(4400 + loaded)));
        let report = ask(format!("{HEADER}{}", rows.concat()), &options()).unwrap();
        (report.windows, report.delays)
    };
    for (zone, ahead) in [
        (".000 America/New_York", -4),
        (" Etc/UTC", 0),
        (" america/santiago", -4),
        (" CEST", 2),
        (" PDT", -7),
        ("+02:00[Europe/Paris]", 2),
        (" +0900 JST", 9),
    ] {
        assert!(summer(zone, ahead) == summer("", 0), "{zone}");
    }
    let unclear = ask(format!("{HEADER}1,5,2026-07-01 10:00:00 IST,2026-07-01 11:00:00\n"), &options());
    assert!(matches!(unclear.unwrap_err().reason, Reason::BadCell { line: 2, .. }));
}

#[test]
fn a_clients_footer_is_passed_over_unless_it_says_that_rows_are_missing() {
    for footer in [
        "3 rows in set (0.01 sec)",
        "3 rows in set, 1 warning (0.00 sec)",
        "(3 rows)\nTime: 1.203 ms",
        "3 Row(s) produced. Time Elapsed: 0.2s\nGoodbye!",
        "Time taken: 0.4 seconds, Fetched 3 row(s)",
        "3 record(s) selected.",
    ] {
        assert_eq!(windows(format!("{CLEAN}\n{footer}\n")), windows(CLEAN), "{footer}");
    }
    for cut in ["only showing top 3 rows", "120 rows (3 shown)", "(1,200 rows)"] {
        let failure = ask(format!("{CLEAN}{cut}"), &Options { skip_bad_rows: Some(true), ..keyed() }).unwrap_err();
        assert!(failure.to_string().contains("this line says that"), "{cut}: {failure}");
    }
    for broken in ["4", "4,2 rows of seats,2026-04-05"] {
        assert_eq!(ask(format!("{CLEAN}{broken}"), &keyed()).unwrap_err().reason, Reason::RaggedRow { line: 5 });
    }
}

#[test]
fn a_repeated_name_is_asked_about_even_when_it_is_guessed() {
    let file = format!("id,updated_at,updated_at,loaded_at\n1,{},{},{}\n", hour(1), hour(2), hour(3));
    let guess = advisor(file.clone()).preview(&Options::default()).unwrap().guess;
    let failure =
        ask(file, &Options { filter: guess.filter, arrival: guess.arrival, ..Options::default() }).unwrap_err();
    let columns = ["updated_at (column 2)", "updated_at (column 3)"].map(String::from).to_vec();
    assert_eq!(failure.reason, Reason::AmbiguousColumn { option: "filter".into(), columns });
}

#[test]
fn a_row_of_a_table_in_parts_is_given_with_its_file() {
    let in_parts = |last: String| {
        let parts = [("t/1.csv", steady(0..10)), ("t/2.csv", String::new()), ("t/3.csv", last)];
        let part =
            |(path, rows): (&str, String)| (path.to_owned(), Box::new(format!("{HEADER}{rows}")) as Box<dyn Source>);
        Advisor::of_parts("t", parts.map(part).into())
    };
    let last = row("late", "5", 0, 300) + &row("ahead", "5", 302, 301);
    let answer = in_parts(last.clone()).report(&versions(), &mut |_| {}).unwrap();
    assert_eq!(answer.windows, report(&(steady(0..10) + &last), &versions()).windows);
    let ahead = answer.warnings.iter().find(|it| it.code == WarningCode::ArrivalBeforeEvent).unwrap();
    assert_eq!((ahead.examples[0].file.as_deref(), ahead.examples[0].line), (Some("t/3.csv"), 3));
    let missed = in_parts(last).missed_csv(&versions(), &mut |_| {}).unwrap();
    assert!(missed.contains("lookback_line,lookback_file,id,") && missed.contains("\n2,t/3.csv,late,"), "{missed}");
    let failure = in_parts("1,5,soon,later\n".into()).report(&versions(), &mut |_| {}).unwrap_err();
    assert!(failure.to_string().contains("--> t/3.csv:2:3"), "{failure}");
}
