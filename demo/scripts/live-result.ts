// Shows the playground's text as live elements. A new result loads out of sight, and takes the place of the
// old one only if it has no error.

import type { StkRig, StkStage } from "stk-kit";
import type { Problem } from "stk-kit/core";
import { create } from "./dom.ts";
import { locateInJson, locateInMarkup } from "./locate.ts";
import { type Diagnostic, parseMarkup } from "./markup-preview.ts";
import { languageOf } from "./tokenize.ts";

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
    const result = this.#latest = create("div", "loading");
    const isJson = languageOf(source) === "json";
    for (const kind of ["error", "warning"] as const) {
      result.addEventListener(`stk-${kind}`, (event) => {
        if (result !== this.#latest) return;
        const problem: Problem = event.detail;
        const reporter = event.target as Element;
        const range = isJson ? locateInJson(source, problem) : locateInMarkup(source, problem, reporter);
        report(kind, { message: problem.message, range });
      });
    }
    if (isJson) {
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
    const elements = result.querySelectorAll<StkStage | StkRig>("stk-stage, stk-rig:not(stk-stage *)");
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
