//! Puts the user's answers into the text of a model or a macro.

use crate::draft::Draft;
use crate::paths;
use crate::text::{self, calls, literal, mentions, occurrences, replaced};
use lookback_report::adopt::{NeedKind, NoteCode};
use lookback_yaml::quoted;

pub const HOOKS: &str = "pre_hook post_hook pre-hook post-hook";

const FILE_READERS: &str = "read_parquet read_csv read_csv_auto read_json read_json_auto read_ndjson read_xlsx";

/// A call inside a call of the same function takes a further pass.
const PASSES: usize = 4;

impl Draft<'_> {
    pub fn rewritten(&mut self, text: &str) -> String {
        let mut text = self.without_idle_configs(text);
        for (old, new) in &self.renames {
            text = replaced(
                &text,
                occurrences(&text, old).into_iter().map(|at| (at..at + old.len(), new.clone())).collect(),
            );
        }
        for need in self.needs_of(NeedKind::EnvVar) {
            let own = calls(&text, "env_var")
                .into_iter()
                .filter(|call| call.args.first().and_then(|it| literal(it)) == Some(&need.name));
            let value = quoted(literal(&need.value).unwrap_or(&need.value));
            text = replaced(&text, own.map(|call| (call.range, value.clone())).collect());
        }
        let text = self.without_files(&text);
        let (mut text, flattened) = paths::flattened(&text, &self.fields);
        flattened.iter().for_each(|path| self.note(NoteCode::Flattened, path));
        for need in self.needs_of(NeedKind::Function) {
            for _ in 0..if mentions(&need.value, &need.name) { 1 } else { PASSES } {
                let edits = text::function_calls(&text, &need.name)
                    .into_iter()
                    .map(|call| (call.range, applied(&need.value, &call.args)));
                text = replaced(&text, edits.collect());
            }
        }
        for need in self.needs_of(NeedKind::Type) {
            let is_cast = |at: &usize| {
                let (before, after) =
                    (text[..*at].trim_end().to_ascii_lowercase(), text[at + need.name.len()..].trim_start());
                before.ends_with("::") || (before.ends_with(" as") && after.starts_with(')'))
            };
            let casts = occurrences(&text, &need.name).into_iter().filter(is_cast);
            text = replaced(&text, casts.map(|at| (at..at + need.name.len(), need.value.clone())).collect());
        }
        text
    }

    /// The engine reads no file, so each one that the SQL names stands as a table.
    fn without_files(&mut self, text: &str) -> String {
        let mut edits = Vec::new();
        for call in FILE_READERS.split(' ').flat_map(|name| calls(text, name)) {
            let path = call.args.first().copied().unwrap_or_default();
            let words: Vec<_> = path.split(|c| !text::is_word(c)).filter(|word| !word.is_empty()).collect();
            self.note(NoteCode::FileAsTable, path);
            edits.push((call.range, format!("files.{}", text::plain_name(&words.join("_")))));
        }
        replaced(text, edits)
    }

    /// Whether a hook may write, itself or through its macros. Of a macro that is not here, nobody can tell.
    pub fn changes_rows(&self, hook: &str) -> bool {
        let macros = self.index.macros_for(&[hook]);
        let writes = |text: &str| mentions(text, "delete update insert merge truncate") && !mentions(text, "grant");
        let is_unknown = macros.is_empty()
            && hook.split("{{").skip(1).any(|tag| tag.split("}}").next().is_some_and(|it| it.contains('(')));
        writes(hook) || is_unknown || macros.iter().any(|known| writes(&known.text))
    }

    /// Leaves out the hooks that change no row, and the configs that are about another place than this one.
    fn without_idle_configs(&mut self, text: &str) -> String {
        let mut edits = Vec::new();
        for key in HOOKS.split(' ') {
            if let Some(range) = text::setting(text, key).filter(|range| !self.changes_rows(&text[range.clone()])) {
                self.note(NoteCode::HookSkipped, key);
                edits.push((range, "[]".to_owned()));
            }
        }
        for (key, value) in
            [("database", "none"), ("enabled", "true"), ("contract", "{}"), ("indexes", "[]"), ("sql_header", "none")]
        {
            if let Some(range) =
                text::setting(text, key).filter(|range| !text[range.clone()].trim().eq_ignore_ascii_case(value))
            {
                self.note(NoteCode::ConfigOverridden, key);
                edits.push((range, value.to_owned()));
            }
        }
        replaced(text, edits)
    }
}

/// `body` with the arguments in place of `$1`, `$2` and `$*`.
fn applied(body: &str, args: &[&str]) -> String {
    let mut pieces = body.split('$');
    let first = pieces.next().unwrap_or_default().to_owned();
    let sql = pieces.fold(first, |sql, piece| match piece.as_bytes().first() {
        Some(b'*') => sql + &args.join(", ") + &piece[1..],
        Some(digit @ b'1'..=b'9') => sql + args.get(usize::from(digit - b'1')).unwrap_or(&"null") + &piece[1..],
        _ => sql + "$" + piece,
    });
    if body.trim() == "$1" && !sql.chars().all(text::is_word) { format!("({sql})") } else { sql }
}
