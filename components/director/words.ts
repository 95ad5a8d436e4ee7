// The director's names for the things in a scene, and the sentences that sum up actions and rules.
// Tables are functions, since the page may replace the strings at any time.

import { ACTION_TYPES, actionPart, objectPart } from "../../src/authoring/director/parts.ts";
import { candidatesFor } from "../../src/authoring/director/rule-edits.ts";
import type { NameFault } from "../../src/authoring/director/scene-edits.ts";
import { tidy } from "../../src/authoring/shared/snapping.ts";
import { FEATURES } from "../../src/features/index.ts";
import type { Action, Aimed } from "../../src/format/action.ts";
import type { Rule, SceneObject, TriggerType } from "../../src/format/scene.ts";
import { loopNames } from "../shared/authoring/loop-names.ts";
import { moodNames } from "../shared/authoring/mood-names.ts";
import { localize } from "../shared/strings.ts";

export function kindLabel(object: SceneObject): string {
  return localize(objectPart(object).describe(object).label);
}

function actionLabel(type: Action["type"]): string {
  return localize(actionPart({ type }).label);
}

export function actionOptions(form: "label" | "verb"): { value: Action["type"]; label: string }[] {
  return ACTION_TYPES.map((type) => ({ value: type, label: localize(actionPart({ type })[form]) }));
}

export function triggerOptions(): { value: TriggerType; label: string }[] {
  return Object.values(FEATURES.triggers).map(({ type, words }) => ({
    value: type,
    label: localize(words.verb),
  }));
}

/** The words that a field of an action or an object may hold. */
export function choiceLabel(word: string): string {
  const labels: Record<string, string> = {
    ...loopNames(),
    ...moodNames(),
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
    eyes: localize("Eyes"),
    mouth: localize("Mouth"),
    chest: localize("Chest"),
  };
  return Object.hasOwn(labels, word) ? labels[word] : word;
}

export function nameFaultText(fault: NameFault, name: string): string {
  return fault === "taken"
    ? localize("Something else is already called {name}.", { name })
    : localize("That cannot be a name.");
}

function secondsText(seconds: number): string {
  return localize("{seconds} s", { seconds: tidy(seconds, 2) });
}

/** Cut to hundredths, as the stage's clock is. */
export function momentText(seconds: number): string {
  return localize("at {time}", { time: secondsText(Math.floor(seconds * 100 + 1e-6) / 100) });
}

export function actionTitle(action: Action): string {
  const { title, label } = actionPart(action);
  return localize(title?.(action) ?? label);
}

/** What follows an action's verb. */
export function actionDetail(action: Action): string {
  const { target, selector, x } = action as Aimed;
  return actionPart(action).detail?.(action, localize, choiceLabel) ?? target ?? selector ??
    (x === undefined ? "" : String(tidy(x)));
}

function triggerSentence({ trigger: { type, source, target, params = {} } }: Rule): string {
  const { words } = FEATURES.triggers[type];
  const verb = words.phrase?.(params, localize, actionLabel) ?? localize(words.verb);
  const time = words.params?.seconds ? secondsText(params.seconds ?? 0) : "";
  if (!candidatesFor(type, "source")) return localize("When {what}", { what: `${verb} ${time}`.trim() });
  const what = `${target ?? localize(words.anyTarget ?? "")} ${time && localize("for {time}", { time })}`;
  return localize("When {who} {verb} {what}", { who: source ?? localize("anyone"), verb, what }).trim();
}

/** Such as: When ada enters door → bob says “Hello”. */
export function ruleSentence(rule: Rule): string {
  const names = rule.actions.map(({ actor }) => actor ?? rule.trigger.source ?? localize("that one"));
  const effects = rule.actions.map((action, index) => {
    const who = names[index] === names[index - 1] ? "" : names[index];
    return localize("{who} {verb} {what}", {
      who,
      verb: localize(actionPart(action).verb),
      what: actionDetail(action),
    }).trim();
  });
  return `${triggerSentence(rule)} → ${effects.join(", ") || localize("nothing happens")}`;
}
