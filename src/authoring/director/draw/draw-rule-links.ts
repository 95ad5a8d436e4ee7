// Draws each rule as a spark over what sets it off, linked to who causes it and who acts. It lights up as it fires.

import type { RunState } from "../../../engine/state.ts";
import type { Rule } from "../../../format/scene.ts";
import { TAU } from "../../../math/scalar.ts";
import { add, distance, times, type Vec } from "../../../math/vec.ts";
import { tracePoints } from "../../shared/draw-gizmo.ts";
import { fillAs, type Overlay, strokeAs, traceArrowhead } from "./overlay.ts";

const LINK_COLOR = "#e8890c";
const GLOW_TICKS = 70;
/** CSS pixels. */
const SPARK_RADIUS = 10;
const SPARK_RISE = 26;
/** Leaves room for the name over an object. */
const LABEL_ROOM = 24;
const BOLT = [[1.5, -6], [-4, 1], [-0.5, 1], [-1.5, 6], [4, -1], [0.5, -1]].map(([x, y]) => ({ x, y }));

/** 1 as a rule fires, fading to 0. It follows the run's clock, so a pause holds it. */
function glowOf(state: RunState, rule: Rule): number {
  return Math.max(0, 1 - (state.tick - (state.firedAt.get(rule.id) ?? -Infinity)) / GLOW_TICKS);
}

/** Traces an arch, and gives the point that its end is coming from. */
function traceArch({ pen, pixel }: Overlay, from: Vec, to: Vec): Vec {
  const rise = Math.min(distance(from, to) / 4, 50 * pixel);
  const bend = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - rise };
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  return bend;
}

function drawSpark(overlay: Overlay, at: Vec, isBright: boolean, glow: number): void {
  const { pen, pixel, palette } = overlay;
  const traceDisc = (radius: number): void => {
    pen.beginPath();
    pen.arc(at.x, at.y, radius * pixel, 0, TAU);
  };
  traceDisc(SPARK_RADIUS * (2.2 - glow));
  fillAs(overlay, LINK_COLOR, glow / 2);
  traceDisc(SPARK_RADIUS);
  fillAs(overlay, isBright ? LINK_COLOR : palette.paper);
  strokeAs(overlay, { color: LINK_COLOR, width: 1.5 });
  tracePoints(pen, BOLT.map((corner) => add(at, times(corner, pixel))), true);
  fillAs(overlay, isBright ? palette.paper : LINK_COLOR);
}

export function drawRuleLinks(
  overlay: Overlay,
  state: RunState,
  rules: readonly Rule[],
  openRule: string | null,
): void {
  const { pixel } = overlay;
  const over = (id: string | undefined): Vec | undefined => {
    const object = state.byId.get(id ?? "");
    if (!object) return undefined;
    const { left, right, top } = object.box;
    return { x: object.type === "actor" ? object.x : (left + right) / 2, y: top - LABEL_ROOM * pixel };
  };
  const sparksOver = new Map<string, number>();
  for (const rule of rules) {
    const { source, target } = rule.trigger;
    const actors = new Set(rule.actions.map(({ actor }) => actor ?? source));
    const home = [target, source, ...actors].find(over);
    if (home === undefined) continue;
    const earlier = sparksOver.get(home) ?? 0;
    sparksOver.set(home, earlier + 1);
    const spark = add(over(home)!, times({ x: earlier * (2 * SPARK_RADIUS + 4), y: -SPARK_RISE }, pixel));
    const glow = glowOf(state, rule);
    const isBright = glow > 0 || rule.id === openRule;
    const line = { color: LINK_COLOR, width: 1.5 + 2 * glow, opacity: isBright ? 1 : 0.5 };
    for (const cause of [over(source), over(target)]) {
      if (!cause) continue;
      traceArch(overlay, cause, spark);
      strokeAs(overlay, { ...line, dash: [1, 5] });
    }
    for (const tip of [...actors].map(over)) {
      if (!tip) continue;
      const bend = traceArch(overlay, spark, tip);
      strokeAs(overlay, line);
      traceArrowhead(overlay, bend, tip);
      strokeAs(overlay, line);
    }
    drawSpark(overlay, spark, isBright, glow);
  }
}
