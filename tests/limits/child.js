// Plays the trials that limits.test.js asks for.

import { play } from "lookback";
import { LIMITS } from "./cases.js";

process.on("message", async ({ name, size }) => {
  try {
    const { commands, tables } = (await play(LIMITS[name].files(size), { tables: LIMITS[name].tables })).steps.at(-1);
    const failure = commands.find(({ ok }) => !ok);
    const refusal = failure?.message ?? failure?.nodes.find(({ message }) => message)?.message;
    process.send(failure ? { refusal: refusal?.slice(0, 1000) } : { value: tables.model.rows[0][0] });
  } catch (error) {
    process.send(error.code === "scenario" ? { refusal: error.message.slice(0, 1000) } : { fault: error.message });
  }
});
