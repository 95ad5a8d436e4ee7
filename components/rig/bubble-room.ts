// Where a lone rig's bubble may go. The bubble takes no space in the layout and may leave the rig's box,
// but not the page, nor an ancestor that would clip it. This reads layout.

import type { Box } from "../../src/math/box.ts";
import type { Surface } from "../shared/surface.ts";

/** In the canvas's CSS pixels. */
export function bubbleRoom(surface: Surface): Box {
  const root = document.documentElement;
  let left = 0;
  let right = root.clientWidth;
  let top = -scrollY;
  let bottom = root.scrollHeight - scrollY;
  let node: Node | null = surface.canvas;
  while ((node = (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host)) {
    if (node === document.body) break;
    if (!(node instanceof Element)) continue;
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
  const from = surface.toLocal({ clientX: left, clientY: top });
  const to = surface.toLocal({ clientX: right, clientY: bottom });
  return { left: Math.min(from.x, to.x), top: from.y, right: Math.max(from.x, to.x), bottom: to.y };
}
