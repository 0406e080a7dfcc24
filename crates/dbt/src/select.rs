//! Which nodes `--select`, `--exclude` and `--selector` pick.

use crate::Project;
use crate::command::{Command, Flags};
use crate::project::{Kind, Node};
use lookback_jinja::{Dict, Value, among, budget};
use lookback_sql::{Error, ErrorKind, Result, bail};

const METHODS: &str =
    "fqn tag source path file package config resource_type test_type test_name unit_test exposure group";
const UNSUPPORTED: &str = "state result source_status metric semantic_model saved_query version access";

/// A flag for each node of the project.
type Set = Vec<bool>;

/// The nodes picked, and with them the tests that touch one but may need more parents to be picked.
struct Picked {
    direct: Set,
    touched: Set,
}

struct Selector<'a> {
    project: &'a Project,
    flags: &'a Flags,
    indirect: &'a str,
}

pub fn select(project: &Project, command: &Command) -> Result<Set> {
    budget::refill();
    let configured = project.flag("indirect_selection").map(|mode| mode.to_string());
    let indirect = command.indirect_selection.as_deref().or(configured.as_deref()).unwrap_or("eager");
    if !among(indirect, "eager cautious buildable empty") {
        return Err(invalid(format!(
            "--indirect-selection takes eager, cautious, buildable or empty, not '{indirect}'"
        )));
    }
    let selector = Selector { project, flags: &command.flags, indirect };
    let by_default = |it: &Dict| command.select.is_empty() && command.exclude.is_empty() && is_set(it, "default");
    let picked = match (&command.selector, project.selectors.iter().find(|it| by_default(it))) {
        (Some(name), _) => selector.named(name)?,
        (None, Some(default)) => selector.defined(&default.get("definition").unwrap_or_default())?,
        (None, None) => {
            let everything = ["fqn:* source:*".to_owned()];
            let included = selector.union(if command.select.is_empty() { &everything } else { &command.select })?;
            selector.combine(vec![included, selector.union(&command.exclude)?], |a, b| a && !b)
        }
    };
    Ok(picked.direct)
}

fn invalid(message: String) -> Error {
    ErrorKind::Runtime.error(message)
}

fn is_set(entry: &Dict, key: &str) -> bool {
    entry.get(key).is_some_and(|value| value.is_true())
}

