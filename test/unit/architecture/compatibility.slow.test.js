// The code and its CSS against MDN's compatibility data, for the browsers that the manual names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { lacking } from "../../support/compatibility/data.js";
import { doubtfulNames, scriptFeatures } from "../../support/compatibility/script-features.js";
import { reachedModules } from "../../support/reached-modules.js";
import { ROOT } from "../../support/root.js";

const READERS = { chrome: 111, firefox: 115, safari: 16.4 };
const TOOLS = { chrome: 114, firefox: 125, safari: 17 };
const TOOL_MODULES = /authoring\/|\/(director|editor|export)\/|\/(director|export-\w+)\.ts$/;

/** What an older browser can do without, and why. A file's path before one allows it there alone. */
const EXPENDABLE = {
  "api.Touch": "only a touch screen sends these",
  "api.Element.touch": "only a touch screen sends these",
  "api.CanvasRenderingContext2D.imageSmoothingQuality": "a preview is a little coarser",
  "api.TextMetrics.fontBoundingBoxAscent": "a figure stands on a line's box, and not on its letters",
  "css.properties.break-after": "a title may end a page",
  "css.properties.field-sizing": "a field keeps its size",
  "css.properties.forced-color-adjust": "Safari has no forced colours",
  "css.properties.hyphens": "it is set to its initial value",
  "css.properties.scrollbar-width": "a scrollbar is wider",
  "css.properties.text-wrap": "lines are less even",
  "components/shared/states.ts api.ElementInternals.states": "CSS.supports is asked first",
  "components/overlay/overlay.styles.ts css.selectors.has": "a bubble does not fade when it is in the way",
  "components/page/callout/callout.ts html.global_attributes.popover": "a z-index lifts the step instead",
  "components/overlay/pin-to-window.ts": "it asks for showPopover first",
  "src/render/bubble-text.ts javascript.builtins.Intl.Segmenter": "it asks for the class first",
};

const isExpendable = (feature, path) =>
  Object.keys(EXPENDABLE).some((key) => feature.startsWith(key) || `${path} ${feature}`.startsWith(key));

const SAMPLE = join(ROOT, "sample.ts");
const SAMPLES = {
  "[1].toSorted(); document.body.checkVisibility?.(); ({ ariaLabel: 1 }).ariaLabel": [],
  "Promise.withResolvers()": ["Promise.withResolvers"],
  "new Set().values().map(String)": ["Iterator.map"],
  "AbortSignal.any([])": ["AbortSignal.any_static"],
  "new Intl.Segmenter()": ["Intl.Segmenter"],
  "document.body.attachInternals().states": ["ElementInternals.states"],
  "Object.assign(document.body, { ariaLabel: '' })": ["Element.ariaLabel"],
  "requestIdleCallback(() => {})": ["Window.requestIdleCallback"],
  "document.body.matches(':popover-open')": ["selectors.popover-open"],
  "addEventListener('scrollend', () => {})": ["Element.scrollend_event"],
  "html`<p popover>`": ["global_attributes.popover"],
  "css`a { user-select: none }`": ["properties.user-select"],
  "css`a { user-select: none; -webkit-user-select: none }`": [],
  "css`:host(:state(on)) {} :is(:state(on), [on]) {}`": ["selectors.state"],
  "css`a { color: light-dark(red, blue); height: 1lh }`": ["color.light-dark", "length.lh"],
  "css`a { & b { top: 0 } }`": ["selectors.nesting"],
  "css`@supports (color: lch(from red l 0 0)) { a { color: lch(from red l 0 0) } }`": [],
};

const entries = ["stk", "stk-fences", "standalone"].map((name) => `components/${name}.ts`);
const reached = async (unused) =>
  new Set((await Promise.all(entries.map((entry) => reachedModules(entry, unused)))).flat());
const [forReaders, forAll] = [await reached(TOOL_MODULES), await reached()];
const paths = [...forAll].filter((path) => path.endsWith(".ts"));

const options = { strict: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve, types: [] };
const host = ts.createCompilerHost(options, true);
host.readFile = (path) => SAMPLES_BY_PATH.get(path) ?? ts.sys.readFile(path);
const SAMPLES_BY_PATH = new Map(Object.keys(SAMPLES).map((code, index) => [`${SAMPLE}.${index}.ts`, code]));
const program = ts.createProgram(
  [...paths.map((path) => join(ROOT, path)), ...SAMPLES_BY_PATH.keys()],
  options,
  host,
);
const doubtful = doubtfulNames(READERS);

function missingFeatures(file, browsers) {
  const uses = scriptFeatures(program.getSourceFile(file), program.getTypeChecker(), doubtful);
  return [
    ...new Set(
      uses.filter(({ path, prefixes }) => lacking(path, browsers, prefixes).length).map(({ path }) => path),
    ),
  ];
}

Deno.test("the check knows new features when it sees them, and their guards", () => {
  for (const [file, code] of SAMPLES_BY_PATH) {
    const found = missingFeatures(file, READERS).map((path) => path.split(".").slice(-2).join("."));
    assert.deepEqual(found, SAMPLES[code], code);
  }
});

Deno.test("the code uses nothing that the oldest browsers lack, unless it asks first", () => {
  assert.ok(
    forReaders.has("components/player/player.ts") && !forReaders.has("components/editor/workspace.ts"),
  );
  const missing = paths.flatMap((path) =>
    missingFeatures(join(ROOT, path), forReaders.has(path) ? READERS : TOOLS)
      .filter((feature) => !isExpendable(feature, path))
      .map((feature) => `${path} ${feature}`)
  );
  assert.deepEqual(missing, []);
});

Deno.test("the README and the manual name those browsers", () => {
  const list = ({ safari, chrome, firefox }) => `Safari ${safari}, Chrome ${chrome} and Firefox ${firefox}`;
  const read = (path) => readFileSync(join(ROOT, path), "utf8").replace(/\s+/g, " ");
  assert.ok(read("README.md").includes(list(READERS)));
  for (const browsers of [READERS, TOOLS]) assert.ok(read("docs/browsers.md").includes(list(browsers)));
});
