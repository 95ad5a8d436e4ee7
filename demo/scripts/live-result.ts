// Shows the playground's text as live elements. A new result loads out of sight, and takes the place of the
// old one only if it has no error.

import type { StkComic, StkRig, StkStage } from "stk-kit";
import type { Problem } from "stk-kit/core";
import { create } from "./dom.ts";
import { locateInJson, locateInMarkup, locateInStory } from "./locate.ts";
import { type Diagnostic, parseMarkup } from "./markup-preview.ts";
import { storyView } from "./story-view.ts";
import { languageOf } from "./tokenize.ts";

const LOCATORS = { json: locateInJson, html: locateInMarkup, stk: locateInStory };

export type Report = (kind: "error" | "warning", diagnostic: Diagnostic) => void;

export class LiveResult {
  readonly #frame: Element;
  #latest?: HTMLElement;
  #settled = Promise.resolve(true);

  constructor(frame: Element) {
    this.#frame = frame;
  }

  show(source: string, report: Report): void {
    if (this.#latest?.classList.contains("loading")) this.#latest.remove();
    const language = languageOf(source);
    const result = this.#latest = create("div", `loading ${language}`);
    const heard = new Set<string>();
    for (const kind of ["error", "warning"] as const) {
      result.addEventListener(`stk-${kind}`, (event) => {
        if (result !== this.#latest) return;
        const problem: Problem = event.detail;
        // The kit quotes a story's line after the message, and the stage and the comic both report it.
        const message = language === "stk" ? problem.message.split("\n")[0] : problem.message;
        if (language === "stk" && heard.has(message)) return;
        heard.add(message);
        report(kind, { message, range: LOCATORS[language](source, problem, event.target as Element) });
      });
    }
    if (language === "stk") result.append(...storyView(source));
    else if (language === "json") {
      result.append(Object.assign(create("stk-stage"), { scene: source, autoplay: true, controls: true }));
    } else {
      const { content, diagnostics } = parseMarkup(source);
      for (const diagnostic of diagnostics) report("warning", diagnostic);
      result.append(content);
    }
    this.#frame.append(result);
    this.#settled = this.#swapIn(result);
  }

  /** The elements of the present text, once loaded. It rejects, with words for the user, if one has an error. */
  async loaded(): Promise<HTMLElement> {
    if (!await this.#settled) throw new Error("Fix the error first.");
    return this.#latest!;
  }

  async #swapIn(result: HTMLElement): Promise<boolean> {
    const elements = result.querySelectorAll<StkStage | StkComic | StkRig>(
      "stk-stage, stk-comic, stk-rig:not(stk-stage *)",
    );
    const outcomes = await Promise.allSettled(Array.from(elements, (element) => element.ready));
    if (result !== this.#latest) return false;
    const isGood = outcomes.every(({ status }) => status === "fulfilled");
    if (isGood) {
      for (const former of [...this.#frame.children]) if (former !== result) former.remove();
      result.classList.remove("loading");
    }
    return isGood;
  }
}