impl Selector<'_> {
    fn each(&self, test: &dyn Fn(usize, &Node) -> bool) -> Set {
        self.project.nodes.iter().enumerate().map(|(id, node)| test(id, node)).collect()
    }

    /// A space is a union, and a comma an intersection.
    fn union(&self, specs: &[String]) -> Result<Picked> {
        let mut parts = Vec::new();
        for spec in specs.iter().flat_map(|spec| spec.split_whitespace()) {
            let criteria = spec.split(',').map(|criterion| self.criterion(criterion)).collect::<Result<_>>()?;
            parts.push(self.combine(criteria, |a, b| a && b));
        }
        Ok(self.combine(parts, |a, b| a || b))
    }

    fn combine(&self, parts: Vec<Picked>, operator: fn(bool, bool) -> bool) -> Picked {
        let fold = |side: fn(&Picked) -> &Set| {
            self.each(&|id, _| parts.iter().map(|part| side(part)[id]).reduce(operator).unwrap_or(false))
        };
        let (direct, touched) = (fold(|part| &part.direct), fold(|part| &part.touched));
        let direct = if self.indirect == "eager" { direct } else { self.with_tests(&direct, &touched) };
        Picked { direct, touched }
    }

    /// `picked`, and those of the `touched` tests that the mode of indirect selection lets in.
    fn with_tests(&self, picked: &Set, touched: &Set) -> Set {
        let upstream = self.spread(picked, usize::MAX, true);
        let is_built = |id: &usize| upstream[*id] || self.project.nodes[*id].kind == Kind::Source;
        let admits = |node: &Node| match self.indirect {
            "eager" => true,
            "cautious" => node.parents.iter().all(|parent| picked[*parent]),
            "buildable" => node.parents.iter().all(is_built),
            _ => false,
        };
        self.each(&|id, node| picked[id] || (touched[id] && node.is_test() && admits(node)))
    }

    /// `from` with its ancestors or its descendants, to a depth.
    fn spread(&self, from: &Set, depth: usize, upwards: bool) -> Set {
        let mut distance: Vec<_> = from.iter().map(|picked| picked.then_some(0)).collect();
        let nodes = &self.project.nodes;
        // Parents come before their children, so one pass in the right direction is enough.
        for id in (0..nodes.len()).map(|at| if upwards { nodes.len() - 1 - at } else { at }) {
            for &parent in &nodes[id].parents {
                let (near, far) = if upwards { (id, parent) } else { (parent, id) };
                if let Some(steps) = distance[near].filter(|steps| *steps < depth) {
                    distance[far] = Some(distance[far].unwrap_or(usize::MAX).min(steps + 1));
                }
            }
        }
        distance.iter().map(Option::is_some).collect()
    }

    /// `@model`, `2+tag:nightly+` and the like.
    fn criterion(&self, spec: &str) -> Result<Picked> {
        let depth = |digits: &str| if digits.is_empty() { Some(usize::MAX) } else { digits.parse().ok() };
        let (family, rest) = spec.strip_prefix('@').map_or((false, spec), |rest| (true, rest));
        let (up, rest) = rest.split_once('+').and_then(|(n, rest)| Some((depth(n)?, rest))).unwrap_or((0, rest));
        let (down, rest) = rest.rsplit_once('+').and_then(|(rest, n)| Some((depth(n)?, rest))).unwrap_or((0, rest));
        if family && down > 0 {
            return Err(invalid(format!("Invalid node spec {spec}: \"@\" and a \"+\" suffix are incompatible")));
        }
        let (method, value) = rest.split_once(':').unwrap_or(match rest.rsplit_once('.') {
            _ if rest.contains('/') => ("path", rest),
            Some((_, "sql" | "py" | "csv")) => ("file", rest),
            _ => ("fqn", rest),
        });
        let picked = self.around(method, value, (up, down, family))?;
        if value != "*" && !picked.direct.contains(&true) {
            self.flags
                .print(None, format!("[WARNING]: The selection criterion '{spec}' does not match any enabled nodes"));
        }
        Ok(picked)
    }

    fn around(&self, method: &str, value: &str, (up, down, family): (usize, usize, bool)) -> Result<Picked> {
        if method == "selector" {
            return self.named(value);
        }
        let family_name = method.split('.').next().unwrap_or_default();
        if among(family_name, UNSUPPORTED) {
            bail!(Unsupported, "selection by `{family_name}:`");
        }
        if !among(family_name, METHODS) {
            return Err(invalid(format!("'{method}' is not a valid method name")).suggest(method, METHODS.split(' ')));
        }
        if method == "test_type" && !among(value, "generic schema singular data unit") {
            return Err(invalid(format!("test_type takes generic, singular, unit or data, not '{value}'")));
        }
        let matched = self.each(&|_, node| matches(node, method, value));
        let below = self.spread(&matched, if family { usize::MAX } else { down }, false);
        let above = if family { self.spread(&below, usize::MAX, true) } else { self.spread(&matched, up, true) };
        let picked = self.each(&|id, _| above[id] || below[id]);
        let touched = self.each(&|id, node| {
            picked[id] || (self.indirect != "empty" && node.is_test() && node.parents.iter().any(|it| picked[*it]))
        });
        Ok(Picked { direct: self.with_tests(&picked, &touched), touched })
    }

    fn named(&self, name: &str) -> Result<Picked> {
        let found = self.project.selectors.iter().find(|it| it.get("name") == Some(name.into()));
        let found = found.ok_or_else(|| invalid(format!("selectors.yml has no selector named '{name}'")))?;
        self.defined(&found.get("definition").unwrap_or_default())
    }

    /// A definition in `selectors.yml`.
    fn defined(&self, definition: &Value) -> Result<Picked> {
        let _level = budget::descend()?;
        budget::spend(self.project.nodes.len())?;
        let Some(entry) = definition.as_dict() else { return self.criterion(&definition.to_string()) };
        let all = |items: &[Value]| items.iter().map(|item| self.defined(item)).collect::<Result<Vec<_>>>();
        let excluded = |entry: &Value| entry.as_dict()?.get("exclude").map(|list| list.one_or_many());
        let mut exclusions = excluded(definition).unwrap_or_default();
        let included = if let Some(members) = entry.get("union").or_else(|| entry.get("intersection")) {
            let mut members = members.one_or_many();
            members.retain(|member| excluded(member).map(|more| exclusions.extend(more)).is_none());
            self.combine(all(&members)?, if entry.get("union").is_some() { |a, b| a || b } else { |a, b| a && b })
        } else {
            let (method, value) = (entry.get("method").zip(entry.get("value")))
                .or_else(|| if entry.len() == 1 { entry.entries().pop() } else { None })
                .ok_or_else(|| invalid("a selector's definition needs a `method` and a `value`".to_owned()))?;
            let depth = |side: &str| match entry.get(&format!("{side}_depth")).and_then(|depth| depth.int().ok()) {
                _ if !is_set(entry, side) => 0,
                depth => depth.map_or(usize::MAX, |depth| depth as usize),
            };
            let indirect = entry.get("indirect_selection").unwrap_or_else(|| self.indirect.into()).to_string();
            let reach = (depth("parents"), depth("children"), is_set(entry, "childrens_parents"));
            Selector { indirect: &indirect, ..*self }.around(&method.to_string(), &value.to_string(), reach)?
        };
        Ok(self.combine(vec![included, self.combine(all(&exclusions)?, |a, b| a || b)], |a, b| a && !b))
    }
}

