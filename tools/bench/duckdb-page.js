// DuckDB-Wasm in a page: its first query, and the three batches of orders through both models.

import { AsyncDuckDB, VoidLogger } from "@duckdb/duckdb-wasm";

/** What spares it from sniffing the file, and is the fastest SQL that we found for it. */
const TYPED = `, auto_detect = false, header = true, columns = {order_id: 'int', order_date: 'date', amount_cents: 'int',
  source_updated_at: 'timestamp', ingested_at: 'timestamp', is_deleted: 'boolean'}`;

const database = new AsyncDuckDB(new VoidLogger(), new Worker("/duckdb/duckdb-browser-eh.worker.js"));
await database.instantiate(new URL("/duckdb/duckdb-eh.wasm", location.href).href);
const connection = await database.connect();
await connection.query("set autoinstall_known_extensions = false; set autoload_known_extensions = false; select 42");

/**
 * @param {string[]} batches as CSV
 * @param {number} days the window of the model that filters on the source's time
 * @param {boolean} tuned
 * @returns {Promise<string[][]>} after each batch, the revenue of both models
 */
async function replay(batches, days, tuned) {
  const totals = [];
  for (const [step, text] of batches.entries()) {
    await database.registerFileText("batch.csv", text);
    await connection.query(`create or replace table raw as select * from read_csv('batch.csv'${tuned ? TYPED : ""})`);
    totals.push([await run(step, "ingested_at", 2), await run(step, "source_updated_at", days)]);
  }
  return totals;
}

/**
 * @param {number} step
 * @param {string} column
 * @param {number} days
 */
async function run(step, column, days) {
  const table = `t_${column}`;
  const upsert = `create or replace temp table b as select * from raw
    where ${column} >= (select max(${column}) from ${table}) - interval '${days} days';
    delete from ${table} where order_id in (select order_id from b); insert into ${table} select * from b`;
  const total = `select sum(amount_cents)::bigint::varchar from ${table} where not is_deleted`;
  const write = step > 0 ? upsert : `create or replace table ${table} as select * from raw`;
  return (await connection.query(`${write}; ${total}`)).getChildAt(0).get(0);
}

Object.assign(window, { replay });
dispatchEvent(new Event("answered"));
