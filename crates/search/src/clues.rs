//! What the sources' roles, and the histories that broke a model, suggest about the changes that are worth a try.

use crate::Fault;
use crate::fill::Fill;
use crate::series::TrialSeries;
use crate::source::Source;
use crate::space::HistorySpace;
use lookback_changes::{Clock, Clues};
use lookback_player::audit::time_window;
use lookback_report::WindowUnit;
use lookback_sql::StoredColumn;

pub(crate) fn gather(broken: &TrialSeries) -> Clues {
    let HistorySpace { sources, period, max_late, .. } = &broken.trials.space;
    let is_chosen = |fault: Fault| broken.chosen().any(|track| track.fault == fault);
    let mut clues = Clues { may_be_empty: is_chosen(Fault::EmptyStart), ..Clues::default() };
    for source in sources.iter().filter(|source| source.changes()) {
        let (roles, column) = (&source.roles, |at: usize| stored(source, at));
        let counters = (0..source.fills.len()).filter(|at| matches!(source.fills[*at], Fill::Sequence));
        clues.times.extend(roles.arrival.into_iter().chain(counters).map(|at| (Clock::Arrival, column(at))));
        clues.times.extend(roles.updated.map(|at| (Clock::Update, column(at))));
        clues.keys.extend(roles.unique_sets().map(|key| key.iter().copied().map(column).collect()));
        clues.flags.extend(roles.deleted.map(column));
    }
    for event in broken.counterexamples().flat_map(|found| found.history.events()) {
        let null = event.null.map(|at| stored(&sources[event.source], at));
        clues.nulls.extend(null.filter(|null| !clues.nulls.contains(null)));
    }
    // A cutoff that is counted from the clock, or rounded, needs a run or two more than rows are late.
    let is_late = |fault: &Fault| matches!(fault, Fault::Late | Fault::Backdated | Fault::Moved);
    let has_late_rows = broken.counterexamples().flat_map(|found| &found.timeline.faults).any(is_late);
    let short = if has_late_rows { Vec::new() } else { vec![*period, 2 * period] };
    let lengths = short.into_iter().chain([*max_late, max_late + period, max_late + 2 * period]);
    clues.windows = lengths.map(|length| time_window(length as f64, WindowUnit::Day)).collect();
    clues
}

fn stored(source: &Source, at: usize) -> StoredColumn {
    (source.name.clone(), source.fields[at].name.clone())
}
