// Cuts markup down to what is safe to show from a stranger's link: text, plain formatting and the kit's own tags.
// Nothing that is kept can run script, fetch another host, cover the page or write to the reader's storage.

import { readScene, readStory, StkError } from "stk-kit/core";
import { KIT_SCRIPT, parseInert } from "./markup-preview.ts";
import { namesAnotherSite, PATH_ON_THIS_SITE } from "./share-link.ts";

export interface ShareableMarkup {
  markup: string;
  /** Such as `<video>` or `href on <a>`, each once. */
  leftOut: string[];
}

const MAX_TAGS = 20_000;
const MAX_STAGES = 50;
/** Taking a tag out can change how the rest nests, so cleaning repeats until nothing changes. */
const MAX_PASSES = 4;

const words = (text: string): Set<string> => new Set(text.split(/\s+/));
const PLAIN_TAGS = words(
  `a abbr article aside b blockquote br button caption cite code dd del details div dl dt
  em figcaption figure footer h1 h2 h3 h4 h5 h6 header hr i img ins kbd label li mark ol p pre q s samp section
  small span strong sub summary sup table tbody td tfoot th thead tr u ul`,
);
const VOID_TAGS = words("br hr img");
/** Other unknown tags leave their content behind. These hold no prose. */
const DROPPED_WHOLE = words(
  "script style template noscript iframe textarea select title svg math stk-editor",
);
const PLAIN_ATTRIBUTES = words(
  "id class title lang dir role slot hidden alt width height colspan rowspan open start",
);
/** Any other attribute of a kit tag is data for the scene. */
const UNSAFE_ON_KIT_TAGS = /^(persist|editable|href|is|popover|autofocus|contenteditable|data-.*)$/;
/** The kit reads `Figure` and `fig-ure` as `figure`. */
const ADDRESS_ATTRIBUTES = words("src theme figure");

const SAFE_PROPERTY =
  /^(--stk|color|background|font|text|line-height|letter-spacing|(min-|max-)?(width|height)|aspect-ratio|margin|padding|border|display|flex|grid|gap|align|justify|vertical-align|float|opacity)(-[a-z-]+)?$/;
