//! Finds a dbt profile under any name, and a password or a token in a URL.

use lookback_intake::{Format, decode_text};
use lookback_sql::{ErrorKind, Place, Result};

/// A parameter carries a secret if its name, in small letters and without punctuation, has one of these in it.
const SECRET_WORDS: [&str; 8] =
    ["token", "secret", "password", "passwd", "signature", "credential", "apikey", "accesskey"];
/// Or if it is one of these.
const SECRET_NAMES: [&str; 5] = ["sig", "auth", "authorization", "pwd", "jwt"];

/// `key` also names tickets and settings, whose values are shorter than this.
const SHORTEST_KEY: usize = 16;

/// The message does not quote the line, since a build's log may be as public as its site.
pub(crate) fn refuse(path: &str, bytes: &[u8]) -> Result<()> {
    if Format::of(bytes) != Format::Text {
        return Ok(());
    }
    let text = decode_text(bytes);
    if is_profile(path, &text) {
        let error = ErrorKind::InvalidInput.error("this is a dbt profile, which says how to log in to a warehouse");
        return Err(error.placed(Place::whole(path)).help("take it out of the scenario. Nothing was published"));
    }
    // The address of a package needs neither a user nor a query, unless they are there to let someone in.
    let lists_packages = ["packages.yml", "dependencies.yml"].contains(&path);
    for (line, text) in (1..).zip(text.lines()) {
        let mut urls = text.split("://").skip(1).map(|rest| rest.split(ends_url).next().unwrap_or_default());
        if urls.any(|url| has_login(url, lists_packages) || has_secret_parameter(url, lists_packages)) {
            let error = ErrorKind::InvalidInput.error("this line has a URL with a password or a token in it");
            let help = "every reader could see it, so nothing was published: use env_var(), or mask the value as ***";
            return Err(error.placed(Place { line, column: 1, ..Place::whole(path) }).help(help));
        }
    }
    Ok(())
}

/// A profile is a name with `outputs` under it. In the files of a project, so may a var or a folder be called.
fn is_profile(path: &str, text: &str) -> bool {
    let has_outputs = |(name, profile): &(lookback_yaml::Node, lookback_yaml::Node)| {
        !["vars", "models", "seeds", "snapshots"].contains(&name.key()) && profile.get("outputs").is_some()
    };
    let is_yaml = path.ends_with(".yml") || path.ends_with(".yaml");
    is_yaml
        && lookback_yaml::parse(path, text)
            .is_ok_and(|root| root.entries().is_ok_and(|all| all.iter().any(has_outputs)))
}

/// A URL is cut where a template or a placeholder starts: that holds no secret.
fn ends_url(c: char) -> bool {
    c.is_whitespace() || "\"'`<>{}".contains(c)
}

fn has_login(url: &str, is_strict: bool) -> bool {
    let host = url.split(['/', '?', ',', ';', '|']).next().unwrap_or_default();
    let Some((login, _)) = host.rsplit_once('@') else { return false };
    match login.split_once(':') {
        Some((_, password)) => is_value(password),
        // Azure DevOps puts the organisation there, and again in the path.
        None if url.split('/').nth(1) == Some(login) => false,
        // GitHub and GitLab take a token for the user's name.
        None => is_strict && login != "git" || ["ghp_", "github_pat_", "glpat-"].iter().any(|it| login.starts_with(it)),
    }
}

fn has_secret_parameter(url: &str, is_strict: bool) -> bool {
    url.split(['?', '&', ';', '#']).skip(1).filter_map(|parameter| parameter.split_once('=')).any(|(name, value)| {
        let name: String = name.to_ascii_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
        let is_secret = SECRET_NAMES.contains(&name.as_str()) || SECRET_WORDS.iter().any(|word| name.contains(word));
        (is_strict || is_secret || name == "key" && value.len() >= SHORTEST_KEY) && is_value(value)
    })
}

/// Whether it is neither empty, nor masked, nor the name of a variable.
fn is_value(text: &str) -> bool {
    !text.is_empty() && !text.starts_with(['$', '*', ','])
}
