// Minifies the chunks. Those that readers download get a slower, closer treatment.

import { transform } from "esbuild";
import type { Plugin, RenderedChunk } from "rollup";
import { minify } from "terser";
import ts from "typescript";
import { FIRST_CHUNK, READERS_CHUNK } from "./chunks.ts";
import { LETTERS, parse, replaceNodes, walk } from "./syntax.ts";

/** Terser's own short names begin in lower case. */
const CAPITALS = LETTERS.filter((letter) => letter < "a");
const LINK_NAMES = [...CAPITALS, ...CAPITALS.flatMap((first) => LETTERS.map((second) => first + second))];

/**
 * A short name for each thing that one chunk imports from another. With the same name on both sides,
 * the lists of imports and exports need no `as`. What a page or a lazy import reads by name keeps it.
 */
function nameLinks(chunks: RenderedChunk[], publicNames: string[]): Map<string, string> {
  const lazyExports = chunks.filter((chunk) => chunk.facadeModuleId && chunk.isDynamicEntry).flatMap((
    chunk,
  ) => chunk.exports);
  // A lazy module that shares its file is exported whole, under a name that a link elsewhere may have too.
  const namespaces = chunks.flatMap(({ fileName, exports }) => {
    const linked = new Set(chunks.flatMap(({ importedBindings }) => importedBindings[fileName] ?? []));
    return exports.filter((name) => !linked.has(name));
  });
  const readByName = new Set([...publicNames, ...lazyExports, ...namespaces]);
  const importedBy = (some: RenderedChunk[]): string[] =>
    some.flatMap((chunk) => Object.values(chunk.importedBindings).flat());
  // The first downloads get the shortest.
  const imported = [FIRST_CHUNK, READERS_CHUNK, /./].flatMap((kind) =>
    importedBy(chunks.filter(({ name }) => kind.test(name)))
  );
  const links = new Set(imported.filter((name) => !readByName.has(name)));
  return new Map([...links].map((link, index) => [link, LINK_NAMES[index]]));
}

/** Renames the links and writes `let` for `const`. It gives the short name that each of the chunk's own variables should take. */
function relink(code: string, links: Map<string, string>): { code: string; variables: [string, string][] } {
  const file = parse(code, "chunk.js");
  const variables: [string, string][] = [];
  const edits: [ts.Node, string][] = [];
  walk(file, (node) => {
    if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Const) {
      edits.push([node.getFirstToken()!, "let"]);
    }
    if (!ts.isImportSpecifier(node) && !ts.isExportSpecifier(node)) return;
    const isImport = ts.isImportSpecifier(node);
    const [first, second] = [(node.propertyName ?? node.name).text, node.name.text];
    const link = links.get(isImport ? first : second);
    if (!link) return;
    variables.push([isImport ? second : first, link]);
    edits.push([node, isImport ? `${link} as ${second}` : `${first} as ${link}`]);
  });
  return { code: replaceNodes(file, edits), variables };
}

export function minifyChunks(publicNames: string[], quick: boolean): Plugin {
  let links: Map<string, string>;
  return {
    name: "minify",
    async renderChunk(source, { name }, _options, { chunks }) {
      links ??= nameLinks(Object.values(chunks), publicNames);
      const { code, variables } = quick ? { code: source, variables: [] } : relink(source, links);
      const isLast = quick || !READERS_CHUNK.test(name);
      const { code: minified } = await transform(code, {
        format: "esm",
        target: "es2022",
        legalComments: "none",
        minifySyntax: true,
        minifyIdentifiers: isLast,
        // With the white space it would drop the comments that tell other bundlers to leave an import alone.
        minifyWhitespace: isLast,
      });
      if (isLast) return minified;
      const { code: result } = await minify(minified, {
        module: true,
        ecma: 2020,
        // `reduce_funcs` moves a function into its one caller, which then allocates a closure on every call.
        compress: {
          reduce_funcs: false,
          passes: 2,
          hoist_funs: true,
          keep_fargs: false,
          unsafe_arrows: true,
        },
        nameCache: {
          vars: { props: Object.fromEntries(variables.map(([long, short]) => [`$${long}`, short])) },
        },
        format: { comments: /vite-ignore|webpackIgnore/ },
      });
      return result!;
    },
  };
}
