//! What the names of tables and columns usually mean. Each list holds the starts of words.

const ARRIVAL: &str =
    "ingest load receiv sync arriv import extract emitted etl landed inserted batched collector replicat fetched";
/// Of those, what also happens to payments, parcels and people.
const EVERYDAY_ARRIVAL: &str = "receiv arriv import landed inserted batched";
const UPDATE: &str = "updat modif chang edited revis lastmod lastupdat systemmodstamp logged";
const CREATION: &str = "creat birth born signup signed regist opened start began placed ordered";
const DELETION: &str = "delet isdelet remov cancel void archiv tombstone";
const SEQUENCE: &str = "seq version revision lsn scn offset batch";
/// Whole words, as are the rest.
const LOG: &str = "log logs changelog history hist changes versions cdc updates revisions audit";
const PARTS: &str = "line lines item items detail details entry entries rows parts events payments";
const TECHNICAL: &str =
    "dw dwh edw wh warehouse lake dl sys system meta pipeline kafka sdc server row record utc raw db";
const IDENTIFIER: &str = "id key uuid guid pk sk no number code";
const TIME: &str = "at time timestamp ts tstamp date datetime day dt";

/// The words of `orderID` or `_order_id`, in lower case.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for c in name.chars() {
        spaced.extend((c.is_uppercase() && previous.is_lowercase()).then_some(' '));
        spaced.extend(if c.is_alphanumeric() { c } else { ' ' }.to_lowercase());
        previous = c;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn has_word_from(name: &str, starts: &str) -> bool {
    words(name).iter().any(|word| starts.split(' ').any(|start| word.starts_with(start)))
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn ends_among(name: &str, list: &str) -> bool {
    words(name).last().is_some_and(|word| is_among(word, list))
}

pub fn is_arrival(column: &str) -> bool {
    has_word_from(column, ARRIVAL)
}

/// `payment_received_at`, unlike `received_at` or `server_received_at`, says that something else than the row arrived.
pub fn is_business_arrival(column: &str) -> bool {
    let is_plain = |word: &String| is_arrival(word) || is_among(word, TIME) || word == "on";
    has_word_from(column, EVERYDAY_ARRIVAL) && !is_technical(column) && !words(column).iter().all(is_plain)
}

/// A column that the pipeline adds, as `_ts` or `dw_time`.
pub fn is_technical(column: &str) -> bool {
    column.starts_with('_') || words(column).iter().any(|word| is_among(word, TECHNICAL))
}

/// A table with several rows for each of another's, as `order_lines`.
pub fn holds_parts(table: &str) -> bool {
    ends_among(table, PARTS) || is_log(table)
}

pub fn is_update(column: &str) -> bool {
    has_word_from(column, UPDATE)
}

pub fn is_creation(column: &str) -> bool {
    has_word_from(column, CREATION)
}

pub fn is_deletion(name: &str) -> bool {
    has_word_from(name, DELETION)
}

/// A flag that is true while the row lives.
pub fn is_liveness(column: &str) -> bool {
    ends_among(column, "active enabled live valid")
}

/// The column of a change feed that says what was done.
pub fn is_operation(column: &str) -> bool {
    ends_among(column, "op operation")
}

pub fn is_status(column: &str) -> bool {
    ends_among(column, "status state")
}

pub fn is_sequence(column: &str) -> bool {
    has_word_from(column, SEQUENCE)
}

pub fn is_time(column: &str) -> bool {
    ends_among(column, TIME)
}

pub fn is_identifier(column: &str) -> bool {
    ends_among(column, IDENTIFIER)
}

pub fn is_log(table: &str) -> bool {
    ends_among(table, LOG)
}

/// Whether `column` identifies what `table` holds, as `id` and `item_id` do in `raw_order_items`.
pub fn identifies(column: &str, table: &str) -> bool {
    let mut subject = words(table);
    while subject.len() > 1 && subject.last().is_some_and(|word| is_among(word, LOG) || is_among(word, "raw src stg")) {
        subject.pop();
    }
    let column = words(column).concat();
    let is_singular_of = |stem: &str, plural: &str| match plural.strip_prefix(stem) {
        Some(ending) => ["", "s", "es"].contains(&ending),
        None => stem.strip_suffix('y').is_some_and(|root| plural.strip_prefix(root) == Some("ies")),
    };
    // `line_no` counts the lines of one order, so it is not the key of `order_lines`.
    let is_count = column.ends_with("no") || column.ends_with("number");
    let starts = 0..if is_count { subject.len().min(1) } else { subject.len() };
    IDENTIFIER.split(' ').filter_map(|suffix| column.strip_suffix(suffix)).any(|stem| {
        is_among(&column, "id uuid guid pk") || starts.clone().any(|at| is_singular_of(stem, &subject[at..].concat()))
    })
}

/// The word of a column's name from which its made-up texts are built: `session` for `session_id`.
pub fn stem(column: &str) -> String {
    let words = words(column);
    words.iter().rfind(|word| !is_among(word, IDENTIFIER)).or(words.last()).cloned().unwrap_or_default()
}
