// A ```console block: `$ command` lines, each followed by what it prints. A line that is only `…` stands for any lines.

const ANY_LINES = /^ *…$/;

/** Returns `[{command, expected}]`. A command goes on after a line that ends with a backslash. */
export function parseTranscript(text) {
  const [before, ...entries] = text.split(/^\$ /m);
  if (before) throw new Error(`A console block must start with "$ ":\n${text}`);
  return entries.map((entry) => {
    const [command] = /^(?:.*\\\n)*.*/.exec(entry);
    return { command, expected: linesOf(entry.slice(command.length + 1)) };
  });
}

/**
 * Editors drop the spaces that end a line and the blank lines that end a block, so neither counts.
 * Nor does the kind of a space, which a writer cannot see.
 */
export function linesOf(text) {
  const trimmed = text.replace(/[\u00a0\u202f]/g, " ").trimEnd();
  return trimmed ? trimmed.split("\n").map((line) => line.trimEnd()) : [];
}

export function matches(expected, printed) {
  if (expected.length === 0) return printed.length === 0;
  const [first, ...rest] = expected;
  if (!ANY_LINES.test(first)) return first === printed[0] && matches(rest, printed.slice(1));
  for (let skipped = 0; skipped <= printed.length; skipped++) {
    if (matches(rest, printed.slice(skipped))) return true;
  }
  return false;
}

export function showsNothing(expected) {
  return expected.every((line) => ANY_LINES.test(line));
}
