// The screens of "Your model", and their addresses.

export const ADDRESSES = {
  search: "#your-model",
  exports: "#your-model/exports",
  replay: "#your-model/replay",
  /** It starts the example, and gives way to `replay`. */
  example: "#your-model/example",
};

export type Screen = keyof typeof ADDRESSES;

/** Nothing for an address of another section. */
export function screenAt(hash: string): Screen | undefined {
  const [path = ""] = hash.split("?");
  if (path.split("/")[0] !== ADDRESSES.search) return undefined;
  return (Object.keys(ADDRESSES) as Screen[]).find((screen) => ADDRESSES[screen] === path) ?? "search";
}
