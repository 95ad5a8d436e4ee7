// The lab starts Chromium with `gc` and exact memory figures.

export function heapInUse() {
  for (let turn = 0; turn < 3; turn++) globalThis.gc();
  return performance.memory.usedJSHeapSize;
}
