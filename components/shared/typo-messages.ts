// Words the warnings about a misspelt tag, attribute or value.

import type { ReactiveElement } from "lit";
import { advise, nearestName } from "../../src/format/suggest.ts";
import { KIT_TAGS } from "./define.ts";
import { emit } from "./events.ts";

/** HTML's own, whose properties are spelt otherwise, and the plain words that frameworks add. */
const FOREIGN =
  /^(tabindex|accesskey|autocapitalize|contenteditable|enterkeyhint|inputmode|item[a-z]+|is|key|ref|form|markdown|xmlns|on[a-z]+)$/;

const reported = new WeakMap<Element, Set<string>>();

function attributeMessage(element: Element, { name, value }: Attr): string | undefined {
  const tag = `<${element.localName}>`;
  const among = (element.constructor as typeof ReactiveElement).observedAttributes;
  if (!among.includes(name)) return unknownAttributeMessage(element, name, among);
  const isNumber = !["boolean", "undefined"].includes(typeof Reflect.get(element, name));
  if (!isNumber) {
    return `${tag}: ${name}="${value}" turns it on. To turn it off, leave it out or write "false".`;
  }
  const number = parseFloat(value.replace(",", ".")) / (value.includes("%") ? 100 : 1);
  const advice = number >= 0 ? `; did you mean "${number}"?` : ".";
  return `${tag}: ${name}="${value}" is not a number of 0 or more${advice}`;
}

export function unknownAttributeMessage(
  { localName }: Element,
  name: string,
  among: string[],
): string | undefined {
  // Frameworks mark theirs with punctuation, as in `v-cloak` and `wire:key`, so only a near miss counts.
  if (FOREIGN.test(name) || !/^[a-z]+$/.test(name) && !nearestName(name, among, 1)) return;
  return `<${localName}> has no attribute "${name}"${advise({ word: name, among }) || "."}`;
}

function tagMessage({ localName }: Element): string | undefined {
  if (customElements.get(localName)) return;
  // Without the prefix, which would make every tag look alike.
  const likely = nearestName(localName.slice(4), KIT_TAGS.map((tag) => tag.slice(4)), 2);
  return `<${localName}> is not a tag of the kit${likely ? `; did you mean <stk-${likely}>?` : "."}`;
}

/** For an attribute that takes one of a list of words. */
export function choiceMessage(name: string, word: string, among: readonly string[]): string {
  return `${name}="${word}" is none of ${among.join(", ")}${advise({ word, among }) || "."}`;
}

/** Each is sent once. */
export function reportTypos(element: Element, suspects: Attr[]): void {
  const sent = reported.get(element) ?? new Set();
  reported.set(element, sent);
  for (const message of [tagMessage(element), ...suspects.map((each) => attributeMessage(element, each))]) {
    if (!message || sent.has(message)) continue;
    sent.add(message);
    emit(element, "stk-warning", { message });
  }
}
