// Builds the one copy of planck that tests, the command line and every bundle run: only the parts in use,
// with the same results in every engine and nothing shared between two worlds. Uses no Deno API.
// It keeps only the methods that src/world/physics names: after calling a new one, run `deno task generate`.

import { build, type Plugin } from "esbuild";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { trimLibrary } from "./build/trim-library.ts";
import { writeGenerated } from "./build/write-generated.ts";

const ENTRY = `
export { World } from "./dynamics/World";
export { MouseJoint } from "./dynamics/joint/MouseJoint";
export { RevoluteJoint } from "./dynamics/joint/RevoluteJoint";
export { CircleShape } from "./collision/shape/CircleShape";
export { PolygonShape } from "./collision/shape/PolygonShape";
import "./collision/shape/CollideCircle";
import "./collision/shape/CollideCirclePolygon";
import "./collision/shape/CollidePolygon";
`;

/** File name → the text to find there, and what replaces it. */
type Patches = Record<string, [string, string][]>;

/** In visits to a body or a contact: a few milliseconds' worth. */
const WORK_BETWEEN_PAUSES = 4000;

function pauseAfter(line: string, world: string, work = "1"): [string, string] {
  return [
    line,
    `${line} if ((${world}.m_work += ${work}) > ${WORK_BETWEEN_PAUSES}) { ${world}.m_work = 0; yield; }`,
  ];
}

const ISLAND_SIZE = "this.m_bodies.length + this.m_contacts.length";

/**
 * `World.step` becomes a generator, so that a page can have a turn in the middle of a large step. It pauses
 * only where no scratch vector is in use, since all worlds share those. `findContacts` is in crowding.ts.
 */
const PAUSES: Patches = {
  "World.ts": [
    ["  step(timeStep: number,", "  *step(timeStep: number,"],
    ['this.publish("pre-step", timeStep);', "this.m_work = 0;"],
    ["this.m_contactCount = 0;", "this.m_contactCount = this.m_work = 0;"],
    ["  updateContacts(): void", "  *updateContacts()"],
    ["this.updateContacts()", "yield* this.updateContacts()"],
    ["this.findNewContacts()", "yield* this.findContacts()"],
    ["this.m_solver.solveWorld", "yield* this.m_solver.solveWorld"],
    pauseAfter("c.update(this);", "this", "2"),
    pauseAfter("b.synchronizeFixtures();", "this", "2"),
  ],
  "Solver.ts": [
    ...["solveWorld", "solveIsland", "solveWorldTOI"].map((name): [string, string] => [
      `  ${name}(step: TimeStep): void`,
      `  *${name}(step: TimeStep)`,
    ]),
    ["this.solveIsland(step)", "yield* this.solveIsland(step)"],
    ["world.findNewContacts()", "yield* world.findContacts()"],
    pauseAfter("contact.initVelocityConstraint(step);", "world"),
    pauseAfter("for (let i = 0; i < step.velocityIterations; ++i) {", "world", ISLAND_SIZE),
    pauseAfter("for (let i = 0; i < step.positionIterations; ++i) {", "world", ISLAND_SIZE),
    pauseAfter("let minAlpha = 1.0;", "world", "world.m_contactCount >> 3"),
    pauseAfter("c.m_toiFlag = true;", "world", "4"),
  ],
};

