// Writes the .d.ts files. They describe the public surface alone, and need no other package:
// to its users an element is an HTMLElement, whatever it is built on.

import { basename, dirname, relative, resolve } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";

const ENTRIES = [
  ...["stk", "stk-rig", "stk-stage", "stk-editor", "stk-fences"].map((name) => `components/${name}`),
  ...["core", "markdown/markdown-it", "markdown/remark"].map((path) => `src/${path}`),
];

const FEATURE_LIST = "src/features/index";

const LIT_BASES = /^(LitElement|ReactiveElement|StkElement)$/;
const LIFECYCLE = /Callback$|^(requestUpdate|updateComplete)$/;

/** Whether a class member is for users. The manifest goes by the same rule. */
export function isPublicName(name: string): boolean {
  return !name.startsWith("#") && !LIFECYCLE.test(name);
}

function isPublicMember(member: ts.ClassElement): boolean {
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Static;
  const name = member.name && ts.isMemberName(member.name) ? member.name.text : "";
  return isPublicName(name) && !(ts.getCombinedModifierFlags(member) & hidden);
}

const keepPublic: ts.TransformerFactory<ts.SourceFile | ts.Bundle> = (context) => {
  const { factory } = context;
  const visit = (node: ts.Node): ts.Node | undefined => {
    if (ts.isClassElement(node) && !isPublicMember(node)) return undefined;
    if (
      ts.isExpressionWithTypeArguments(node) && ts.isIdentifier(node.expression) &&
      LIT_BASES.test(node.expression.text)
    ) {
      return factory.createExpressionWithTypeArguments(factory.createIdentifier("HTMLElement"), undefined);
    }
    return ts.visitEachChild(node, visit, context);
  };
  return (file) => ts.visitEachChild(file, visit, context);
};

/** `Action` and its kin are derived from the list of features, whose own types would bring the engine's along. */
function spellOutFeatureTypes(program: ts.Program): string {
  const checker = program.getTypeChecker();
  const { InTypeAlias, NoTruncation, UseFullyQualifiedType } = ts.TypeFormatFlags;
  const imports = new Set<string>();
  const aliases = program.getSourceFile(resolve(`${FEATURE_LIST}.ts`))!.statements
    .filter(ts.isTypeAliasDeclaration).map(({ name }) => {
      const type = checker.typeToString(
        checker.getTypeAtLocation(name),
        undefined,
        InTypeAlias | NoTruncation | UseFullyQualifiedType,
      );
      return `export type ${name.text} = ${type};`.replace(
        /import\("(.+?)"[^)]*\)\.(\w+)/g,
        (_, path, named) => {
          imports.add(
            `import { ${named} } from "./${relative(dirname(FEATURE_LIST), path).replaceAll("\\", "/")}.ts";`,
          );
          return named;
        },
      );
    });
  return [...imports, ...aliases].join("\n");
}

/** Path → text of each module's declarations. Checking is `deno task check`'s job. */
function emitDeclarations(): Map<string, string> {
  const program = ts.createProgram(ENTRIES.map((path) => resolve(`${path}.ts`)), {
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    stripInternal: true,
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    allowImportingTsExtensions: true,
    types: [],
  });
  const files = new Map<string, string>();
  program.emit(undefined, (path, text) => files.set(resolve(path), text), undefined, true, {
    afterDeclarations: [keepPublic],
  });
  return files.set(resolve(`${FEATURE_LIST}.d.ts`), spellOutFeatureTypes(program));
}

export async function writeDeclarations(out: string): Promise<void> {
  const files = emitDeclarations();
  const bundle = await rollup({
    input: Object.fromEntries(ENTRIES.map((path) => [basename(path), resolve(`${path}.d.ts`)])),
    treeshake: { moduleSideEffects: "no-external" },
    plugins: [{
      name: "emitted-declarations",
      resolveId(name, importer) {
        if (!importer) return name;
        return name.startsWith(".") && resolve(dirname(importer), name.replace(/(\.d)?\.[jt]s$/, ".d.ts"));
      },
      load: (id) => files.get(id),
    }, dts()],
    onLog() {},
  });
  const { output } = await bundle.write({
    dir: out,
    entryFileNames: "[name].d.ts",
    chunkFileNames: "types/shared-[hash:6].d.ts",
  });
  await bundle.close();
  const own = new Set(output.map((file) => file.fileName));
  const foreign = output.flatMap((file) => file.type === "chunk" ? file.imports : []).find((name) =>
    !own.has(name)
  );
  if (foreign) {
    throw new Error(
      `The public types refer to "${foreign}", which users do not have. Mark the member @internal.`,
    );
  }
}
