// What `export()` takes. Types only, so that the stage's shell may import them.

export type ExportFormat = "png" | "svg" | "gif" | "webm" | "mp4" | "html";

export interface ExportOptions {
  /** Lays the scene out as a comic, in a PNG or an SVG. Its height follows from its width. */
  comic?: boolean;
  /** A comic's panels in a row. Default: up to 3. */
  columns?: number;
  /** Pixels. Default 800. */
  width?: number;
  /** Pixels. Default: in the shape of the scene's `view`, else half the width. */
  height?: number;
  /** Frames a second. Default: 25 for a GIF, 30 for a video. */
  fps?: number;
  /** Seconds: where a film starts (default 0), or the moment of a still (default: the stage's time). */
  from?: number;
  /** Seconds: where a film stops. Default: the scene's end. */
  to?: number;
  /** A CSS colour, or "transparent". Default: transparent for a still, else the stage's paper. */
  background?: string;
  /** The CSS colour of whatever has none of its own. Default: the stage's, if it shows on the background. */
  ink?: string;
  /** Aborting rejects the export with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the fraction that is done, from 0 to 1. */
  onProgress?(fraction: number): void;
}
