// What all drawing is written against: the part of Canvas2D that we use. A browser's context,
// a server-side canvas and SvgPen all fit. No DOM types.

/** The calls that trace an outline. */
export interface PathPen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  closePath(): void;
}

export interface Pen extends PathPen {
  /** We only ever write CSS colours; a real context may also hold a gradient. */
  strokeStyle: string | object;
  fillStyle: string | object;
  lineWidth: number;
  lineCap: "butt" | "round" | "square";
  lineJoin: "bevel" | "miter" | "round";
  globalAlpha: number;
  /** As `[bold] 16px family`. */
  font: string;
  textAlign: "center" | "end" | "left" | "right" | "start";
  textBaseline: "alphabetic" | "bottom" | "hanging" | "ideographic" | "middle" | "top";
  direction: "inherit" | "ltr" | "rtl";

  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  setLineDash(lengths: number[]): void;
  beginPath(): void;
  rect(x: number, y: number, width: number, height: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
  /** Only SVG has this, in place of a canvas's `drawImage`. The image keeps its shape, and stands on the bottom edge. */
  linkImage?(href: string, x: number, y: number, width: number, height: number): void;
}

/** CSS colours, and a CSS font family. */
export interface Palette {
  ink: string;
  /** What bubbles and signs are filled with: it contrasts with the ink. */
  paper: string;
  accent: string;
  font: string;
  /** In the pen's units. A prop leaves out words that would be smaller, and they are shown as its label. */
  smallestText?: number;
  /** For bubbles that are drawn with a pen. What is absent follows the rest of the palette. */
  bubble?: { ink?: string; paper?: string; font?: string; scale?: number };
}

/** For drawing with no page to take colours from. */
export const PLAIN_PALETTE: Readonly<Palette> = {
  ink: "#222222",
  paper: "#ffffff",
  accent: "#2f6fed",
  font: "sans-serif",
};
