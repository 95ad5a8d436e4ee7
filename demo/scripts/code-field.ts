// A text area over a coloured copy of its text, with line numbers and marks on the lines at fault.

import { create, find } from "./dom.ts";
import { languageOf, tokenize } from "./tokenize.ts";

/** Longer text is shown plain, so that typing stays quick. */
const MAX_COLORED = 60_000;

export class CodeField {
  readonly input: HTMLTextAreaElement;
  readonly #copy: HTMLElement;

  constructor(root: Element) {
    this.input = find("textarea", root);
    this.#copy = find("pre", root);
    this.input.addEventListener("input", () => this.#paint());
    this.input.addEventListener("keydown", (event) => this.#keepIndent(event));
  }

  get value(): string {
    return this.input.value;
  }

  set value(text: string) {
    this.input.value = text;
    this.#paint();
  }

  /** Counted from 1. */
  lineAt(offset: number): number {
    return this.value.slice(0, offset).split("\n").length;
  }

  mark(line: number, kind: string): void {
    this.#copy.children[line - 1]?.classList.add(kind);
  }

  clearMarks(): void {
    for (const line of this.#copy.children) line.removeAttribute("class");
  }

  select(start: number, end: number): void {
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(start, end);
    this.#copy.children[this.lineAt(start) - 1]?.scrollIntoView({ block: "nearest" });
  }

  #paint(): void {
    const { value } = this;
    const lines = document.createDocumentFragment();
    let line = lines.appendChild(create("div"));
    for (const { text, kind } of tokenize(value, value.length > MAX_COLORED ? "" : languageOf(value))) {
      text.split("\n").forEach((piece, index) => {
        if (index) line = lines.appendChild(create("div"));
        line.append(kind ? create("span", kind, piece) : piece);
      });
    }
    this.#copy.replaceChildren(lines);
  }

  #keepIndent(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const before = this.value.slice(0, this.input.selectionStart);
    const [indent] = /^ */.exec(before.slice(before.lastIndexOf("\n") + 1))!;
    // Only this old command keeps the field's undo history.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}
