import { BACK, FRONT, isArmBack, type Side } from "../../../animation/reach.ts";
import type { LiveActor } from "../../../engine/state.ts";
import { TAU } from "../../../math/scalar.ts";
import { sin } from "../../../math/trig.ts";
import { errandBehaviour, find, giveUp, partnerOf, stageOf } from "../../aspects/holding/errand.ts";
import { meetingPoint, offerHand, walkUpTo } from "../../aspects/holding/meeting.ts";
import type { ShakeHandsAction } from "./action.ts";

const PUMPS = 3;
const SHAKE_TICKS = 54;
/** Units up and down. */
const PUMP = 42;

/** The front hand, unless it alone holds something. */
function freeHand({ motion }: LiveActor): Side[] {
  return [motion.carry?.hands === 1 ? BACK : FRONT];
}

export const behaviour = errandBehaviour<ShakeHandsAction>((errand, { target }) => {
  const { actor, task: { state } } = errand;
  if (state.isDone) return isArmBack(actor.motion) ? "done" : undefined;
  const id = partnerOf(errand, target);
  const other = id !== undefined && find(errand, id);
  if (!other) return "blocked";
  if (other.type !== "actor" || other === actor) return giveUp(errand, `"${id}" is not another actor`);
  const stage = stageOf(errand, "shake");
  const result = walkUpTo(errand, stage, other);
  if (result !== "done") return result;

  const fraction = stage.beat / SHAKE_TICKS;
  const hands = meetingPoint(actor, other);
  hands.y -= PUMP * sin(fraction * PUMPS * TAU) * Math.sqrt(Math.max(0, sin(fraction * Math.PI)));
  const areThere = [actor, other].map((each) => offerHand(errand, each, hands, freeHand(each)));
  if (stage.beat || areThere.every(Boolean)) state.isDone = ++stage.beat > SHAKE_TICKS;
});
