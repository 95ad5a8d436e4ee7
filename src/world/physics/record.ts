// Records every field of an object graph and puts them back in place. planck's own serialiser drops
// contacts, warm starts and list orders, so a world that it restores does not go on bit for bit.

type Fields = Record<string, unknown>;

export interface GraphRecord {
  readonly nodes: readonly object[];
  /** A shallow copy of each node. */
  readonly copies: readonly object[];
  readonly bytes: number;
}

/** A little more than V8 takes without pointer compression. */
const BYTES_A_NODE = 170;

/** Fields of planck's that never change, or that each step writes before it reads them. */
const UNFOLLOWED = new Set(
  `m_shape m_userData style appData _listeners m_solver inputPool stackPool iteratorPool c_position c_velocity
   v_points v_normal v_normalMass v_K p_localPoints p_localNormal p_localPoint p_localCenterA p_localCenterB
   m_rA m_rB m_localCenterA m_localCenterB m_localAnchorA m_localAnchorB localCenter m_mass
   m_spares`.split(/\s+/),
);

/** Frozen objects are taken to be the same for ever. */
export function recordGraph(root: object): GraphRecord {
  const found = new Set<object>([root]);
  const copies: object[] = [];
  const follow = (value: unknown): void => {
    if (typeof value === "object" && value && !Object.isFrozen(value)) found.add(value);
  };
  for (const node of found) {
    if (node instanceof Map || Array.isArray(node)) {
      copies.push(node instanceof Map ? new Map(node) : node.slice());
      node.forEach(follow);
      continue;
    }
    const copy: Fields = { ...node };
    copies.push(copy);
    // Nothing reads the rest of a manifold that has no points.
    if (copy.pointCount === 0) continue;
    for (const key in copy) {
      if (typeof copy[key] !== "object" || UNFOLLOWED.has(key)) continue;
      // The broad phase's table gains and loses keys, so it is replaced whole. Its nodes are all in the tree.
      if (key === "m_nodes") copy[key] = { ...copy[key] };
      else follow(copy[key]);
    }
  }
  return { nodes: [...found], copies, bytes: found.size * BYTES_A_NODE };
}

export function restoreGraph({ nodes, copies }: GraphRecord): void {
  nodes.forEach((node, place) => {
    const copy = copies[place];
    if (node instanceof Map) {
      node.clear();
      (copy as typeof node).forEach((value, key) => node.set(key, value));
      return;
    }
    if (Array.isArray(node)) node.length = 0;
    Object.assign(node, copy);
    if ("m_nodes" in node) node.m_nodes = { ...node.m_nodes as Fields };
    // Some of the spare contacts have just come back to life.
    if ("m_spares" in node) node.m_spares = [];
  });
}
