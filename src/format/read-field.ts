// Reads values by a table of fields: normalizes loose spellings, and reports what is wrong.
// It builds new values throughout, and knows nothing of figures or scenes.

import { readColor } from "./color.ts";
import {
  choice,
  type Field,
  type Fields,
  NUMBER,
  POINT,
  POINT_FIELDS,
  type Quota,
  required,
  VIEW_FIELDS,
} from "./field.ts";
import { MAX_COORDINATE, MAX_POINTS } from "./limits.ts";
import { matchName, squash } from "./names.ts";
import { Finding, mismatch, pathTo, type Reading, show } from "./reading.ts";

export type Data = Record<string, unknown>;

const POINT_QUOTA: Quota = { most: MAX_POINTS, noun: "points" };

const TWO_NUMBERS = /^[\s(]*[-−+]?[\d.]+[\s,]+[-−+]?[\d.]+[\s)]*$/;

export function isData(value: unknown): value is Data {
  return !!value && typeof value === "object" && !Array.isArray(value);
}

export function asData(value: unknown, path: string): Data {
  if (isData(value)) return value;
  throw mismatch("an object", value, path);
}

/** The value of a key however it is spelt, for a look ahead of `readRecord`. */
export function peek(data: Data, key: string): unknown {
  return data[key] ?? data[Object.keys(data).find((written) => matchName(written, [key])) ?? key] ??
    undefined;
}

/** A deep copy with only what JSON can hold. */
export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

function readNumber(value: unknown, field: Field & { kind: "number" }, path: string): number {
  const { min = -MAX_COORDINATE, max = MAX_COORDINATE, positive } = field;
  // Number() alone would take "0x10" as well. The long minus comes from pasted text.
  const number = typeof value === "string" && !/[box]/i.test(value) ? Number(value.replace("−", "-")) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) throw mismatch("a finite number", value, path);
  if (positive && number <= 0) throw mismatch("more than 0", number, path);
  if (number < min) throw mismatch(`at least ${min}`, number, path);
  if (number > max) throw mismatch(`at most ${max}`, number, path);
  // −0 would not survive being saved.
  return number + 0;
}

function readText(value: unknown, path: string): string {
  if (typeof value === "string" || Number.isFinite(value)) return String(value);
  throw mismatch("text", value, path);
}

function readBoolean(value: unknown, path: string): boolean {
  const word = typeof value === "object" ? "?" : squash(String(value));
  if (/^(false|no|off|0)$/.test(word)) return false;
  // HTML says yes with an empty attribute, or with the attribute's own name.
  if (/^(true|yes|on|1|)$/.test(word) || squash(path).endsWith(`.${word}`)) return true;
  throw mismatch("true or false", value, path);
}

function splitNumbers(text: string): string[] {
  return text.match(/[^\s,()]+/g) ?? [];
}

/** A record that may also be written as its values in order, in a list or a text. */
function readTuple(value: unknown, fields: Fields, path: string, reading: Reading): Data {
  if (isData(value)) return readRecord(value, fields, path, reading);
  const keys = Object.keys(fields);
  const values = typeof value === "string" ? splitNumbers(value) : value;
  if (!Array.isArray(values) || values.length > keys.length) {
    throw mismatch(`{${keys.join(", ")}}`, value, path);
  }
  return readRecord(
    Object.fromEntries(keys.map((key, index) => [key, values[index]])),
    fields,
    path,
    reading,
  );
}

function isCoordinate(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= MAX_COORDINATE;
}

/** Points come by the hundred thousand, so one that needs no mending skips the table of fields. */
function plainPoint(value: unknown): Data | undefined {
  if (!value || typeof value !== "object" || Object.keys(value).length !== 2) return;
  const [x, y] = isData(value) ? [value.x, value.y] : value as unknown[];
  return isCoordinate(x) && isCoordinate(y) ? { x: x + 0, y: y + 0 } : undefined;
}

function readList(
  value: unknown,
  item: Field,
  quota: Quota | undefined,
  path: string,
  reading: Reading,
): unknown[] {
  if (!Array.isArray(value)) throw mismatch("a list", value, path);
  if (quota) {
    const count = (reading.counts.get(quota) ?? 0) + value.length;
    if (count > quota.most) throw new Finding(`more than the limit of ${quota.most} ${quota.noun}`, path);
    reading.counts.set(quota, count);
  }
  return Array.from(
    value,
    (each, index) =>
      item === POINT && plainPoint(each) || readField(each, item, `${path}[${index}]`, reading),
  );
}

function pairUp(text: string): string[][] {
  const numbers = splitNumbers(text);
  return Array.from(
    { length: Math.ceil(numbers.length / 2) },
    (_, pair) => numbers.slice(2 * pair, 2 * pair + 2),
  );
}

function missing(key: string, data: Data, path: string): Finding {
  const among = Object.keys(data).filter((written) => !matchName(written, [key]));
  return new Finding("is missing", pathTo(path, key), { word: key, among, role: "missing" });
}

