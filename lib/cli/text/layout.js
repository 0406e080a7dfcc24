import { dim } from "./style.js";

const WIDEST_TEXT = 100;
const WIDEST_CELL = 40;
const NUMBERS = new Set(["integer", "decimal", "double"]);
const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/gu;

/**
 * @param {string[]} lines each may hold line breaks of its own
 * @param {number} [spaces]
 */
export function indent(lines, spaces = 2) {
  return lines.flatMap((line) => line.split("\n")).map((line) => line && " ".repeat(spaces) + line);
}

/**
 * The blocks that have any line, with an empty line between two.
 * @param {string[][]} blocks
 */
export function paragraphs(blocks) {
  return blocks.filter((block) => block.length).flatMap((block, index) => (index ? ["", ...block] : block));
}

/**
 * Breaks a paragraph into lines that fit the terminal.
 * @param {string} text
 * @param {number} [margin] the columns that are already taken
 */
export function wrap(text, margin = 0) {
  const room = Math.max(30, Math.min(process.stdout.columns || WIDEST_TEXT, WIDEST_TEXT) - margin);
  return text.match(new RegExp(`\\S(?:.{0,${room - 2}}\\S)?(?= |$)|\\S+`, "gm")) ?? [];
}

/**
 * A sentence of the shared catalogue as plain text, with a capital and with ordinary spaces.
 * @param {import("../../shared/sentences/sentence.js").Sentence | string} sentence
 */
export function plain(sentence) {
  const pieces = (typeof sentence === "string" ? [sentence] : sentence).filter((piece) => piece !== "");
  const texts = pieces.map((piece, index) => {
    if (typeof piece !== "string") return "code" in piece ? quote(piece) : String(piece.markup);
    const text = piece.replaceAll("\u00a0", " ");
    return index === 0 ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  });
  return texts.join("");
}

/** @param {{ code: string, isQuoted?: boolean }} piece */
function quote({ code, isQuoted }) {
  return isQuoted ? `\`${code}\`` : code;
}

/** @param {number} bytes */
export function fileSize(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/**
 * Rows under their headers, with numbers to the right.
 * @param {{ name: string, type: string }[]} columns
 * @param {(string | null)[][]} rows
 */
export function table(columns, rows) {
  const lines = [columns.map(({ name }) => name), ...rows].map((cells) => cells.map(cellText));
  const widths = columns.map((_, index) => lines.reduce((most, cells) => Math.max(most, width(cells[index] ?? "")), 0));
  const [header = "", ...body] = lines.map((cells) =>
    cells
      .map((cell, index) => {
        const padding = " ".repeat((widths[index] ?? 0) - width(cell));
        return NUMBERS.has(columns[index]?.type ?? "") ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
  return [dim(header), ...body];
}

/** @param {string | null} cell */
function cellText(cell) {
  const characters = [...(cell ?? "null").replace(/\r?\n/g, "\\n").replaceAll("\t", "\\t")];
  return characters.length > WIDEST_CELL ? `${characters.slice(0, WIDEST_CELL - 1).join("")}…` : characters.join("");
}

/**
 * The columns that a text takes in a terminal.
 * @param {string} text
 */
function width(text) {
  return [...text.replace(/\p{Mark}/gu, "").replace(WIDE, "..")].length;
}
