// Tells a stage when its child tags change, also while it was out of the page.

import type { ReactiveController } from "lit";
import type { StageHost } from "./plugin.ts";

/** Frameworks and the kit itself write these on tags all the time, and a scene never reads them. */
const IGNORED_ATTRIBUTE = /^(class|style|role|aria-.*|data-.*)$/;

export class ChildWatcher implements ReactiveController {
  #host: StageHost;
  #observer = new MutationObserver((records) => this.#notice(records));
  #wasAway = false;

  constructor(host: StageHost) {
    this.#host = host;
    host.addController(this);
  }

  flush(): void {
    this.#notice(this.#observer.takeRecords());
  }

  /** Resolves once the parser is past the stage's end tag, so that half a scene is never played. */
  async parsed(): Promise<void> {
    const isPassed = (node: Node | null): boolean =>
      !!node && (!!node.nextSibling || isPassed(node.parentNode));
    if (document.readyState !== "loading" || isPassed(this.#host)) return;
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    if (this.#wasAway) this.#host.childChanged();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#wasAway = true;
  }

  #notice(records: MutationRecord[]): void {
    const matters = ({ attributeName, target }: MutationRecord): boolean =>
      !attributeName || target !== this.#host && !IGNORED_ATTRIBUTE.test(attributeName);
    if (records.some(matters)) this.#host.childChanged();
  }
}
