//! The sign and the headline of each step.
//!
//! A sign is green only if every command succeeded and every table, figure and picture of the step is right. A headline
//! may be green above something that is not, if it names the one table that it speaks of.

use super::Page;
use crate::audit::{Audit, incremental_tables};
use crate::replay::Playthrough;
use lookback_report::{
    Cause, Claim, CommandOutcome, Focus, Headline, Mark, NodeStatus, Reservation, Standing, StepView, Tone, Verdict,
};

/// Judges each step on its own. `focus` is the model in focus, which may have no table yet.
pub(super) fn judge_steps<'a>(
    page: &Page,
    focus: Option<&str>,
    states: impl Iterator<Item = &'a Playthrough>,
    steps: &mut [StepView],
) {
    let mut limit = None;
    for (at, (step, state)) in steps.iter_mut().zip(states).enumerate() {
        if step.commands.iter().any(is_unsupported) {
            limit.get_or_insert(at);
        }
        let claim = match limit {
            Some(step) => Some(Claim::Unsupported { step }),
            None => claim(page, state, focus, step),
        };
        step.mark = if has_failed(step) { Mark::Failed } else { claim.as_ref().map_or(Mark::Blank, mark) };
        step.headline = claim.map(headline);
    }
}

/// Has each step that is right say how the others went. Equal totals alone never earn "at every step".
pub(super) fn relate_steps(verdict: Verdict, steps: &mut [StepView]) {
    let elsewhere = worst_step(steps);
    let is_partly = steps.iter().any(|step| step.mark == Mark::Partly);
    for step in steps {
        let Some(Headline { claim: Claim::Right { throughout, only, but }, .. }) = &mut step.headline else { continue };
        *throughout = elsewhere.is_none() && !matches!(verdict, Verdict::Wrong | Verdict::Unknown);
        if *throughout && is_partly {
            *only = step.focus.as_ref().map(|focus| focus.model.name.clone());
        }
        *but = but.take().or(elsewhere.clone());
    }
}

/// The first of the steps that went worst, unless none went badly.
pub fn worst_step(steps: &[StepView]) -> Option<Reservation> {
    let first = |mark| steps.iter().position(|step| step.mark == mark);
    [Mark::Wrong, Mark::Failed, Mark::Doubtful].into_iter().find_map(first).map(|step| Reservation::Step { step })
}

pub fn headline(claim: Claim) -> Headline {
    let tone = match mark(&claim) {
        Mark::Right | Mark::Partly => Tone::Right,
        Mark::Wrong => Tone::Wrong,
        Mark::Failed | Mark::Doubtful => Tone::Warning,
        Mark::Blank => Tone::Neutral,
    };
    Headline { tone, claim }
}

fn mark(claim: &Claim) -> Mark {
    match claim {
        Claim::Right { only: Some(_), .. } => Mark::Partly,
        Claim::Right { .. } | Claim::NoGap | Claim::AsAsked { .. } => Mark::Right,
        Claim::Gap { .. }
        | Claim::LacksColumns { .. }
        | Claim::RowsWrong
        | Claim::TablesWrong { .. }
        | Claim::ShouldFail { .. } => Mark::Wrong,
        Claim::Failed => Mark::Failed,
        Claim::Unsupported { .. } | Claim::Doubtful => Mark::Doubtful,
        Claim::Empty => Mark::Blank,
    }
}

fn claim(page: &Page, state: &Playthrough, name: Option<&str>, step: &StepView) -> Option<Claim> {
    if let Some(figure) = step.figures.iter().position(|figure| figure.off) {
        return Some(Claim::Gap { figure });
    }
    let fault = step.focus.as_ref().filter(|focus| focus.matches == Some(false)).map(fault);
    // After a failure, rows that only the reference knows of are no news: the run never got to them.
    let is_audited = step.focus.as_ref().is_some_and(|focus| focus.drift.standing == Standing::Wrong);
    if has_failed(step) && !(fault.is_some() && is_audited) {
        return Some(Claim::Failed);
    }
    let Some(focus) = &step.focus else { return without_table(page, state, name, step) };
    if focus.standing != Standing::Right {
        return fault.or(Some(Claim::Doubtful));
    }
    if focus.table.total == 0 {
        return Some(Claim::Empty);
    }
    let but = reservation(page, state, name, step);
    Some(Claim::Right { throughout: false, only: but.as_ref().map(|_| focus.model.name.clone()), but })
}

fn fault(focus: &Focus) -> Claim {
    let mut columns = focus.mismatch.as_ref().map_or(Vec::new(), |mismatch| mismatch.lacking.clone());
    for cause in &focus.drift.causes {
        if let Cause::ColumnDropped { column, .. } = cause
            && !columns.contains(column)
        {
            columns.push(column.clone());
        }
    }
    if columns.is_empty() { Claim::RowsWrong } else { Claim::LacksColumns { table: focus.model.name.clone(), columns } }
}

fn without_table(page: &Page, state: &Playthrough, name: Option<&str>, step: &StepView) -> Option<Claim> {
    if let Some(name) = name
        && state.reference.is_some()
    {
        return Some(Claim::TablesWrong { tables: vec![name.to_owned()] });
    }
    let compares = step.figures.iter().any(|figure| figure.gap.is_some() && figure.value.is_some());
    match reservation(page, state, name, step) {
        Some(Reservation::TablesWrong { tables }) => Some(Claim::TablesWrong { tables }),
        None if compares => Some(Claim::NoGap),
        _ => None,
    }
}

/// The worst of what is not right at a step, apart from the model in focus.
fn reservation(page: &Page, state: &Playthrough, focus: Option<&str>, step: &StepView) -> Option<Reservation> {
    let (mut wrong, mut doubtful) = (Vec::new(), Vec::new());
    for name in state.project().iter().flat_map(|project| incremental_tables(project, state)) {
        if Some(name.as_str()) == focus {
            continue;
        }
        match Audit::new(&page.scenario, state, &name).map_or(Standing::Unavailable, |audit| audit.standing()) {
            Standing::Right => {}
            Standing::Wrong => wrong.push(name),
            _ => doubtful.push(name),
        }
    }
    if !wrong.is_empty() {
        return Some(Reservation::TablesWrong { tables: wrong });
    }
    if !doubtful.is_empty() {
        return Some(Reservation::TablesDoubtful { tables: doubtful });
    }
    if page.pictures.as_ref().is_some_and(|pictures| pictures.mark_a_fault(step)) {
        return Some(Reservation::Picture);
    }
    step.figures.iter().position(|figure| figure.error.is_some()).map(|figure| Reservation::Figure { figure })
}

fn has_failed(step: &StepView) -> bool {
    step.commands.iter().any(|command| !command.ok)
}

fn is_unsupported(command: &CommandOutcome) -> bool {
    command.unsupported.is_some() || command.nodes.iter().any(|node| node.status == NodeStatus::Unsupported)
}
