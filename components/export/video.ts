// WebM and MP4, through the browser's own encoders. A frame waits for the encoder, so none piles up.

import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Work } from "../../src/engine/slices.ts";
import { StkError, toProblem } from "../../src/format/problem.ts";
import type { Size } from "../../src/render/camera.ts";
import { bleedColors } from "../../src/render/export/bleed-colors.ts";
import { drawFrame, type Film } from "../../src/render/export/film.ts";
import { opacityOf } from "./colors.ts";
import { nextTask, type TaskRunner } from "./task-runner.ts";

type VideoFormat = "webm" | "mp4";

/** An MP4 is asked for because it plays everywhere, which only H.264 does. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { webm: ["vp9", "vp8"], mp4: ["avc"] };
const CODEC_NAMES = { webm: "VP9 or VP8", mp4: "H.264" };
/** Compression artefacts show clearly on line art, which is cheap to encode at high quality. */
const QUALITY = new Quality("very-high");

function findCodec(format: VideoFormat, { width, height }: Size): Promise<VideoCodec | null> {
  return getFirstEncodableVideoCodec(CODECS[format], { width, height, quality: QUALITY });
}

async function chooseCodec(format: VideoFormat, size: Size): Promise<VideoCodec> {
  const codec = await findCodec(format, size);
  if (codec) return codec;
  if (!isSecureContext) {
    throw new StkError("Browsers encode video only on https pages and on localhost. Export a GIF instead.");
  }
  const other = format === "mp4" ? "webm" : "mp4";
  const alternative = await findCodec(other, size) ? `${other === "mp4" ? "MP4" : "WebM"} or GIF` : "a GIF";
  throw new StkError(
    `This browser cannot encode ${
      CODEC_NAMES[format]
    } at ${size.width} × ${size.height}. Export ${alternative} instead.`,
  );
}

/** A frame taken from a canvas has its colours multiplied by alpha, but players expect them not to be. */
function straightAlphaSample(
  pen: CanvasRenderingContext2D,
  timing: { timestamp: number; duration: number },
): VideoSample {
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  bleedColors(data, width);
  return new VideoSample(data, { format: "RGBA", codedWidth: width, codedHeight: height, ...timing });
}

export async function encodeVideo(
  film: Film,
  format: VideoFormat,
  pen: CanvasRenderingContext2D,
  runner: TaskRunner,
): Promise<Blob> {
  const { renderer: { settings }, fps, frames } = film;
  const isTransparent = opacityOf(settings.background) < 1;
  const codec = await chooseCodec(format, settings);
  const output = new Output({
    format: format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  const source = new VideoSampleSource({
    codec,
    quality: QUALITY,
    alpha: isTransparent ? "keep" : "discard",
  });
  output.addVideoTrack(source, { frameRate: fps });

  const explain = (error: unknown): never => {
    const advice = isTransparent
      ? "A transparent WebM needs a page that allows `worker-src blob:`. Give a background, or export a GIF."
      : "Try another size, or export a GIF.";
    throw new StkError(`The video encoder failed (${toProblem(error).message}). ${advice}`);
  };
  function* record(): Work {
    yield output.start();
    for (let frame = 0; frame < frames; frame++) {
      runner.report(frame / frames);
      yield* drawFrame(film, frame, pen);
      const timing = { timestamp: frame / fps, duration: 1 / fps };
      const sample = isTransparent ? straightAlphaSample(pen, timing) : new VideoSample(pen.canvas, timing);
      const adding = source.add(sample).catch(explain).finally(() => sample.close());
      // `add` resolves at once while the encoder keeps up, so yield to the event loop too.
      yield Promise.all([adding, nextTask()]);
    }
    yield output.finalize().catch(explain);
  }

  try {
    await runner.run(record());
  } catch (error) {
    // A failure to cancel must not hide the original error.
    if (output.state === "started") await output.cancel().catch(() => {});
    throw error;
  }
  return new Blob([output.target.buffer!], { type: `video/${format}` });
}
