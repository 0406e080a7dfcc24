//! Tables as warehouses export them: compressed, zipped, or in parts.
#![cfg(feature = "full")]

use flate2::{Compression, write::GzEncoder};
use lookback_intake::{Export, Source, decode_text, read_parts, read_table};
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    ruzstd::encoding::compress_to_vec(text.as_bytes(), ruzstd::encoding::CompressionLevel::Fastest)
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The header and the rows, with `/` between them; or the error.
fn rows(files: &[(&str, &[u8])]) -> String {
    let sources: Vec<_> = files.iter().map(|(path, bytes)| (*path, bytes as &dyn Source)).collect();
    let read = || {
        let (mut export, mut rows) = (Export::open("all", &sources, None)?, Vec::new());
        export.scan(&mut |row| {
            rows.push(row.texts().collect::<Vec<_>>().join(","));
            Ok(true)
        })?;
        Ok(format!("{}/{}", export.names().join(","), rows.join("/")))
    };
    read().unwrap_or_else(|error: lookback_sql::Error| error.to_string())
}

fn loaded(files: &[(&str, &[u8])]) -> String {
    read_parts(files).map_or_else(|error| error.to_string(), |table| table.to_string())
}

const TABLE: &str = "id,item/1,tea/2,café";
const CSV: &str = "id,item\n1,tea\n2,café\n";

#[test]
fn a_packed_file_is_its_table() {
    let (head, tail) = CSV.split_at(14);
    let beside: [(&str, &[u8]); 3] =
        [("README.txt", b"Hello"), ("__MACOSX/._a.csv", b"\0\x05"), ("a.csv", CSV.as_bytes())];
    for bytes in [
        gzip(CSV),
        [gzip(head), gzip(tail)].concat(),
        gzip(b"id,item\n1,tea\n2,caf\xE9"),
        [zstd(head), zstd(tail)].concat(),
        zip(&beside),
        zip(&[("out/1.csv.gz", &gzip(head)), ("out/2.csv", b"id,item\n2,caf\xC3\xA9"), ("out/_SUCCESS", b"")]),
    ] {
        assert_eq!(rows(&[("a", &bytes)]), TABLE);
    }
    let parquet = include_bytes!("files/zstd.parquet");
    for bytes in [gzip(parquet), zip(&[("a.parquet", parquet)])] {
        assert_eq!(rows(&[("a", &bytes)]), rows(&[("a", parquet)]));
    }
}

