// The plugin for a scripted stage: its script as text. Screen readers always have it; the controls can show it.

import { css, html, render } from "lit";
import { guard } from "lit/directives/guard.js";
import { currentSteps } from "../../src/engine/scripts.ts";
import { transcriptOf } from "../../src/features/script/transcript.ts";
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
`;

export function createPlugin(stage: StageHandle): StagePlugin {
  const { host, layer } = stage;
  const root = host.shadowRoot!;
  const list = Object.assign(document.createElement("ol"), { part: "transcript" });
  let shownStep: Element | null = null;

  const view = {
    hostUpdated(): void {
      const { features, scene, state } = stage.run;
      const current = currentSteps(state).map(({ index }) => index);
      list.ariaLabel = localize("Transcript");
      if (stage.showsTranscript) list.tabIndex = 0;
      else list.removeAttribute("tabindex");
      const lines = (): unknown =>
        transcriptOf(features, scene, localize).map(({ index, text }) =>
          html`<li dir="auto" aria-current=${current.includes(index) && "step"}>${text}</li>`
        );
      render(guard([scene, list.ariaLabel, stage.showsTranscript && current.join()], lines), list);
      // Unlike scrollIntoView, this leaves the page where it is.
      const step = list.querySelector<HTMLElement>("[aria-current=step]");
      if (step && step !== shownStep) list.scrollTop = step.offsetTop - list.clientHeight / 2;
      shownStep = step;
    },
  };

  root.adoptedStyleSheets.push(styles.styleSheet!);
  layer.append(list);
  host.addController(view);
  host.requestUpdate();
  return {
    onEvent: ({ kind }) => kind === "step_started" && stage.showsTranscript && host.requestUpdate(),
    dispose(): void {
      host.removeController(view);
      list.remove();
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== styles.styleSheet);
    },
  };
}
