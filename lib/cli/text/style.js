// Emphasis. Until it is printed, a style is a noncharacter, so that no escape code in a scenario reaches a terminal.

const STYLES = ["0", "1", "2", "31", "32", "33"];
const FIRST_MARK = 0xfdd0;

/** @param {string} code */
function style(code) {
  const mark = (/** @type {string} */ name) => String.fromCharCode(FIRST_MARK + STYLES.indexOf(name));
  return (/** @type {string} */ text) => `${mark(code)}${text}${mark("0")}`;
}

export const bold = style("1");
export const dim = style("2");
export const red = style("31");
export const green = style("32");
const yellow = style("33");

export const GOOD = green("✓");
export const BAD = red("✗");
export const DOUBTFUL = yellow("!");

/**
 * Makes control characters visible, and turns styles into colours where they are welcome.
 * @param {string} text
 * @param {NodeJS.WriteStream} stream
 */
export function forTerminal(text, stream) {
  const coloured = stream.isTTY && stream.hasColors();
  return text
    .replace(/\r\n/g, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`)
    .replace(/[\ufdd0-\ufdd5]/g, (mark) => (coloured ? `\x1b[${STYLES[mark.charCodeAt(0) - FIRST_MARK]}m` : ""));
}
