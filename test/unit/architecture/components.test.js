import assert from "node:assert/strict";
import { importsOf, sourceFiles } from "../../support/source-files.js";

/** The folders of components/. Each may import those after it, lazily and for types too. "" holds the entries. */
const FOLDERS = [
  "",
  "editor",
  "tour",
  "rig",
  "stage",
  "comic",
  "scene-tags",
  "controls",
  "director",
  "export",
  "overlay",
  "scroll-driven",
  "progress",
  "page",
  "player",
  "source",
  "shared",
];
/** All of player/ that anyone but <stk-stage> itself may know. */
const STAGE_INTERFACE = ["components/player/plugin.ts", "components/player/stage-link.ts"];

const folderOf = (path) => /^components\/([^/]+)\//.exec(path)?.[1] ?? "";
const files = sourceFiles("components");
const imports = files.flatMap((file) =>
  importsOf(file).filter((to) => to.startsWith("components/")).map((to) => ({ from: file.fileName, to }))
);
const offenders = (isWrong) => imports.filter(isWrong).map(({ from, to }) => `${from} imports ${to}`);

Deno.test("the folders of components/ form no circle", () => {
  const rank = (path) => FOLDERS.indexOf(folderOf(path));
  assert.deepEqual(new Set(files.map(({ fileName }) => folderOf(fileName))), new Set(FOLDERS));
  assert.deepEqual(offenders(({ from, to }) => rank(to) < rank(from)), []);
});

Deno.test("plugins, controls and export know the player only by its interface", () => {
  const isInside = (path) => ["player", "stage"].includes(folderOf(path));
  const fromOutside = ({ from, to }) => folderOf(to) === "player" && !isInside(from);
  assert.ok(offenders(fromOutside).length > 5);
  assert.deepEqual(offenders((edge) => fromOutside(edge) && !STAGE_INTERFACE.includes(edge.to)), []);
  assert.deepEqual(
    offenders(({ from, to }) => STAGE_INTERFACE.includes(from) && to.endsWith("/player.ts")),
    [],
  );
});
