//! Finds the files that git is told to keep out of a repository, and that a site should not have either.

use lookback_intake::IgnoreRules;

/// A file that a `.gitignore` lists.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Ignored {
    /// The file, from the scenario's folder.
    pub path: String,
    /// The `.gitignore`, from the top of the repository.
    pub listed_in: String,
    /// Its line there, from 1.
    pub line: usize,
}

/// The first of `paths` that git would ignore. They start at `folder`, which starts at the top of the repository and
/// is empty or ends with a slash. `gitignores` are such files, by their paths from the top.
///
/// If the rules above `folder` ignore the whole scenario, they say nothing of any one file, and are set aside.
pub fn first_ignored(folder: &str, paths: &[String], gitignores: &[(String, Vec<u8>)]) -> Option<Ignored> {
    let mut rules: Vec<_> = gitignores.iter().map(|(path, bytes)| (path.as_str(), IgnoreRules::read(bytes))).collect();
    rules.sort_by_key(|(path, _)| std::cmp::Reverse(path.len()));
    let is_inside = |rules: &str| rules.starts_with(folder);
    if listing(&rules, &format!("{folder}{}", crate::scenario::FILE), 0).is_some_and(|(file, _)| !is_inside(file)) {
        rules.retain(|(file, _)| is_inside(file));
    }
    paths.iter().find_map(|path| {
        let (listed_in, line) = listing(&rules, &format!("{folder}{path}"), folder.len())?;
        Some(Ignored { path: path.clone(), listed_in: listed_in.to_owned(), line })
    })
}

/// The file and the line that ignore `path`, or one of its folders after the byte `start`. The deepest rules come first.
fn listing<'a>(rules: &[(&'a str, IgnoreRules)], path: &str, start: usize) -> Option<(&'a str, usize)> {
    let folders = path.match_indices('/').filter(|&(slash, _)| slash >= start).map(|(slash, _)| (&path[..slash], true));
    folders.chain([(path, false)]).find_map(|(path, is_folder)| {
        let (file, rule) = rules.iter().find_map(|(file, rules)| {
            let inside = path.strip_prefix(file.strip_suffix(".gitignore")?)?;
            Some((*file, rules.rule_for(inside, is_folder)?))
        })?;
        rule.ignores.then_some((file, rule.line))
    })
}
