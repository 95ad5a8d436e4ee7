// The tool that replaces a colour: a press on the figure chooses which, and the fields choose with what.

import { reach } from "../../shared/tool.ts";
import { featureAt } from "../face/actions.ts";
import { type Color, colorAt, colorsOf, plainColor, replaceColor } from "../recolor.ts";
import type { EditorSession, Recoloring } from "../session.ts";
import type { EditorTool } from "./pointing.ts";

/** What is being replaced. It starts afresh, with the main colour, once anything else has changed the figure. */
export function recoloring({ view: { recoloring }, figure }: EditorSession): Recoloring {
  if (recoloring?.result === figure) return recoloring;
  const colors = colorsOf(figure);
  const last = recoloring &&
    [recoloring.to, recoloring.from].map(plainColor).filter((color) => colors.includes(color));
  const from = last?.length ? last[0] : colors[0];
  return { base: figure, result: figure, from, to: from };
}

export function chooseColor(session: EditorSession, from: Color): void {
  const { figure } = session;
  session.setView({ recoloring: { base: figure, result: figure, from, to: from } });
}

/** Each try starts from the figure as it was, so trying a colour that is already in use does not merge the two. */
export function recolor(session: EditorSession, change: { to?: Color } = {}): void {
  const { base, from, to } = { ...recoloring(session), ...change };
  const result = replaceColor(base, from, to, session.view.shades);
  if (session.commit(result)) session.setView({ recoloring: { base, result, from, to } });
}

export function recolorTool(session: EditorSession): EditorTool {
  return {
    press(start): void {
      const { face } = session.figure;
      const feature = featureAt(session.figure, start, 0);
      const hit = face && feature
        ? { color: plainColor(feature === "mouth" && face.mouth_color || face.color) }
        : colorAt(session.assembly, start, reach(start));
      if (hit && hit.color !== plainColor(recoloring(session).to)) chooseColor(session, hit.color);
    },
    hover(pointer): void {
      session.marks = pointer && colorAt(session.assembly, pointer, reach(pointer))
        ? { cursor: "pointer" }
        : {};
    },
  };
}
