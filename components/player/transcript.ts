// The plugin for a scripted stage: its script as text. Screen readers always have it, the controls can show it,
// and it is printed under the picture.

import { css, html, render } from "lit";
import { guard } from "lit/directives/guard.js";
import { currentSteps } from "../../src/engine/scripts.ts";
import { transcriptOf } from "../../src/features/script/transcript.ts";
import { addStyles, removeStyles } from "../shared/adopt-styles.ts";
import { windowOf } from "../shared/ancestors.ts";
import { followPrinting } from "../shared/printing.ts";
import { localize } from "../shared/strings.ts";
import type { StageHandle, StagePlugin } from "./plugin.ts";

const styles = css`
  [part="transcript"] {
    position: absolute;
    inset: 0;
    z-index: 1;
    box-sizing: border-box;
    margin: 0;
    padding: 8px;
    overflow: auto;
    overscroll-behavior: contain;
    border-radius: 8px;
    outline-offset: -2px;
    background: var(--paper);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 18%, transparent);
    font-size: max(13px, 0.9em);
    line-height: 1.4;
    list-style: none;
    pointer-events: auto;
  }
  [part="transcript"]:not([tabindex]) {
    clip-path: inset(50%);
    overflow: clip;
    pointer-events: none;
  }
  [part="transcript"] li {
    padding: 3px 8px;
    border-radius: 6px;
    overflow-wrap: anywhere;
  }
  [part="transcript"] [aria-current="step"] {
    background: color-mix(in srgb, var(--accent) 18%, transparent);
  }
  @media print {
    .frame > ol[part="transcript"] {
      position: static;
      overflow: visible;
      clip-path: none;
      background: none;
      box-shadow: none;
    }
    .frame > [part="transcript"] li {
      padding: 2px 0;
      background: none;
      break-inside: avoid;
    }
  }
`;

export function createPlugin(stage: StageHandle): StagePlugin {
  const { host, layer } = stage;
  const list = Object.assign(document.createElement("ol"), { part: "transcript" });
  let shownStep: Element | null = null;

  const view = {
    hostUpdated(): void {
      const { features, scene, state } = stage.run;
      const current = currentSteps(state).map(({ index }) => index);
      const name = localize("Transcript");
      list.setAttribute("aria-label", name);
      if (stage.showsTranscript) list.tabIndex = 0;
      else list.removeAttribute("tabindex");
      const lines = (): unknown =>
        transcriptOf(features, scene, localize).map(({ index, text }) =>
          html`<li dir="auto" aria-current=${current.includes(index) && "step"}>${text}</li>`
        );
      render(guard([scene, name, stage.showsTranscript && current.join()], lines), list);
      // Unlike scrollIntoView, this leaves the page where it is.
      const step = list.querySelector<HTMLElement>("[aria-current=step]");
      if (step && step !== shownStep) list.scrollTop = step.offsetTop - list.clientHeight / 2;
      shownStep = step;
    },
  };

  addStyles(host, styles);
  layer.append(list);
  host.addController(view);
  host.requestUpdate();
  const stopPrinting = followPrinting(
    windowOf(host),
    (isPrinting) => (isPrinting ? host.renderRoot : layer).append(list),
  );
  return {
    onEvent: ({ kind }) => kind === "step_started" && stage.showsTranscript && host.requestUpdate(),
    dispose(): void {
      host.removeController(view);
      stopPrinting();
      list.remove();
      removeStyles(host, styles);
    },
  };
}
