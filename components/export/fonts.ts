// The page's web fonts in an export: loaded before a canvas draws with them, and copied into SVG and HTML files.

import type { Subject } from "../../src/render/export/subject.ts";
import type { Palette } from "../../src/render/pen.ts";
import type { SvgFonts } from "../../src/render/svg-pen.ts";

/** The `FontFace` properties that tell one face of a family from another, and their names in CSS. */
const DESCRIPTORS = { weight: "font-weight", style: "font-style", unicodeRange: "unicode-range" } as const;
const FONT_SOURCE = /url\("([^"]+)"\)(?:\s*format\("?([\w-]+)"?\))?/g;

/** Resolves to the faces that the scene's text needs. One that fails to load is left to the browser's fallback. */
export async function loadFonts(
  { subject: { scene, inputs }, palette }: { subject: Subject; palette: Palette },
): Promise<FontFace[]> {
  const characters = [
    ...new Set(JSON.stringify([scene.objects, scene.rules, scene.script, scene.title, inputs])),
  ].join("");
  const families = new Set([palette.font, palette.bubble?.font ?? palette.font]);
  const loads = [...families].flatMap((family) =>
    ["normal", "bold"].map((weight) =>
      document.fonts.load(`${weight} 16px ${family}`, characters).catch(() => [])
    )
  );
  return [...new Set((await Promise.all(loads)).flat())];
}

function* fontRules(parent: CSSStyleSheet | CSSGroupingRule): Generator<CSSFontFaceRule> {
  let rules;
  try {
    rules = parent.cssRules;
  } catch {
    // A style sheet from another origin can be read only if it was linked with `crossorigin`.
    return;
  }
  for (const rule of rules) {
    if (rule instanceof CSSFontFaceRule) yield rule;
    else if (rule instanceof CSSGroupingRule) yield* fontRules(rule);
    else if (rule instanceof CSSImportRule && rule.styleSheet) yield* fontRules(rule.styleSheet);
  }
}

/** The DOM does not link a face to its rule, so they are matched by their descriptors. */
function defines({ style }: CSSFontFaceRule, face: FontFace): boolean {
  const unquoted = (family: string): string => family.replace(/^"|"$/g, "");
  const unset = new FontFace("unset", "local(unset)");
  return unquoted(style.getPropertyValue("font-family")) === unquoted(face.family) &&
    Object.entries(DESCRIPTORS).every(([key, name]) =>
      (style.getPropertyValue(name) || Reflect.get(unset, key)) === Reflect.get(face, key)
    );
}

async function toDataUrl(address: URL): Promise<string> {
  if (address.protocol === "data:") return address.href;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} did not load.`);
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  return new Promise((resolve) => reader.onload = () => resolve(reader.result as string));
}

/** The rule with its first usable file inside it, or nothing if the page may not read one. */
async function inlined({ style, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  for (const [, url, format] of style.getPropertyValue("src").matchAll(FONT_SOURCE)) {
    if (format === "embedded-opentype" || format === "svg") continue;
    const data = await toDataUrl(new URL(url, parentStyleSheet?.href ?? document.baseURI)).catch(() => "");
    const others = [...style].filter((name) => name !== "src").map((name) =>
      `${name}:${style.getPropertyValue(name)};`
    );
    if (data) return `@font-face{${others.join("")}src:url("${data}")}`;
  }
  return "";
}

export async function embedFonts(faces: readonly FontFace[]): Promise<SvgFonts> {
  const sheets = faces.length ? [...document.styleSheets, ...document.adoptedStyleSheets] : [];
  const rules = sheets.flatMap((sheet) => [...fontRules(sheet)])
    .filter((rule) => faces.some((face) => defines(rule, face)));
  const pen = document.createElement("canvas").getContext("2d")!;
  return {
    css: (await Promise.all(rules.map(inlined))).join(""),
    measure(text, font): number {
      pen.font = font;
      return pen.measureText(text).width;
    },
  };
}
