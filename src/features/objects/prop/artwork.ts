// The drawings of things, in the characters' style: flat colours inside an ink line. Each is in the units of its
// size in kinds.ts, from its top left corner, and faces right.

import type { ThingKind } from "./kinds.ts";

export interface Shape {
  /** SVG path data, with the absolute M, L, Q and Z only. */
  path: string;
  /** `MAIN` is the prop's own colour. */
  fill?: string;
  /** `ink` is for the silhouette, which must show on any page. Absent: a thin dark line. */
  line?: "ink" | "none";
  /** Left out where text takes its place. */
  isUnderText?: boolean;
}

export interface Drawing {
  color: string;
  /** Back to front. */
  shapes: Shape[];
  /** The plate for a prop's `text`. */
  plate: [left: number, top: number, width: number, height: number];
}

export const MAIN = "main";
export const DARK = "#2b2d42";
export const WHITE = "#fffdf7";
/** These two go over any colour. */
const SHADE = "rgba(43,45,66,0.16)";
const SHINE = "rgba(255,255,255,0.55)";
const RED = "#ef5350";
const GOLD = "#ffc94d";
const GREEN = "#5fd38d";
const SKY = "#bfe6ff";
const STEEL = "#c9d1e2";
const SLATE = "#434b6e";
const WOOD = "#dba15f";

export function rect(x: number, y: number, width: number, height: number, round = 0): string {
  const [right, bottom] = [x + width, y + height];
  return `M${x + round} ${y}L${right - round} ${y}Q${right} ${y} ${right} ${y + round}L${right} ${
    bottom - round
  }` +
    `Q${right} ${bottom} ${right - round} ${bottom}L${x + round} ${bottom}Q${x} ${bottom} ${x} ${
      bottom - round
    }` +
    `L${x} ${y + round}Q${x} ${y} ${x + round} ${y}Z`;
}

/** The control and end points of a circle's eight arcs. */
const EIGHTHS = [
  [1, 0.414, 0.707, 0.707],
  [0.414, 1, 0, 1],
  [-0.414, 1, -0.707, 0.707],
  [-1, 0.414, -1, 0],
].flatMap((arc, at, half) => at < 3 ? [arc] : [arc, ...half.map((each) => each.map((value) => -value))]);

function oval(x: number, y: number, across: number, down = across): string {
  const arcs = EIGHTHS.map((arc) => arc.map((value, at) => at % 2 ? y + value * down : x + value * across));
  return `M${x + across} ${y}Q${arcs.map((arc) => arc.join(" ")).join("Q")}Z`;
}

const body = (path: string, fill = MAIN): Shape => ({ path, fill, line: "ink" });
const part = (path: string, fill?: string): Shape => ({ path, fill });
const patch = (path: string, fill: string): Shape => ({ path, fill, line: "none" });
const underText = (shape: Shape): Shape => ({ ...shape, isUnderText: true });

function serverUnit(y: number, light: string): Shape[] {
  return [
    part(rect(44, y, 372, 128, 20), SLATE),
    patch(oval(100, y + 64, 22), light),
    patch(rect(170, y + 36, 200, 18, 9) + rect(170, y + 74, 200, 18, 9), STEEL),
  ];
}

function databaseBand(y: number): string {
  return `M0 ${y}Q20 ${y + 76} 240 ${y + 78}Q460 ${y + 76} 480 ${y}`;
}

