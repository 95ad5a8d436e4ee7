// Deep copies of run state, for checkpoints.

/** Copies plain data, keeping aliases as aliases. Frozen values are shared. */
export function copyState<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  const known = copies.get(value);
  if (known) return known as Value;

  let copy: unknown;
  if (Array.isArray(value)) {
    // Slicing keeps an array of numbers unboxed.
    copy = typeof value[0] === "number" ? value.slice() : value.map((item) => copyState(item, copies));
  } else if (value instanceof Map) {
    copy = new Map(Array.from(value, ([key, item]) => [key, copyState(item, copies)]));
  } else if (value instanceof Set) {
    copy = new Set(value);
  } else {
    const fields = copy = { ...value };
    for (const key in fields) {
      if (typeof fields[key] === "object") fields[key] = copyState(fields[key], copies);
    }
  }
  copies.set(value, copy);
  return copy as Value;
}
