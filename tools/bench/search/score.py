"""Counts the trials, and holds the counts against the targets."""

from dataclasses import dataclass

from trials import Trial

LEAST_SHARE_REPAIRED = 0.8


@dataclass
class Figure:
    name: str
    count: int
    out_of: int
    is_met: bool

    def __str__(self) -> str:
        share = f"{self.count / self.out_of:.0%}" if self.out_of else ""
        return f"{'ok' if self.is_met else 'MISSED':7}{self.name:40}{self.count:4} of {self.out_of:<4}{share:>5}"


def figures(trials: list[Trial], with_repairs: bool) -> list[Figure]:
    """A model counts once for each seed."""
    faulty = [trial for trial in trials if trial.operator]
    right = [trial for trial in trials if not trial.operator]
    found = sum(trial.status == "broken" for trial in faulty)
    blamed = sum(trial.status == "broken" for trial in right)
    undecided = sum(trial.status not in ("broken", "survived") for trial in right)
    result = [
        Figure("Faulty models found", found, len(faulty), found == len(faulty)),
        Figure("Right models blamed", blamed, len(right), blamed == 0),
        Figure("Right models inconclusive or refused", undecided, len(right), undecided == 0),
    ]
    if not with_repairs:
        return result

    repairs = [repair for trial in trials for repair in trial.repairs]
    failed = sum(repair.failure is not None for repair in repairs)
    result.append(Figure("Offered repairs that fail", failed, len(repairs), failed == 0))
    for seed in sorted({trial.seed for trial in faulty}):
        tried = [trial for trial in faulty if trial.seed == seed]
        repaired = sum(any(repair.failure is None for repair in trial.repairs) for trial in tried)
        is_met = repaired / len(tried) >= LEAST_SHARE_REPAIRED
        result.append(Figure(f"Faulty models with a repair, seed {seed}", repaired, len(tried), is_met))
    return result


def describe(trial: Trial, with_repairs: bool) -> str:
    is_expected = trial.status == ("broken" if trial.operator else "survived")
    is_good = is_expected and not any(repair.failure for repair in trial.repairs)
    heading = (
        f"{'ok' if is_good else 'WRONG':7}{trial.case:46} seed {trial.seed} {trial.seconds:6.1f} s  {trial.status}"
    )
    if trial.broken_by:
        heading += f" by {', '.join(trial.broken_by)}"
    if with_repairs and trial.status == "broken" and not trial.repairs:
        heading += "; no repair"
    details = [f"repair {'+'.join(repair.kinds)}: {repair.failure or 'holds'}" for repair in trial.repairs]
    if not is_good:
        details += [*trial.message.splitlines(), trial.command]
    return "\n         ".join([heading, *details])
