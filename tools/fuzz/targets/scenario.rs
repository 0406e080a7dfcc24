//! The input is a scenario's files, each after a line `=== PATH`.
#![no_main]

use lookback_lab::{PlayOptions, Scenario};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Ok(scenario) = Scenario::new(text.split("\n=== ").filter_map(|file| file.split_once('\n'))) else { return };
    if scenario.play(&PlayOptions::default()).is_ok() {
        _ = scenario.check(None);
        _ = scenario.view(&[]);
    }
});
