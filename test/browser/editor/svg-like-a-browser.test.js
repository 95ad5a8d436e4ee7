// Imported SVG files, drawn on a canvas and compared with the browser's own picture of them.

import { expect } from "@open-wc/testing";
import { importSvg } from "../../../src/authoring/editor/svg/import-svg.ts";

const SIZE = 100;
/** Of 10,000. Anti-aliasing and the flattening of curves leave a few. */
const MAX_WRONG_PIXELS = 12;

const BAR = 'x="40" y="20" width="20" height="60"';
const DISC = 'cx="50" cy="50" r="30"';
const ROUND = 'fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round"';
const STAR = "M50 5L78 90L5 37H95L22 90z";
const styled = (css, body = `<g class="a"><rect id="b" ${BAR}/><circle cx="20" cy="20" r="15"/></g>`) =>
  `<style>${css}</style>${body}`;
const bar = (style) => `<rect ${BAR} style="${style}"/>`;
const clipped = (clip, body, more = "") =>
  `<clipPath id="c" ${more}>${clip}</clipPath><g clip-path="url(#c)">${body}</g>`;
const nested = (more) =>
  `<svg x="10" y="20" width="80" height="40" viewBox="2 2 10 10" ${more}><circle cx="7" cy="7" r="6"/></svg>`;

