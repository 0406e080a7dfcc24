import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** A mistake at a place in the text. The line and the column count from 1, in characters, as the engine does. */
export interface Mistake {
  line: number;
  column?: number;
  length?: number;
  message: string;
}

export const setMarks = StateEffect.define<readonly Mistake[]>();

/** The marked range, in the editor's UTF-16 positions. A mark past the end of its line takes the last character. */
export function rangeOf(text: Text, { line, column, length }: Mistake): { from: number; to: number } {
  const { from, text: content } = text.line(Math.max(1, Math.min(line, text.lines)));
  const characters = [...content];
  const start = Math.max(0, Math.min((column ?? 1) - 1, characters.length - 1));
  const offset = (count: number) => from + characters.slice(0, count).join("").length;
  return { from: offset(start), to: offset(column ? start + Math.max(1, length ?? 1) : characters.length) };
}

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { effects, changes, newDoc }) {
    const given = effects.findLast((effect) => effect.is(setMarks))?.value as readonly Mistake[] | undefined;
    if (!given) return before.map(changes);
    const decorations = given
      .filter(({ line }) => line > 0)
      .flatMap((mark) => {
        const { from, to } = rangeOf(newDoc, mark);
        const line = Decoration.line({ class: "faulty" }).range(newDoc.lineAt(from).from);
        const words = Decoration.mark({ class: "fault", attributes: { title: mark.message } });
        return from < to ? [line, words.range(from, to)] : [line];
      });
    return Decoration.set(decorations, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
