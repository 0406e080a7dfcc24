"""Replays scenario.yml on real dbt and DuckDB, in a copy of the project under target/replay."""

import argparse
import io
import sys
from pathlib import Path

import environment


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 replay", description=__doc__)
    parser.add_argument("--until", type=int, metavar="STEP", help="stop after this step, counted from 1")
    options = parser.parse_args()
    if options.until is not None and options.until < 1:
        parser.error("--until counts steps from 1")
    root = Path(__file__).resolve().parent.parent
    environment.enter(root / "requirements.txt", root / ".venv")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")

    import report  # Needs dbt, which may have been missing until now.

    return report.replay(root, options.until)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
