// Writes the types that teach React, Vue and Svelte the kit's tags, from the manifest.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ElementDeclaration, Manifest } from "./manifest.ts";

/** The scene tags write points, lists and JSON as text themselves. */
const ANY_TEXT = "string | number | object";

/** The attributes and writable properties of one element. */
function propsOf({ tagName, members = [], attributes = [] }: ElementDeclaration): string {
  const fields = members.filter((member) => member.kind === "field" && !member.readonly);
  const typeOf = (field?: string): string => {
    if (fields.some(({ name }) => name === field)) return `HTMLElementTagNameMap["${tagName}"]["${field}"]`;
    return ANY_TEXT;
  };
  const props = new Map([
    ...attributes.map(({ name, fieldName, description }) =>
      [name, [description, typeOf(fieldName)]] as const
    ),
    ...fields.map(({ name, description }) => [name, [description, typeOf(name)]] as const),
  ]);
  const lines = [...props].map(([name, [description, type]]) =>
    `${description ? `    /** ${description} */\n` : ""}    "${name}"?: Attribute<${type}>;\n`
  );
  return `  "${tagName}": {\n${lines.join("")}  };\n`;
}

const sharedTypes = (elements: ElementDeclaration[]): string =>
  `import type {} from "../stk.js";

/** Markup writes numbers and switches as text. */
type Attribute<Value> =
  | Value
  | (Value extends number ? \`\${number}\` : Value extends boolean ? "" | "true" | "false" : never)
  | null
  | undefined;

export interface Props {
${elements.map(propsOf).join("")}}

export type Tag = keyof Props;
export type EventName = Extract<keyof HTMLElementEventMap, \`stk-\${string}\`>;
export type Listener<Name extends EventName> = (event: HTMLElementEventMap[Name]) => void;

/** A framework's own attributes, with the tag's in their place. */
export type TagProps<Name extends Tag, Common> = Omit<Common, keyof Props[Name]> & Props[Name];
`;

const IMPORT_SHARED = `import type { EventName, Listener, Tag, TagProps } from "./types/tags.js";`;
const ON_EVENTS = "type Listeners = { [Name in EventName as `on${Name}`]?: Listener<Name> };";

const FRAMEWORKS = {
  react: `import type { DetailedHTMLProps, HTMLAttributes } from "react";
${IMPORT_SHARED}

${ON_EVENTS}
type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
type Elements = { [Name in Tag]: TagProps<Name, Common<HTMLElementTagNameMap[Name]>> & Listeners };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
`,
  vue: `import type { HTMLAttributes, PublicProps } from "vue";
${IMPORT_SHARED}

type Pascal<Text> = Text extends \`\${infer Head}-\${infer Tail}\`
  ? \`\${Capitalize<Head>}\${Pascal<Tail>}\`
  : Capitalize<Text & string>;
type Listeners = { [Name in EventName as \`on\${Pascal<Name>}\`]?: Listener<Name> };
type Elements = {
  [Name in Tag]: new () => HTMLElementTagNameMap[Name] & {
    $props: TagProps<Name, HTMLAttributes> & Listeners & PublicProps;
  };
};

declare module "vue" {
  interface GlobalComponents extends Elements {}
}
`,
  svelte: `import type { HTMLAttributes } from "svelte/elements";
${IMPORT_SHARED}

${ON_EVENTS}
type Elements = { [Name in Tag]: TagProps<Name, HTMLAttributes<HTMLElementTagNameMap[Name]>> & Listeners };

declare global {
  namespace svelteHTML {
    interface IntrinsicElements extends Elements {}
  }
}
`,
};

export async function writeFrameworkTypes(out: string, manifest: Manifest): Promise<void> {
  await writeFile(join(out, "types/tags.d.ts"), sharedTypes(manifest.modules[0].declarations));
  for (const [name, types] of Object.entries(FRAMEWORKS)) await writeFile(join(out, `${name}.d.ts`), types);
}
