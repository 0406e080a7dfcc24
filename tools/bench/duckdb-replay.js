// The writes and the last comparison of a replay, as SQL for the peer.

/**
 * The source is brought up to date once for each run, and all the windows share it, as they do one full refresh.
 * @param {{ run(sql: string): void, value(sql: string): string }} database
 * @param {string} csv a table function that reads the export
 * @param {typeof import("./history.js").MODELS["keyed" | "daily"]} model
 * @param {number[]} windowDays
 */
export function replayOnPeer({ run, value }, csv, { sourceKey, key, sql, filter }, windowDays) {
  run(`create table export as select *, (epoch_us(loaded_at) + 86399999999) // 86400000000 as run from ${csv};
    create table raw as select * exclude (run) from export limit 0`);
  const [first, last] = ["min", "max"].map((end) => Number(value(`select ${end}(run)::varchar from export`)));
  const query = (where = "") => sql.replace("SOURCE", "raw").replace("FILTER", where);
  const latest = sourceKey ? `qualify row_number() over (partition by ${sourceKey} order by loaded_at desc) = 1` : "";

  for (let now = first; now <= last; now++) {
    if (sourceKey) run(`delete from raw where ${sourceKey} in (select ${sourceKey} from export where run = ${now})`);
    run(`insert into raw select * exclude (run) from export where run = ${now} ${latest}`);
    for (const days of windowDays) {
      const table = `with_${days}_days`;
      if (now === first) {
        run(`create table ${table} as ${query()}`);
        continue;
      }
      run(`create or replace temp table batch as ${query(filter.replace("THIS", table).replace("DAYS", `${days}`))};
        delete from ${table} where ${key} in (select ${key} from batch); insert into ${table} from batch`);
    }
  }

  run(`create table truth as ${query()}`);
  const compare = (/** @type {string} */ table) => `select concat_ws(',',
    (select count(*) from truth anti join ${table} using (${key})),
    (select count(*) from (from truth except from ${table}) differs semi join ${table} using (${key})),
    (select count(*) from ${table} anti join truth using (${key})),
    (select sum(amount_cents) from ${table}) - (select sum(amount_cents) from truth))`;
  return { runs: last - first + 1, points: windowDays.map((days) => value(compare(`with_${days}_days`))) };
}
