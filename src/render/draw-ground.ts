// The endless floor: a hand-drawn line, and soft shadows under whatever is near it. No DOM.

import { isHidden } from "../engine/stage.ts";
import type { LiveObject } from "../engine/state.ts";
import type { Box } from "../math/box.ts";
import { randomAt } from "../math/random.ts";
import { lerp, TAU } from "../math/scalar.ts";
import type { Pen } from "./pen.ts";

/** The wobble belongs to places in the world, so it slides past a camera that moves. */
const WOBBLE_SPACING = 260;
const MOST_WOBBLES = 200;
const LINE_WIDTH = 9;
/** Anything higher above the floor casts no shadow. */
const SHADOW_REACH = 900;
const SHADOW_FLATNESS = 0.11;
/** A crowd's shadows would merge into a band, and cost as much as its limbs. */
const MOST_SHADOWS = 60;

/** `pixel` is the world's units to a CSS pixel. */
export function drawGround(pen: Pen, visible: Box, ink: string, pixel: number): void {
  const spacing = Math.max(WOBBLE_SPACING, (visible.right - visible.left) / MOST_WOBBLES);
  const first = Math.floor(visible.left / spacing) - 1;
  const count = Math.ceil((visible.right - visible.left) / spacing) + 3;
  pen.lineWidth = Math.max(LINE_WIDTH, pixel);
  pen.lineCap = "round";
  pen.strokeStyle = ink;
  pen.globalAlpha = 0.4;
  pen.beginPath();
  pen.moveTo(first * spacing, groundHeight(first));
  for (let step = 1; step <= count; step++) {
    const index = first + step;
    const y = groundHeight(index);
    pen.quadraticCurveTo(index * spacing, y, (index + 0.5) * spacing, (y + groundHeight(index + 1)) / 2);
  }
  for (let step = 0; step <= count; step++) {
    const index = first + step;
    if (randomAt(2, index) > 0.4) continue;
    const x = (index + randomAt(3, index)) * spacing;
    const y = 45 + 70 * randomAt(4, index);
    pen.moveTo(x, y);
    pen.lineTo(x + 12 + 80 * randomAt(5, index), y);
  }
  pen.stroke();
  pen.globalAlpha = 1;
}

function groundHeight(index: number): number {
  return 6 + 9 * randomAt(1, index);
}

export function drawShadows(pen: Pen, objects: readonly LiveObject[], ink: string, alpha: number): void {
  if (objects.length > MOST_SHADOWS) return;
  pen.save();
  pen.scale(1, SHADOW_FLATNESS);
  pen.beginPath();
  for (const object of objects) {
    const { left, right, bottom } = object.box;
    const nearness = 1 - Math.abs(bottom) / SHADOW_REACH;
    if (!object.feature.traits.castsShadow || isHidden(object) || !(nearness > 0)) continue;
    const isUpright = object.type === "actor" && object.state !== "ragdoll" && object.state !== "recovering";
    const x = isUpright
      ? lerp(object.previous.frames[4], object.motion.body.frames[4], alpha)
      : (left + right) / 2;
    const radius = (isUpright ? 190 : (right - left) * 0.6) * nearness;
    pen.moveTo(x + radius, 12 / SHADOW_FLATNESS);
    pen.arc(x, 12 / SHADOW_FLATNESS, radius, 0, TAU);
  }
  pen.globalAlpha = 0.1;
  pen.fillStyle = ink;
  pen.fill();
  pen.restore();
}