fn matches(node: &Node, method: &str, value: &str) -> bool {
    let fits = |text: &str| glob(value, text);
    let file = node.file.path.rsplit('/').next().unwrap_or_default();
    match method {
        "fqn" => node.kind != Kind::Source && (fqn_matches(&node.fqn, value) || fqn_matches(&node.fqn[1..], value)),
        "tag" => node.config.texts("tags").iter().any(|tag| fits(tag)),
        "group" => node.config.text("group").is_some_and(|group| fits(&group)),
        "source" => {
            let names = [&node.fqn[0], &node.source_name, &node.name];
            let names = &names[usize::from(value.matches('.').count() < 2)..];
            node.kind == Kind::Source && value.split('.').zip(names).all(|(pattern, name)| glob(pattern, name))
        }
        "path" => {
            let patterns = || value.split('/').filter(|part| !matches!(*part, "" | "."));
            let under = |path: &str| {
                let mut parts = path.split('/');
                patterns().all(|pattern| parts.next().is_some_and(|part| glob(pattern, part)))
            };
            under(&node.file.path) || node.properties_path.as_deref() == Some(value)
        }
        "file" => fits(file) || file.rsplit_once('.').is_some_and(|(stem, _)| fits(stem)),
        "package" => value == "this" || fits(&node.fqn[0]),
        "resource_type" => node.kind.name() == value,
        "unit_test" | "exposure" => node.kind.name() == method && fits(&node.name),
        "test_name" if node.kind == Kind::UnitTest => fits(&node.name),
        "test_name" => node.generic.as_ref().is_some_and(|test| fits(&test.name)),
        "test_type" => match value {
            "unit" => node.kind == Kind::UnitTest,
            "data" => node.kind == Kind::Test,
            _ => node.kind == Kind::Test && node.generic.is_none() == (value == "singular"),
        },
        _ => {
            let config = Value::Dict(node.config.0.clone());
            let found = method.split('.').skip(1).try_fold(config, |owner, key| owner.as_dict()?.get(key));
            found.unwrap_or_default().one_or_many().iter().any(|item| match item {
                Value::Str(text) if method != "config.severity" => **text == *value,
                Value::Str(_) | Value::Bool(_) => item.to_string().eq_ignore_ascii_case(value),
                _ => false,
            })
        }
    }
}

/// The node's own name, or a dotted prefix of its path in the project.
fn fqn_matches(fqn: &[String], selector: &str) -> bool {
    let path = fqn.join(".");
    let deep_enough = path.matches('.').count() >= selector.matches('.').count();
    fqn.last().is_some_and(|name| glob(selector, name) && (name == selector || !selector.contains('.')))
        || (deep_enough && glob(selector, &path))
        || path.strip_prefix(selector).is_some_and(|rest| rest.starts_with('.'))
}

/// Unix wildcards: `*`, `?` and `[a-z]`.
fn glob(pattern: &str, text: &str) -> bool {
    let (mut pattern, mut text, mut retry) = (pattern.as_bytes(), text.as_bytes(), None);
    loop {
        let class_end = if pattern.starts_with(b"[") { pattern.iter().position(|byte| *byte == b']') } else { None };
        let used = match (pattern.first(), text.first(), class_end) {
            (None, None, _) => return true,
            (Some(b'*'), ..) => {
                pattern = &pattern[1..];
                retry = Some((pattern, text));
                continue;
            }
            (_, Some(byte), Some(end)) => {
                let class = &pattern[1..end];
                let in_range = class.windows(3).any(|range| range[1] == b'-' && (range[0]..=range[2]).contains(byte));
                ((in_range || class.contains(byte)) != class.starts_with(b"!")).then_some(end + 1)
            }
            (Some(wanted), Some(byte), _) => (wanted == byte || *wanted == b'?').then_some(1),
            _ => None,
        };
        match (used, retry) {
            (Some(used), _) => (pattern, text) = (&pattern[used..], &text[1..]),
            (None, Some((after_star, [_, rest @ ..]))) => {
                (pattern, text, retry) = (after_star, rest, Some((after_star, rest)))
            }
            _ => return false,
        }
    }
}
