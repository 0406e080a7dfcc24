//! The input is a data file of any format.
#![no_main]

use lookback_intake::{Conventions, Reader, decode_text, read_csv, read_table};

libfuzzer_sys::fuzz_target!(
    // libFuzzer's hook would abort on the panics of a decoder, which intake turns into errors. Any other still ends it.
    init: drop(std::panic::take_hook()),
    |bytes: &[u8]| {
        _ = read_table("file", bytes).map(|table| table.to_string()).map_err(|error| error.to_string());
        _ = read_csv("file", &decode_text(bytes), ',');
        let (Ok(mut reader), mut conventions) = (Reader::open("file.json", &bytes), Conventions::default()) else {
            return;
        };
        _ = reader.scan(&mut |record| {
            for at in 0..record.width() {
                _ = conventions.time(record.text(at));
                _ = conventions.amount(record.text(at), record.kind(at));
            }
            Ok(record.line < 1000)
        });
    }
);
