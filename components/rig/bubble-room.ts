// Where a lone rig's bubble may go. The bubble takes no space in the layout and may leave the rig's box,
// but not the page or an ancestor that would clip it, and keeps off the rigs beside it. This reads layout.

import type { Box } from "../../src/math/box.ts";
import { selfAndAncestors, windowOf } from "../shared/ancestors.ts";
import type { Surface } from "../shared/surface.ts";

/** Neighbours are kept clear only while that leaves this many pixels. */
const NARROWEST = 130;

/** In the canvas's CSS pixels. */
export function bubbleRoom(rig: Element, surface: Surface): Box {
  const { document: { documentElement: root, body }, scrollY } = windowOf(rig);
  let left = 0;
  let right = root.clientWidth;
  let top = -scrollY;
  let bottom = root.scrollHeight - scrollY;
  for (const node of selfAndAncestors(surface.canvas.parentElement!)) {
    if (node === body) break;
    const { overflow, position } = getComputedStyle(node);
    if (overflow !== "visible") {
      const clip = node.getBoundingClientRect();
      left = Math.max(left, clip.left);
      right = Math.min(right, clip.right);
      top = Math.max(top, clip.top - node.scrollTop);
      bottom = Math.min(bottom, clip.top - node.scrollTop + node.scrollHeight);
    }
    if (position !== "fixed") continue;
    top = Math.max(top, 0);
    bottom = Math.min(bottom, root.clientHeight);
    break;
  }
  const own = surface.canvas.getBoundingClientRect();
  for (const other of (rig.getRootNode() as ParentNode).querySelectorAll("stk-rig")) {
    const box = other.getBoundingClientRect();
    if (box.bottom <= own.top || box.top >= own.bottom || box.left >= right || box.right <= left) continue;
    // One that may speak keeps its whole box; of a silent one, only the figure in the middle matters.
    const spare = other.say || other.firstElementChild ? 0 : box.width / 3;
    if (box.left > own.left + 1) {
      right = Math.min(right, Math.max((own.right + box.left) / 2 + spare, left + NARROWEST));
    } else if (box.left < own.left - 1) {
      left = Math.max(left, Math.min((own.left + box.right) / 2 - spare, right - NARROWEST));
    }
  }
  const from = surface.toLocal({ clientX: left, clientY: top });
  const to = surface.toLocal({ clientX: right, clientY: bottom });
  return { left: Math.min(from.x, to.x), top: from.y, right: Math.max(from.x, to.x), bottom: to.y };
}
