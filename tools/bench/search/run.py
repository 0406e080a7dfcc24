"""Measures `lookback stress` on right and faulty models, with real DuckDB as the judge. Installs it the first time."""

import argparse
import json
import os
import shlex
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cases import Case

ROOT = Path(__file__).resolve().parents[3]
OUT = Path("build") / "bench-search"
sys.path.append(str(ROOT / "tests" / "conformance"))
sys.dont_write_bytecode = True

import record  # noqa: E402


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seeds", type=int, default=5, metavar="N", help="seeds 1 to N (default 5); 0 only checks the corpus"
    )
    parser.add_argument(
        "--only", metavar="A,B", help="only the cases whose name holds one of these; `right` for the right ones"
    )
    parser.add_argument("--no-repairs", action="store_true", help="do not ask for repairs")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help="how many cases at once")
    parser.add_argument("--command", default="node bin/lookback.js stress", help="the search (default: %(default)s)")
    parser.add_argument("--on-dbt", type=int, metavar="N", help="only compare the oracle with real dbt, for N runs")
    options = parser.parse_args()
    if options.seeds < 0 or options.jobs < 1:
        parser.error("--seeds cannot be negative, and --jobs must be 1 or more")
    return options


def compare_with_dbt(cases: list["Case"], runs: int) -> int:
    os.environ["DO_NOT_TRACK"] = "1"
    from on_dbt import disagreement

    agrees = True
    for case in cases:
        found = disagreement(case, runs)
        print(f"{case.name}: {found or 'as on real dbt'}", flush=True)
        agrees &= found is None
    return 0 if agrees else 1


def main() -> int:
    options = read_options()
    record.environment.enter(record.REQUIREMENTS, record.VENV)

    # These need DuckDB, Jinja2 and PyYAML, which may have been missing until now.
    from cases import read_corpus, write_files
    from oracle import judge_model
    from score import describe, figures
    from trials import try_case

    words = (options.only or "").split(",")
    cases = [
        case
        for case in read_corpus()
        if any(word in case.name for word in words) or ("right" in words and not case.operator)
    ]
    if not cases:
        print(f"No case has {options.only} in its name. See tools/bench/search/corpus.", file=sys.stderr)
        return 2
    if options.on_dbt:
        return compare_with_dbt(cases, options.on_dbt)
    for case in cases:
        shutil.rmtree(ROOT / OUT / "projects" / case.name, ignore_errors=True)
        write_files(case.files, ROOT / OUT / "projects" / case.name)

    program = [*shlex.split(options.command), *(["--no-repairs"] if options.no_repairs else [])]
    with ProcessPoolExecutor(options.jobs) as pool:
        verdicts = dict(zip((case.name for case in cases), pool.map(judge_model, cases), strict=True))
        # A mutant that merely fails to run would be too easy a find.
        mislabelled = [
            case
            for case in cases
            if not ((verdicts[case.name] or "").startswith("differs") if case.operator else verdicts[case.name] is None)
        ]
        for case in mislabelled:
            print(
                f"The corpus is wrong about {case.name}: {verdicts[case.name] or 'no history breaks it'}",
                file=sys.stderr,
            )
        if mislabelled:
            return 2
        faulty = sum(case.operator is not None for case in cases)
        print(f"DuckDB confirms {len(cases) - faulty} right models and {faulty} faulty ones.", flush=True)
        if not options.seeds:
            return 0

        pending = [
            pool.submit(try_case, case, seed, program, OUT / "projects" / case.name, ROOT)
            for seed in range(1, options.seeds + 1)
            for case in cases
        ]
        trials = []
        for future in pending:
            trials.append(future.result())
            print(describe(trials[-1], not options.no_repairs), flush=True)

    result = figures(trials, not options.no_repairs)
    details = {"figures": list(map(asdict, result)), "oracle": verdicts, "trials": list(map(asdict, trials))}
    (ROOT / OUT / "results.json").write_text(json.dumps(details, indent=1), encoding="utf-8")
    print("", *result, "", f"The details are in {OUT / 'results.json'}.", sep="\n")
    return 0 if all(figure.is_met for figure in result) else 1


if __name__ == "__main__":
    sys.exit(main())
