//! The files that a step names.

use super::extras;
use lookback_dbt::Files;
use lookback_sql::Result;
use lookback_yaml::Node;
use std::rc::Rc;

pub fn normalised(path: &Node) -> Result<String> {
    Ok(path.text()?.replace('\\', "/").trim_start_matches("./").to_owned())
}

/// The files that a load reads, of which there is at least one: that of its path, or those of a pattern or a folder.
pub(super) fn parts(files: &Files, from: &Node) -> Result<Vec<(String, Rc<[u8]>)>> {
    let wanted = normalised(from)?;
    if let Some(bytes) = files.get(&wanted) {
        return Ok(vec![(wanted, bytes.clone())]);
    }
    let folder = format!("{}/", wanted.trim_end_matches('/'));
    let first_inside = files.paths().find(|path| path.starts_with(&folder));
    if (first_inside.is_some() || wanted.contains(['*', '?', '[']))
        && let paths @ [_, ..] = &extras::parts_named(&wanted, files)?[..]
    {
        return Ok(paths.iter().filter_map(|&path| Some((path.to_owned(), files.get(path)?.clone()))).collect());
    }
    if let Some((_, extension)) = first_inside.and_then(|path| path.rsplit_once('.')) {
        let error = from.error(format!("`{wanted}` is a folder"));
        return Err(error.help(format!("name its files with a pattern, as DuckDB needs: `{folder}**/*.{extension}`")));
    }
    contents(files, from).map(|bytes| vec![(wanted, bytes)])
}

pub(super) fn contents(files: &Files, path: &Node) -> Result<Rc<[u8]>> {
    let wanted = normalised(path)?;
    files.get(&wanted).cloned().ok_or_else(|| {
        let error = path.error(format!("the scenario has no file `{wanted}`"));
        error.help("paths start at the folder of scenario.yml, and stay inside it").suggest(&wanted, files.paths())
    })
}
