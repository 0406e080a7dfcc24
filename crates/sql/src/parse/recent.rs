//! Keeps the latest syntax trees, since a replay or a search runs the same texts again and again.

use crate::{Dialect, Result};
use lookback_kernels::hash;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

const MOST_TREES: usize = 256;

/// A tree can weigh a hundred times its text.
const MOST_TEXT_BYTES: usize = 256 << 10;

struct Entry {
    hash: u64,
    text: String,
    dialect: Dialect,
    tree: Rc<dyn Any>,
}

thread_local! {
    /// A new tree comes first, and one that is used again moves half way there.
    static TREES: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
}

/// The tree that `parse` makes of a text. An error is not kept.
pub(super) fn tree<T: Any>(text: &str, dialect: Dialect, parse: &dyn Fn() -> Result<T>) -> Result<Rc<T>> {
    let hash = hash::of_bytes(text.as_bytes());
    if let Some(known) = recall(hash, text, dialect).and_then(|tree| tree.downcast().ok()) {
        return Ok(known);
    }
    let tree = Rc::new(parse()?);
    keep(Entry { hash, text: text.to_owned(), dialect, tree: tree.clone() });
    Ok(tree)
}

fn recall(hash: u64, text: &str, dialect: Dialect) -> Option<Rc<dyn Any>> {
    TREES.with_borrow_mut(|trees| {
        let at = trees.iter().position(|entry| entry.hash == hash && entry.dialect == dialect && entry.text == text)?;
        trees.swap(at / 2, at);
        Some(trees[at / 2].tree.clone())
    })
}

fn keep(entry: Entry) {
    TREES.with_borrow_mut(|trees| {
        trees.insert(0, entry);
        let mut bytes = 0;
        let fitting = trees.iter().take(MOST_TREES).take_while(|entry| {
            bytes += entry.text.len();
            bytes <= MOST_TEXT_BYTES
        });
        trees.truncate(fitting.count());
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_kept_is_bounded_in_number_and_in_size() {
        let kept_after = |count: usize, padding: usize| {
            for at in 0..count {
                let text = format!("{at}{}", " ".repeat(padding));
                assert_eq!(*tree(&text, Dialect::DuckDb, &|| Ok(at)).unwrap(), at);
            }
            TREES.with_borrow(Vec::len)
        };
        assert_eq!(kept_after(2 * MOST_TREES, 0), MOST_TREES);
        assert_eq!(kept_after(10, MOST_TEXT_BYTES / 4), 3);
    }

    #[test]
    fn a_text_is_parsed_once_for_each_dialect() {
        let parsed = |dialect, fresh: u8| *tree("select 1", dialect, &|| Ok(fresh)).unwrap();
        assert_eq!([parsed(Dialect::DuckDb, 1), parsed(Dialect::DuckDb, 2), parsed(Dialect::BigQuery, 3)], [1, 1, 3]);
    }
}
