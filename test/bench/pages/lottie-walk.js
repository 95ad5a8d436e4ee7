// The same walkers as a Lottie animation: one composition of ten keyframed limbs, placed many times.

const fixed = (k) => ({ a: 0, k });
const LINEAR = { i: { x: 1, y: 1 }, o: { x: 0, y: 0 } };
/** Frames from one key to the next. An animator would not key every frame. */
const KEY_SPACING = 4;

function keyed(length, spacing, valueAt) {
  const keys = Math.ceil(length / spacing) + 1;
  return {
    a: 1,
    k: Array.from({ length: keys }, (_, key) => ({ t: key * spacing, s: valueAt(key * spacing), ...LINEAR })),
  };
}

function transform(moving = {}) {
  return { o: fixed(100), r: fixed(0), p: fixed([0, 0]), a: fixed([0, 0]), s: fixed([100, 100]), ...moving };
}

/** From `#rgb`, `#rrggbb` or `#rrggbbaa`. */
function colorOf(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const [red, green, blue, alpha = 1] = digits.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
  return { c: fixed([red, green, blue, 1]), o: fixed(alpha * 100) };
}

function pathOf({ points, closed }) {
  const handle = ({ x, y }, control) => control ? [(control.x - x) * 2 / 3, (control.y - y) * 2 / 3] : [0, 0];
  const v = points.map(({ x, y }) => [x, y]);
  const i = points.map((point) => handle(point, point.control));
  const o = points.map((point, at) => handle(point, points[at + 1]?.control));
  return { ty: "sh", ks: fixed({ v, i, o, c: closed }) };
}

function groupOf({ lines, fill, stroke, width }) {
  const styles = [
    ...stroke ? [{ ty: "st", ...colorOf(stroke), w: fixed(width), lc: 2, lj: 2 }] : [],
    ...fill ? [{ ty: "fl", ...colorOf(fill), r: 1 }] : [],
  ];
  return { ty: "gr", it: [...lines.map(pathOf), ...styles, { ty: "tr", ...transform() }] };
}

/** A composition clips what it holds, so the feet stand here in a box of twice this size. */
const FEET = [500, 1300];

/** `pace` is in units a frame, and `length` in frames. */
export function lottieWalk({ parts, frames }, { starts, zoom, groundY, width, height, pace, length }) {
  const span = { ip: 0, op: length, st: 0, sr: 1 };
  // Lottie lists layers and shapes from the front.
  const limbs = parts.map((part, bone) => {
    const at = (frame) => frames[frame % frames.length][bone];
    const first = at(0);
    // Measured from the first frame, so that an angle never wraps round.
    const turn = ({ cos, sin }) =>
      Math.atan2(first.sin, first.cos) +
      Math.atan2(sin * first.cos - cos * first.sin, cos * first.cos + sin * first.sin);
    const p = keyed(length, KEY_SPACING, (frame) => [FEET[0] + at(frame).x, FEET[1] + at(frame).y]);
    const r = keyed(length, KEY_SPACING, (frame) => [turn(at(frame)) * 180 / Math.PI]);
    return { ty: 4, ind: bone + 1, ...span, ks: transform({ p, r }), shapes: part.map(groupOf).reverse() };
  }).reverse();
  const layers = starts.map((start, index) => {
    const p = keyed(length, length, (frame) => [(start + frame * pace) * zoom, groundY]);
    const ks = transform({ p, a: fixed(FEET), s: fixed([zoom * 100, zoom * 100]) });
    return { ty: 0, ind: index + 1, refId: "walker", w: 2 * FEET[0], h: 2 * FEET[1], ...span, ks };
  });
  const animation = { v: "5.7.0", fr: 60, ...span, w: width, h: height };
  // Lottie rewrites its data in place, so no two parts of it may be one object.
  return JSON.parse(JSON.stringify({ ...animation, assets: [{ id: "walker", layers: limbs }], layers }));
}
