//! Reads scenarios from the repository, and builds small ones.
#![allow(dead_code, reason = "each test binary uses a part of this")]

use lookback_lab::report::Outcome;
use lookback_lab::{PlayOptions, Scenario};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub type Files = BTreeMap<String, Vec<u8>>;

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn read_folder(folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(read_folder(&entry.path()).into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

/// A project of these models, and a `scenario.yml` that goes on after its `format`.
pub fn project(models: &[(&str, &str)], scenario: &str) -> Files {
    let mut files: Files =
        models.iter().map(|(name, sql)| (format!("models/{name}.sql"), sql.as_bytes().to_vec())).collect();
    files.insert("dbt_project.yml".to_owned(), b"name: test\nvars: {days: 2}".to_vec());
    files.insert("scenario.yml".to_owned(), format!("format: 1\n{scenario}").into_bytes());
    files
}

pub fn play(files: Files) -> Outcome {
    Scenario::new(files)
        .and_then(|scenario| scenario.play(&PlayOptions::default()))
        .unwrap_or_else(|problem| panic!("{problem}"))
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        ((mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB) >> 32) % limit
    }
}

/// A test for each recorded case, which calls `check` with the name of its folder and with what follows the name.
#[macro_export]
macro_rules! recorded_cases {
    ($check:ident: $($case:ident $expected:expr;)*) => {$(
        #[test]
        fn $case() {
            $check(&stringify!($case).replace('_', "-"), $expected);
        }
    )*};
}
