// The vocabulary in which the formats are described. Tables of fields drive the readers, the markup,
// the director's forms and the JSON Schemas. Plain data only.

/** A limit on the items of all the lists that share it. */
export interface Quota {
  most: number;
  noun: string;
}

export type FieldKind =
  | { kind: "number"; min?: number; max?: number; /** Zero is too little. */ positive?: boolean }
  | { kind: "text"; maxLength?: number }
  /** An id, a signal, a selector or a URL: trimmed, and absent when blank. */
  | { kind: "name"; /** The usual ones, for a schema. */ examples?: readonly string[] }
  | { kind: "boolean" }
  | { kind: "color"; /** "none" will do too. */ orNone?: boolean }
  /** An unknown word is dropped with a warning, unless the field is required or `strict`. With `orMove`, a move's name will do too. */
  | { kind: "choice"; choices: readonly string[]; strict?: boolean; orMove?: boolean }
  /** An object's id. `types` are the objects that make sense; with `wildcard`, "*" and −1 mean absent. */
  | {
    kind: "reference";
    types?: readonly string[];
    wildcard?: boolean; /** A point will do too. */
    orPoint?: boolean;
  }
  /** `{x, y}`, `[x, y]` or "x y"; or one of the words in `spots`. */
  | { kind: "point"; spots?: readonly string[] }
  /** A list of points, or "x y, x y". */
  | { kind: "points"; fewest?: number }
  /** A number or a point. */
  | { kind: "scale" }
  /** `{x, y, width, height}`, or the four in a list or a text. */
  | { kind: "view" }
  | { kind: "json" }
  /** An object that the table's owner reads further. */
  | { kind: "nested" }
  | { kind: "record"; fields: Fields }
  /** A record whose `type` chooses its other fields. */
  | { kind: "typed"; types: Readonly<Record<string, Fields>>; common?: Fields }
  | { kind: "list"; item: Field; quota?: Quota };

export type Field = FieldKind & {
  required?: boolean;
  /** The record does nothing unless it has one of the fields so marked, which earns it a warning. */
  needed?: boolean;
};

export type Fields = Readonly<Record<string, Field>>;

export const NUMBER: Field = { kind: "number" };
export const AMOUNT: Field = { kind: "number", min: 0 };
export const POSITIVE: Field = { kind: "number", positive: true };
export const NAME: Field = { kind: "name" };
export const BOOLEAN: Field = { kind: "boolean" };
export const COLOR: Field = { kind: "color" };
export const POINT: Field = { kind: "point" };

export function choice(choices: readonly string[]): Field {
  return { kind: "choice", choices };
}

export function required(field: Field): Field {
  return { ...field, required: true };
}

export function needed(field: Field): Field {
  return { ...field, needed: true };
}

export const POINT_FIELDS: Fields = { x: required(NUMBER), y: required(NUMBER) };
export const VIEW_FIELDS: Fields = { ...POINT_FIELDS, width: required(POSITIVE), height: required(POSITIVE) };
