// The part of gifenc that we use; it ships no types.

interface FrameOptions {
  first?: boolean;
  palette?: number[][];
  /** Milliseconds. */
  delay: number;
  dispose: number;
  transparent: boolean;
  transparentIndex: number;
}

export function GIFEncoder(options: { auto: boolean }): {
  writeHeader(): void;
  writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
  finish(): void;
  bytes(): Uint8Array<ArrayBuffer>;
  reset(): void;
};
