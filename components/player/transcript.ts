// The plugin for a scripted stage: its script as text. Screen readers always have it, the controls can show it,
// and it is printed under the picture.

import { css } from "lit";
import { currentSteps } from "../../src/engine/scripts.ts";
import { type TranscriptLine, transcriptOf } from "../../src/features/script/transcript.ts";
import type { Scene } from "../../src/format/scene.ts";
import { addStyles, removeStyles } from "../shared/adopt-styles.ts";
import { windowOf } from "../shared/ancestors.ts";
import { cancelFrames, requestFrames } from "../shared/frame-loop.ts";
import { followPrinting } from "../shared/printing.ts";
import { localize } from "../shared/strings.ts";
import type { StageHandle, StagePlugin } from "./plugin.ts";

/** A longer transcript is laid out over several frames, so that it does not block the page. */
const LINES_A_FRAME = 500;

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
  /** By the place of their step in the script. */
  const items = new Map<number, HTMLElement>();
  let written: { scene: Scene; name: string } | undefined;
  let unwritten: TranscriptLine[] = [];
  let current: HTMLElement[] = [];

  function writeLines(count = LINES_A_FRAME): boolean {
    for (const { index, text } of unwritten.splice(0, count)) {
      const item = Object.assign(document.createElement("li"), { dir: "auto", textContent: text });
      items.set(index, list.appendChild(item));
    }
    markCurrent();
    return unwritten.length > 0;
  }

  function markCurrent(): void {
    const before = current;
    const steps = stage.showsTranscript ? currentSteps(stage.run.state) : [];
    current = steps.flatMap(({ index }) => items.get(index) ?? []);
    for (const item of before) item.removeAttribute("aria-current");
    for (const item of current) item.setAttribute("aria-current", "step");
    // Unlike scrollIntoView, this leaves the page where it is.
    if (current[0] && current[0] !== before[0]) list.scrollTop = current[0].offsetTop - list.clientHeight / 2;
  }

  const writeMore = (): boolean => writeLines();
  const view = {
    hostUpdated(): void {
      const { features, scene } = stage.run;
      const name = localize("Transcript");
      list.setAttribute("aria-label", name);
      if (stage.showsTranscript) list.tabIndex = 0;
      else list.removeAttribute("tabindex");
      if (written?.scene === scene && written.name === name) return markCurrent();
      written = { scene, name };
      unwritten = transcriptOf(features, scene, localize);
      items.clear();
      list.replaceChildren();
      if (writeLines()) requestFrames(writeMore);
    },
  };

  addStyles(host, styles);
  layer.append(list);
  host.addController(view);
  host.requestUpdate();
  const stopPrinting = followPrinting(windowOf(host), (isPrinting) => {
    if (isPrinting) writeLines(Infinity);
    (isPrinting ? host.renderRoot : layer).append(list);
  });
  return {
    onEvent: ({ kind }) => kind === "step_started" && stage.showsTranscript && host.requestUpdate(),
    dispose(): void {
      host.removeController(view);
      cancelFrames(writeMore);
      stopPrinting();
      list.remove();
      removeStyles(host, styles);
    },
  };
}
