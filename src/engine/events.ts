// What a run reports. Each event is plain data; elements re-send them as `stk-…` DOM events.

import type { Action, Json } from "../format/action.ts";
import type { Step, TriggerType } from "../format/scene.ts";
import type { Vec } from "../math/vec.ts";

export type ActionResult = "done" | "cancelled" | "blocked";

export interface QueueDetail {
  actor: string;
  tick: number;
}

export interface ActionDetail extends QueueDetail {
  action: Action;
  /** Whether it came from a rule, and so is no part of the saved queue. */
  reactive: boolean;
}

export interface FinishedActionDetail extends ActionDetail {
  result: ActionResult;
}

export interface TriggerDetail {
  type: TriggerType;
  source: string | null;
  target: string | null;
  /** The source's feet, or a prop's centre. */
  position: Vec | null;
  tick: number;
  /** What the source was running. */
  action: Action | null;
}

export interface RuleDetail {
  rule: string;
  trigger: TriggerDetail;
  tick: number;
}

export interface SignalDetail {
  name: string;
  detail: Json;
  tick: number;
}

export interface StepDetail {
  /** Its place in the scene's script. */
  index: number;
  step: Step;
  tick: number;
}

export type RunEvent =
  | { kind: "step_started"; detail: StepDetail }
  | { kind: "queue_changed" | "queue_finished"; detail: QueueDetail }
  | { kind: "action_started"; detail: ActionDetail }
  | { kind: "action_finished"; detail: FinishedActionDetail }
  | { kind: "trigger"; detail: TriggerDetail }
  | { kind: "rule_fired"; detail: RuleDetail }
  | { kind: "signal"; detail: SignalDetail }
  | { kind: "warning"; detail: { message: string; path?: string; tick: number } };
