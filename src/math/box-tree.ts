// Finds which of many things a box touches, without trying them all.

import { type Box, boxesOverlap, clearBox, emptyBox, joinBox } from "./box.ts";

const LEAF_SIZE = 4;

export interface BoxTree<Item> {
  box: Box;
  items: Item[];
  halves: BoxTree<Item>[];
}

export function buildBoxTree<Item extends { box: Box }>(items: Item[]): BoxTree<Item> {
  const box = items.reduce((all, item) => joinBox(all, item.box), emptyBox());
  if (items.length <= LEAF_SIZE) return { box, items, halves: [] };
  const wide = box.right - box.left > box.bottom - box.top;
  const middle = ({ box }: Item): number => wide ? box.left + box.right : box.top + box.bottom;
  const sorted = [...items].sort((a, b) => middle(a) - middle(b));
  const half = sorted.length >> 1;
  return { box, items: [], halves: [buildBoxTree(sorted.slice(0, half)), buildBoxTree(sorted.slice(half))] };
}

/** Calls `visit` for each item whose box touches `box`, always in the same order. */
export function visitTouching<Item extends { box: Box }>(
  tree: BoxTree<Item>,
  box: Box,
  visit: (item: Item) => void,
): void {
  if (!boxesOverlap(tree.box, box)) return;
  const { items, halves } = tree;
  for (let at = 0; at < items.length; at++) if (boxesOverlap(items[at].box, box)) visit(items[at]);
  for (let at = 0; at < halves.length; at++) visitTouching(halves[at], box, visit);
}

/** Follows items that have moved. The tree stays right, but is slower the further they have gone. */
export function refitBoxTree({ box, items, halves }: BoxTree<{ box: Box }>): Box {
  clearBox(box);
  for (let at = 0; at < items.length; at++) joinBox(box, items[at].box);
  for (let at = 0; at < halves.length; at++) joinBox(box, refitBoxTree(halves[at]));
  return box;
}
