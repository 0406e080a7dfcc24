//! Finds the files that git is told to keep out of a repository, and that a site should not have either.

use lookback_intake::IgnoreRules;

/// A file that a `.gitignore` lists.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Ignored {
    /// The file, from the scenario's folder.
    pub path: String,
    /// The file of rules, by the name that it was given under.
    pub listed_in: String,
    /// Its line there, from 1.
    pub line: usize,
}

/// A file of rules: its name, and its bytes.
pub type RulesFile = (String, Vec<u8>);

/// The first of `paths` that git would ignore. They start at `folder`, which starts at the top of the repository and
/// is empty or ends with a slash. `gitignores` are such files, by their paths from the top. `excludes` are the
/// repository's and then the user's own lists, which count last.
///
/// If the rules above `folder` ignore the whole scenario, they say nothing of any one file, and are set aside.
pub fn first_ignored(
    folder: &str,
    paths: &[String],
    gitignores: &[RulesFile],
    excludes: &[RulesFile],
) -> Option<Ignored> {
    let mut all: Vec<_> =
        gitignores.iter().map(|file| Rules::read(file, file.0.trim_end_matches(".gitignore"))).collect();
    all.sort_by_key(|rules| std::cmp::Reverse(rules.folder.len()));
    all.extend(excludes.iter().map(|file| Rules::read(file, "")));
    let is_inside = |rules: &Rules| rules.folder.starts_with(folder);
    if listing(&all, &format!("{folder}{}", lookback_player::script::FILE), 0)
        .is_some_and(|(rules, _)| !is_inside(rules))
    {
        all.retain(is_inside);
    }
    paths.iter().find_map(|path| {
        let (rules, line) = listing(&all, &format!("{folder}{path}"), folder.len())?;
        Some(Ignored { path: path.clone(), listed_in: rules.file.to_owned(), line })
    })
}

struct Rules<'a> {
    file: &'a str,
    /// Where their paths start.
    folder: &'a str,
    list: IgnoreRules,
}

impl<'a> Rules<'a> {
    fn read((file, bytes): &'a RulesFile, folder: &'a str) -> Self {
        Self { file, folder, list: IgnoreRules::read(bytes) }
    }
}

/// The rules and the line that ignore `path`, or one of its folders after the byte `start`. The first rules win.
fn listing<'a>(all: &'a [Rules<'a>], path: &str, start: usize) -> Option<(&'a Rules<'a>, usize)> {
    let folders = path.match_indices('/').filter(|&(slash, _)| slash >= start).map(|(slash, _)| (&path[..slash], true));
    folders.chain([(path, false)]).find_map(|(path, is_folder)| {
        let rule_in = |rules: &Rules| rules.list.rule_for(path.strip_prefix(rules.folder)?, is_folder);
        let (rules, rule) = all.iter().find_map(|rules| Some((rules, rule_in(rules)?)))?;
        rule.ignores.then_some((rules, rule.line))
    })
}
