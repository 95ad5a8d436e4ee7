// Tells a stage or a comic when its child tags change, also while it was out of the page.

import type { ReactiveController, ReactiveElement } from "lit";

type Host = ReactiveElement & { childChanged(): void };

/** Frameworks and the kit itself write these on tags all the time, and a scene never reads them. */
const IGNORED_ATTRIBUTE = /^(class|style|role|aria-.*|data-.*)$/;

export class ChildWatcher implements ReactiveController {
  #host: Host;
  #observer = new MutationObserver((records) => this.#notice(records));
  #wasAway = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  flush(): void {
    this.#notice(this.#observer.takeRecords());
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
