// The page of the comic benchmark. Both jobs give the number of panels.

import { layOutComic } from "../../../src/comic/comic.ts";
import { measureWith } from "../../../src/comic/lettering.ts";
import { readStory } from "../../../src/core/read-story.ts";
import { loadCast } from "../../../src/engine/figures.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { FEATURES } from "../../../src/features/index.ts";
import { PLAIN_PALETTE } from "../../../src/render/pen.ts";

const measure = measureWith(document.createElement("canvas").getContext("2d"), PLAIN_PALETTE);
let comic;

/** Reads the story, plays it, and places every figure and balloon. */
export async function layOut(story) {
  const { value: scene } = await readStory(story);
  const recording = { features: FEATURES, scene, cast: await loadCast(scene) };
  return (await inSlices(layOutComic(recording, measure))).panels.length;
}

/** The same with the built element, until the browser has styled and laid out all its panels. */
export async function show(story) {
  await import("/dist/stk.js");
  comic ??= document.body.appendChild(document.createElement("stk-comic"));
  comic.story = story;
  await comic.ready;
  return comic.offsetHeight && comic.shadowRoot.querySelectorAll("[part=panel]").length;
}
