// The sizes of a panel and its lettering, in the panel's own pixels. A page or a file scales them all alike.

import type { Words } from "../features/script/portrayals.ts";
import type { Vec } from "../math/vec.ts";

/** A panel is taller than this only when its words need it. */
export const PANEL = { width: 320, height: 300 } as const;
export const BORDER = 2;
export const GUTTER = 10;
/** Between a panel's edge and its balloons. */
export const MARGIN = 12;

export const FONT_SIZE = 15;
export const LINE_HEIGHT = 19;
export const LABEL_SIZE = 14;

export const PADDING: Record<Words["kind"], Vec> = {
  say: { x: 13, y: 9 },
  think: { x: 14, y: 9 },
  shout: { x: 14, y: 10 },
  message: { x: 10, y: 5 },
  caption: { x: 9, y: 5 },
};

/** A wash of it is behind captions. */
export const CAPTION_COLOR = "#ffd43b";

export const MAX_COLUMNS = 12;

/** Up to three, but four panels make a square. */
export function usualColumns(panels: number): number {
  return panels === 4 ? 2 : Math.min(3, panels);
}
