// Which tool is in hand, and the passage from one to another. The tools themselves are in src/authoring/director.

import { PALETTE, type PaletteName, type Spawnable } from "../../src/authoring/director/palette.ts";
import { type PickRequest, PickTool } from "../../src/authoring/director/pick-tool.ts";
import { PlaceTool } from "../../src/authoring/director/place-tool.ts";
import { PoseTool } from "../../src/authoring/director/pose-tool.ts";
import { SelectTool } from "../../src/authoring/director/select-tool.ts";
import type { Session } from "../../src/authoring/director/session.ts";
import { type Tool, ToolRunner } from "../../src/authoring/shared/tool.ts";

export const SHELVES = {
  actor: ["stickman"],
  prop: ["box", "ball", "plank", "barrel", "sign"],
  terrain: ["block", "ramp", "stairs", "hill"],
  area: ["area"],
} as const satisfies Record<string, PaletteName[]>;

export type Shelf = keyof typeof SHELVES;
export type ToolName = "select" | "hand" | "pose" | "pick" | Shelf;

export class Toolbox {
  readonly runner: ToolRunner;
  name: ToolName = "select";
  /** What the hint line says while a panel waits for something to be pointed out. */
  prompt = "";
  /** What each shelf last had chosen. */
  readonly chosen: Record<Shelf, Spawnable> = {
    actor: PALETTE.stickman,
    prop: PALETTE.box,
    terrain: PALETTE.block,
    area: PALETTE.area,
  };
  readonly #session: Session;
  readonly #onChange: (previous: ToolName) => void;
  #placing: PlaceTool | null = null;

  constructor(session: Session, onChange: (previous: ToolName) => void) {
    this.#session = session;
    this.#onChange = onChange;
    this.runner = new ToolRunner(new SelectTool(session));
  }

  get shelf(): Shelf | undefined {
    return this.name in SHELVES ? this.name as Shelf : undefined;
  }

  select(): void {
    this.#use("select", new SelectTool(this.#session));
  }

  hand(): void {
    this.#use("hand", { press(): void {} });
  }

  pose(): void {
    this.#use("pose", new PoseTool(this.#session));
  }

  pick(prompt: string, request: PickRequest): void {
    this.prompt = prompt;
    this.#use("pick", new PickTool(this.#session, request, () => this.select()));
  }

  place(shelf: Shelf, spawnable = this.chosen[shelf]): void {
    this.chosen[shelf] = spawnable;
    this.#placing = new PlaceTool(this.#session, spawnable, () => this.select());
    this.#use(shelf, this.#placing);
  }

  /** Places the ghost where it stands, for the keyboard. */
  placeGhost(): void {
    if (this.shelf) this.#placing?.place();
  }

  #use(name: ToolName, tool: Tool): void {
    const previous = this.name;
    this.name = name;
    this.runner.use(tool);
    this.#onChange(previous);
  }
}