const SAFE_FUNCTIONS =
  /(?<![\w-])(rgba?|hsla?|hwb|(ok)?(lab|lch)|color-mix|light-dark|(linear|radial)-gradient|calc|min|max|clamp|minmax|repeat|var)\(/gi;

const escapeText = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** With no other function and no escape, a value cannot hold an address. */
function isSafeDeclaration(declaration: string): boolean {
  const [property, ...value] = declaration.split(":");
  return SAFE_PROPERTY.test(property.trim().toLowerCase()) &&
    !/[(\\]/.test(value.join(":").replace(SAFE_FUNCTIONS, ""));
}

function isSafeAttribute(element: Element, name: string, value: string): boolean {
  const isKitTag = element.localName.startsWith("stk-");
  if (!/^[a-z][\w-]*$/.test(name) || name.startsWith("on") && name !== "once") return false;
  if (ADDRESS_ATTRIBUTES.has(name.replace(/[_-]/g, ""))) return PATH_ON_THIS_SITE.test(value);
  return isKitTag ? !UNSAFE_ON_KIT_TAGS.test(name) : PLAIN_ATTRIBUTES.has(name) || name.startsWith("aria-");
}

/** A story's cast may name files. */
async function isSafeStory(story: string, leftOut: Set<string>): Promise<boolean> {
  const scene = await readStory(story).then(({ value }) => value, () => undefined);
  if (scene && !namesAnotherSite(scene)) return true;
  leftOut.add(scene ? "a story that names a file on another site" : "a story that cannot be read by itself");
  return false;
}

async function writeAttributes(element: Element, leftOut: Set<string>): Promise<string> {
  let written = "";
  for (let { name, value } of element.attributes) {
    if (name === "data-at" || name === "story" && !await isSafeStory(value, leftOut)) continue;
    if (name === "data-style" || name === "style") {
      const declarations = value.split(";").filter((declaration) => declaration.trim());
      for (const unsafe of declarations.filter((declaration) => !isSafeDeclaration(declaration))) {
        leftOut.add(`the style “${unsafe.trim().slice(0, 40)}”`);
      }
      [name, value] = ["style", declarations.filter(isSafeDeclaration).join(";").trim()];
      if (!value) continue;
    } else if (!isSafeAttribute(element, name, value)) {
      leftOut.add(`${name} on <${element.localName}>`);
      continue;
    }
    written += value ? ` ${name}="${escapeText(value).replaceAll('"', "&quot;")}"` : ` ${name}`;
  }
  return written;
}

/** In a rig it is a figure, which names no file. Anywhere else it may be a scene, which does. */
async function writeJsonScript(script: Element, leftOut: Set<string>): Promise<string> {
  const json = script.textContent!.replaceAll("<", "\\u003c");
  if (script.parentElement?.localName !== "stk-rig") {
    const scene = await readScene(json).then(({ value }) => value, () => undefined);
    if (!scene || namesAnotherSite(scene)) {
      leftOut.add(scene ? "a scene that names a file on another site" : "JSON that is not a whole scene");
      return "";
    }
  }
  return `<script type="application/json">${json}</script>`;
}

async function writeStoryScript({ textContent }: Element, leftOut: Set<string>): Promise<string> {
  // After these, a parser may not end the script where it is meant to end.
  if (/<!--|<\/?script/i.test(textContent!)) leftOut.add("a story that holds <script> or <!--");
  else if (await isSafeStory(textContent!, leftOut)) return `<script type="text/stk">${textContent}</script>`;
  return "";
}

async function writeChildren(parent: Node, leftOut: Set<string>): Promise<string> {
  let written = "";
  for (const node of parent.childNodes) {
    if (node instanceof Element) written += await writeElement(node, leftOut);
    else if (node instanceof Text) written += escapeText(node.data);
    else if (node instanceof Comment) written += `<!--${node.data.replace(/[<>]/g, "")}-->`;
  }
  return written;
}

async function writeElement(element: Element, leftOut: Set<string>): Promise<string> {
  const tag = element.localName;
  if (element.matches(KIT_SCRIPT)) return "";
  if (element.matches("script[type='application/json']")) return writeJsonScript(element, leftOut);
  if (element.matches("script[type='text/stk']")) return writeStoryScript(element, leftOut);
  if (DROPPED_WHOLE.has(tag) || !PLAIN_TAGS.has(tag) && !/^stk-[a-z-]+$/.test(tag)) {
    leftOut.add(`<${tag}>`);
    return DROPPED_WHOLE.has(tag) ? "" : writeChildren(element, leftOut);
  }
  const start = `<${tag}${await writeAttributes(element, leftOut)}>`;
  if (VOID_TAGS.has(tag)) return start;
  const content = await writeChildren(element, leftOut);
  // The parser drops one line break after <pre>.
  return `${start}${tag === "pre" && content.startsWith("\n") ? "\n" : ""}${content}</${tag}>`;
}

export async function shareableMarkup(source: string): Promise<ShareableMarkup> {
  if (source.split(/<[a-z]/i, MAX_TAGS + 2).length > MAX_TAGS + 1) {
    throw new StkError(`The markup has more than ${MAX_TAGS.toLocaleString("en")} tags.`);
  }
  const leftOut = new Set<string>();
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const content = parseInert(source);
    if (content.querySelectorAll("stk-stage, stk-comic").length > MAX_STAGES) {
      throw new StkError(`The markup has more than ${MAX_STAGES} stages.`);
    }
    const markup = await writeChildren(content, leftOut);
    if (markup === source) return { markup, leftOut: [...leftOut] };
    source = markup;
  }
  throw new StkError("The markup's tags are not nested properly. Check that each has its end tag.");
}
