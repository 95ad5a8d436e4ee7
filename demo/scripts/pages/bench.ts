// The rig's test bench: each field sets the attribute of its name, and a pose shows as an action to copy.

import type { StkRig } from "stk-kit";
import { find, messageOf, notify, showCode } from "../dom.ts";

const rig = find<StkRig>("stk-rig");
const fields = find("#fields");
const file = find<HTMLInputElement>("#file");
const figures = find<HTMLSelectElement>("[name=src]");
/** In the menu while a file is on show. */
const ownFigure = new Option();

function showPose(): void {
  const points = Object.entries(rig.pose ?? {}).map(([handle, at]) =>
    ` ${handle.replace("_", "-")}="${
      typeof at === "string" ? at : `${Math.round(at.x)} ${Math.round(at.y)}`
    }"`
  );
  showCode(find("#pose"), `<stk-action type="pose"${points.join("")}></stk-action>`, "html");
}

function dropPose(): void {
  rig.pose = null;
  showPose();
}

function apply({ name, type, value, checked }: HTMLInputElement): void {
  if (type === "checkbox") rig.toggleAttribute(name, checked);
  else if (value) rig.setAttribute(name, value);
  else rig.removeAttribute(name);
}

fields.addEventListener("input", ({ target }) => {
  const field = target as HTMLInputElement;
  if (!field.name) return;
  // A pose wins over a gesture, and a dropped file over `src`.
  if (field.name === "gesture") dropPose();
  if (field.name === "src") {
    rig.figure = null;
    ownFigure.remove();
    notify();
  }
  apply(field);
});

file.addEventListener("change", async () => {
  const [chosen] = file.files!;
  if (!chosen) return;
  // The menu names the figure on show. Emptied, this field also takes the same file again.
  file.value = "";
  try {
    const { readFigure } = await import("stk-kit/core");
    const { value, warnings } = await readFigure(await chosen.arrayBuffer());
    rig.figure = value;
    figures.append(Object.assign(ownFigure, { text: chosen.name, selected: true }));
    notify(...warnings.slice(0, 3).map(({ message }) => `${chosen.name}: ${message}`));
  } catch (error) {
    notify(`${chosen.name}: ${messageOf(error)}`);
  }
});

find("#drop-pose").addEventListener("click", dropPose);
rig.addEventListener("stk-change", showPose);
// A browser may have restored the fields.
fields.querySelectorAll<HTMLInputElement>("[name]").forEach(apply);
showPose();
