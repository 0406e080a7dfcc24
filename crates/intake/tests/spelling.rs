use lookback_intake::{Conventions, DateOrder, Kind, Unread};
use lookback_sql::Value;

fn time(conventions: &mut Conventions, text: &str) -> Result<String, Unread> {
    conventions.time(text).map(|time| Value::Timestamp(time.micros).to_string())
}

fn amount(text: &str) -> Result<i64, Unread> {
    Conventions::default().amount(text, Kind::Text)
}

#[test]
fn every_spelling_of_a_time_gives_the_same_instant() {
    for text in [
        "2026-04-23 14:15:00",
        " 2026-04-23T14:15Z ",
        "2026-04-23T16:15:00.000000000+02:00",
        "2026-04-23 19:45:00+05:30",
        "2026-04-23 14:15:00+00",
        "2026-04-23 06:15:00.000 -0800",
        "2026-04-23 14:15:00.000 Z",
        "2026-04-23 14:15:00.000000 UTC",
        "Thu, 23 Apr 2026 06:15:00 -0800",
        "April 23, 2026, 2:15\u{202F}PM",
        "23 avril 2026 14:15",
        "23-APR-26 14:15:00",
        "23/04/2026 14:15",
        "4/23/26 2:15 pm",
        "23.04.2026 14:15:00",
        "2026/04/23 14:15:00",
        "23-APR-26 02.15.00.000000 PM",
        "202604231415",
        "20260423141500",
        "20260423T141500Z",
        "1776953700",
        "1776953700.0",
        "1.7769537E9",
        "1776953700000",
        "1776953700000000",
        "1776953700000000000",
        "46135.59375",
        "46135,59375",
    ] {
        assert_eq!(time(&mut Conventions::default(), text).as_deref(), Ok("2026-04-23 14:15:00"), "{text}");
    }
}

#[test]
fn an_hourly_partition_is_not_a_count_of_seconds() {
    assert_eq!(time(&mut Conventions::default(), "2026042314").as_deref(), Ok("2026-04-23 14:00:00"));
}

#[test]
fn what_is_not_a_time_is_refused() {
    for text in [
        "2026-02-30",
        "2026-04-23 25:00",
        "2026-04-23 14:15 IST",
        "14:15",
        "12",
        "soon",
        "1.77695E+12",
        "#REF!",
        "é😀:é",
    ] {
        assert_eq!(time(&mut Conventions::default(), text), Err(Unread::Invalid), "{text}");
    }
    for text in ["", " ", "NULL", "\\N"] {
        assert_eq!(time(&mut Conventions::default(), text), Err(Unread::Null), "{text}");
    }
}

#[test]
fn one_date_settles_the_order_of_the_others() {
    let conventions = &mut Conventions::default();
    assert_eq!(time(conventions, "03/04/2026"), Err(Unread::Ambiguous));
    assert_eq!(time(conventions, "26-04-13"), Err(Unread::Ambiguous));
    time(conventions, "04/13/2026").unwrap();
    assert_eq!(conventions.date_order, Some(DateOrder::MonthFirst));
    assert_eq!(time(conventions, "03/04/2026").as_deref(), Ok("2026-03-04 00:00:00"));
    assert_eq!(time(conventions, "13/04/2026"), Err(Unread::Invalid));
}

#[test]
fn every_spelling_of_an_amount_gives_the_same_value() {
    for text in
        ["1234.5", "1234,50", "1,234.50", "1.234,5", "1\u{A0}234,50 €", "$1,234.5", "CHF 1'234.50", "1.2345E+03"]
    {
        assert_eq!(amount(text), Ok(1_234_500_000), "{text}");
    }
    for text in ["-0.5", "−,5", "(0.50)", "0.5-", "$-0.50", "-$.5", "(€ 0,500)", "-0.49999999999999994"] {
        assert_eq!(amount(text), Ok(-500_000), "{text}");
    }
    assert_eq!(amount(" $ -   "), Ok(0));
    assert_eq!(amount("12,34,567"), Ok(1_234_567_000_000));
    for text in ["about 12", "12 %", "1,23,4", "1 2", "--1", "$2M", "2 k€", "inf", "#N/A", "1e100", "10000000000000"]
    {
        assert_eq!(amount(text), Err(Unread::Invalid), "{text}");
    }
}

#[test]
fn one_amount_settles_the_mark_and_the_currency() {
    let mut conventions = Conventions::default();
    let mut read = |text| conventions.amount(text, Kind::Text);
    assert_eq!(read("1,234"), Err(Unread::Ambiguous));
    assert_eq!(read("2,5 €"), Ok(2_500_000));
    assert_eq!((read("1,234"), read("1.234")), (Ok(1_234_000), Ok(1_234_000_000)));
    assert_eq!((read("2.5"), read("$3")), (Err(Unread::Invalid), Err(Unread::Invalid)));
}
