//! Respells, token by token, the SQL that sqlparser would not read or would misread.

use super::Source;
use crate::{ErrorKind, Result};
use sqlparser::keywords::Keyword::{self, *};
use sqlparser::tokenizer::{Token, TokenWithSpan};

/// sqlparser reserves these for other databases. To DuckDB they are names.
const PLAIN_WORDS: &[Keyword] =
    &[CLUSTER, CONNECT, DISTRIBUTE, FORMAT, GLOBAL, MINUS, OPEN, OUTPUT, SETTINGS, SORT, START, TOP];

fn keyword(token: Option<&TokenWithSpan>) -> Keyword {
    if let Some(TokenWithSpan { token: Token::Word(word), .. }) = token { word.keyword } else { NoKeyword }
}

pub(super) fn respelled(mut tokens: Vec<TokenWithSpan>, source: &Source) -> Result<Vec<TokenWithSpan>> {
    tokens.retain(|token| !matches!(token.token, Token::Whitespace(_)));
    let (mut out, mut rest) = (Vec::<TokenWithSpan>::new(), tokens.as_slice());
    // For each open parenthesis, whether a query could still start with `from` in it.
    let starts_query = |rest: &[TokenWithSpan]| matches!(keyword(rest.first()), FROM | WITH);
    let mut query_starts = vec![starts_query(rest)];
    while let Some((first, after)) = rest.split_first() {
        let mut token = first.clone();
        let new = |token| TokenWithSpan::new(token, first.span);
        let (previous, next) = (out.last().map(|token| &token.token), after.first().map(|token| &token.token));
        let (this, word) = (
            keyword(Some(first)),
            if let Token::Word(word) = &first.token { word.to_string().to_ascii_lowercase() } else { String::new() },
        );
        rest = after;
        match &mut token.token {
            Token::Mul if next == Some(&Token::Mul) => (token.token, rest) = (Token::Caret, &after[1..]),
            Token::DuckIntDiv if source.dialect.has_slash_comments() => {
                let (comment, next_lines) =
                    after.split_at(after.partition_point(|token| token.span.start.line == first.span.start.line));
                if comment.last().is_some_and(|token| token.span.end.line != first.span.start.line) {
                    return Err(ErrorKind::Unsupported
                        .error("a quote in a `//` comment; use `--`")
                        .at(source.bytes(first.span)));
                }
                rest = next_lines;
                continue;
            }
            _ if source.dialect.has_python_strings()
                && ["\"\"\"", "'''"].iter().any(|quotes| source.text[source.bytes(first.span)].starts_with(quotes)) =>
            {
                return Err(ErrorKind::Unsupported.error("a text in triple quotes").at(source.bytes(first.span)));
            }
            Token::EscapedStringLiteral(text) => token.token = Token::SingleQuotedString(std::mem::take(text)),
            Token::Comma if previous == Some(&Token::RParen) && keyword(after.first()) == SELECT => {
                return Err(source.unexpected(&after[0]).help("remove the comma after the last CTE"));
            }
            Token::LParen
                if keyword(out.last()) == FILTER
                    && keyword(after.first()) != WHERE
                    && out.iter().rev().nth(1).is_some_and(|token| token.token == Token::RParen) =>
            {
                out.push(token);
                token = new(Token::make_keyword("WHERE"));
            }
            // Inside the parentheses, sqlparser would give `ignore nulls` to a call in the last argument.
            _ if matches!(this, IGNORE | RESPECT) && keyword(after.first()) == NULLS => match after.get(1) {
                Some(close) if close.token == Token::RParen => {
                    out.extend([close.clone(), token]);
                    (token, rest) = (after[0].clone(), &after[2..]);
                    query_starts.truncate((query_starts.len() - 1).max(1));
                }
                over if keyword(over) == OVER && source.dialect.has_duckdb_keywords() => {
                    return Err(source
                        .unexpected(first)
                        .help("DuckDB takes it inside the parentheses; this form needs `adapter: snowflake`"));
                }
                _ => {}
            },
            _ if this == ASOF && matches!(keyword(after.first()), JOIN | LEFT | INNER) => {
                if !source.dialect.has_asof_join() {
                    return Err(ErrorKind::Unsupported.error("`asof join`").at(source.bytes(first.span)));
                }
                // sqlparser has no flag for DuckDB's `asof`, so it travels as another database's.
                token = new(Token::make_keyword("GLOBAL"));
            }
            _ if word == "isnull" && next != Some(&Token::LParen) => {
                out.push(new(Token::make_keyword("IS")));
                token = new(Token::make_keyword("NULL"));
            }
            _ if word == "r"
                && source.dialect.has_python_strings()
                && let Some(text) = raw_text(first, after.first(), source) =>
            {
                (token.token, rest) = (Token::SingleQuotedString(text.to_owned()), &after[1..]);
            }
            Token::Word(plain) if source.dialect.has_duckdb_keywords() && PLAIN_WORDS.contains(&this) => {
                plain.keyword = NoKeyword
            }
            Token::Word(unit)
                if matches!(previous, Some(Token::Number(..) | Token::SingleQuotedString(_) | Token::RParen)) =>
            {
                unit.keyword = match word.as_str() {
                    "quarters" => QUARTER,
                    "decades" => DECADE,
                    "centuries" => CENTURY,
                    "millennia" => MILLENNIUM,
                    _ => this,
                };
            }
            _ => {}
        }
        let depth = query_starts.len() - 1;
        match (&first.token, this) {
            (Token::LParen, _) => query_starts.push(starts_query(after) && keyword(out.last()) != TRIM),
            (Token::RParen, _) => query_starts.truncate(depth.max(1)),
            (Token::SemiColon, _) => query_starts[depth] = starts_query(after),
            (_, UNION | INTERSECT) => query_starts[depth] = true,
            (_, AS) if starts_query(after) => query_starts[depth] = true,
            (_, EXCEPT) if next != Some(&Token::LParen) => query_starts[depth] = true,
            // sqlparser takes no `where` or other clause after a `from` that has no `select`.
            (_, FROM) if std::mem::take(&mut query_starts[depth]) && !has_select(after) => {
                out.extend([new(Token::make_keyword("SELECT")), new(Token::Mul)]);
            }
            (_, SELECT | DELETE | UPDATE | MERGE | VALUES) => query_starts[depth] = false,
            _ => {}
        }
        out.push(token);
    }
    Ok(out)
}

/// Whether a `select` comes before the query ends.
fn has_select(tokens: &[TokenWithSpan]) -> bool {
    let mut depth = 0;
    let ends_or_selects = |token: &&TokenWithSpan| {
        depth += i32::from(token.token == Token::LParen) - i32::from(token.token == Token::RParen);
        depth < 0
            || token.token == Token::SemiColon
            || (depth == 0 && matches!(keyword(Some(token)), SELECT | UNION | EXCEPT | INTERSECT))
    };
    keyword(tokens.iter().find(ends_or_selects)) == SELECT
}

/// The text of BigQuery's `r'…'`, with its backslashes.
fn raw_text<'a>(prefix: &TokenWithSpan, quoted: Option<&TokenWithSpan>, source: &Source<'a>) -> Option<&'a str> {
    let text = &source.text[source.bytes(quoted.filter(|quoted| quoted.span.start == prefix.span.end)?.span)];
    text.strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"'])
}
