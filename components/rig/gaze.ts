// Turns a lone rig's head to what its `lookAt` names, other than the pointer.

import type { ReactiveController } from "lit";
import { LookTargets } from "../page/look-target.ts";
import { PageLocator } from "../page/page-locator.ts";
import type { RigView } from "./rig-view.ts";
import type { StkRig } from "./stk-rig.ts";

export class Gaze implements ReactiveController {
  #host: StkRig;
  #view: RigView;
  #locator: PageLocator;
  #targets: LookTargets;
  #aimedAt?: StkRig["lookAt"];

  constructor(host: StkRig, view: RigView) {
    this.#host = host;
    this.#view = view;
    this.#locator = new PageLocator(host, view, () => view.wake());
    this.#targets = new LookTargets(host, this.#locator, () => view.wake());
    view.afterDraw.add(() => this.#aim());
    host.addController(this);
    view.wake();
  }

  hostUpdated(): void {
    if (this.#host.lookAt !== this.#aimedAt && typeof this.#aimedAt === "string") this.hostDisconnected();
  }

  hostDisconnected(): void {
    this.#targets.clear();
    this.#locator.tracker.clear();
  }

  #aim(): void {
    const target = this.#aimedAt = this.#host.lookAt;
    const { performer, followsPointer } = this.#view;
    if (target && !followsPointer) performer!.actor.lookAt = this.#targets.find(target);
  }
}
