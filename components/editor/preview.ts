// The live <stk-rig> beside the drawing, and the choice of what it does and shows.

import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { LoopName } from "../../src/animation/activity.ts";
import { countPoints } from "../../src/authoring/editor/placement.ts";
import type { EditorSession } from "../../src/authoring/editor/session.ts";
import { withStandIns } from "../../src/authoring/editor/stand-ins.ts";
import type { Actor } from "../../src/format/scene.ts";
import type { Command } from "../shared/authoring/commands.ts";
import { optionsOf, selectField } from "../shared/authoring/fields.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import { loopNames } from "../shared/authoring/loop-names.ts";
import { menu } from "../shared/authoring/menu.ts";
import { localize } from "../shared/strings.ts";

/** A figure with more points than this is mounted once a drag ends, not on each move. */
const MOST_POINTS_LIVE = 3000;

/** The preview's events are not the editor's. */
const keepInside = (event: Event): void => event.stopPropagation();

export class Preview {
  readonly #host: ReactiveControllerHost;
  readonly #session: EditorSession;
  readonly #shows = { bones: false, handles: false, standIns: true, left: false };
  #gesture: LoopName | "" = "walk";

  constructor(host: ReactiveControllerHost, session: EditorSession) {
    this.#host = host;
    this.#session = session;
  }

  get manner(): Pick<Actor, "gesture" | "facing" | "mood"> {
    const { mood } = this.#session;
    return { gesture: this.#gesture || undefined, facing: this.#shows.left ? "left" : "right", mood };
  }

  render(): TemplateResult {
    const { present, settled } = this.#session.history;
    const figure = countPoints(present) > MOST_POINTS_LIVE ? settled : present;
    const { bones, handles, standIns, left } = this.#shows;
    return html`
      <div class="preview">
        <stk-rig
          part="preview"
          inline="false"
          alt=${localize("Preview of the figure")}
          facing=${left ? "left" : "right"}
          .mood=${this.#session.mood}
          .gesture=${this.#gesture || undefined}
          .figure=${guard([figure, standIns], () => standIns ? withStandIns(figure) : figure)}
          ?show-bones=${bones}
          ?show-ik-handles=${handles}
          @stk-load=${keepInside}
          @stk-warning=${keepInside}
        ></stk-rig>
        <div class="bar">${this.#gestureField()}${this.#options()}</div>
      </div>
    `;
  }

  #gestureField(): TemplateResult {
    return selectField({
      name: "gesture",
      label: localize("Preview"),
      value: this.#gesture,
      options: [{ value: "", label: localize("Stand") }, ...optionsOf(loopNames())],
      onChange: (gesture) => {
        this.#gesture = gesture;
        this.#host.requestUpdate();
      },
    });
  }

  #options(): TemplateResult {
    const toggle = (id: "bones" | "handles" | "standIns" | "left", label: string): Command => ({
      id,
      label,
      checked: this.#shows[id],
      run: () => {
        this.#shows[id] = !this.#shows[id];
        this.#host.requestUpdate();
      },
    });
    return menu({ id: "preview-options", label: localize("Preview options"), icon: ICONS.sliders }, [
      toggle("left", localize("Face left")),
      toggle("bones", localize("Show bones")),
      toggle("handles", localize("Show IK handles")),
      toggle("standIns", localize("Show undrawn parts in grey")),
    ]);
  }
}
