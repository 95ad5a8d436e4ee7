// Lets a browser test have the test runner's own engine, which is Deno, play a scene.

export function denoHashesPlugin() {
  return {
    name: "deno-hashes",
    async serve({ path, query }) {
      if (path !== "/deno-hashes.json") return;
      const { hashesOf } = await import("./hashes.js");
      const loadFigure = (name) => Deno.readTextFile(new URL(`../../../stickmen/${name}`, import.meta.url));
      return JSON.stringify(await hashesOf(JSON.parse(query.play), loadFigure));
    },
  };
}
