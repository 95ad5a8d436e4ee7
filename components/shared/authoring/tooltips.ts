// One tooltip for everything with `data-tip` (and `data-keys`) beside it. Put `${tooltips()}` directly
// inside the "authoring" element. Its listeners sit on that element, so they go when it goes.

import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { placeBeside } from "./place.ts";

const HOVER_DELAY_MS = 450;
const watched = new WeakSet<Element>();

function watch(element?: Element): void {
  if (!(element instanceof HTMLElement) || watched.has(element)) return;
  watched.add(element);
  // Lit hands the element over before it has its parent.
  queueMicrotask(() => element.parentNode && listen(element, element.parentNode));
}

function listen(tooltip: HTMLElement, root: EventTarget): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let owner: HTMLElement | null = null;

  const show = (): void => {
    if (!owner?.isConnected || owner.ariaExpanded === "true") return;
    const keys = document.createElement("kbd");
    keys.textContent = owner.dataset.keys ?? "";
    tooltip.replaceChildren(owner.dataset.tip ?? "", owner.dataset.keys ? keys : "");
    tooltip.togglePopover(true);
    placeBeside(tooltip, owner, "centre");
  };
  const hide = (): void => {
    clearTimeout(timer);
    if (tooltip.matches(":popover-open")) tooltip.hidePopover();
  };
  const offer = (event: Event): void => {
    const next = (event.target as Element).closest<HTMLElement>("[data-tip]");
    if (next === owner) return;
    const wasShowing = tooltip.matches(":popover-open");
    hide();
    owner = next;
    if (next) timer = setTimeout(show, wasShowing ? 0 : HOVER_DELAY_MS);
  };
  const forget = (): void => {
    hide();
    owner = null;
  };

  root.addEventListener(
    "pointerover",
    (event) => (event as PointerEvent).pointerType === "touch" || offer(event),
  );
  root.addEventListener(
    "focusin",
    (event) => (event.target as Element).matches(":focus-visible") && offer(event),
  );
  for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, forget);
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    root.addEventListener(type, hide, { passive: true });
  }
}

export function tooltips(): TemplateResult {
  return html`<div class="tooltip" popover="manual" aria-hidden="true" ${ref(watch)}></div>`;
}
