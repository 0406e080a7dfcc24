import{M as d}from"./chunk-UKSDVJEF.js";import{b as i}from"./chunk-DUWL2PS5.js";function p(e){return`# A Lookback scenario, for real dbt

This is an ordinary dbt project. \`scenario.yml\` says what happens to it over time. To replay that on dbt Core and
DuckDB, with Python 3.11 or later:

    python3 replay

The first time, this installs the versions in \`requirements.txt\` into \`.venv\`. It then prints each step's dbt
commands, their outcome and the scenario's figures. Each step runs with the clock stopped at its \`at\`.
\`replay/vars.yml\` holds the vars that the project was exported with: change them and replay.

The replay works in a copy, \`target/replay\`, which it starts afresh each time. \`python3 replay --until 2\` stops after
the second step, so that you can query \`target/replay/warehouse.duckdb\` as it then stood.

Real dbt can read and write your files and run Python models. Read a project from someone else before you replay it.

## By hand

    .venv/bin/dbt build${e?' --vars "$(cat replay/vars.yml)"':""}

This uses \`profiles.yml\` and the real clock. Sources that \`scenario.yml\` fills with \`load\` or \`sql\` exist only in
the replay: to go on from there, run dbt in \`target/replay\`.

## On your own warehouse or Spark

Install your adapter in a new virtual environment, add an output to \`profiles.yml\` with a schema that you can throw
away, and play the steps of \`scenario.yml\` by hand with \`--target\`. A warehouse's clock cannot be moved, so a model
that reads \`current_date\` needs dates near today's. Lookback's \`docs/export.md\` has the steps and sample profiles.
`}var T={dbt_utils:"1.3.0",audit_helper:"0.12.2"};function u(e,s,r=""){let t=Object.fromEntries(Object.entries(e).filter(([c])=>j(c))),{project:o,profile:l}=N(m(t,"dbt_project.yml"));S(m(t,"scenario.yml"));let{"requirements.txt":n="",...a}=s;return{...t,...D(t),"dbt_project.yml":o,"profiles.yml":A(l),"requirements.txt":n,"README.md":p(r.trim()!==""),".gitignore":`.venv/
.user.yml
__pycache__/
dbt_packages/
logs/
target/
warehouse.duckdb*
`,...Object.fromEntries(Object.entries(a).map(([c,E])=>[`replay/${c}`,E])),"replay/vars.yml":`# Overrides the vars of dbt_project.yml. A step's own --vars still wins.
${r.trimEnd()||"{}"}
`}}function S(e){let s=/^(?:[ -]*|[^#]*[{,] *)["']?overlap["']? *: *(?:true\b|\{ *(?:\}|["']?lock)|(?:#.*)?$)/i,r=e.split(/\r?\n/).findIndex(t=>s.test(t));if(!(r<0))throw i(`scenario.yml:${r+1}: runs that overlap cannot be exported: the replay runs one command at a time, on DuckDB, which refuses a second writer. Remove \`overlap\` to replay them in turn.`)}function f(e){let s=r=>/^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?)$/.test(r);return Object.entries(e).map(([r,t])=>`${JSON.stringify(r)}: ${s(t)?t:JSON.stringify(t)}`).join(`
`)}function j(e){let s=e.split("/");if(s.some(t=>/^$|[. ]$|[\\:\p{Cc}]/u.test(t)))throw i(`${JSON.stringify(e)} cannot be exported. Use a plain path such as models/orders.sql.`);if(/^(replay|target|logs)(\/|$)/i.test(e))throw i(`${e} cannot be exported: the replay needs the name ${s[0]}. Rename it.`);return!(s.some(t=>t.startsWith("."))&&e!==".dbtignore")&&!/^(profiles\.ya?ml|requirements\.txt|readme\.md)(\/|$)/i.test(e)}function m(e,s){let r=e[s];if(r===void 0)throw i(`The scenario has no ${s}, so there is nothing to export.`);if(typeof r!="string")throw i(`${s} is not text, so there is nothing to export.`);return h(r)}function h(e){return typeof e=="string"?e.replace(/^\uFEFF/,""):""}function N(e){let s=/^(?:(?:[ \t]*(?:#.*)?|---.*|%.*)\r?\n)*([ \t]*)(\{?)/.exec(e),[r="",t="",o=""]=s??[],l=o?"[{,]\\s*":`^${t}`,n=new RegExp(`${l}["']?profile["']?[ \\t]*:\\s*("[^"]*"|'[^']*'|[^\\s,}]+)`,"m").exec(e)?.[1];if(n)return{project:e,profile:n};let a=o?", ":`${e.includes(`\r
`)?`\r
`:`
`}${t}`;return{project:`${r}profile: lookback${a}${e.slice(r.length)}`,profile:"lookback"}}function A(e){return`# For running dbt by hand. The replay does not read this file, and never leaves DuckDB.
${e}:
  target: dev
  outputs:
    dev:
      type: duckdb
      path: warehouse.duckdb
      threads: 1
      settings: {TimeZone: UTC}
`}function D(e){if("packages.yml"in e||"dependencies.yml"in e)return{};let s=Object.entries(e).flatMap(([t,o])=>/\.(sql|ya?ml)$/.test(t)?h(o):[]),r=Object.entries(T).filter(([t])=>s.some(o=>new RegExp(`\\b${t}\\.\\w+\\s*\\(`).test(o))).map(([t,o])=>`  - package: dbt-labs/${t}
    version: ${o}
`);return r.length?{"packages.yml":`packages:
${r.join("")}`}:{}}var y=`"""Replays scenario.yml on real dbt and DuckDB, in a copy of the project under target/replay."""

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
`;var b=`"""Stops the clock at a step's time, for Python and for DuckDB. It is also a dbt-duckdb plugin."""

from datetime import UTC, datetime

import time_machine
from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

# DuckDB reads the system's clock, but a macro hides a built-in function of the same name,
# and keywords such as current_timestamp are calls to these functions.
CASTS = {
    "now": "",
    "get_current_timestamp": "",
    "transaction_timestamp": "",
    "current_date": "::date",
    "today": "::date",
    "current_localtimestamp": "::timestamp",
    "current_localtime": "::timestamp::time",
    "get_current_time": "::timetz",
}
AGE = "age(a) as system.main.age(today()::timestamp, a), (a, b) as system.main.age(a, b)"


def stop_python(at: datetime) -> None:
    time_machine.travel(at, tick=False).start()


def stop_duckdb(connection: DuckDBPyConnection) -> None:
    """Gives the connection Python's time. The macros are temporary, so the warehouse keeps no trace."""
    now = f"timestamptz '{datetime.now(UTC).isoformat()}'"
    macros = [f'"{name}"() as {now}{cast}' for name, cast in CASTS.items()]
    connection.execute(";".join(f"create or replace temp macro {macro}" for macro in [*macros, AGE]))


class Plugin(BasePlugin):
    def configure_cursor(self, cursor: DuckDBPyConnection) -> None:
        stop_duckdb(cursor)
`;var g=`"""Runs dbt command lines, in the project that is the working directory."""

import json
import os
import re
import shlex
import tempfile
from pathlib import Path
from typing import Any

import yaml
from dbt.adapters.duckdb import DuckDBConnectionManager
from dbt.cli.main import dbtRunner, dbtRunnerResult

import warehouse

Json = dict[str, Any]


def run(command: str, variables: Json) -> Json:
    """Runs one command line, and gives its outcome as \`lookback play --json\` does."""
    arguments, own = split_vars(command)
    done = invoke(arguments, variables | own)
    outcome: Json = {"command": command, "ok": done.success, "nodes": []}
    if done.exception:
        outcome["message"] = hint(done.exception)
    results = [result for result in getattr(done.result, "results", []) if hasattr(result, "node")]
    outcome["nodes"] = sorted(map(node_outcome, results), key=lambda node: node["name"])
    return outcome


def split_vars(command: str) -> tuple[list[str], Json]:
    """A command's arguments without \`--vars\`, and those vars. dbt refuses any that are not a map."""
    arguments = shlex.split(command)
    for place, argument in enumerate(arguments):
        flag, equals, inline = argument.partition("=")
        if flag != "--vars":
            continue
        end = place + (1 if equals else 2)
        try:
            own = yaml.safe_load(inline if equals else "".join(arguments[place + 1 : end]))
        except yaml.YAMLError:
            break
        if isinstance(own, dict):
            return arguments[:place] + arguments[end:], own
    return arguments, {}


def invoke(arguments: list[str], variables: Json, manifest: Any = None, file: str = warehouse.FILE) -> dbtRunnerResult:
    """Calls dbt with a profile of its own, so that no profiles.yml can send a step to a real warehouse."""
    output = {
        "type": "duckdb",
        "path": file,
        "threads": 1,
        "settings": warehouse.SETTINGS,
        "plugins": [{"module": "clock"}],
    }
    profiles = {"lookback": {"target": "dev", "outputs": {"dev": output}}}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "profiles.yml").write_text(json.dumps(profiles), encoding="utf-8")
        flags = ["--profile", "lookback", "--profiles-dir", folder, "--log-level", "none", "--no-write-json"]
        given = ["--vars", yaml.safe_dump(variables)] if variables else []
        # A --vars that split_vars left in place is malformed, and dbt must get to say so.
        own = any(argument.startswith("--vars") for argument in arguments)
        done = dbtRunner(manifest).invoke([*arguments, *([] if own else given), *flags])
    # dbt leaves this to an exit handler, which a worker process never runs. DuckDB cannot always recover the log.
    DuckDBConnectionManager.close_all_connections()
    return done


def node_outcome(result: Any) -> Json:
    node = {"name": result.node.name, "status": str(result.status)}
    if result.node.resource_type == "test" and node["status"] in ("pass", "fail", "warn"):
        node["failures"] = result.failures
    if node["status"] in ("error", "fail", "partial success") and result.message:
        node["message"] = hint(result.message)
    return node


def hint(message: object) -> str:
    plain = re.sub(r"\\x1b\\[[0-9;]*m", "", str(message)).replace(os.getcwd(), ".")
    return " ".join(plain.split())[:400]
`;var v=`"""Finds or installs the pinned dbt. Needs only the standard library."""

import subprocess
import sys
from importlib import metadata
from pathlib import Path

ESSENTIAL = ("dbt-core", "dbt-duckdb", "duckdb", "time-machine")


def enter(requirements: Path, venv: Path) -> None:
    """Returns if this Python has the pinned dbt. Otherwise runs the same command in \`venv\`, and exits."""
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
    """Makes \`venv\` hold the requirements, and gives its Python."""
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
`;var w=`"""Computes a scenario's headline figures on the real warehouse."""

import re
import shutil
import tempfile
from decimal import Decimal
from pathlib import Path

import duckdb
from dbt.artifacts.resources import Hook

import commands
import warehouse
from commands import Json
from player import Player, english

MONEY = {"EUR": "{sign}{amount} \u20AC", "USD": "{sign}\${amount}", "GBP": "{sign}\xA3{amount}"}


def compute(player: Player, figures: list[Json], reference: str | None, variables: Json) -> list[tuple[str, str]]:
    """Each figure's label and value. \`variables\` are those of the latest run."""
    queries = " ".join(figure["sql"] for figure in figures)
    models = sorted(set(re.findall(r'\\bfull_refresh"?\\s*\\.\\s*"?(\\w+)', queries, re.IGNORECASE)))
    with tempfile.TemporaryDirectory() as scratch:
        if models:
            player.isolated(refresh, models, variables, Path(scratch))
        values = player.isolated(query, figures, reference, Path(scratch))
    return [(english(figure["label"]), value) for figure, value in zip(figures, values, strict=True)]


def refresh(models: list[str], variables: Json, scratch: Path) -> None:
    """Rebuilds the models and their parents in a copy of the warehouse, and saves each as Parquet in \`scratch\`."""
    warehouse.connect().close()
    copy = shutil.copyfile(warehouse.FILE, scratch / warehouse.FILE)
    parsed = commands.invoke(["parse"], variables, file=str(copy))
    if not parsed.success:
        return
    for node in parsed.result.nodes.values():
        if node.resource_type == "model":
            node.config.full_refresh = True
            if node.name in models:
                saved = warehouse.literal(str(scratch / f"{node.name}.parquet"))
                node.config.post_hook.append(Hook(sql=f"copy {{{{ this }}}} to {saved}"))
    selection = [f"+{model}" for model in models]
    commands.invoke(["run", "--full-refresh", "--select", *selection], variables, parsed.result, str(copy))


def query(figures: list[Json], reference: str | None, scratch: Path) -> list[str]:
    with warehouse.connect() as connection:
        if reference:
            file = scratch / "reference.csv"
            file.write_text(reference, encoding="utf-8")
            connection.execute("create temp table reference as from read_csv(?, header = true)", [str(file)])
        connection.execute("attach ':memory:' as full_refresh")
        for file in scratch.glob("*.parquet"):
            table = f"full_refresh.{warehouse.quoted(file.stem)}"
            connection.execute(f"create table {table} as from read_parquet(?)", [str(file)])
        return [value(connection, figure) for figure in figures]


def value(connection: duckdb.DuckDBPyConnection, figure: Json) -> str:
    try:
        row = connection.execute(figure["sql"]).fetchone()
    except duckdb.Error as error:
        return f"no value ({str(error).splitlines()[0]})"
    if row is None or row[0] is None:
        return "no value"
    return written(row[0], figure.get("currency"), english(figure.get("unit")))


def written(result: object, currency: str | None, unit: str | None) -> str:
    text = str(result)
    if isinstance(result, int | float | Decimal) and not isinstance(result, bool):
        text = f"{result:,.2f}".removesuffix(".00") if currency else f"{result:,.9f}".rstrip("0").rstrip(".")
        if currency in MONEY:
            return MONEY[currency].format(sign="-" if result < 0 else "", amount=text.lstrip("-"))
    return f"{text} {currency or unit or ''}".rstrip()
`;var k=`"""Plays a scenario's steps on real dbt and DuckDB."""

import multiprocessing
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

import duckdb
import yaml

import clock
import commands
import warehouse
from commands import Json

START = datetime(2026, 1, 1, tzinfo=UTC)
Result = TypeVar("Result")

# A variable such as DBT_PROJECT_DIR or DBT_FULL_REFRESH would change what a step does.
for variable in [name for name in os.environ if name.startswith("DBT_")]:
    del os.environ[variable]
os.environ.update(TZ="UTC", PYTHONSAFEPATH="1", DO_NOT_TRACK="1", DBT_SEND_ANONYMOUS_USAGE_STATS="false")

if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES: Any = multiprocessing.get_context("forkserver")
    # Imported once, and inherited by every command.
    PROCESSES.set_forkserver_preload(["dbt.cli.main", "dbt.task.build", "dbt.adapters.duckdb", "duckdb", "agate"])
else:
    PROCESSES = multiprocessing.get_context("spawn")


class ScenarioError(Exception):
    """The scenario cannot be played on. A dbt command that fails is an outcome, not this."""


class Player:
    """Plays steps in \`project\`, a disposable copy of the scenario. \`variables\` override the project's vars."""

    def __init__(self, project: Path, variables: Json) -> None:
        self.project = project.resolve()
        self.variables = variables
        self.now = START

    def install_packages(self) -> None:
        deps = self.isolated(commands.run, "deps", {})
        if not deps["ok"]:
            raise ScenarioError(f"dbt deps could not fetch the project's packages. {deps.get('message', '')}")

    def play(self, step: Json) -> list[Json]:
        """Plays one step, and gives the outcome of each load and dbt command."""
        if step.get("overlap", False) is not False:
            raise ScenarioError("runs that overlap cannot be replayed. Remove \`overlap\` to play them in turn.")
        try:
            if "at" in step:
                at = datetime.fromisoformat(str(step["at"]))
                self.now = at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
            for target, source in (step.get("files") or {}).items():
                self.replace_file(target, source)
            outcomes = [self.load(load) for load in listed(step.get("load"))]
            if statements := listed(step.get("sql")):
                self.isolated(warehouse.run_sql, statements)
            for command in listed(step.get("dbt")):
                outcomes.append(self.isolated(commands.run, command, self.variables))
                if not outcomes[-1]["ok"]:
                    break
        except (OSError, ValueError, duckdb.Error) as error:
            raise ScenarioError(str(error)) from error
        return outcomes

    def replace_file(self, target: str, source: str | None) -> None:
        path = self.inside(target)
        if source is None:
            path.unlink()
        else:
            content = self.inside(source).read_bytes()
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def load(self, load: Json) -> Json:
        if not is_plain_load(load):
            raise ScenarioError(
                f"the load of {load['table']} imitates a loading tool, which cannot be replayed on dbt alone. "
                "Only \`table\`, \`from\` and the modes \`replace\` and \`append\` can."
            )
        return self.isolated(warehouse.load, load["table"], str(self.inside(load["from"])), load.get("mode", "replace"))

    def inside(self, name: str) -> Path:
        path = (self.project / name).resolve()
        if not path.is_relative_to(self.project):
            raise ScenarioError(f"{name} is outside the project. Give a path from the folder of scenario.yml.")
        return path

    def isolated(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Calls \`work\` at the scenario's time in a new process, so that no connection or cache outlives it."""
        with ProcessPoolExecutor(1, PROCESSES, enter, (self.project, self.now)) as process:
            return process.submit(work, *arguments).result()


def enter(project: Path, now: datetime) -> None:
    os.chdir(project)
    # dbt prints a traceback for a bad flag, whatever the log level. The outcome has the message.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    clock.stop_python(now)


def copy_project(scenario: Path, copy: Path) -> Path:
    """Copies a scenario without what earlier runs of dbt left in it."""
    leftovers = {"target", "logs", ".venv", ".git", warehouse.FILE, f"{warehouse.FILE}.wal"}
    shutil.copytree(scenario, copy, ignore=lambda folder, _: leftovers if Path(folder) == scenario else ())
    return copy


def is_plain_load(load: Json) -> bool:
    return load.get("mode", "replace") in ("replace", "append") and set(load) <= {"table", "from", "mode"}


def lacks_packages(project: Path) -> bool:
    declared = any((project / name).exists() for name in ("packages.yml", "dependencies.yml"))
    return declared and not (project / "dbt_packages").exists()


def read_map(file: Path) -> Json:
    try:
        content = yaml.safe_load(file.read_text(encoding="utf-8-sig")) or {}
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise ScenarioError(f"{file} cannot be read: {error}") from error
    if not isinstance(content, dict):
        raise ScenarioError(f"{file} must be a map of \`name: value\` lines.")
    return content


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def english(text: Any) -> Any:
    """A scenario's text, which may be a map by language."""
    return text.get("en", next(iter(text.values()), None)) if isinstance(text, dict) else text
`;var _=`"""Plays an exported scenario and prints what each step does."""

import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import commands
import figures
from commands import Json
from player import Player, ScenarioError, copy_project, english, lacks_packages, listed, read_map


def replay(root: Path, until: int | None) -> int:
    """Gives the exit status: 0 once the steps are played, 2 if the scenario cannot be played on."""
    try:
        play(root, until)
    except ScenarioError as error:
        print(f"The replay stopped: {error}", file=sys.stderr)
        return 2
    return 0


def play(root: Path, until: int | None) -> None:
    scenario = read_map(root / "scenario.yml")
    variables = read_map(root / "replay" / "vars.yml")
    copy = root / "target" / "replay"
    if copy.exists():
        shutil.rmtree(copy)
    player = Player(copy_project(root, copy), variables)
    introduce(scenario, variables)
    if lacks_packages(root):
        say("Fetching the project's packages with dbt deps.")
        player.install_packages()

    reference, latest_vars = None, variables
    for number, step in enumerate(listed(scenario.get("steps"))[:until], start=1):
        say(f"\\n{number}. {english(step.get('name')) or 'Step'}")
        try:
            outcomes = player.play(step)
        except ScenarioError as error:
            raise ScenarioError(f"scenario.yml, step {number}: {error}") from error
        say(f"   at {player.now:%Y-%m-%d %H:%M:%S} UTC")
        for outcome in outcomes:
            describe(outcome)
            if outcome["command"].startswith(("run", "build")):
                latest_vars = variables | commands.split_vars(outcome["command"])[1]
        reference = step.get("reference", reference)
        if scenario.get("figures") and not step.get("hidden"):
            for label, value in figures.compute(player, scenario["figures"], reference, latest_vars):
                say(f"   {label}: {value}")
    say(f"\\nThe project, its warehouse.duckdb and dbt's log, as they now stand, are in {copy}")


def introduce(scenario: Json, variables: Json) -> None:
    say(english(scenario.get("title")) or "Replay")
    if variables:
        say("Vars: " + ", ".join(f"{name}: {value}" for name, value in variables.items()))
    if (adapter := scenario.get("adapter", "duckdb")) != "duckdb":
        say(
            f"This scenario is written for {adapter}, and this replay runs on DuckDB. SQL and strategies that only "
            f"{adapter} has will fail, and defaults may differ. README.md says how to use your own warehouse."
        )


def describe(outcome: Json) -> None:
    command = outcome["command"] if outcome["command"].startswith("load ") else f"dbt {outcome['command']}"
    statuses = Counter(node["status"] for node in outcome["nodes"])
    tally = ", ".join(f"{count} {status}" for status, count in statuses.items())
    say(f"   {'ok    ' if outcome['ok'] else 'FAILED'} {command}" + (f" ({tally})" if tally else ""))
    if "message" in outcome:
        say(f"          {outcome['message']}")
    for node in outcome["nodes"]:
        if node["status"] not in ("success", "pass"):
            say(f"          {node['status']}: {node['name']}" + (f". {node['message']}" if "message" in node else ""))


def say(text: str) -> None:
    # A scenario's text must not drive the terminal.
    print(re.sub(r"[\\x00-\\x09\\x0b-\\x1f\\x7f-\\x9f]", " ", str(text)), flush=True)
`;var x=`# The versions that Lookback's behaviour is recorded on, with all that they need. Python 3.11 or later.
# Install with: pip install --no-deps -r requirements.txt
# --no-deps leaves out dbt's experimental parser, which is not used and whose installer downloads a binary.
agate==1.9.1
annotated-types==0.8.0
attrs==26.1.0
babel==2.19.0
certifi==2026.10.19.post1
charset-normalizer==3.5.3
click==8.5.1
colorama==0.4.6
daff==1.4.2
dbt-adapters==1.25.0
dbt-common==1.39.0
dbt-core==1.12.6
dbt-duckdb==1.11.0
dbt-extractor==0.6.0
dbt-protos==1.0.615
deepdiff==8.6.2
duckdb==1.5.6
idna==3.22
importlib_metadata==10.2.0
isodate==0.7.2
Jinja2==3.1.6
jsonschema-specifications==2025.9.1
jsonschema==4.26.0
lazy-importer==0.1.0
leather==0.4.1
MarkupSafe==3.0.4
mashumaro==3.17
metricflow==0.214.0
more-itertools==10.8.0
msgpack==1.2.4
networkx==3.6.1
opentelemetry-api==1.46.2
orderly-set==5.5.0
packaging==26.4
parsedatetime==2.6
pathspec==1.0.4
protobuf==6.33.6
pydantic==2.14.4
pydantic_core==2.50.5
python-dateutil==2.9.0.post0
python-dotenv==1.2.4
python-slugify==9.2.1
pytimeparse==1.1.10
pytz==2026.6
PyYAML==6.0.5
RapidFuzz==3.14.7
referencing==0.37.0
requests==2.34.2
rpds-py==2026.9.1
six==1.17.0
snowplow-tracker==1.1.0
sqlglot==30.41.0
sqlparse==0.6.1
tabulate==0.10.0
text-unidecode==1.3
time-machine==3.6.0
typing-inspection==0.4.5
typing_extensions==4.16.0
urllib3==2.8.1
zipp==4.1.2
`;var P=`"""What a step does to DuckDB without dbt: loads and hand-written SQL."""

from typing import Any

import duckdb

import clock

FILE = "warehouse.duckdb"
SETTINGS = {"TimeZone": "UTC", "autoinstall_known_extensions": False}


def connect() -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(FILE)
    for name, value in SETTINGS.items():
        connection.execute(f"set {name} = {literal(str(value))}")
    clock.stop_duckdb(connection)
    return connection


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def run_sql(statements: list[str]) -> None:
    with connect() as connection:
        for statement in statements:
            connection.execute(statement)


def load(table: str, file: str, mode: str) -> dict[str, Any]:
    rows = f"select * from {literal(file)}"
    statements = [f"create schema if not exists {table.split('.')[-2]}"] if "." in table else []
    if mode == "replace":
        statements.append(f"create or replace table {table} as {rows}")
    else:
        statements.append(f"create table if not exists {table} as {rows} limit 0")
        statements.append(f"insert into {table} by name {rows}")
    run_sql(statements)
    return {"command": f"load {table}", "ok": True, "nodes": []}
`;var L={"__main__.py":y,"clock.py":b,"commands.py":g,"environment.py":v,"figures.py":w,"player.py":k,"report.py":_,"requirements.txt":x,"warehouse.py":P};function me(e,s,r){let t=`${e.replace(/[^\p{L}\p{N}_]+/gu,"-").replace(/^-|-$/g,"")||"lookback"}-dbt`,o=Object.entries(u(s,L,f(r))).map(([n,a])=>[`${t}/${n}`,typeof a=="string"?new TextEncoder().encode(a):a]),l=d(Object.fromEntries(o));return new File([l],`${t}.zip`,{type:"application/zip"})}export{me as exportZip};
