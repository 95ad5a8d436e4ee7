// Measures how the SVG reader's time grows, on each way in which a file can be large.
// Run it on an idle machine: deno run -A test/bench/svg-import.js

import process from "node:process";
import { importSvg } from "../../src/authoring/editor/svg/import-svg.ts";
import { StkError } from "../../src/format/problem.ts";

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
const triangle = (attributes = "") => `<path ${attributes} d="M0 0h9v9z"/>`;

/** For each kind, a count that is near a limit, and the file's body for a count. */
const KINDS = {
  "shapes": [24_000, (count) => repeat(count, (at) => `<rect x="${at % 90}" width="5" height="5"/>`)],
  "points of one path": [
    192_000,
    (count) => `<path d="M0 0${repeat(count, (at) => `L${at % 97} ${at % 89}`)}"/>`,
  ],
  "subpaths": [32_000, (count) => `<path d="${repeat(count, (at) => `M${at % 97} ${at % 89}h9v9z`)}"/>`],
  "closing commands": [8e6, (count) => `<path d="M0 0h9v9${"z".repeat(count)}"/>`],
  "classes": [
    24_000,
    (count) =>
      `<style>${repeat(count, (at) => `.c${at}{fill:red}`)}</style>${
        repeat(count, (at) => triangle(`class="c${at}"`))
      }`,
  ],
  "names of one selector": [
    24_000,
    (count) => `<style>${".a".repeat(count)}{fill:red}</style>${triangle('class="a"').repeat(count)}`,
  ],
  "clones": [16_000, (count) => triangle('id="a"') + '<use href="#a"/>'.repeat(count)],
  "attributes of a clone": [
    16_000,
    (count) => triangle(`id="a" ${repeat(count, (at) => `a${at}="" `)}`) + '<use href="#a"/>'.repeat(count),
  ],
  "gradients that share stops": [
    8_000,
    (count) =>
      `<linearGradient id="s">${"<stop/>".repeat(count)}</linearGradient>` +
      repeat(count, (at) => `<linearGradient id="g${at}" href="#s"/>${triangle(`fill="url(#g${at})"`)}`),
  ],
  "holes": [
    24_000,
    (count) =>
      `<path fill-rule="evenodd" d="M-9-9h999v999h-999z${
        repeat(count, (at) => `M${at % 155 * 6} ${Math.floor(at / 155) * 6}h4v4z`)
      }"/>`,
  ],
  "crossings": [
    1000,
    (count) =>
      `<path fill-rule="evenodd" d="M0 0${repeat(count, (at) => `L${at * 37 % 199} ${at * 53 % 97}`)}"/>`,
  ],
  "shapes in a see-through group": [
    2000,
    (count) =>
      `<g opacity=".5">${repeat(count, (at) => `<circle cx="${at % 45}" cy="${at / 45}" r="2"/>`)}</g>`,
  ],
  "clipped lines": [
    8000,
    (count) =>
      `<clipPath id="c"><circle r="90"/></clipPath><g clip-path="url(#c)" stroke="red">${
        repeat(count, (at) => `<path d="M0 ${at % 90}h99"/>`)
      }</g>`,
  ],
  "transforms": [800_000, (count) => triangle(`transform="${"scale(1) ".repeat(count)}"`)],
};

/** Processor time, and whether a limit ended the reading. */
function measure(body) {
  const before = process.cpuUsage();
  let outcome = "";
  try {
    importSvg(`<svg>${body}</svg>`);
  } catch (error) {
    if (!(error instanceof StkError)) throw error;
    outcome = ", refused";
  }
  const { user, system } = process.cpuUsage(before);
  return `${Math.round((user + system) / 1000)} ms${outcome}`;
}

console.table(
  Object.entries(KINDS).map(([kind, [count, make]]) => (
    { kind, count, "a quarter of it": measure(make(count / 4)), "all of it": measure(make(count)) }
  )),
);
