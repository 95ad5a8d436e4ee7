// The parachute and the rope that take an actor down and up a web page. No DOM.

import type { LiveActor } from "../../engine/state.ts";
import { clamp, lerp, smoothstep } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import type { Palette, Pen } from "../../render/pen.ts";
import { blendBodies, createBody } from "../../rig/body.ts";
import { bodyJoints } from "../../rig/joints.ts";
import type { Phase } from "../../world/footing.ts";
import { isGlide, STOREY } from "./page-walk.ts";

const OPENING_TICKS = 12;
/** The canopy folds over this last part of the way down. */
const FOLDING_HEIGHT = 220;
const CANOPY = { halfWidth: 520, height: 400, cords: 480, gores: 4 };
const CORD = 14;
const OUTLINE = 22;

const blended = createBody();

function drawParachute(pen: Pen, hands: Vec[], size: number, lean: number, palette: Palette): void {
  const cos = Math.cos(lean) * size;
  const sin = Math.sin(lean) * size;
  const grip = { x: (hands[0].x + hands[1].x) / 2, y: (hands[0].y + hands[1].y) / 2 };
  /** `across` runs from −1 to 1 along the rim, and `up` from the rim to the crown. */
  const at = (across: number, up: number): [number, number] => {
    const x = across * CANOPY.halfWidth;
    const y = -CANOPY.cords - up * CANOPY.height;
    return [grip.x + x * cos - y * sin, grip.y + x * sin + y * cos];
  };
  const seam = (gore: number): number => 2 * gore / CANOPY.gores - 1;

  pen.lineWidth = CORD;
  pen.beginPath();
  for (let gore = 0; gore <= CANOPY.gores; gore++) {
    if (!seam(gore)) continue;
    const { x, y } = hands[seam(gore) < 0 ? 0 : 1];
    pen.moveTo(x, y);
    pen.lineTo(...at(seam(gore), 0));
  }
  pen.stroke();

  pen.lineWidth = OUTLINE;
  for (let gore = 0; gore < CANOPY.gores; gore++) {
    const [from, to] = [seam(gore), seam(gore + 1)];
    pen.beginPath();
    pen.moveTo(...at(0, 1));
    pen.quadraticCurveTo(...at(from * 0.95, 1), ...at(from, 0));
    pen.quadraticCurveTo(...at((from + to) / 2, 0.25), ...at(to, 0));
    pen.quadraticCurveTo(...at(to * 0.95, 1), ...at(0, 1));
    pen.fillStyle = gore % 2 ? palette.paper : palette.accent;
    pen.fill();
    pen.stroke();
  }
}

/** From a hook on the ledge to the hands, with a loose end that swings below them. */
function drawRope(pen: Pen, hands: Vec[], ledge: Vec, elapsed: number, palette: Palette): void {
  const [upper, lower] = hands.toSorted((a, b) => a.y - b.y);
  if (upper.y < ledge.y) return;
  const swing = Math.sin(elapsed / 7) * 70;
  pen.strokeStyle = palette.accent;
  pen.lineWidth = OUTLINE * 1.3;
  pen.beginPath();
  pen.moveTo(upper.x, lerp(upper.y, ledge.y, smoothstep(elapsed / OPENING_TICKS)));
  pen.lineTo(upper.x, upper.y);
  pen.lineTo(lower.x, lower.y);
  pen.quadraticCurveTo(lower.x - swing, lower.y + 400, lower.x + swing, lower.y + 800);
  pen.stroke();
}

/** Draws what an actor hangs from, if anything. The pen is in the world. */
export function drawGear(pen: Pen, actor: LiveActor, phase: Phase, palette: Palette, alpha: number): void {
  const body = blendBodies(actor.previous, actor.motion.body, alpha, blended);
  const { left_hand, right_hand } = bodyJoints(body, actor.figure.proportions);
  const hands = [left_hand, right_hand].sort((a, b) => a.x - b.x);
  pen.strokeStyle = actor.source.color ?? palette.ink;
  pen.lineCap = pen.lineJoin = "round";
  if (phase.kind === "climb" && phase.from.y - phase.to.y > STOREY) {
    drawRope(pen, hands, phase.to, phase.elapsed, palette);
  } else if (phase.kind === "air" && isGlide(phase.flight) && phase.flight.open) {
    const { open, through, vx } = phase.flight;
    const opened = clamp(open / OPENING_TICKS, 0, 1);
    // It overshoots as it fills.
    const filled = smoothstep(opened) + 0.25 * Math.sin(opened * Math.PI);
    const size = filled * smoothstep((through - actor.y) / FOLDING_HEIGHT);
    if (size > 0.05) drawParachute(pen, hands, size, clamp(vx / 5000, -0.4, 0.4), palette);
  }
}
