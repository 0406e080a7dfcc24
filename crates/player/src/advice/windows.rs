//! Turns the audit's guesses at a window into facts, or drops them.

use super::past::Replay;
use super::yardstick::WrongRows;
use super::{Past, Variant, wrong_steps};
use crate::replay::Playthrough;
use lookback_report::{Drift, Window};

/// How many different windows are replayed for one model.
const MOST_WINDOWS: usize = 24;
const MOST_NARROWINGS: usize = 8;

/// The project with a window at least this wide, and the window that it then has. With a step, it is the project as it
/// stood after that step; otherwise, as it stood at the start.
pub type Widen<'a> = &'a dyn Fn(Option<usize>, Window) -> Option<(Variant, Window)>;

/// Fills in the `smallest_window` fields, and says whether every guess was tried.
pub fn prove(past: &Past, model: &str, drifts: &mut [Option<&mut Drift>], widen: Widen) -> bool {
    let mut steps: Vec<_> =
        wrong_steps(drifts).map(|(step, drift)| (step, drift, past.suspicions(model, step))).collect();
    let mut replays = Vec::<(Window, Option<(Replay, Window)>)>::new();
    let mut reruns = Vec::<((usize, Window), Option<(WrongRows, Window)>)>::new();
    // The first row of every step is the one that a reader sees, so it comes before the second of any.
    for position in 0..steps.iter().map(|(_, drift, _)| drift.rows.len()).max().unwrap_or_default() {
        for (step, drift, suspicions) in &mut steps {
            let Some(row) = drift.rows.get_mut(position) else { continue };
            let guesses = suspicions.iter().find(|it| it.key == row.key).map(|it| it.windows());
            let Some([Some(guess), later]) = guesses else { continue };
            if !replays.iter().any(|(known, _)| *known == guess) && (replays.len() >= MOST_WINDOWS || past.is_spent()) {
                return false;
            }
            let mut catching = |guess: Window| {
                let replayed = remembered(&mut replays, guess, || {
                    widen(None, guess).and_then(|(variant, window)| Some((past.replay(model, &variant)?, window)))
                });
                replayed.as_ref().filter(|(replay, _)| !replay.wrong[*step].has(&row.key)).map(|(_, window)| *window)
            };
            let Some(mut window) = catching(guess) else { continue };
            // The guess is from the step's last run. An earlier one, with an older watermark, may do with less.
            for _ in 0..if runs_twice(&past.history[*step], model) { MOST_NARROWINGS } else { 0 } {
                let narrower = Some(Window { amount: window.amount - 1.0, ..window }).filter(|it| it.amount > 0.0);
                let Some(narrower) = narrower.and_then(&mut catching).filter(|it| *it != window) else { break };
                window = narrower;
            }
            let afterwards = later.and_then(|later| {
                if past.is_spent() {
                    return None;
                }
                let rerun =
                    remembered(&mut reruns, (*step, later), || rerun(past, model, *step, widen(Some(*step), later)?));
                rerun.as_ref().filter(|(wrong, _)| !wrong.has(&row.key)).map(|(_, window)| *window)
            });
            let listed = drift.causes.iter().position(|cause| *cause == row.cause);
            if let Some(left_out) = row.cause.left_out() {
                (left_out.smallest_window, left_out.smallest_window_afterwards) = (Some(window), afterwards);
            }
            if let Some(at) = listed {
                drift.causes[at] = row.cause.clone();
            }
        }
    }
    true
}

fn runs_twice(state: &Playthrough, model: &str) -> bool {
    state.commands.iter().flat_map(|command| &command.nodes).filter(|node| node.name == model).count() > 1
}

/// The rows that are still wrong after one more run, unless it spoils any.
fn rerun(past: &Past, model: &str, step: usize, (variant, window): (Variant, Window)) -> Option<(WrongRows, Window)> {
    let mut state = past.history[step].clone();
    state.runner = variant.runner;
    past.run_once(&mut state, model, step, "")?;
    Some((past.unspoiled(model, step, &state, variant.truth)?, window))
}

fn remembered<K: PartialEq, V>(known: &mut Vec<(K, V)>, key: K, compute: impl FnOnce() -> V) -> &V {
    let at = known.iter().position(|(other, _)| *other == key).unwrap_or(known.len());
    if at == known.len() {
        known.push((key, compute()));
    }
    &known[at].1
}
