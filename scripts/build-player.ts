// Bundles the stage, physics included, into the one script of an exported HTML page. It travels as the text of a
// module, which needs no fetch and so survives any bundler, origin and Content Security Policy.

import { build, type Plugin } from "esbuild";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { thirdPartyNotices } from "./build/notices.ts";
import { writeGenerated } from "./build/write-generated.ts";

const OUTPUT = "components/export/player.generated.js";

/** Lazy features that only an attribute or a call would ask for, and an exported page has neither. It holds its figures, so the bundled ones go too. */
const UNUSED =
  /\/(director|editor|export|overlay|scroll-driven)\/|\/(theme|director|progress|comic-view|tour-runner|callout)\.ts$|^\.\/characters\//;

const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(bundler) {
    bundler.onResolve(
      { filter: UNUSED },
      ({ kind }) => kind === "dynamic-import" ? { path: "unused", namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({
      contents: 'throw new Error("An exported page holds the player only.")',
    }));
  },
};

/** It needs the other generated modules. */
export async function buildPlayer(): Promise<void> {
  const { outputFiles: [{ text }], metafile } = await build({
    entryPoints: ["components/exported-page.ts"],
    tsconfig: "scripts/build/transpile.json",
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    minify: true,
    legalComments: "none",
    metafile: true,
    plugins: [leaveOutUnused],
  });
  // The page is passed on by itself, so the licences go with it.
  const notices = await thirdPartyNotices([...Object.keys(metafile.inputs), "node_modules/planck/"]);
  const licences = `## stk-kit\n\n${await readFile("LICENSE", "utf8")}\n${
    notices.slice(notices.indexOf("## "))
  }`;
  const script = `${text}/*\n${licences.replace(/\r|```\w*/g, "")}*/\n`;
  const breach = /<!--|<\/script|[\r\0]/i.exec(script);
  if (breach) {
    throw new Error(`The player holds ${JSON.stringify(breach[0])}, which cannot stand in a script tag.`);
  }

  const hash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
  await writeGenerated(
    OUTPUT,
    `// @ts-self-types="./player.generated.d.ts"\n// Written by scripts/build-player.ts.\n` +
      `export const PLAYER_HASH = "${hash}";\nexport const PLAYER_SCRIPT = ${JSON.stringify(script)};\n`,
  );
}
