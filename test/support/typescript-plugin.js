import { esbuildPlugin } from "@web/dev-server-esbuild";
import { fileURLToPath } from "node:url";

/** Compiles source on request, with the settings of the build. */
export function typeScriptPlugin() {
  const tsconfig = fileURLToPath(new URL("../../scripts/build/transpile.json", import.meta.url));
  return esbuildPlugin({ ts: true, target: "es2022", tsconfig });
}
