// Reads the <stk-tour-step> tags of a tour. A value that cannot be used gives a warning, and is left out.

import { LOOP_NAMES } from "../../src/animation/activity.ts";
import { MARK_VARIANTS, type MarkVariant } from "../../src/features/actions/annotate/variants.ts";
import { type Mood, MOODS } from "../../src/format/mood.ts";
import { isOn } from "../shared/boolean-attribute.ts";
import { pageMoves } from "../shared/page-moves.ts";
import { loadMessages } from "../shared/typos.ts";

export interface TourStep {
  text: string;
  selector?: string;
  heading?: string;
  variant?: MarkVariant | "none";
  gesture?: string;
  mood?: Mood;
  href?: string;
  waitsForClick: boolean;
  isOptional: boolean;
}

const ATTRIBUTES = "selector heading variant gesture mood href wait-for-click optional".split(" ");

type Warn = (index: number, message: string) => void;

export function isBuiltInGesture(name?: string): boolean {
  return LOOP_NAMES.some((each) => each === name);
}

function readStep(tag: Element, warn: (message: string) => void): TourStep {
  const text = (name: string): string | undefined => tag.getAttribute(name)?.trim() || undefined;
  const advise = (word: (messages: Awaited<ReturnType<typeof loadMessages>>) => string | undefined): void => {
    loadMessages().then(word).then((message) => message && warn(message), () => {
      // The tour works as well without the advice.
    });
  };
  function choice<Word extends string>(name: string, among: readonly Word[]): Word | undefined {
    const word = text(name);
    const found = among.find((each) => each.replace("_", "-") === word?.toLowerCase().replace("_", "-"));
    if (word && !found) advise(({ choiceMessage }) => choiceMessage(name, word, among));
    return found;
  }
  for (const { name } of tag.attributes) {
    if (ATTRIBUTES.includes(name) || name in HTMLElement.prototype || /^(class$|data-|_)/.test(name)) {
      continue;
    }
    advise(({ unknownAttributeMessage }) => unknownAttributeMessage(tag, name, ATTRIBUTES));
  }
  let href = text("href");
  if (href && !isOnSite(href)) href = void warn(`href="${href}" is not a page of this site.`);
  const waitsForClick = isOn(tag.getAttribute("wait-for-click"));
  if (waitsForClick && !text("selector")) warn("wait-for-click needs a selector.");
  const isMove = pageMoves.tags.size && !isBuiltInGesture(text("gesture"));
  return {
    text: tag.textContent!.replace(/[ \t\r\n]+/g, " ").trim(),
    selector: text("selector"),
    heading: text("heading"),
    variant: choice("variant", [...MARK_VARIANTS, "none"]),
    gesture: isMove ? text("gesture") : choice("gesture", LOOP_NAMES),
    mood: choice("mood", MOODS),
    href: href && new URL(href, document.baseURI).href,
    waitsForClick,
    isOptional: isOn(tag.getAttribute("optional")),
  };
}

/** Another site could not carry the tour on, and a `javascript:` address would run. */
function isOnSite(href: string): boolean {
  try {
    const { protocol, host } = new URL(href, document.baseURI);
    return protocol === location.protocol && host === location.host;
  } catch {
    return false;
  }
}

export function readSteps(tour: Element, warn: Warn = () => {}): TourStep[] {
  return Array.from(tour.querySelectorAll("stk-tour-step"), (tag, index) => {
    if (tag.querySelector("stk-tour-step")) {
      warn(index, "it holds the next step. HTML has no self-closing tags: end it with </stk-tour-step>.");
    }
    return readStep(tag, (message) => warn(index, message));
  });
}
