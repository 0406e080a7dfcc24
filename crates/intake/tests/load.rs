use lookback_intake::{CsvRow, decode_text, read_csv, read_table};

fn table(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read_table(name, bytes.as_ref()).map_or_else(|error| error.to_string(), |table| table.to_string())
}

#[test]
fn finds_the_table_where_duckdb_does_not() {
    let clean = "id BIGINT | item VARCHAR\n1 | café €\n2 | thé";
    let text = "id;item\r\n1;café €\r\n2;thé\r\n";
    let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(table("a.csv", &utf16), clean);
    assert_eq!(table("a.csv", &utf16[2..]), clean);
    assert_eq!(table("a.csv", b"id;item\r1;caf\xE9 \x80\r2;th\xE9"), clean);
    for title in ["\u{FEFF}", "Orders;\n;\n", "sep=;\n", "Orders, March\n\n", "# Exported: 2026-01-02\n", "```csv\n"] {
        assert_eq!(table("a.csv", format!("{title}{text}")), clean, "{title}");
    }
}

#[test]
fn widens_a_column_that_changes_after_the_sample() {
    let csv = read_table("a.csv", format!("n\n{}2.5\n", "1\n".repeat(30_000)).as_bytes()).unwrap();
    assert_eq!((csv.len(), csv.row(30_000)[0].to_string()), (30_001, "2.5".into()));
    let json = read_table("a.jsonl", format!("{}{{\"m\":2}}", "{\"n\":1}\n".repeat(30_000)).as_bytes()).unwrap();
    assert_eq!(json.row(30_000).iter().map(ToString::to_string).collect::<Vec<_>>(), ["NULL", "2"]);
}

#[test]
fn rows_survive_the_seams_between_chunks() {
    let csv = format!("n,note\r\n{}", "12,\"é \"\"😀\"\"\r\nb\"\r\n".repeat(60_000));
    let utf16 = csv.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let json = format!("[{}]", r#"{"n": 12, "note": "\u00e9 \"\ud83d\ude00\"\r\nb"},"#.repeat(60_000));
    let expected = format!("n BIGINT | note VARCHAR{}", "\n12 | é \"😀\"\r\nb".repeat(60_000));
    for bytes in [csv.into_bytes(), utf16, json.into_bytes()] {
        assert!(table("a", bytes) == expected);
    }
}

#[test]
fn names_the_place_of_a_fault() {
    for (name, content, expected) in [
        ("a.csv", "a,b\n1,2\n3,4,5\n6,7\n", "has 3 cells, and the header has 2\n  --> a.csv:3:3"),
        ("a.csv", "a,b\n1,2\n3,\"x\n6,7\n", "is not closed where its cell ends\n  --> a.csv:3:2"),
        ("a.csv", "a,b\n1,\"x\n2,y\n3,\"z\"\n", "is not closed where its cell ends\n  --> a.csv:2:2"),
        ("a.csv", "", "has no columns\n  --> a.csv"),
        ("a.jsonl", "{\"a\": 1}\n{\"a\" 2}\n", "expected `:`\n  --> a.jsonl:2:6"),
        ("a.jsonl", "{\"a\": 1}\n{\"a\": [2]}\n", "Unsupported in Lookback: a nested"),
    ] {
        assert!(table(name, content).contains(expected), "{content}: {}", table(name, content));
    }
}

#[test]
fn plain_csv_guesses_nothing() {
    let csv = read_csv("a.csv", &decode_text(b"\xEF\xBB\xBF a ;b\n\n\"x\n\"\"y\"; \"z\"\n1"), ';').unwrap();
    let row = |line, cells: &[&str]| CsvRow { line, cells: cells.iter().map(ToString::to_string).collect() };
    assert_eq!(csv.header, [" a ", "b"]);
    assert_eq!(csv.rows, [row(2, &[]), row(3, &["x\n\"y", " \"z\""]), row(5, &["1"])]);
}
