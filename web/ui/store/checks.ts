// Checks of JSON that is read back from the browser's storage. Each returns what it is given, typed, or throws.

export type Check<Value> = (json: unknown) => Value;

function where<Value>(fits: (json: unknown) => boolean): Check<Value> {
  return (json) => {
    if (!fits(json)) throw new TypeError("This is not saved work.");
    return json as Value;
  };
}

const anyObject = where<Record<string, unknown>>((json) => json instanceof Object && !Array.isArray(json));

export const text = where<string>((json) => typeof json === "string");

export const flag = where<boolean>((json) => typeof json === "boolean");

export const matching = (pattern: RegExp): Check<string> => where((json) => pattern.test(text(json)));

export const upTo = (max: number): Check<number> =>
  where((json) => typeof json === "number" && json >= 0 && json <= max);

export const oneOf = <const Value>(values: readonly Value[]): Check<Value> =>
  where((json) => values.includes(json as Value));

export function optional<Value>(check: Check<Value>): Check<Value | undefined> {
  return (json) => (json === undefined ? undefined : check(json));
}

export function nullable<Value>(check: Check<Value>): Check<Value | null> {
  return (json) => (json === null ? null : check(json));
}

export function list<Value>(check: Check<Value>): Check<Value[]> {
  return (json) => where<unknown[]>(Array.isArray)(json).map((item) => check(item));
}

export function record<Value>(check: Check<Value>): Check<Record<string, Value>> {
  return (json) => Object.fromEntries(Object.entries(anyObject(json)).map(([key, value]) => [key, check(value)]));
}

/** Every field of the type needs a check, so that one that is added later cannot be left unsaved. */
export function object<Value>(checks: { [Key in keyof Required<Value>]: Check<Value[Key]> }): Check<Value> {
  return (json) => {
    const fields = Object.entries<Check<unknown>>(checks).map(([key, check]) => [key, check(anyObject(json)[key])]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  };
}
