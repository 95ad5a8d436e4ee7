// The director's names for the things in a scene, and the sentences that sum up actions and rules.
// Tables are functions, since the page may replace the strings at any time.

import type { PaletteName } from "../../src/authoring/director/palette.ts";
import { tidy } from "../../src/authoring/shared/snapping.ts";
import { propKind } from "../../src/engine/placement.ts";
import type { Action } from "../../src/format/action.ts";
import type { Rule, SceneObject, TriggerType } from "../../src/format/scene.ts";
import { loopNames } from "../shared/authoring/loop-names.ts";
import { localize } from "../shared/strings.ts";

export function paletteLabels(): Record<PaletteName, string> {
  return {
    stickman: localize("Stickman"),
    box: localize("Box"),
    ball: localize("Ball"),
    plank: localize("Plank"),
    barrel: localize("Barrel"),
    sign: localize("Sign"),
    block: localize("Block"),
    ramp: localize("Ramp"),
    stairs: localize("Stairs"),
    hill: localize("Hill"),
    area: localize("Area"),
  };
}

export function kindLabel(object: SceneObject): string {
  if (object.type === "terrain") return localize("Terrain");
  return paletteLabels()[
    object.type === "prop" ? propKind(object.kind) : object.type === "actor" ? "stickman" : "area"
  ];
}

/** As an order, for a queue. */
export function actionLabels(): Record<Action["type"], string> {
  return {
    walk_to: localize("Walk to"),
    speak: localize("Say"),
    gesture: localize("Gesture"),
    wait: localize("Wait"),
    jump: localize("Jump"),
    pose: localize("Pose"),
    point_at: localize("Point at"),
    face: localize("Turn"),
    ragdoll: localize("Fall over"),
    recover: localize("Get up"),
    signal: localize("Send a signal"),
    annotate: localize("Mark the page"),
  };
}

/** After a name, for a rule. */
export function actionVerbs(): Record<Action["type"], string> {
  return {
    speak: localize("says"),
    gesture: localize("gestures"),
    walk_to: localize("walks to"),
    jump: localize("jumps"),
    pose: localize("poses"),
    point_at: localize("points at"),
    face: localize("turns"),
    wait: localize("waits"),
    ragdoll: localize("falls over"),
    recover: localize("gets up"),
    signal: localize("signals"),
    annotate: localize("marks"),
  };
}

export function triggerVerbs(): Record<TriggerType, string> {
  return {
    entered_area: localize("enters"),
    exited_area: localize("leaves"),
    stay_in_area: localize("stays in"),
    collided: localize("bumps into"),
    clicked: localize("is clicked"),
    action_finished: localize("finishes an action"),
    queue_finished: localize("finishes all actions"),
    timer: localize("the clock reaches"),
    signal: localize("a signal comes"),
  };
}

/** The words that a field of an action or an object may hold. */
export function choiceLabel(word: string): string {
  const labels: Record<string, string> = {
    ...loopNames(),
    say: localize("Speech"),
    shout: localize("Shout"),
    left: localize("Left"),
    right: localize("Right"),
    click: localize("A click"),
    signal: localize("A signal"),
    underline: localize("Underline"),
    circle: localize("Circle"),
    box: localize("Box"),
    highlight: localize("Highlight"),
    bracket: localize("Bracket"),
    "strike-through": localize("Strike through"),
    "crossed-off": localize("Cross off"),
    left_hand: localize("Left hand"),
    right_hand: localize("Right hand"),
    left_foot: localize("Left foot"),
    right_foot: localize("Right foot"),
    hips: localize("Hips"),
    head: localize("Head"),
  };
  return labels[word] ?? word;
}

function secondsText(seconds: number): string {
  return localize("{seconds} s", { seconds: tidy(seconds, 2) });
}

/** Cut to hundredths, as the stage's clock is. */
export function momentText(seconds: number): string {
  return localize("at {time}", { time: secondsText(Math.floor(seconds * 100 + 1e-6) / 100) });
}

export function actionTitle(action: Action): string {
  if (action.type === "walk_to" && action.gait === "run") return localize("Run to");
  if (action.type === "walk_to" && action.gait === "sneak") return localize("Sneak to");
  return action.type === "gesture" ? choiceLabel(action.name) : actionLabels()[action.type];
}

/** What follows an action's verb. */
export function actionDetail(action: Action): string {
  if (action.type === "speak") return localize("“{text}”", { text: action.text });
  if (action.type === "gesture") return choiceLabel(action.name);
  if (action.type === "signal") return action.name;
  if ("target" in action && action.target) return action.target;
  if (action.type === "face") return choiceLabel(action.direction ?? "");
  if (action.type === "wait") {
    if (!action.until) return secondsText(action.seconds ?? 0);
    return action.until === "click" ? localize("for a click") : localize("for a signal");
  }
  if ("selector" in action && action.selector) return action.selector;
  return "x" in action && action.x !== undefined ? String(tidy(action.x)) : "";
}

function triggerSentence({ trigger: { type, source, target, params = {} } }: Rule): string {
  const finished = type === "action_finished" && params.action && actionLabels()[params.action];
  const verb = finished ? localize("finishes “{action}”", { action: finished }) : triggerVerbs()[type];
  if (type === "timer") {
    return localize("When {what}", { what: `${verb} ${secondsText(params.seconds ?? 0)}` });
  }
  if (type === "signal") {
    return localize("When {what}", {
      what: params.signal ? localize("the signal {name} comes", { name: params.signal }) : verb,
    });
  }
  const unnamed = type.includes("area")
    ? localize("any area")
    : type === "collided"
    ? localize("anything")
    : "";
  const stay = type === "stay_in_area"
    ? localize("for {time}", { time: secondsText(params.seconds ?? 0) })
    : "";
  const words = { who: source ?? localize("anyone"), verb, what: `${target ?? unnamed} ${stay}` };
  return localize("When {who} {verb} {what}", words).trim();
}

/** Such as: When ada enters door → bob says “Hello”. */
export function ruleSentence(rule: Rule): string {
  const names = rule.actions.map(({ actor }) => actor ?? rule.trigger.source ?? localize("that one"));
  const effects = rule.actions.map((action, index) => {
    const who = names[index] === names[index - 1] ? "" : names[index];
    return localize("{who} {verb} {what}", {
      who,
      verb: actionVerbs()[action.type],
      what: actionDetail(action),
    }).trim();
  });
  return `${triggerSentence(rule)} → ${effects.join(", ") || localize("nothing happens")}`;
}
