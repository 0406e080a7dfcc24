/**
 * The README of an exported project. It holds no text of the scenario's, which could pass for an instruction.
 * @param {boolean} hasVars whether replay/vars.yml overrides any var
 */
export function readme(hasVars) {
  const vars = hasVars ? ' --vars "$(cat replay/vars.yml)"' : "";
  return `# A Lookback scenario, for real dbt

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

    .venv/bin/dbt build${vars}

This uses \`profiles.yml\` and the real clock. Sources that \`scenario.yml\` fills with \`load\` or \`sql\` exist only in
the replay: to go on from there, run dbt in \`target/replay\`.

## On your own warehouse or Spark

Install your adapter in a new virtual environment, add an output to \`profiles.yml\` with a schema that you can throw
away, and play the steps of \`scenario.yml\` by hand with \`--target\`. A warehouse's clock cannot be moved, so a model
that reads \`current_date\` needs dates near today's. Lookback's \`docs/export.md\` has the steps and sample profiles.
`;
}