/** The clean form of a value, or undefined for one that counts as absent. */
export function readField(value: unknown, field: Field, path: string, reading: Reading): unknown {
  switch (field.kind) {
    case "number":
      return readNumber(value, field, path);
    case "text": {
      const text = readText(value, path);
      const { maxLength = Infinity } = field;
      // An emoji is two UTF-16 units, but one character.
      if (text.length > maxLength && [...text.slice(0, 2 * maxLength + 1)].length > maxLength) {
        throw new Finding(`more than the limit of ${maxLength} characters`, path);
      }
      return text;
    }
    case "name":
      return readText(value, path).trim();
    case "boolean":
      return readBoolean(value, path);
    case "color": {
      const text = typeof value === "string" ? value : "";
      const color = field.orNone && squash(text) === "none" ? "none" : readColor(text);
      return color ?? reading.warn(`${show(value)} is not a colour`, path);
    }
    case "choice": {
      const word = readText(value, path);
      const among = field.orMove ? [...field.choices, ...reading.moveNames] : field.choices;
      const match = matchName(word, among);
      if (match && !field.choices.includes(match)) reading.usedMoves.add(match);
      if (match) return match;
      const cause = `${show(word)} is unknown`;
      const suggestion = { word, among, role: "choice" } as const;
      if (field.required || field.strict) throw new Finding(cause, path, suggestion);
      return reading.warn(cause, path, suggestion);
    }
    case "reference": {
      const isPoint = typeof value === "string" ? TWO_NUMBERS.test(value) : typeof value === "object";
      if (field.orPoint && isPoint) return readField(value, POINT, path, reading);
      const id = readText(value, path).trim();
      if (!id) throw mismatch('an id, or "*" for any', value, path);
      if (field.wildcard && (id === "*" || id === "-1")) return undefined;
      reading.references.push({ id, path, field });
      return id;
    }
    case "point":
      if (field.spots && typeof value === "string" && /^\s*[a-z]/i.test(value)) {
        return readField(value, required(choice(field.spots)), path, reading);
      }
      return readTuple(value, POINT_FIELDS, path, reading);
    case "view":
      return readTuple(value, VIEW_FIELDS, path, reading);
    case "points": {
      const points = readList(
        typeof value === "string" ? pairUp(value) : value,
        POINT,
        POINT_QUOTA,
        path,
        reading,
      );
      if (points.length < (field.fewest ?? 0)) {
        throw mismatch(`at least ${field.fewest} points`, points, path);
      }
      return points;
    }
    case "scale": {
      // Only a space makes a pair: "1,5" may be one and a half.
      const isPair = typeof value === "string" ? /\s/.test(value.trim()) : typeof value === "object";
      return readField(value, isPair ? POINT : NUMBER, path, reading);
    }
    case "json":
      return copyJson(value);
    case "nested":
      return asData(value, path);
    case "record":
      return readRecord(asData(value, path), field.fields, path, reading);
    case "typed": {
      const data = asData(value, path);
      const written = peek(data, "type");
      if (written === undefined) throw missing("type", data, path);
      const type = required(choice(Object.keys(field.types)));
      const own = field.types[readField(written, type, pathTo(path, "type"), reading) as string];
      return readRecord(data, { type, ...field.common, ...own }, path, reading);
    }
    case "list":
      return readList(value, field.item, field.quota, path, reading);
  }
}

/** Whether a value says nothing. A blank does, unless it is text, a bare attribute or a trigger's filter. */
function isAbsent(value: unknown, field: Field): boolean {
  if (typeof value !== "string") return value === null;
  return !value.trim() && !/text|boolean|json/.test(field.kind) && !("wildcard" in field);
}

/** Known keys come out in their own spelling and clean; unknown ones come out as they went in. */
export function readRecord(data: Data, fields: Fields, path: string, reading: Reading): Data {
  const keys = Object.keys(fields);
  // A Map, because assigning a key called `__proto__` to an object would not store it.
  const record = new Map<string, unknown>();
  for (const written of Object.keys(data)) {
    const value = data[written];
    if (value === undefined || typeof value === "function") continue;
    const key = matchName(written, keys);
    if (!key) {
      reading.unknownKey(written, pathTo(path, written), keys);
      record.set(written, copyJson(value));
    } else if (isAbsent(value, fields[key])) {
      continue;
    } else if (record.has(key)) {
      throw new Finding(`is given twice, once as ${show(written)}`, pathTo(path, key));
    } else {
      const clean = readField(value, fields[key], pathTo(path, key), reading);
      if (clean !== undefined) record.set(key, clean);
    }
  }
  const absent = keys.find((key) => fields[key].required && !record.has(key));
  if (absent) throw missing(absent, data, path);
  const needed = keys.filter((key) => fields[key].needed);
  if (needed.length && !needed.some((key) => record.has(key))) {
    reading.warn(`needs ${needed.join(" or ")}`, path);
  }
  return Object.fromEntries(record);
}
