use lookback_intake::read_table;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn table(name: &str, bytes: &[u8]) -> String {
    read_table(name, bytes).map_or_else(|error| error.to_string(), |table| table.to_string())
}

#[cfg(not(feature = "full"))]
#[test]
fn the_small_build_says_what_it_lacks() {
    for name in ["zstd.parquet", "orders.xlsx"] {
        assert!(table(name, &file(name)).starts_with("Unsupported in Lookback: a file that is not text"));
    }
}

#[cfg(feature = "full")]
#[test]
fn parquet_keeps_its_types_under_each_codec() {
    for name in ["snappy.parquet", "gzip.parquet", "zstd.parquet", "int96.parquet", "lz4.parquet"] {
        let expected = "\
id INTEGER | amount DECIMAL(20,2) | updated_at TIMESTAMP | day DATE | paid BOOLEAN | note VARCHAR | rate DOUBLE
1 | 1234.50 | 2026-01-02 00:00:00 | 2026-01-02 | true | café | 0.1
2 | -7.25 | 2026-01-15 13:04:05.5 | NULL | false | NULL | 2.0";
        assert_eq!(table(name, &file(name)), expected, "{name}");
    }
    assert!(table("a", &file("brotli.parquet")).starts_with("Unsupported in Lookback: Parquet compressed with Brotli"));
    assert!(table("a", &file("nested.parquet")).starts_with("Unsupported in Lookback: a nested"));
}

#[cfg(feature = "full")]
#[test]
fn a_workbook_is_read_at_its_table() {
    let expected = "\
id BIGINT | amount DOUBLE | updated_at TIMESTAMP | day DATE | paid BOOLEAN | note VARCHAR | rate DOUBLE
1 | 1234.5 | 2026-01-02 00:00:00 | 2026-01-02 | true | café | 0.1
2 | -7.25 | 2026-01-15 13:04:05.5 | NULL | false | NULL | 2.0";
    assert_eq!(table("orders.xlsx", &file("orders.xlsx")), expected);
}

#[cfg(feature = "full")]
#[test]
fn a_file_that_was_cut_short_is_refused() {
    for name in ["zstd.parquet", "orders.xlsx"] {
        let bytes = file(name);
        assert!(table(name, &bytes[..bytes.len() / 2]).contains("file is damaged"), "{name}");
    }
}

#[cfg(feature = "full")]
#[test]
fn a_damaged_byte_gives_a_table_or_an_error_that_names_the_file() {
    for name in ["snappy.parquet", "gzip.parquet", "zstd.parquet", "int96.parquet", "lz4.parquet"] {
        let (whole, mut refused) = (file(name), 0);
        for (at, byte) in (0..whole.len()).flat_map(|at| [(at, 0), (at, 0x7F)]) {
            let mut bytes = whole.clone();
            bytes[at] = byte;
            if let Err(error) = read_table(name, &bytes) {
                assert!(error.to_string().contains(name), "{error}");
                refused += 1;
            }
        }
        assert!(refused > 100, "{name}");
    }
}
