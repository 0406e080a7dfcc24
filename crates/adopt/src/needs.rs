//! What a model needs and its files do not hold: found in its text, or else in the error that the lack causes.

use crate::adapter::{own_adapter, usual_strategy};
use crate::draft::{Draft, add_new};
use crate::index::Reference;
use crate::text::{Call, among, calls, function_calls, is_word, listed, literal, mentions};
use crate::typing::by_name;
use crate::usage::Kind;
use lookback_dbt::Adapter;
use lookback_intake::names::words;
use lookback_report::adopt::{Need, NeedKind, NeedState, NoteCode};
use lookback_sql::{DATABASE, Error, Missing};

/// Stand-ins that keep what matters here: equal arguments give equal results, and different ones mostly do not.
const STAND_INS: [(&str, &str); 4] = [
    ("hash farm_fingerprint md5_number md5_binary sha2_binary sha512 hashtext", "md5(concat($*))"),
    (
        "initcap parse_json try_parse_json to_variant to_json to_jsonb to_json_string to_base64 unaccent strip_accents",
        "$1",
    ),
    ("array_agg list", "min($1)"),
    ("approx_count_distinct", "count(distinct $1)"),
];

/// Macros that left dbt_utils for dbt itself.
const MOVED: &str = "any_value bool_or cast_bool_to_text concat current_timestamp date_trunc dateadd datediff except hash \
    escape_single_quotes intersect last_day length listagg position replace right safe_cast split_part string_literal \
    type_bigint type_boolean type_float type_int type_numeric type_string type_timestamp";

