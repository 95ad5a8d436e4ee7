// `deno task bench [NAME…]`: builds the kit, then runs each benchmark in a process of its own.

const BENCHMARKS = [
  "download",
  "frames",
  "growth",
  "freeze",
  "steady-play",
  "ragdolls",
  "seek",
  "readers",
  "comic",
  "svg-import",
  "director-drag",
  "editor-draw",
];

async function run(script) {
  const { success } = await new Deno.Command(Deno.execPath(), { args: ["run", "-A", script] }).spawn().status;
  return success;
}

const names = Deno.args.length ? Deno.args : BENCHMARKS;
const unknown = names.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${BENCHMARKS.join(", ")}.`);
  Deno.exit(2);
}
if (!await run("scripts/build.ts")) Deno.exit(1);
for (const name of names) {
  console.log(`\n## ${name}`);
  if (!await run(`test/bench/${name}.js`)) Deno.exitCode = 1;
}
