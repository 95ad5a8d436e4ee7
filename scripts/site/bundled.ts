// What the site shows of stickmen/, demo/stories and demo/examples. A new file there appears with no other change.

import { readdir, readFile } from "node:fs/promises";
import { readScene } from "../../src/core/scenes.ts";
import { writeMarkup } from "../../src/core/write-markup.ts";

export interface Item {
  name: string;
  title: string;
}

export interface Example extends Item {
  markup: string;
}

export function sentenceCase(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}

async function namesIn(folder: string, ending: string): Promise<string[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith(ending));
  return files.map((file) => file.slice(0, -ending.length)).sort();
}

export async function characters(): Promise<Item[]> {
  return JSON.parse(await readFile("stickmen/index.json", "utf8"));
}

/** Each scene as tags, for a page at the site's root. */
export async function scenes(): Promise<Example[]> {
  return Promise.all((await namesIn("stickmen", ".scene.json")).map(async (name) => {
    const { value: scene } = await readScene(await readFile(`stickmen/${name}.scene.json`));
    for (const object of scene.objects) {
      if (object.type === "actor" && object.figure?.endsWith(".stk")) {
        object.figure = `stickmen/${object.figure}`;
      }
    }
    return {
      name,
      title: scene.title ?? name,
      markup: writeMarkup(scene, { autoplay: true, controls: true }),
    };
  }));
}

/** A file's name starts with its place in the list, as in `1-hello.html`. */
export async function examples(): Promise<Example[]> {
  return Promise.all((await namesIn("demo/examples", ".html")).map(async (file) => {
    const name = file.replace(/^\d+-/, "");
    return { name, title: sentenceCase(name), markup: await readFile(`demo/examples/${file}.html`, "utf8") };
  }));
}

/** The stories and the Mermaid diagrams. `markup` is their text. */
export async function stories(): Promise<Example[]> {
  return Promise.all(
    (await readdir("demo/stories")).sort().map(async (file) => {
      const [name] = file.split(".");
      return { name, title: sentenceCase(name), markup: await readFile(`demo/stories/${file}`, "utf8") };
    }),
  );
}
