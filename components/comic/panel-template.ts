// One panel: its drawing, with its words over it as text, in the order in which they are read.

import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Block } from "../../src/comic/lettering.ts";
import { PADDING } from "../../src/comic/measures.ts";
import type { Panel } from "../../src/comic/panel.ts";
import type { Sentence } from "../../src/comic/reading.ts";

/** Panel pixels by which a browser's lines may be wider than they were measured. */
const SLACK = 3;

/** Sets custom properties one by one, since a strict content security policy forbids a style attribute. */
export function properties(values: Record<string, string | number>): unknown {
  return ref((element) => {
    for (const [name, value] of Object.entries(values)) {
      (element as HTMLElement | undefined)?.style.setProperty(`--${name}`, `${value}`);
    }
  });
}

/** A browser would break a long address at its hyphens, and need more lines. The words around it stay whole. */
function wordsTemplate(text: string, { brokenWords = [] }: Pick<Block, "brokenWords">): TemplateResult {
  const marked = (part: string): unknown =>
    brokenWords.some((word) => part.includes(word)) ? html`<span class="broken">${part}</span>` : part;
  return html`<span dir="auto">${brokenWords.length ? text.split(/([ \t\n]+)/).map(marked) : text}</span>`;
}

function sentenceTemplate(
  { caption, balloons, height }: Panel,
  { before, beat, after }: Sentence,
): TemplateResult {
  const text = beat.words?.text.trim() ?? "";
  if (caption?.beat === beat) {
    const words = wordsTemplate(text, caption);
    return html`<p part="caption" ${properties({ width: caption.width })}>${words}</p>`;
  }
  const balloon = balloons.find((each) => each.beat === beat);
  if (!balloon || !text) return html`<div class="unseen">${before}${after}</div>`;
  const { left, top, right, bottom, words } = balloon;
  const inset = PADDING[words.kind].x - SLACK;
  const box = {
    left: left + inset,
    width: right - left - 2 * inset,
    bottom: height - bottom,
    height: bottom - top,
  };
  // A balloon with no tail has its speaker's name in it already.
  const unseen = (part: string): unknown =>
    words === beat.words && part ? html`<span class="unseen">${part}</span>` : "";
  const content = [unseen(before), wordsTemplate(words.text.trim(), balloon), unseen(after)];
  return html`<p part="bubble ${words.kind}" ${properties(box)}>${content}</p>`;
}

export function panelTemplate(panel: Panel, drawing: Element, sentences: Sentence[]): TemplateResult {
  return html`
    <li part="panel" ${properties({ height: panel.height })}>
      ${drawing}${sentences.map((sentence) => sentenceTemplate(panel, sentence))}
    </li>
  `;
}