export const ARTWORK: Record<ThingKind, Drawing> = {
  envelope: {
    color: "#fff3d6",
    shapes: [
      body(rect(0, 0, 260, 170, 14)),
      patch("M12 162L104 82L130 100L156 82L248 162Z", SHADE),
      part("M12 12L118 94Q130 102 142 94L248 12"),
      underText(part(oval(130, 96, 23), RED)),
    ],
    plate: [24, 62, 212, 92],
  },
  key: {
    color: GOLD,
    shapes: [
      body(
        "M114 40L246 40Q260 40 260 56L260 116L228 116L228 80L208 80L208 108L178 108L178 80L114 80" +
          "Q98 120 60 120Q4 116 0 60Q4 4 60 0Q98 0 114 40Z",
      ),
      part(oval(50, 60, 19), WHITE),
      patch(rect(124, 50, 110, 9, 4), SHINE),
    ],
    plate: [0, -112, 260, 96],
  },
  lock: {
    color: GOLD,
    shapes: [
      body(
        "M26 100L26 66Q30 2 90 0Q150 2 154 66L154 100L120 100L120 66Q118 36 90 34Q62 36 60 66L60 100Z",
        STEEL,
      ),
      body(rect(0, 96, 180, 134, 24)),
      patch(rect(18, 118, 13, 84, 6), SHINE),
      underText(patch(oval(90, 148, 21), DARK)),
      underText(patch("M82 150L98 150L104 202L76 202Z", DARK)),
    ],
    plate: [12, 122, 156, 84],
  },
  parcel: {
    color: "#d9a866",
    shapes: [
      body(rect(0, 0, 300, 240, 12)),
      patch(rect(6, 6, 288, 50, 6), SHADE),
      part("M6 56L294 56"),
      part("M120 6L180 6L180 112L165 100L150 112L135 100L120 112Z", "#f7e3b5"),
      underText(part(rect(182, 154, 92, 60, 6), WHITE)),
      underText(part("M200 175L256 175M200 194L236 194M48 208L48 160M32 176L48 158L64 176")),
    ],
    plate: [24, 92, 252, 126],
  },
  book: {
    color: RED,
    shapes: [
      body("M26 0L192 0Q200 0 200 10L200 204Q186 226 200 250L28 250Q0 248 0 222L0 26Q2 2 26 0Z"),
      patch("M26 6L40 6L40 200L6 212L6 26Z", SHADE),
      part("M30 204L195 204Q182 226 193 244L30 244Q10 242 9 224Q10 206 30 204Z", WHITE),
      underText(part(rect(66, 48, 104, 56, 8), GOLD)),
      patch("M124 222L154 222L154 268L139 256L124 268Z", GOLD),
    ],
    plate: [30, 36, 156, 128],
  },
  laptop: {
    color: STEEL,
    shapes: [
      body(rect(34, 0, 312, 214, 18)),
      part(rect(56, 22, 268, 168, 6), SLATE),
      underText(patch(rect(80, 50, 90, 17, 8) + rect(110, 142, 70, 17, 8), GREEN)),
      underText(patch(rect(110, 80, 170, 17, 8), SKY)),
      underText(patch(rect(110, 111, 120, 17, 8), GOLD)),
      body("M0 212L380 212Q380 250 344 250L36 250Q0 250 0 212Z"),
      patch(rect(150, 218, 80, 12, 6), SHADE),
    ],
    plate: [56, 22, 268, 168],
  },
  phone: {
    color: SLATE,
    shapes: [
      body(rect(0, 0, 130, 220, 26)),
      patch(rect(15, 26, 100, 160, 8), SKY),
      underText(patch(rect(24, 44, 62, 32, 12) + rect(24, 132, 50, 32, 12), WHITE)),
      underText(patch(rect(46, 88, 60, 32, 12), "#3fb871")),
      patch(rect(46, 195, 38, 9, 4), STEEL),
    ],
    plate: [12, 30, 106, 152],
  },
  cup: {
    color: "#4fc3c7",
    shapes: [
      body("M60 24Q0 16 0 70Q0 122 64 116L62 92Q26 96 26 70Q26 44 60 48Z"),
      body("M52 14Q56 0 121 0Q186 0 190 14L186 112Q182 150 146 150L96 150Q60 150 56 112Z"),
      part(oval(121, 19, 58, 12), "#7a4a2b"),
      underText(patch("M121 120Q84 96 92 74Q104 58 121 76Q138 58 150 74Q158 96 121 120Z", WHITE)),
    ],
    plate: [62, 48, 118, 78],
  },
  flag: {
    color: RED,
    shapes: [
      body("M52 52Q140 8 226 50Q310 90 400 50L400 270Q310 310 226 270Q140 228 52 272Z"),
      patch("M226 57Q270 77 304 76L304 284Q270 285 226 263Z", SHADE),
      body(rect(26, 36, 28, 604, 12), WOOD),
      body(oval(40, 26, 26), GOLD),
    ],
    plate: [82, 100, 292, 122],
  },
  chair: {
    color: "#5b8def",
    shapes: [
      body("M24 10Q42 -4 58 10L82 370L58 520L26 520L46 370Z", WOOD),
      body("M240 370L274 370L290 520L258 520Z", WOOD),
      body("M50 62Q48 34 72 32Q100 32 102 58L114 226Q114 252 90 254Q64 254 62 228Z"),
      body(rect(30, 333, 270, 56, 26)),
      patch(rect(62, 347, 150, 10, 5), SHINE),
    ],
    plate: [70, 408, 176, 84],
  },
  desk: {
    color: WOOD,
    shapes: [
      body("M52 44L100 44L88 340L58 340Z"),
      body(rect(474, 44, 236, 296, 10)),
      patch(rect(480, 50, 224, 284, 6), SHADE),
      part("M480 146L704 146M480 242L704 242"),
      patch([90, 186, 280].map((y) => rect(560, y, 64, 16, 8)).join(""), DARK),
      body(rect(0, 0, 760, 50, 14)),
      patch(rect(30, 14, 280, 9, 4), SHINE),
    ],
    plate: [120, 56, 334, 130],
  },
  door: {
    color: "#4fb3a5",
    shapes: [
      body("M0 1120L0 24Q0 0 24 0L516 0Q540 0 540 24L540 1120Z", "#f4ead5"),
      part("M44 1113L44 44L496 44L496 1113Z", MAIN),
      underText(part(rect(116, 124, 308, 360, 14), SKY)),
      underText(patch("M140 400L330 132L384 132L140 470Z", SHINE)),
      underText(part("M270 124L270 484M116 304L424 304")),
      part(rect(116, 710, 308, 320, 14), SHADE),
      part(oval(436, 600, 30), GOLD),
    ],
    plate: [80, 190, 380, 230],
  },
  server: {
    color: "#a9b6d6",
    shapes: [
      body(rect(50, 710, 80, 50, 12) + rect(330, 710, 80, 50, 12), SLATE),
      body(rect(0, 0, 460, 726, 36)),
      ...serverUnit(48, GREEN),
      ...serverUnit(204, GREEN),
      ...serverUnit(360, GOLD),
      underText(part([0, 1, 2, 3, 4].map((at) => `M${76 + at * 44} 560L${76 + at * 44} 664`).join(""))),
      underText(part(oval(360, 612, 36), WHITE)),
    ],
    plate: [36, 520, 388, 170],
  },
  database: {
    color: "#7fb2f5",
    shapes: [
      body("M0 80Q20 2 240 0Q460 2 480 80L480 500Q460 578 240 580Q20 578 0 500Z"),
      patch("M400 144Q456 128 474 98L474 498Q460 534 400 554Z", SHADE),
      patch(oval(240, 80, 230, 72), SHINE),
      part(databaseBand(80)),
      underText(part(databaseBand(220))),
      part(databaseBand(360)),
      patch(oval(72, 476, 17), WHITE),
      underText(patch(oval(72, 196, 17) + oval(72, 336, 17), WHITE)),
    ],
    plate: [40, 196, 400, 180],
  },
  cloud: {
    color: "#e3f2ff",
    shapes: [
      body(
        "M140 460Q4 454 0 328Q4 214 124 198Q130 104 216 98Q252 96 276 114Q322 0 436 0Q594 8 614 170" +
          "Q774 172 780 316Q774 456 636 460Z",
      ),
      patch(
        "M24 388Q80 420 160 416L620 416Q710 416 760 376Q726 452 636 454L140 454Q58 450 24 388Z",
        "rgba(91,141,239,0.22)",
      ),
      part("M276 114Q300 132 308 160M614 170Q590 172 570 184"),
    ],
    plate: [130, 216, 520, 176],
  },
  browser: {
    color: "#b9a7f2",
    shapes: [
      body(rect(0, 0, 820, 600, 36), WHITE),
      part("M6 116L6 36Q8 8 36 6L784 6Q812 8 814 36L814 116Z", MAIN),
      ...[RED, GOLD, GREEN].map((color, at) => part(oval(62 + at * 60, 62, 18), color)),
      part(rect(240, 34, 530, 56, 28), WHITE),
      underText(part(rect(60, 176, 300, 250, 14), SKY)),
      underText(patch(oval(290, 240, 28), GOLD)),
      underText(part("M60 400L160 290L230 366L272 326L360 410Q360 426 346 426L74 426Q60 426 60 400Z", GREEN)),
      underText(patch(rect(410, 184, 280, 44, 14), SLATE)),
      underText(
        patch(
          [272, 330, 388].map((y) => rect(410, y, 350, 26, 13)).join("") + rect(60, 494, 440, 26, 13),
          STEEL,
        ),
      ),
      underText(part(rect(580, 472, 180, 68, 24), MAIN)),
    ],
    plate: [50, 166, 720, 384],
  },
};
