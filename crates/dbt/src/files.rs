//! A project's files, held in memory.

use lookback_intake::decode_text;
use std::rc::Rc;

/// Paths, such as `models/orders.sql`, and their bytes. A clone shares everything.
#[derive(Clone, Default)]
pub struct Files(Rc<Vec<File>>);

type File = (Rc<str>, Rc<[u8]>);

impl Files {
    fn position(&self, path: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| (**known).cmp(path))
    }

    /// The bytes of a file.
    pub fn get(&self, path: &str) -> Option<&Rc<[u8]>> {
        self.position(path).ok().map(|at| &self.0[at].1)
    }

    /// The text of a file, without its byte-order mark and with `\n` ending each line.
    pub fn text(&self, path: &str) -> Option<String> {
        self.get(path).map(|bytes| decode_text(bytes).replace("\r\n", "\n"))
    }

    /// Adds or replaces a file.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Rc<[u8]>>) {
        match self.position(path) {
            Ok(at) => Rc::make_mut(&mut self.0)[at].1 = bytes.into(),
            Err(at) => Rc::make_mut(&mut self.0).insert(at, (path.into(), bytes.into())),
        }
    }

    /// Removes a file, and says whether there was one.
    pub fn remove(&mut self, path: &str) -> bool {
        self.position(path).map(|at| Rc::make_mut(&mut self.0).remove(at)).is_ok()
    }

    /// Every path, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(path, _)| &**path)
    }

    /// The path and the text of each file of SQL or YAML.
    pub fn code(&self) -> impl Iterator<Item = (&str, String)> {
        let is_code =
            |path: &&str| [".sql", ".yml", ".yaml"].iter().any(|ending| path.to_lowercase().ends_with(ending));
        self.paths().filter(is_code).filter_map(|path| Some((path, self.text(path)?)))
    }

    /// The paths at which the two differ, CSV files aside.
    pub fn edited_since<'a>(&'a self, earlier: &'a Self) -> Vec<&'a str> {
        if Rc::ptr_eq(&self.0, &earlier.0) {
            return Vec::new();
        }
        let all = self.paths().chain(earlier.paths().filter(|path| self.get(path).is_none()));
        all.filter(|path| !path.ends_with(".csv") && self.get(path) != earlier.get(path)).collect()
    }

    /// Whether both parse to the same project. What a CSV file holds is only read when a node runs.
    pub fn same_project(&self, other: &Self) -> bool {
        let same = |((a, a_bytes), (b, b_bytes)): (&File, &File)| {
            a == b && (Rc::ptr_eq(a_bytes, b_bytes) || a.ends_with(".csv") || a_bytes == b_bytes)
        };
        self.0.len() == other.0.len() && self.0.iter().zip(other.0.iter()).all(same)
    }
}

impl<P: AsRef<str>, B: AsRef<[u8]>> FromIterator<(P, B)> for Files {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let mut all = Self::default();
        files.into_iter().for_each(|(path, bytes)| all.insert(path.as_ref(), bytes.as_ref()));
        all
    }
}
