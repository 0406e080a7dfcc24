"""Finds or installs the pinned dbt. Needs only the standard library."""

import subprocess
import sys
from importlib import metadata
from pathlib import Path

ESSENTIAL = ("dbt-core", "dbt-duckdb", "duckdb", "time-machine")


def enter(requirements: Path, venv: Path) -> None:
    """Returns if this Python has the pinned dbt. Otherwise runs the same command in `venv`, and exits."""
    if is_installed(requirements):
        return
    python = install(requirements, venv)
    if Path(sys.prefix).resolve() == venv.resolve():
        return
    try:
        sys.exit(subprocess.call([python, *sys.argv]))
    except KeyboardInterrupt:
        sys.exit(130)


def is_installed(requirements: Path) -> bool:
    pins = requirements.read_text(encoding="utf-8").split()
    try:
        return all(f"{name}=={metadata.version(name)}" in pins for name in ESSENTIAL)
    except metadata.PackageNotFoundError:
        return False


def install(requirements: Path, venv: Path) -> Path:
    """Makes `venv` hold the requirements, and gives its Python."""
    python = venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    # Written last, so that an interrupted installation is taken up again.
    receipt = venv / "installed.txt"
    wanted = requirements.read_bytes()
    if python.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return python
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The pinned dbt needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    print(f"Installing dbt in {venv}. This happens once.", file=sys.stderr, flush=True)
    pip = ["-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "-r"]
    try:
        subprocess.run([sys.executable, "-P", "-m", "venv", venv], stdout=sys.stderr, check=True)
        subprocess.run([python, *pip, requirements], stdout=sys.stderr, check=True)
    except subprocess.CalledProcessError:
        sys.exit("dbt could not be installed: see the message above, then run the same command again.")
    receipt.write_bytes(wanted)
    return python