/** A name, the content of a 100 × 100 file, and more attributes for its root. */
const SAME = [
  ["even-odd rings that cross", '<path fill-rule="evenodd" d="M10 10H60V60H10zM40 40H90V90H40z"/>'],
  [
    "an even-odd star",
    `<path fill-rule="evenodd" d="${STAR}" fill="gold" stroke="red" stroke-width="2" stroke-linejoin="round"/>`,
  ],
  ["a non-zero star", `<path d="${STAR}"/>`],
  [
    "group opacity",
    '<g opacity=".5"><circle cx="40" cy="50" r="30"/><circle cx="60" cy="50" r="30" fill="red"/></g>',
  ],
  [
    "opacity over a fill and its outline",
    `<circle ${DISC} fill="blue" stroke="red" stroke-width="20" opacity="50%"/>`,
  ],
  [
    "opacity over lines",
    `<g opacity=".4" ${ROUND} stroke-width="14"><path d="M20 20L80 80"/><path d="M80 20L20 80"/></g>`,
  ],
  ["opacity on a named colour", `<circle ${DISC} fill="tomato" fill-opacity=".4"/>`],
  [
    "opacity on other colours",
    `<rect ${BAR} fill="hsl(200 80% 40%)" opacity=".5"/><circle r="30" fill="oklch(.6 .1 30 / .8)" opacity=".5"/>`,
  ],
  [
    "colours in other notations",
    `<rect ${BAR} fill="hsl(.5turn 80% 40%)"/><circle r="30" fill="color(srgb 1 0 .5)"/>`,
  ],
  ["a transparent colour", `<circle ${DISC}/><rect ${BAR} color="transparent" fill="currentColor"/>`],
  [
    "the color property",
    `<g color="green"><rect ${BAR} color="currentColor" fill="CurrentColor" opacity=".5"/></g>`,
  ],
  ...["xMinYMin", "xMaxYMax meet", "xMidYMin slice", "none"].map((
    fit,
  ) => [`an inner svg, ${fit}`, nested(`preserveAspectRatio="${fit}"`)]),
  ["an inner svg that overflows", nested('overflow="visible"')],
  ["percentages in an inner svg", '<svg width="50" height="80"><circle cx="50%" cy="50%" r="30%"/></svg>'],
  [
    "a symbol",
    '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol><use href="#s" x="10" y="30" width="50%" height="40"/>',
  ],
  [
    "a use with a size",
    `<defs><rect id="r" width="20" height="30"/></defs><use href="#r" x="30" width="5" transform="rotate(20)" fill="red"/>`,
  ],
  [
    "a non-scaling stroke",
    `<path transform="scale(10 5)" d="M1 5L9 15" ${ROUND} stroke-width="6" vector-effect="non-scaling-stroke"/>`,
  ],
  ["a squashed stroke", `<circle cx="10" cy="50" r="7" transform="scale(5 1)" ${ROUND} stroke-width="4"/>`],
  [
    "a mirrored, skewed stroke",
    `<path d="M-20 20h-30v50" transform="scale(-1 1) skewX(-30)" fill="none" stroke="red" stroke-width="12"/>`,
  ],
  [
    "a width in per cent",
    `<svg width="100" height="20" overflow="visible"><path d="M20 50H80" ${ROUND} stroke-width="30%"/></svg>`,
  ],
  [
    "dots",
    `<path d="M20 20h0M60 20z" ${ROUND} stroke-width="20"/><path d="M50 70h0" stroke="red" stroke-width="20"/>`,
  ],
  [
    "paint order",
    `<circle ${DISC} style="fill:#fc0;stroke:#000;stroke-width:20;paint-order:stroke fill markers"/>`,
  ],
  [
    "a round clip",
    clipped('<rect width="100" height="100" rx="50"/>', '<rect width="100" height="100" fill="#08f"/>'),
  ],
  [
    "a moved clip as large as the page",
    clipped('<rect width="100" height="100" transform="translate(50)"/>', `<circle ${DISC}/>`),
  ],
  [
    "a clip through a line",
    clipped(
      `<circle ${DISC}/><rect ${BAR} fill="none" transform="translate(35)"/>`,
      '<path d="M0 40H100" stroke="red" stroke-width="16"/>',
    ),
  ],
  [
    "a clip in the shape's own box",
    clipped('<circle cx=".5" cy=".5" r=".5"/>', `<rect ${BAR}/>`, 'clipPathUnits="objectBoundingBox"'),
  ],
  [
    "an even-odd clip, by use",
    `<defs><path id="p" d="${STAR}"/></defs>${
      clipped('<use href="#p"/>', `<circle ${DISC}/>`, 'clip-rule="evenodd" transform="translate(0 5)"')
    }`,
  ],
  ["an empty clip", `<rect ${BAR}/>${clipped("", `<circle ${DISC}/>`)}`],
  [
    "a clip on a use",
    `<defs><circle id="d" r="30"/></defs><clipPath id="c"><rect width="40" height="40"/></clipPath><use href="#d" x="50" y="50" clip-path="url('#c')"/>`,
  ],
  [
    "a transform's origin in the shape's box",
    bar("transform:rotate(45deg);transform-box:fill-box;transform-origin:50% 50%"),
  ],
  [
    "a transform's origin in a group's box",
    `<g style="transform:scale(.5) translateX(50%);transform-box:fill-box;transform-origin:bottom right"><circle ${DISC}/><rect width="5" height="5" fill="none"/></g>`,
  ],
  ["a transform's origin as an attribute", `<rect ${BAR} transform="rotate(30)" transform-origin="center"/>`],
  ...["0.125turn", "0.5rad", "40grad"].map((
    angle,
  ) => [`an angle in ${angle}`, bar(`transform:rotate(${angle});transform-origin:50px 50px`)]),
  [
    "lengths in a transform",
    bar("font-size:10px;transform:translate(2em,-10%) skew(10deg,5deg) scaleY(80%)"),
  ],
  ["separate transform properties", bar("scale:.5 1;rotate:20deg;translate:30px -5px")],
  [
    "a loosely written transform",
    `<rect ${BAR} transform=" translate (10-5),scale(.5.8)rotate(10 , 50 50)"/>`,
  ],
  ["a style that overrides a transform", `<rect ${BAR} transform="translate(30)" style="transform:none"/>`],
  [
    "ems",
    `<g font-size="20" stroke-width=".5em"><circle font-size="50%" cx="5em" cy="3rem" r="2em" stroke="red"/></g>`,
  ],
  ["ems of the font shorthand", `<circle style="font:bold 30px/2 serif" cx="50" cy="50" r="1em"/>`],
  ["physical units", '<rect x="5mm" y="20Q" width="1.5cm" height="3pc"/>'],
  [
    "geometry in CSS",
    styled(
      'circle{r:25px;cx:70px}rect{width:5px}path{d:path("M0 90h50v9z")}',
      `<circle cy="30" r="5"/><rect ${BAR}/><path/>`,
    ),
  ],
  [
    "!important",
    styled("rect{fill:red ! IMPORTANT}#b{fill:blue}", `<rect id="b" ${BAR} style="fill:green"/>`),
  ],
  [
    "!important twice",
    styled("#b{fill:red!important}", `<rect id="b" ${BAR} style="fill:green!important;fill:blue"/>`),
  ],
  ["comments", bar("/* a; b: c */ fill: /* d */ red /* e */; /* fill: blue; */ stroke: none")],
  ["strings and CDATA", styled('<![CDATA[ .a{font-family:"a}b;c"} .a>rect{FILL:RED} ]]>')],
  ["capitals", bar("FILL:NONE;Stroke:Blue;STROKE-WIDTH:9PX;stroke-linejoin:ROUND")],
  [
    "selectors",
    styled(
      "g > rect{fill:red} rect + circle{fill:blue} g :not(rect):last-child{stroke:gold;stroke-width:8} rect:hover{fill:green}",
    ),
  ],
  [
    "specificity",
    styled(
      "g.a rect{fill:red} [id=b]{fill:blue} :where(#b){fill:gold} :is(#z, circle){fill:green} .a .a, .a circle{fill:pink}",
    ),
  ],
  [
    "variables",
    styled(
      ":root{--a:red;--b:var(--a)} .a{--a:blue} rect{fill:var(--b)} circle{fill:var(--c, rgb(0, 128, 0))}",
    ),
  ],
  [
    "CSS-wide keywords",
    styled(".a{fill:red} rect{fill:initial} circle{fill:blue;fill:unset;opacity:inherit}"),
  ],
  [
    "hidden things",
    `<g visibility="hidden"><rect ${BAR} visibility="visible"/><circle ${DISC}/></g><circle r="30" style="display:NONE"/>`,
  ],
  [
    "a switch",
    `<switch><circle systemLanguage="xx" ${DISC}/><rect ${BAR}/></switch><circle systemLanguage="xx" r="30"/>`,
  ],
  ["a transform on the root", `<rect ${BAR}/>`, 'transform="rotate(30)"'],
  [
    "a page that is stretched",
    '<circle cx="50" cy="25" r="20"/>',
    'viewBox="0 0 100 50" preserveAspectRatio="none"',
  ],
  ["a see-through root", `<circle ${DISC}/><rect ${BAR} fill="red"/>`, 'opacity=".5"'],
];

