// Lists every public name in the built package. `deno task surface` saves the list; a test compares with it.

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import ts from "typescript";
import type { Described, Manifest } from "./build/manifest.ts";

export const SURFACE_FILE = "test/package/surface.txt";

const readJson = async (path: string) => JSON.parse(await readFile(path, "utf8"));

function elementNames({ modules }: Manifest): string[] {
  return modules.flatMap((module) => module.declarations).flatMap((element) => {
    const members = (kind: string) => element.members?.filter((member) => member.kind === kind);
    const kinds: Record<string, Described[] | undefined> = {
      attribute: element.attributes,
      property: members("field"),
      method: members("method"),
      event: element.events,
      slot: element.slots,
      part: element.cssParts,
      css: element.cssProperties,
    };
    const names = Object.entries(kinds)
      .flatMap(([kind, items = []]) => items.map(({ name }) => `${kind} ${name || "(default)"}`));
    return [`class ${element.name}`, ...names].map((line) => `<${element.tagName}> ${line}`);
  });
}

function exportNames(exports: Record<string, { types?: string; default?: string }>): string[] {
  const typed = Object.values(exports).flatMap((target) => target.default ? target.types! : []);
  const program = ts.createProgram(typed, { module: ts.ModuleKind.Preserve, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  return Object.entries(exports).flatMap(([path, { types = "" }]) => {
    const specifier = `stk-kit${path.slice(1)}`;
    if (!typed.includes(types)) return specifier;
    return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)!)!).map(
      (symbol) => {
        const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        return `${specifier} ${flags & ts.SymbolFlags.Value ? "value" : "type"} ${symbol.name}`;
      },
    );
  });
}

function commandNames(cli: string): string[] {
  const help = (...args: string[]) =>
    execFileSync(Deno.execPath(), ["run", "-A", cli, ...args, "--help"]).toString();
  return [...help().matchAll(/^ {2}stk ([a-z]+) /gm)].flatMap(([, command]) => {
    const options = help(command).match(/(?<=\s)--?[a-z][a-z-]*/g) ?? [];
    return [`stk ${command}`, ...options.map((option) => `stk ${command} ${option}`)];
  });
}

/** Sorted, a name a line. */
export async function listSurface(): Promise<string[]> {
  const { exports, bin, customElements } = await readJson("package.json");
  const names = [
    ...elementNames(await readJson(customElements)),
    ...exportNames(exports),
    ...commandNames(bin.stk),
  ];
  return [...new Set(names)].sort();
}

if (import.meta.main) await writeFile(SURFACE_FILE, `${(await listSurface()).join("\n")}\n`);
