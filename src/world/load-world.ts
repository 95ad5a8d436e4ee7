// The world's entry point. planck is behind a second import, which plain jumps and terrain never make.

import { enableActing } from "../engine/acting.ts";
import type { TickContext, World } from "../engine/world.ts";
import { createWorld } from "./create-world.ts";
import type { Physics } from "./physics/physics.ts";

let LoadedPhysics: typeof Physics;

/** A world made before the physics was loaded takes it up when its run first has need of it. */
export async function loadWorld(needsPhysics: boolean): Promise<(context: TickContext) => World> {
  enableActing();
  if (needsPhysics) LoadedPhysics ??= (await import("./physics/physics.ts")).Physics;
  return (context) => createWorld(context, () => new LoadedPhysics());
}
