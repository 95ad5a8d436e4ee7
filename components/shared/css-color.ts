// What a CSS colour comes to. Painting a pixel reads every syntax that the browser knows.

/** Red, green, blue and alpha, each of 255. */
export function channelsOf(color: string): Uint8ClampedArray {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data;
}

/** Of 255. */
export function brightness(color: string): number {
  const [red, green, blue] = channelsOf(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}