#[test]
fn parts_are_matched_by_their_names_and_read_in_order() {
    let first: (&str, &[u8]) = ("_out/1.csv", b"id,item\n1,tea\n");
    for second in ["item;ID\ncafé;2", "2,café\n"] {
        let others: [(&str, &[u8]); 3] =
            [("_out/0.csv", b""), ("_out/.1.csv.crc", b"\x01"), ("_out/_temporary/3.csv", b"id,item\n9,x")];
        assert_eq!(rows(&[&[("_out/2.csv", second.as_bytes()), first], &others[..]].concat()), TABLE);
    }
    assert_eq!(rows(&[("1.json", br#"{"a": 1, "b": 2}"#), ("2.json", br#"{"c": 5, "a": 3}"#)]), "a,b,c/1,2/3,,5");
    assert_eq!(
        rows(&[("day=2026-01-02/a.csv", b"id\n1"), ("day=2026-01-03%2010%3A00/a.csv", b"id\n2")]),
        "id,day/1,2026-01-02/2,2026-01-03 10:00"
    );
}

#[test]
fn what_is_not_one_whole_table_is_refused_and_named() {
    let first: (&str, &[u8]) = ("t/1.csv", CSV.as_bytes());
    let (packed, zipped) = (gzip(CSV), zip(&[("a.csv", CSV.repeat(50).as_bytes())]));
    let mut flipped = zipped.clone();
    flipped[50] ^= 1;
    let mut altered = zstd(CSV);
    *altered.last_mut().unwrap() ^= 1;
    let cases: [((&str, &[u8]), &str); 10] = [
        (("t/1.csv.gz", &packed), "its rows would count twice"),
        (("t/2.csv.zst", &altered), "Zstandard file is damaged"),
        (("t/2.csv", b"id,price\n3,4"), "other columns than t/1.csv\n  --> t/2.csv"),
        (("t/2.csv", b"id,item\n3,\"x\n"), "--> t/2.csv:2:2"),
        (("t/2.csv.gz", &packed[..packed.len() - 4]), "gzip file is damaged"),
        (("t/2.zip", &zipped[..60]), "zip file is damaged"),
        (("t/2.zip", &flipped), "zip file is damaged"),
        (("t/2.parquet", &include_bytes!("files/zstd.parquet")[1..]), "Parquet file is damaged"),
        (("t/2.csv.gz.gz", &gzip(&packed)), "compressed twice"),
        (("t/_delta_log/0.json", b"{}"), "a Delta Lake table"),
    ];
    for (second, expected) in cases {
        assert!(rows(&[first, second]).contains(expected), "{expected}: {}", rows(&[first, second]));
    }
    assert!(rows(&[("t/_SUCCESS", b""), ("t/README.md", b"Hi")]).contains("there is no data file here"));
}

#[test]
fn a_file_that_would_unpack_too_far_is_refused_before_it_has() {
    let bomb = gzip(format!("{}\n", "1".repeat(1 << 20))).repeat(6000);
    let (mut export, mut seen) = (Export::open("a.gz", &[("a.gz", &bomb)], None).unwrap(), 0);
    let error = export.scan(&mut |_| Ok(true).inspect(|_| seen += 1)).unwrap_err();
    assert!(error.to_string().contains("unpacked data of more than 2048 MB") && seen < 50, "{error} {seen}");
    assert!(read_table("a.gz", &bomb).unwrap_err().to_string().contains("unpacked data of more than 256 MB"));
}

#[test]
fn records_under_one_key_are_the_table() {
    let records = r#"[{"id": 1, "item": "tea"}, {"id": 2, "item": "café"}]"#;
    for wrapper in [
        "{\n \"select * from t\": @\n}\n",
        "```json\n// Exported\n{\n // All\n \"a\": @}\n```\n",
        r#"{"meta": [{"name": "id"}], "page": {"n": [1]}, "data": @, "rows": 2, "errors": [{}]}"#,
    ] {
        assert_eq!(rows(&[("a.json", wrapper.replace('@', records).as_bytes())]), TABLE);
    }
    let long = format!("{{\"a\": [{}{{\"n\": 2}}]}}", "{\"n\": 1},\n".repeat(40_000));
    assert_eq!(rows(&[("a.json", long.as_bytes())]).matches('/').count(), 40_001);
    for (text, expected) in [
        (format!("{{\"march\": {records}, \"april\": {records}}}"), "a second array of records"),
        (format!("{{\"a\": {}", records.trim_end_matches(']')), "not valid JSON"),
        (format!("{{\"n\": 1, \"a\": {records}}}\n{{\"n\": 2}}"), "n,a/1,[{"),
    ] {
        assert!(rows(&[("a.json", text.as_bytes())]).contains(expected), "{text}");
    }
}

/// The tables are those that DuckDB 1.5 gives.
#[test]
fn a_load_reads_what_duckdb_reads() {
    assert_eq!(loaded(&[("a.csv.gz", &gzip(CSV))]), "id BIGINT | item VARCHAR\n1 | tea\n2 | café");
    assert_eq!(
        loaded(&[("1.json", br#"{"a":1}"#), ("2.json", br#"{"b":"x","a":2}"#)]),
        "a BIGINT | b VARCHAR\n1 | NULL\n2 | x"
    );
    assert_eq!(
        loaded(&[
            ("h/z=007/dt=2026-01-01/n=1/1.csv", b"a,b\n1,x\n"),
            ("h/z=a%20b/dt=2026-01-02/n=__HIVE_DEFAULT_PARTITION__/1.csv", b"a,b\n2,y\n"),
        ]),
        "a BIGINT | b VARCHAR | dt DATE | n BIGINT | z VARCHAR\n1 | x | 2026-01-01 | 1 | 007\n2 | y | 2026-01-02 | NULL | a b"
    );
    assert!(loaded(&[("1.csv", b"a,b\n1,x"), ("2.csv", b"b,a\ny,2")]).contains("other columns than 1.csv"));
    assert!(loaded(&[("a.zip", &zip(&[("a.csv", CSV.as_bytes())]))]).contains("a zip, which DuckDB cannot load"));
}

#[test]
fn a_few_western_letters_or_signs_are_read_as_windows_1252() {
    for text in [
        "é",
        "café",
        "12 €",
        "€12",
        "£5",
        "¥5",
        "1\u{A0}234,50",
        "20°",
        "n°",
        "Müller",
        "Straße",
        "Ærø",
        "Åsa",
        "São João",
        "año",
        "¿qué?",
        "l’été",
        "“a”",
        "a – b",
        "œuf",
        "À",
        "ÉTÉ",
        "Ça",
        "µs",
        "m²",
        "©",
        "§ 3",
        "Þór",
        "Zoë",
        "crème brûlée",
        "«a»",
        "5‰",
    ] {
        for file in [
            format!("id,note\n1,{text}\n"),
            format!("{}1,{text}", "1,x\n".repeat(1000)),
            format!("-- {text}\nselect 1"),
        ] {
            assert_eq!(decode_text(&encoding_rs::WINDOWS_1252.encode(&file).0), file, "{text}");
            assert_eq!(decode_text(file.as_bytes()), file);
        }
    }
    let russian = "id,note\n1,Заказ получен с опозданием\n2,Платёж отменён клиентом\n";
    assert_eq!(decode_text(&encoding_rs::WINDOWS_1251.encode(russian).0), russian);
    let late = [b"id,note\n", &b"1,x\n".repeat(100_000)[..], b"2,caf\xE9\n"].concat();
    assert!(rows(&[("a.csv", &late)]).ends_with("/2,café"));
}
