// The fragment of a share link, `#scene=VERSION.LENGTH.DATA`. DATA is gzip in URL-safe base64: of a scene's JSON
// in version 1, of markup in version 2, and of a story in version 3. Its length tells a link that was cut off from
// a damaged one. No DOM.

import { type Figure, type ReadResult, readScene, readStory, type Scene, StkError } from "stk-kit/core";
import { languageOf } from "./tokenize.ts";

const PREFIX = "#scene=";
const SCENE_VERSION = "1";
const MARKUP_VERSION = "2";
const STORY_VERSION = "3";
/** The limit of a scene's file. */
export const MAX_SCENE_BYTES = 16 * 1024 * 1024;
/** Firefox opens no address longer than 1,048,576 characters. */
export const MAX_LINK_LENGTH = 1_000_000;
/** A browser unpacks all that it is fed at once, and a byte may grow a thousandfold. */
const FEED_BYTES = 2048;
const BUNDLED_FIGURE = /^stickmen\/[\w-]+\.stk$/;
export const PATH_ON_THIS_SITE = /^(\.?\/)?[\w-]+([./][\w-]+)*$/;
const ASK_AGAIN = "Ask for the link again, or for the scene as a file.";

function isShareLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The actors' figures that are neither inside the scene nor among the site's own. */
function outsideFigures({ objects, figures = {} }: Scene): { url: string; index: number }[] {
  return objects.flatMap((object, index) => {
    const url = object.type === "actor" && object.figure;
    return url && !Object.hasOwn(figures, url) && !BUNDLED_FIGURE.test(url) ? [{ url, index }] : [];
  });
}

/** The index of the first object whose `src` is neither a picture in the scene nor a file of this site, or -1. */
function outsidePicture({ objects }: Scene): number {
  return objects.findIndex((object) => {
    const src: unknown = Reflect.get(object, "src");
    return typeof src === "string" && !PATH_ON_THIS_SITE.test(src) && !src.startsWith("data:image/");
  });
}

export function namesAnotherSite(scene: Scene): boolean {
  return outsidePicture(scene) >= 0 || outsideFigures(scene).some(({ url }) => !PATH_ON_THIS_SITE.test(url));
}

async function checkStory(story: string): Promise<void> {
  // The playground would open it as what it looks like, unchecked.
  if (languageOf(story) !== "stk") throw new StkError("A shared story may not look like markup or JSON.");
  if (namesAnotherSite((await readStory(story)).value)) {
    throw new StkError("A shared story's cast may use only the figures and pictures of this site.");
  }
}

function checkPictures(scene: Scene): void {
  const index = outsidePicture(scene);
  if (index < 0) return;
  throw new StkError("a shared scene may use only the pictures of this site", {
    path: `objects[${index}].src`,
  });
}

function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Stops one piece past the limit, which leaves the caller to refuse it in its own words. */
async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  let fed = 0;
  const reader = new ReadableStream<BufferSource>({
    pull: (feed) =>
      fed < packed.length ? feed.enqueue(packed.subarray(fed, fed += FEED_BYTES)) : feed.close(),
  }).pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces = [];
  for (let size = 0; size <= MAX_SCENE_BYTES;) {
    const { value } = await reader.read();
    if (!value) break;
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(pieces).arrayBuffer();
}

/** Mail breaks long lines, and a sentence may add its full stop to a link. */
function splitFragment(fragment: string): { version: string; data: string } {
  const text = fragment.slice(PREFIX.length).replace(/\s|%(20|0A|0D|09)/gi, "");
  const version = /^\d{1,9}(?=\.)/.exec(text)?.[0];
  if (version && ![SCENE_VERSION, MARKUP_VERSION, STORY_VERSION].includes(version)) {
    throw new StkError(`This link is of version ${version}, but this release opens only versions 1 to 3.`);
  }
  const [heading, length] = /^\d\.(\d{1,9})\./.exec(text) ?? [];
  if (!version || !heading) {
    const fault = /^(\d+\.?\d*)?$/.test(text) ? "is cut off" : "is damaged";
    throw new StkError(`This link ${fault} before its scene starts. ${ASK_AGAIN}`);
  }
  if (Number(length) > MAX_LINK_LENGTH) {
    throw new StkError(
      `This link is longer than the limit of ${MAX_LINK_LENGTH.toLocaleString("en")} characters.`,
    );
  }
  const data = text.slice(heading.length, heading.length + Number(length));
  if (data.length < Number(length)) {
    throw new StkError(`This link is cut off after ${data.length} of its ${length} characters. ${ASK_AGAIN}`);
  }
  return { version, data };
}

/** Markup as a stranger wrote it. It must go through `shareableMarkup` before it reaches a page. */
interface UncheckedMarkup {
  markup: string;
}

/** Reads `location.hash`. It rejects with an StkError that names the cause. */
export async function readShareLink(
  fragment: string,
): Promise<ReadResult<Scene> | UncheckedMarkup | { story: string }> {
  if (!isShareLink(fragment)) throw new StkError(`This link holds no scene: it has no "${PREFIX}".`);
  const { version, data } = splitFragment(fragment);
  let file;
  try {
    file = await unpack(fromBase64(data));
  } catch {
    throw new StkError(`This link is damaged: some of its characters have changed. ${ASK_AGAIN}`);
  }
  if (version === MARKUP_VERSION) {
    checkMarkupSize(file.byteLength);
    return { markup: new TextDecoder().decode(file) };
  }
  if (version === STORY_VERSION) {
    const story = new TextDecoder().decode(file);
    await checkStory(story);
    return { story };
  }
  const read = await readScene(file);
  const [outside] = outsideFigures(read.value);
  if (outside) {
    throw new StkError("a shared scene may use only the figures inside it, and those of this site", {
      path: `objects[${outside.index}].figure`,
    });
  }
  checkPictures(read.value);
  return read;
}

/** Resolves to a fragment. `loadFigure` gives the figures that must travel inside it. */
export async function writeShareLink(
  scene: Scene,
  loadFigure: (url: string) => Promise<Figure>,
): Promise<string> {
  const urls = [...new Set(outsideFigures(scene).map(({ url }) => url))];
  const loaded = await Promise.all(urls.map(async (url) => [url, await loadFigure(url)]));
  const figures = { ...scene.figures, ...Object.fromEntries(loaded) };
  const json = JSON.stringify(urls.length ? { ...scene, figures } : scene);
  const file = new Blob([json]);
  // A link that its reader would refuse is refused here.
  checkPictures((await readScene(await file.arrayBuffer())).value);
  return pack(SCENE_VERSION, file);
}

/** Resolves to a fragment. */
export async function writeMarkupLink(markup: string): Promise<string> {
  const file = new Blob([markup]);
  checkMarkupSize(file.size);
  return await pack(MARKUP_VERSION, file);
}

/** Resolves to a fragment. */
export async function writeStoryLink(story: string): Promise<string> {
  await checkStory(story);
  return pack(STORY_VERSION, new Blob([story]));
}

function checkMarkupSize(bytes: number): void {
  if (bytes > MAX_SCENE_BYTES) throw new StkError("The markup is over the limit of 16 MB.");
}

async function pack(version: string, file: Blob): Promise<string> {
  const packed = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  if (packed.byteLength * 4 / 3 > MAX_LINK_LENGTH) {
    throw new StkError("This is too large for a link. Save it as a file.");
  }
  const data = toBase64(new Uint8Array(packed));
  return `${PREFIX}${version}.${data.length}.${data}`;
}
