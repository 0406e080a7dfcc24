import { wrap } from "./text/layout.js";

/** @import { Command } from "./command.js" */

/** @param {{ name: string, command: Command }[]} commands */
export function overview(commands) {
  return [
    "Lookback plays a dbt project through time, and shows which rows went wrong and why.",
    "",
    "Usage: lookback COMMAND [OPTIONS]",
    "",
    "Commands:",
    ...definitions(commands.map(({ name, command }) => [name, command.summary])),
    "",
    "Start with `lookback play orders`. `lookback COMMAND --help` describes a command.",
    "Exit status: 0 done, 1 a check failed or a fault was found, 2 bad input or usage.",
  ];
}

/**
 * @param {string} name
 * @param {Command} command
 */
export function commandHelp(name, command) {
  const { summary, details, operands, options, examples } = command;
  return [
    summary,
    ...(details ? ["", ...wrap(details)] : []),
    "",
    `Usage: ${usage(name, command)}`,
    "",
    ...definitions([
      ...operands.map(({ name, help }) => /** @type {const} */ ([name, help])),
      ...Object.entries(options).map(([name, { value, help }]) => /** @type {const} */ ([flag(name, value), help])),
    ]),
    "",
    "Examples:",
    ...examples.map((example) => `  lookback ${example}`),
  ];
}

/**
 * @param {string} name
 * @param {Command} command
 */
export function usage(name, { operands, options }) {
  return [
    `lookback ${name}`,
    ...operands.map(({ name, required, repeated }) => `${required ? name : `[${name}]`}${repeated ? "..." : ""}`),
    ...Object.entries(options).map(([name, { value, required }]) =>
      required ? flag(name, value) : `[${flag(name, value)}]`,
    ),
  ].join(" ");
}

/**
 * @param {string} name
 * @param {string | undefined} value
 */
function flag(name, value) {
  return value ? `--${name} ${value}` : `--${name}`;
}

/** @param {(readonly [string, string])[]} entries */
function definitions(entries) {
  const width = Math.max(...entries.map(([term]) => term.length));
  return entries.flatMap(([term, meaning]) =>
    wrap(meaning, width + 4).map((line, index) => `  ${(index ? "" : term).padEnd(width)}  ${line}`),
  );
}
