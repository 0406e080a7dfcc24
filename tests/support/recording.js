// Comparing an outcome with one that was recorded on real dbt.

/** A table with its rows in a fixed order, and its fractions to nine digits. */
export function comparable({ columns, rows }) {
  const isNumber = (place) => ["double", "decimal"].includes(columns[place].type);
  const cell = (text, place) => (text !== null && isNumber(place) ? Number(text).toPrecision(9) : text);
  return { columns, rows: rows.map((row) => JSON.stringify(row.map(cell))).sort() };
}

/** All that is compared of a step. Messages are not. */
export function facts({ commands, tables }) {
  return {
    commands: commands.map(({ command, ok, nodes }) => ({
      command,
      ok,
      nodes: nodes.map(({ name, status, failures }) => `${name} ${status} ${failures ?? 0}`).sort(),
    })),
    tables: Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, table && comparable(table)])),
  };
}
