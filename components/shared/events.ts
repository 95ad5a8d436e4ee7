// The kit's DOM events: their types, and the one way to send them. All bubble and are composed.

import type {
  ActionDetail,
  FinishedActionDetail,
  QueueDetail,
  RuleDetail,
  RunEvent,
  SignalDetail,
  StepDetail,
  TriggerDetail,
} from "../../src/engine/events.ts";
import type { Pose } from "../../src/format/action.ts";
import type { Figure } from "../../src/format/figure.ts";
import type { Problem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";

/** Each event's `detail`. */
export interface StkEventDetails {
  "stk-load": null;
  "stk-ended": null;
  "stk-error": Problem;
  "stk-warning": Problem;
  /** A stage gives its `scene`, the editor its `figure`, and a poseable rig its `pose`. */
  "stk-change": { scene?: Scene; figure?: Figure; pose?: Pose };
  "stk-mode-change": { mode: "edit" | "play" | "direct" };
  "stk-time-update": { time: number };
  "stk-duration-change": { duration: number };
  "stk-select": { ids: string[] };
  "stk-queue-changed": QueueDetail;
  "stk-queue-finished": QueueDetail;
  "stk-step-started": StepDetail;
  "stk-action-started": ActionDetail;
  "stk-action-finished": FinishedActionDetail;
  "stk-trigger": TriggerDetail;
  "stk-rule-fired": RuleDetail;
  "stk-signal": SignalDetail;
  "stk-tour-step-started": { index: number };
  "stk-tour-finished": { result: "done" | "skipped" };
}

export type StkEventMap = { [Name in keyof StkEventDetails]: CustomEvent<StkEventDetails[Name]> };

declare global {
  // Elements, the document and the window all hear these.
  interface GlobalEventHandlersEventMap extends StkEventMap {}
}

export function emit<Name extends keyof StkEventDetails>(
  host: EventTarget,
  name: Name,
  ...[detail]: StkEventDetails[Name] extends null ? [] : [StkEventDetails[Name]]
): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export function emitWarnings(host: EventTarget, warnings: readonly Problem[]): void {
  for (const warning of warnings) emit(host, "stk-warning", { ...warning });
}

/** Sends a copy of a run's event to the page: `action_started` becomes `stk-action-started`. */
export function relay(host: EventTarget, { kind, detail }: RunEvent): void {
  emit(host, `stk-${kind.replace("_", "-")}` as keyof StkEventDetails, structuredClone(detail));
}
