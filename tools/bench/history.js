// The work of the part `replay`: an export of orders, and two models to play it through.

const DAY = 86_400;
const START = Date.UTC(2026, 0, 1) / 1000;
const CORRECTED_SHARE = 0.1;
/** With these, half of the rows are under an hour late, one in 22 is over a day late, and a few are weeks late. */
const LATENESS = { logMean: 8, logDeviation: 2, most: 45 * DAY };

export const ROWS = 100_000;
export const RUNS = 90;
export const WINDOW_DAYS = [0, 1, 2, 3, 7, 14, 30, 60];

/** In each `sql`, SOURCE is the orders and FILTER the incremental filter. In `filter`, THIS is the model's table. */
export const MODELS = {
  keyed: {
    sourceKey: "order_id",
    key: "order_id",
    sql: "select order_id, amount_cents, updated_at from SOURCE FILTER",
    filter: "where updated_at >= (select max(updated_at) from THIS) - interval 'DAYS days'",
  },
  daily: {
    sourceKey: undefined,
    key: "day",
    sql: `select cast(updated_at as date) as day, count(*) as orders, sum(amount_cents) as amount_cents
      from SOURCE FILTER group by 1`,
    filter: "where updated_at >= (select max(day) from THIS) - interval 'DAYS days'",
  },
};

/** Always the same CSV. Rows arrive evenly and each at its own time, and some correct an earlier order. */
export function historyCsv() {
  let state = 7;
  // Park and Miller's generator.
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const stamp = (/** @type {number} */ at) => new Date(at * 1000).toISOString().slice(0, 19).replace("T", " ");
  const lines = Array.from({ length: ROWS }, (_, row) => {
    const loaded = START + 1 + Math.floor((row * RUNS * DAY) / ROWS);
    const late = Math.min(Math.floor(Math.exp(LATENESS.logMean + LATENESS.logDeviation * normal())), LATENESS.most);
    const id = random() < CORRECTED_SHARE ? Math.floor(random() * row) : row;
    return `${id},${100 + Math.floor(random() * 50_000)},${stamp(loaded - late)},${stamp(loaded)}\n`;
  });
  return `order_id,amount_cents,updated_at,loaded_at\n${lines.join("")}`;
}