const PATCHES: Patches = {
  // A pooled object would pass from one world to another while a checkpoint still refers to it.
  // So each world keeps its own spare contacts and tree nodes, which src/world/physics/record.ts knows about.
  "Contact.ts": [
    ["contactPool.allocate()", "fixtureA.m_body.m_world.m_spares.pop() ?? new Contact()"],
    ["contactPool.release(contact);", "contact.recycle(); bodyA.m_world.m_spares.push(contact);"],
    ["const contactPool = new", "const contactPool = /* @__PURE__ */ new"],
    // Only post-solve listeners read this, and every checkpoint would copy it.
    ["new ContactImpulse(this)", "null"],
    ["this.m_impulse.recycle();", ""],
  ],
  "World.ts": [["this.m_contactCount = 0;", "this.m_contactCount = 0; this.m_spares = [];"]],
  "DynamicTree.ts": [
    ["this.m_lastProxyId = 0;", "this.m_lastProxyId = 0; this.m_spares = [];"],
    ["poolTreeNode.allocate()", "this.m_spares.pop() ?? new TreeNode()"],
    [
      "poolTreeNode.release(node);",
      "node.userData = node.parent = node.child1 = node.child2 = null; node.height = -1; this.m_spares.push(node);",
    ],
    ["const poolTreeNode = new", "const poolTreeNode = /* @__PURE__ */ new"],
  ],
  // Statistics read the clock on every time of impact.
  "TimeOfImpact.ts": [["Timer.now()", "0"], ["Timer.diff(timer)", "0"]],
  "Math.ts": [["Math.random", "undefined"]],
  // One hidden class each keeps the solver fast. A plain { x, y } shares its class with the whole page,
  // and is slowed down for good by any that ever holds something other than a number.
  "Matrix.ts": [
    ["{ RotValue }", "{ Rot, RotValue }"],
    ["{ TransformValue }", "{ Transform, TransformValue }"],
    ["{ Vec2Value }", "{ Vec2, Vec2Value }"],
    ["return { x, y };", "return new Vec2(x, y);"],
    ["return { s: math_sin(angle), c: math_cos(angle) };", "return new Rot(angle);"],
    ["return { p: vec2(x, y), q: rotation(a) };", "return new Transform(vec2(x, y), a);"],
  ],
  "Vec2.ts": [["Object.create(Vec2.prototype)", "new Vec2()"]],
  "Rot.ts": [["Object.create(Rot.prototype)", "new Rot()"]],
  "Transform.ts": [["Object.create(Transform.prototype)", "new Transform()"]],
};

const ENGINE_DEPENDENT = /Math\.(?!PI|abs|max|min|round|sqrt|SQRT2)\w+|\bDate\b|\bperformance\b/;

const patches: Plugin = {
  name: "patch-planck",
  setup(bundler) {
    bundler.onLoad({ filter: /planck[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      let contents = await readFile(path, "utf8");
      const name = path.split(/[\\/]/).at(-1)!;
      for (const [found, replacement] of [...PATCHES[name] ?? [], ...PAUSES[name] ?? []]) {
        if (!contents.includes(found)) throw new Error(`planck has changed: ${path} lacks "${found}".`);
        contents = contents.replaceAll(found, replacement);
      }
      // esbuild drops the checks only when it sees the constant in place.
      contents = contents.replace(/const _(ASSERT|CONSTRUCTOR_FACTORY) = .*;/g, "")
        .replace(/\b_(ASSERT|CONSTRUCTOR_FACTORY)\b/g, "false");
      if (/Math\.(sin|cos|atan2)\b/.test(contents)) {
        contents = `import * as trig from "stk-trig";\n${
          contents.replace(/Math\.(sin|cos|atan2)\b/g, "trig.$1")
        }`;
      }
      return { contents, loader: "ts" };
    });
    bundler.onResolve({ filter: /^stk-trig$/ }, () => ({ path: "../../math/trig.ts", external: true }));
  },
};

export async function buildPlanck(): Promise<void> {
  const planck = join(process.cwd(), "node_modules/planck");
  const { outputFiles: [{ text }] } = await build({
    stdin: { contents: ENTRY, resolveDir: join(planck, "src"), loader: "ts" },
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    minifySyntax: true,
    legalComments: "none",
    // Its package.json leaves the collision modules out of `sideEffects`, though they register themselves.
    ignoreAnnotations: true,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    plugins: [patches],
  });
  const leak = text.replace(/\/\*.*?\*\/|\/\/.*?\n/gs, "").match(ENGINE_DEPENDENT);
  if (leak) throw new Error(`planck uses ${leak[0]}, which would make runs differ between engines.`);

  const header = `// @ts-self-types="./planck.generated.d.ts"\n// Written by scripts/build-planck.ts.\n` +
    `/*! Planck.js, copyright Erin Catto and Ali Shakiba, MIT licence */\n`;
  const physics = join(process.cwd(), "src/world/physics");
  const users = (await readdir(physics)).filter((name) => name.endsWith(".ts"))
    .map((name) => readFile(join(physics, name), "utf8"));
  const trimmed = await trimLibrary(text, await Promise.all(users));
  await writeGenerated(join(physics, "planck.generated.js"), header + trimmed);
}
