// Puts a fix into sentences, in the language of a catalogue.

/**
 * @param {Pick<import("../generated/player.js").Fix, "model" | "changes" | "vars">} fix
 * @param {string} table the model that it mends, which may be a child of the one that it changes
 * @param {typeof import("./fixes.en.js").fixes} say
 */
export function describeFix({ model, changes, vars }, table, say) {
  return [
    ...(model === table ? [] : [say.inModel(model)]),
    ...changes.map(say.change),
    ...Object.entries(vars).map(([name, value = ""]) => say.setVar(name, value)),
  ];
}
