// Video keeps one colour for several pixels, so the black of fully transparent ones would darken every edge.

/** Pixels. */
const REACH = 4;

/** Gives transparent pixels near a visible one its colour. They stay transparent. `rgba` is changed in place. */
export function bleedColors(rgba: Uint8ClampedArray, width: number): void {
  const count = rgba.length / 4;
  // How much further each pixel's colour may spread.
  const reach = new Uint8Array(count);
  for (let pixel = 0; pixel < count; pixel++) if (rgba[4 * pixel + 3]) reach[pixel] = REACH + 1;
  const take = (pixel: number, neighbour: number): void => {
    if (reach[neighbour] <= reach[pixel] + 1) return;
    reach[pixel] = reach[neighbour] - 1;
    rgba.copyWithin(4 * pixel, 4 * neighbour, 4 * neighbour + 3);
  };
  for (let pixel = 1; pixel < count; pixel++) {
    take(pixel, pixel - 1);
    if (pixel >= width) take(pixel, pixel - width);
  }
  for (let pixel = count - 2; pixel >= 0; pixel--) {
    take(pixel, pixel + 1);
    if (pixel + width < count) take(pixel, pixel + width);
  }
}
