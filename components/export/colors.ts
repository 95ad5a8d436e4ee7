// The colours of an export: the page's, as plain hex that any program reads, and legible on the background.

import { BASE_SIZE } from "../../src/render/bubble-draw.ts";
import { refuse } from "../../src/render/export/settings.ts";
import { type Palette, PLAIN_PALETTE } from "../../src/render/pen.ts";
import { brightness, channelsOf } from "../shared/css-color.ts";

const FOR_DARK_BACKGROUNDS = { ink: "#eeeeee", paper: "#1a1a1a" };
/** Of 255. Colours closer in brightness than this are hard to tell apart. */
const MIN_CONTRAST = 90;

function toHex(color: string): string {
  const channels = [...channelsOf(color)];
  if (channels[3] === 255) channels.pop();
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function contrasts(one: string, other: string): boolean {
  return Math.abs(brightness(one) - brightness(other)) >= MIN_CONTRAST;
}

/** From 0 to 1. */
export function opacityOf(color = "transparent"): number {
  return channelsOf(color)[3] / 255;
}

/** A canvas ignores what it cannot read, such as `var(--x)`, and would paint black. */
export function readCssColor(name: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const pen = document.createElement("canvas").getContext("2d")!;
  const readAfter = (former: string): unknown => {
    pen.fillStyle = former;
    pen.fillStyle = text;
    return pen.fillStyle;
  };
  const isColor = typeof text === "string" && readAfter("red") === readAfter("blue") &&
    !/currentcolor/i.test(text);
  return isColor ? toHex(text) : refuse(name, "a colour", text);
}

/** The `--stk-bubble-*` properties that are set, as the browser resolves them for a bubble beside the canvas. */
function bubbleStyleOf(canvas: Element, paper: string): Palette["bubble"] {
  const probe = document.createElement("span");
  probe.style.cssText = `display: none; color: var(--stk-bubble-color, inherit);
    background-color: var(--stk-bubble-background, ${paper});
    font-family: var(--stk-bubble-font, inherit); font-size: var(--stk-bubble-font-size)`;
  canvas.after(probe);
  const style = getComputedStyle(probe);
  const isSet = (name: string): boolean => !!style.getPropertyValue(`--stk-bubble-${name}`);
  const bubble = {
    font: style.fontFamily,
    // Both are fixed together, so that `legiblePalette` cannot replace one and make the text unreadable.
    ...(isSet("color") || isSet("background")) &&
      { ink: toHex(style.color), paper: toHex(style.backgroundColor) },
    ...isSet("font-size") && { scale: Math.max(1, parseFloat(style.fontSize)) / BASE_SIZE },
  };
  probe.remove();
  return bubble;
}

/** The palette of one of the kit's canvases. One that is not in a page has no styles. */
export function paletteOf(canvas: Element): Palette {
  const { color, floodColor, stopColor, fontFamily } = getComputedStyle(canvas);
  if (!color) return PLAIN_PALETTE;
  const paper = toHex(floodColor);
  return {
    ink: toHex(color),
    paper,
    accent: toHex(stopColor),
    font: fontFamily,
    bubble: bubbleStyleOf(canvas, paper),
  };
}

/** Replaces the page's ink if it lacks contrast with the background, and the paper if it then lacks contrast with the ink. */
export function legiblePalette(page: Palette, background?: string, chosenInk?: string): Palette {
  const defaultsFor = (isDark: boolean): Pick<Palette, "ink" | "paper"> =>
    isDark ? FOR_DARK_BACKGROUNDS : PLAIN_PALETTE;
  const lacksContrast = background && opacityOf(background) > 0.5 && !contrasts(page.ink, background);
  const ink = chosenInk ?? (lacksContrast ? defaultsFor(brightness(background) < 128).ink : page.ink);
  const keepsPaper = ink === page.ink || contrasts(ink, page.paper);
  return { ...page, ink, paper: keepsPaper ? page.paper : defaultsFor(brightness(ink) > 128).paper };
}
