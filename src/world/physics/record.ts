// Records every field of an object graph and puts them back in place. planck's own serialiser drops
// contacts, warm starts and list orders, so a world that it restores does not go on bit for bit.

import type { Work } from "../../engine/slices.ts";

type Fields = Record<string, unknown>;

/** A node with a shallow copy of it. Many records share one, and hold only the fields that differ from it. */
interface Baseline {
  readonly node: object;
  readonly copy: object;
}

export interface GraphRecord {
  readonly baselines: readonly Baseline[];
  /** For each node in turn: twice the place of each field that differs, plus one if it holds a number; then END. */
  readonly changes: Uint16Array;
  /** The values of those fields. */
  readonly numbers: Float64Array;
  readonly others: readonly unknown[];
  readonly bytes: number;
}

const END = 0xffff;
const NODES_BETWEEN_PAUSES = 5000;
/** A little more than V8 takes without pointer compression, for a new node with its baseline. */
const BYTES_A_NODE = 330;
const BYTES_AN_ENTRY = 40;

const baselines = new WeakMap<object, Baseline>();

/** Fields of planck's that never change, or that each step writes before it reads them. */
const UNFOLLOWED = new Set(
  `m_shape m_userData style appData _listeners m_solver inputPool stackPool iteratorPool c_position c_velocity
   v_points v_normal v_normalMass v_K p_localPoints p_localNormal p_localPoint p_localCenterA p_localCenterB
   m_rA m_rB m_localCenterA m_localCenterB m_localAnchorA m_localAnchorB localCenter m_mass
   m_spares`.split(/\s+/),
);

function copyOf(node: object): object {
  return node instanceof Map ? new Map(node) : Array.isArray(node) ? node.slice() : { ...node };
}

function entriesOf(node: Map<unknown, unknown> | unknown[]): unknown[] {
  return Array.isArray(node) ? node : [...node.keys(), ...node.values()];
}

/** A list or a map is the same as its baseline. Any other node only has the same keys. */
function fits(node: object, copy: object): boolean {
  const isList = node instanceof Map || Array.isArray(node);
  const [now, then] = isList
    ? [entriesOf(node), entriesOf(copy as typeof node)]
    : [Object.keys(node), Object.keys(copy)];
  return now.length === then.length && now.every((entry, place) => Object.is(entry, then[place]));
}

/** Frozen objects are taken to be the same for ever. */
export function* recordGraph(root: object): Work<GraphRecord> {
  const found = new Set<object>([root]);
  const changes: number[] = [];
  const numbers: number[] = [];
  const others: unknown[] = [];
  const recorded: Baseline[] = [];
  let bytes = 0;
  const follow = (value: unknown): void => {
    if (typeof value === "object" && value && !Object.isFrozen(value)) found.add(value);
  };
  const recordFields = (node: Fields, copy: Fields): void => {
    let place = 0;
    for (const key in node) {
      let value = node[key];
      // The broad phase's table gains and loses keys, so it is replaced whole. Its nodes are all in the tree.
      if (key === "m_nodes") {
        value = { ...value as Fields };
        bytes += Object.keys(value as Fields).length * BYTES_AN_ENTRY;
      } // Nothing reads the rest of a manifold that has no points.
      else if (typeof value === "object" && !UNFOLLOWED.has(key) && node.pointCount !== 0) follow(value);
      if (!Object.is(value, copy[key])) {
        changes.push(2 * place + Number(typeof value === "number"));
        (typeof value === "number" ? numbers : others).push(value);
      }
      place++;
    }
  };
  for (const node of found) {
    const isList = node instanceof Map || Array.isArray(node);
    let baseline = baselines.get(node);
    if (!baseline || !fits(node, baseline.copy)) {
      baselines.set(node, baseline = { node, copy: copyOf(node) });
      bytes += BYTES_A_NODE + (isList ? entriesOf(node).length * BYTES_AN_ENTRY / 2 : 0);
    }
    if (isList) node.forEach(follow);
    else recordFields(node as Fields, baseline.copy as Fields);
    changes.push(END);
    if (recorded.push(baseline) % NODES_BETWEEN_PAUSES === 0) yield;
  }
  return {
    baselines: recorded.slice(),
    changes: Uint16Array.from(changes),
    numbers: Float64Array.from(numbers),
    others: others.slice(),
    bytes: bytes + 2 * changes.length + 8 * (found.size + numbers.length + others.length),
  };
}

export function restoreGraph(record: GraphRecord): void {
  const changes = record.changes.values();
  const numbers = record.numbers.values();
  const others = record.others.values();
  for (const { node, copy } of record.baselines) {
    if (node instanceof Map) {
      node.clear();
      (copy as typeof node).forEach((value, key) => node.set(key, value));
    } else {
      if (Array.isArray(node)) node.length = 0;
      Object.assign(node, copy);
    }
    const keys = Object.keys(copy);
    for (let change; (change = changes.next().value!) !== END;) {
      (node as Fields)[keys[change >> 1]] = (change & 1 ? numbers : others).next().value;
    }
    if ("m_nodes" in node) node.m_nodes = { ...node.m_nodes as Fields };
    // Some of the spare contacts and tree nodes have just come back to life.
    if ("m_spares" in node) node.m_spares = [];
  }
}
