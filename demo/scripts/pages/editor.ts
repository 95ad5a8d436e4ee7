// The editor's page: "Use on stage" opens the director with a scene that stars the drawing.

import type { StkEditor } from "stk-kit";
import type { Scene } from "stk-kit/core";
import { find } from "../dom.ts";
import { offerToOpen } from "../sharing.ts";

const editor = find<StkEditor>("stk-editor");

async function debut(): Promise<Scene> {
  // A figure may have been drawn since its source failed.
  await editor.ready.catch(() => {});
  const { figure } = editor;
  if (!figure || !Object.values(figure.body_parts).some((part) => part.shapes?.length)) {
    throw new Error("Draw a figure first.");
  }
  return {
    format: "stk-scene",
    version: 1,
    title: "A new figure walks on stage",
    figures: { mine: figure },
    objects: [{
      id: "star",
      type: "actor",
      figure: "mine",
      x: -1200,
      y: 0,
      actions: [
        { type: "walk_to", x: 0 },
        { type: "speak", text: "I'm alive!", overlap: true },
        { type: "gesture", name: "cheer" },
      ],
    }],
  };
}

offerToOpen(find("#use-on-stage"), "director.html?play", debut);
