// Changes to plain data that copy it, and that give back the same value when nothing changed.

import { sameData } from "../../format/compare-scenes.ts";

/** A copy with some fields changed. `undefined` removes a field, which then has its default. */
export function patched<Value extends object>(value: Value, changes: object): Value {
  const entries = Object.entries(changes);
  if (entries.every(([key, next]) => sameData(value[key as keyof Value], next))) return value;
  const merged = Object.entries({ ...value, ...changes });
  return Object.fromEntries(merged.filter(([, field]) => field !== undefined)) as Value;
}

/** Like `map`, but gives back the same list if no item changed. */
export function mapShared<Item>(list: Item[], change: (item: Item, index: number) => Item): Item[] {
  const changed = list.map(change);
  return changed.some((item, index) => item !== list[index]) ? changed : list;
}

/** Files leave an empty list out. */
export function unlessEmpty<Item>(list: Item[] | undefined): Item[] | undefined {
  return list?.length ? list : undefined;
}

export function replaceAt<Item>(list: Item[], index: number, item: Item): Item[] {
  return mapShared(list, (old, place) => place === index ? item : old);
}

export function moveItem<Item>(list: Item[], from: number, to: number): Item[] {
  if (from === to || to < 0 || to >= list.length) return list;
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
}
