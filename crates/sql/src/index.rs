//! Fixed tables that are searched by name.

/// Entries in order of name. Those of one name keep the order in which they were given.
pub(crate) struct Index<T>(Vec<(&'static str, T)>);

impl<T: Copy> Index<T> {
    /// Each entry comes with its names, between `separator`s.
    pub fn new(entries: &mut dyn Iterator<Item = (&'static str, T)>, separator: char) -> Self {
        let mut sorted = Vec::<(&str, T)>::new();
        for (names, entry) in entries {
            // `||` is a name, and no list.
            let is_list = !names.starts_with(separator);
            for name in names.split(|c| is_list && c == separator) {
                sorted.insert(sorted.partition_point(|(other, _)| *other <= name), (name, entry));
            }
        }
        Self(sorted)
    }

    pub fn find(&self, name: &str) -> impl Iterator<Item = T> {
        let rest = &self.0[self.0.partition_point(|(other, _)| *other < name)..];
        rest.iter().take_while(move |(other, _)| *other == name).map(|&(_, entry)| entry)
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).next().is_some()
    }
}