/** The loss that is named, and a file that a browser draws differently. */
const NAMED = [
  [
    "markers",
    '<marker id="m" overflow="visible"><circle r="9"/></marker><path d="M20 80H80" fill="none" marker-end="url(#m)"/>',
  ],
  ["corners", '<path d="M20 80H80" stroke="red" stroke-width="20"/>'],
  ["corners", '<rect x="15" y="15" width="70" height="70" fill="none" stroke="red" stroke-width="22"/>'],
  ["transparency", `<circle ${DISC} fill="currentColor" opacity=".7"/>`],
  ["overlaps", `<g opacity=".5"><circle ${DISC}/><rect ${BAR} fill="#fffe"/></g>`],
  ["styles", `<circle cx="50" cy="50" style="r:calc(10px + 20%)"/>`],
  ["styles", '<circle cx="50" cy="50" r="4ex"/>'],
  ["styles", styled("@media (min-width: 1px){rect{fill:red}}")],
  ["styles", styled(".a{rect{fill:red}}")],
  ["styles", bar("fill:color-mix(in srgb, red, blue)")],
  ["styles", "", 'style="background:pink"'],
  ["animation", styled("rect{animation:a 9s paused}@keyframes a{from{fill:red}}")],
  ["clipping", bar("clip-path:circle(30%)")],
  ["damaged", bar("transform:rotateY(60deg)")],
];

function fileOf(body, more = "") {
  return `<svg xmlns="http://www.w3.org/2000/svg" ${
    more.includes("viewBox") ? "" : 'viewBox="0 0 100 100"'
  } ${more}
    width="100" height="100">${body}</svg>`;
}

function pixelsOf(draw) {
  const pen = new OffscreenCanvas(SIZE, SIZE).getContext("2d", { willReadFrequently: true });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, SIZE, SIZE);
  draw(pen);
  return pen.getImageData(0, 0, SIZE, SIZE).data;
}

function drawShapes(pen, shapes) {
  pen.lineCap = pen.lineJoin = "round";
  for (const { points, closed, color = "black", fill = color, width } of shapes) {
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    if (closed) pen.closePath();
    Object.assign(pen, { fillStyle: fill, strokeStyle: color, lineWidth: width });
    if (closed && fill !== "none") pen.fill();
    if (width) pen.stroke();
  }
}

/** A pixel is wrong if its colour is outside the range that the browser's picture has around it. */
async function compare(file) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(file)}` });
  await image.decode();
  const { shapes, losses } = importSvg(file);
  const [theirs, ours] = [
    pixelsOf((pen) => pen.drawImage(image, 0, 0)),
    pixelsOf((pen) => drawShapes(pen, shapes)),
  ];
  const isOff = (at) => {
    const around = [-SIZE, 0, SIZE].flatMap((row) =>
      [-1, 0, 1].map((step) => theirs[at + 4 * (row + step)] ?? theirs[at])
    );
    return ours[at] < Math.min(...around) - 24 || ours[at] > Math.max(...around) + 24;
  };
  let wrong = 0;
  for (let at = 0; at < ours.length; at += 4) {
    wrong += [at, at + 1, at + 2].some((channel) => ours[channel] !== theirs[channel] && isOff(channel));
  }
  return { wrong, losses };
}

/** WebKit draws these otherwise than Chromium and Firefox, which the importer follows. */
const NOT_AS_IN_WEBKIT = [
  "a clip through a line",
  "a style that overrides a transform",
  "geometry in CSS",
  "a transform on the root",
];

describe("an imported SVG", () => {
  for (const [name, body, more] of SAME) {
    if (navigator.vendor.startsWith("Apple") && NOT_AS_IN_WEBKIT.includes(name)) continue;
    it(`looks as in the browser: ${name}`, async () => {
      const { wrong, losses } = await compare(fileOf(body, more));
      expect(losses).to.deep.equal([]);
      expect(wrong).to.be.at.most(MAX_WRONG_PIXELS);
    });
  }

  for (const [index, [loss, body, more]] of NAMED.entries()) {
    it(`names what looks different: ${loss}, case ${index + 1}`, async () => {
      const { wrong, losses } = await compare(fileOf(`<rect width="5" height="5"/>${body}`, more));
      expect(losses).to.deep.equal([loss]);
      expect(wrong).to.be.above(MAX_WRONG_PIXELS);
    });
  }
});