impl Draft<'_> {
    /// Lists a need unless it is listed, and says whether it was new. The user's answer wins over `value`.
    pub fn need(&mut self, kind: NeedKind, name: &str, value: &str, state: NeedState) -> bool {
        let prefix = ["config", "macro", "var", "env-var", "function", "type", "event-time"][kind as usize];
        let id = format!("{prefix}:{name}");
        let (value, state) = self.answers.needs.get(&id).map_or((value, state), |given| (given, NeedState::Supplied));
        let is_new = self.needs.iter().all(|need| need.id != id);
        if is_new {
            self.needs.push(Need { id, kind, name: name.to_owned(), value: value.to_owned(), state });
        }
        is_new
    }

    pub fn needs_of(&self, kind: NeedKind) -> impl Iterator<Item = &Need> {
        self.needs.iter().filter(move |need| need.kind == kind)
    }

    /// The words of one of the model's configs, from its files or from a need.
    pub fn config(&self, key: &str) -> Vec<String> {
        let listed = |need: &Need| need.value.split(|c| !is_word(c) && c != '+').map(str::to_owned).collect::<Vec<_>>();
        let words = self.needs_of(NeedKind::Config).find(|need| need.name == key).map(listed);
        let words = words.or_else(|| self.index.setting(&self.model.reference(), key));
        words.into_iter().flatten().filter(|word| !word.is_empty()).collect()
    }

    pub fn is_incremental(&self) -> bool {
        self.index.is_incremental(self.model) || self.config("materialized") == ["incremental"]
    }

    /// The needs that the text shows.
    pub fn list_needs(&mut self, warehouse: &str) {
        self.list_configs(warehouse);
        let (text, answers) = (self.all_text(), self.answers);
        for name in answers.needs.keys().filter_map(|id| id.strip_prefix("macro:")) {
            self.need_macro(name);
        }
        // dbt_utils still has this macro, which only raises an error.
        if !calls(&text, "dbt_utils.surrogate_key").is_empty() {
            self.need_macro("dbt_utils.surrogate_key");
        }
        // In `config(**settings())`, a macro that is missing fails the parse without being named.
        for rest in calls(&text, "config").iter().flat_map(|call| &call.args).filter_map(|arg| arg.strip_prefix("**")) {
            if let Some((name, _)) = rest.split_once('(').filter(|(name, _)| !self.is_defined(name) && *name != "dict")
            {
                self.need_macro(name);
            }
        }
        for (function, kind) in [("var", NeedKind::Var), ("env_var", NeedKind::EnvVar)] {
            // One call with a default is likely the test that guards the others.
            let all = calls(&text, function);
            let names = |call: &Call| call.args.first().and_then(|name| literal(name)).map(str::to_owned);
            let is_required =
                |call: &&Call| all.iter().all(|other| other.args.len() == 1 || names(other) != names(call));
            let without_default = all.iter().filter(is_required).filter(|call| !call.args.is_empty());
            for name in without_default.filter_map(|call| literal(call.args[0])) {
                if kind == NeedKind::EnvVar || !self.index.has_var(name) {
                    self.need_value(kind, name);
                }
            }
        }
    }

    fn list_configs(&mut self, warehouse: &str) {
        let lacks = |key: &str| self.index.setting(&self.model.reference(), key).is_none();
        let (lacks_key, lacks_strategy) = (lacks("unique_key"), lacks("incremental_strategy"));
        // A model that does not say that it is incremental has its config elsewhere, and perhaps its key too.
        let is_elsewhere = lacks("materialized") && self.index.project.is_none() && self.is_incremental();
        if lacks("materialized") && self.is_incremental() {
            self.need(NeedKind::Config, "materialized", "incremental", NeedState::Guessed);
        }
        if is_elsewhere
            && lacks_key
            && !among(&self.config("incremental_strategy").concat(), "append insert_overwrite microbatch")
        {
            self.need(NeedKind::Config, "unique_key", "", NeedState::Missing);
        }
        // The adapter that stands in for a warehouse may have another default.
        let (adapter, usual) = (Adapter::speaking(self.dialect), usual_strategy(warehouse));
        let is_offered = among(usual, adapter.strategies());
        let is_borrowed = own_adapter(warehouse).is_none() && is_offered && adapter.default_strategy() != usual;
        if lacks_strategy && (is_elsewhere || is_borrowed) {
            let strategy = if is_offered { usual } else { adapter.default_strategy() };
            self.need(NeedKind::Config, "incremental_strategy", strategy, NeedState::Guessed);
        }
    }

    /// A name or a start date cannot decide a verdict. A window can, so it is asked for.
    fn need_value(&mut self, kind: NeedKind, name: &str) -> bool {
        let has = |list: &str| words(name).iter().any(|word| among(word, list));
        let is_date = by_name(name).is_some_and(|kind| kind.class() == Kind::Time);
        let (value, state) = match () {
            () if has("days hours minutes months lookback window interval offset") => ("3", NeedState::Missing),
            () if has("timezone tz zone") => ("UTC", NeedState::Guessed),
            () if has("database db project catalog") => (DATABASE, NeedState::Guessed),
            () if has("schema dataset") => ("main", NeedState::Guessed),
            () if has("env environment target") => ("prod", NeedState::Guessed),
            () if has("start begin first min earliest") && is_date => ("'2020-01-01'", NeedState::Guessed),
            () if is_date => ("'2026-01-01'", NeedState::Missing),
            () => ("1", NeedState::Missing),
        };
        self.need(kind, name, value, state)
    }

    fn need_macro(&mut self, path: &str) -> bool {
        let name = path.rsplit('.').next().unwrap_or(path);
        let shipped = match path.strip_prefix("dbt_utils.") {
            Some("surrogate_key") => Some("dbt_utils.generate_surrogate_key".to_owned()),
            Some("current_timestamp_in_utc") => Some("dbt.current_timestamp".to_owned()),
            Some(name) if among(name, MOVED) => Some(format!("dbt.{name}")),
            _ => None,
        };
        let is_supplied = self.answers.needs.contains_key(&format!("macro:{path}"));
        let own = self.index.macros.iter().any(|known| known.name == name && name != path && !is_supplied);
        if let Some(other) = shipped.or(own.then(|| name.to_owned())) {
            self.note(NoteCode::MacroReplaced, &format!("{path} → {other}"));
            return add_new(&mut self.renames, (path.to_owned(), other));
        }
        let text = self.all_text();
        let Some(call) = calls(&text, path).into_iter().max_by_key(|call| call.args.len()) else { return false };
        let parameter = |(at, arg): (usize, &&str)| {
            let keyword = arg.split_once('=').map(|(word, _)| word.trim()).filter(|word| word.chars().all(is_word));
            keyword.map_or_else(|| format!("arg{}", at + 1), str::to_owned)
        };
        let parameters: Vec<_> = call.args.iter().enumerate().map(parameter).collect();
        let body = parameters.first().map(|first| format!("{{{{ {first} }}}}")).unwrap_or_default();
        let body = if text.contains(&format!("**{path}")) {
            format!("{{{{ return({{{}}}) }}}}", listed(parameters.iter().map(|name| format!("'{name}': {name}"))))
        } else {
            body
        };
        let blank = format!("{{% macro {name}({}) %}}\n    {body}\n{{% endmacro %}}", parameters.join(", "));
        if name != path {
            add_new(&mut self.renames, (path.to_owned(), name.to_owned()));
        }
        self.need(NeedKind::Macro, path, &blank, NeedState::Missing)
    }

    fn need_function(&mut self, name: &str) -> bool {
        let known = STAND_INS.iter().find(|(names, _)| among(name, names));
        let (value, state) = known.map_or(("$1", NeedState::Missing), |(_, value)| (value, NeedState::Guessed));
        !function_calls(&self.all_text(), name).is_empty() && self.need(NeedKind::Function, name, value, state)
    }

    /// Notes what an error says is missing, and says whether that is news.
    pub fn learn(&mut self, error: &Error) -> bool {
        match error.missing() {
            Some(Missing::Var(name)) => self.need_value(NeedKind::Var, name),
            Some(Missing::EnvVar(name)) => self.need_value(NeedKind::EnvVar, name),
            Some(Missing::Ref(name)) => self.add_reference(Reference { source: None, name: name.clone() }),
            Some(Missing::Source(source, name)) => {
                self.add_reference(Reference { source: Some(source.clone()), name: name.clone() })
            }
            Some(Missing::Macro(name)) => self.need_macro_or_package(name),
            Some(Missing::Function(name)) => self.need_function(name),
            Some(Missing::Type(name)) => self.need_type(name),
            Some(Missing::Database(name)) => {
                let spellings = [format!("{name}."), format!("\"{name}\".")];
                spellings.map(|old| add_new(&mut self.renames, (old, format!("{DATABASE}.")))).contains(&true)
            }
            Some(Missing::Column(name) | Missing::QualifiedColumn(name)) => add_new(&mut self.columns, name.clone()),
            _ => false,
        }
    }

    /// Of `package.name()`, an error may give only the package.
    fn need_macro_or_package(&mut self, name: &str) -> bool {
        let (text, package) = (self.all_text(), format!("{name}."));
        let rest = text.match_indices(&package).map(|(at, _)| &text[at..]);
        let paths = rest.filter_map(|rest| rest.split(|c| !is_word(c) && c != '.').next());
        [name].into_iter().chain(paths).any(|path| !self.is_defined(path) && self.need_macro(path))
    }

    fn need_type(&mut self, name: &str) -> bool {
        let other = match Kind::of_type(name).map(Kind::class) {
            Some(Kind::Time) => "timestamp",
            Some(Kind::Number) => "decimal(38, 9)",
            _ => "varchar",
        };
        mentions(&self.all_text(), name) && self.need(NeedKind::Type, name, other, NeedState::Guessed)
    }

    fn is_defined(&self, path: &str) -> bool {
        self.index.macros.iter().any(|known| known.name == path)
    }
}
