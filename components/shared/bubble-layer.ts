// Speech bubbles as DOM: real text in the page's font, in a live region. Sizes arrive from a
// ResizeObserver, so an update never reads layout.

import type { ReactiveController, ReactiveElement } from "lit";
import { lazy } from "../../src/lazy.ts";
import { type Box, boxHolds, emptyBox } from "../../src/math/box.ts";
import { hashText } from "../../src/math/random.ts";
import {
  type BubbleBox,
  isSameRoom,
  largestSize,
  lineLength,
  LONGEST_LINE,
  type Obstacle,
  placeBubbles,
  ROOM_SLACK,
  sizeBeside,
  SMALLEST_TEXT,
  type Speaker,
} from "../../src/render/bubble-layout.ts";
import { traceBubble } from "../../src/render/bubble-outline.ts";
import type { Size } from "../../src/render/camera.ts";
import type { Page } from "../../src/render/text-pages.ts";
import { windowOf } from "./ancestors.ts";

interface Bubble extends BubbleBox {
  speech: NonNullable<Speaker["speech"]>;
  element: HTMLElement;
  words: HTMLElement;
  outline: SVGPathElement;
  /** What the DOM was last given, so that a still bubble costs no writes. */
  shape: string;
  limit: Size;
  spoken: boolean;
  /** The part that is shown, of a timed line that is too long. */
  page?: Page;
  /** Set for words that stay and do not fit: they get the smallest letters and all the room on one side of the face. */
  cramped?: "above" | "beside";
}

const SVG = "http://www.w3.org/2000/svg";
/** More than this cannot be read, and would only slow a crowd down. */
const MOST_BUBBLES = 50;

const loadFit = lazy(() => import("./bubble-fit.ts"));

/** Text may overflow by a fraction of a pixel without losing anything. */
function overflows(words: HTMLElement): boolean {
  return words.scrollHeight > words.clientHeight + 4;
}

/** What `traceBubble` draws, as the `d` of an SVG path. */
export function bubblePath(
  ...shape: Parameters<typeof traceBubble> extends [unknown, ...infer Rest] ? Rest : never
): string {
  let path = "";
  const command = (letter: string) => (...values: number[]): void => void (path += letter + values);
  traceBubble({
    moveTo: command("M"),
    lineTo: command("L"),
    quadraticCurveTo: command("Q"),
    closePath: command("Z"),
  }, ...shape);
  return path;
}

export class BubbleLayer implements ReactiveController {
  /** Put it after the canvas, and add `bubbleStyles`. */
  readonly element: HTMLElement = document.createElement("div");

  /** Things that bubbles keep off if they can, such as an element that is being talked about. */
  obstacles: readonly Box[] = [];
  /** The picture's other text. */
  texts?: readonly Obstacle[];
  /** How far out of bounds a face may be and still be heard, in its own radii. */
  earshot = 2;

  #byId = new Map<string, Bubble>();
  #bubbles: Bubble[] = [];
  #speakers: readonly Speaker[] = [];
  #bounds = emptyBox();
  #host: Element;
  #sizes?: ResizeObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.element.part.add("bubbles");
    this.element.setAttribute("aria-live", "polite");
    host.addController(this);
  }

  /**
   * Call it on each drawing, with every face in the picture, silent ones too, in the canvas's CSS
   * pixels. The objects may be reused between calls. Bubbles stay inside `bounds`.
   */
  update(speakers: readonly Speaker[], bounds: Box): void {
    this.#speakers = speakers;
    this.#bounds = bounds;
    for (const bubble of this.#bubbles) bubble.spoken = false;
    for (const speaker of speakers) {
      const { speech, id } = speaker;
      if (!speech?.text || !boxHolds(bounds, speaker, speaker.radius * this.earshot)) continue;
      let bubble = this.#byId.get(id);
      const isPagedButUntimed = bubble?.page && speaker.progress === undefined;
      if (
        bubble?.speech.text !== speech.text || bubble.speech.variant !== speech.variant || isPagedButUntimed
      ) {
        if (!bubble && this.#byId.size >= MOST_BUBBLES) continue;
        bubble = this.#open(speaker, speech);
      }
      bubble.speaker = speaker;
      bubble.spoken = true;
    }
    for (let index = this.#bubbles.length; index--;) {
      if (!this.#bubbles[index].spoken) this.#close(index);
    }
    for (const bubble of this.#bubbles) {
      const { page, speech, speaker: { progress } } = bubble;
      this.#limit(bubble);
      if (page && !loadFit.loaded!.isPageDue(speech.text, progress ?? 0, page)) this.#fit(bubble);
    }
    this.#arrange();
  }

  /** A speaker's open bubble, for adding controls to it. */
  bubbleOf(id: string): HTMLElement | undefined {
    return this.#byId.get(id)?.element;
  }

  /** No observer reports in time for print. Should paper give the picture another size, each bubble follows its speaker. */
  prepareToPrint({ width, height }: Size): void {
    this.#measure();
    for (const { element: { style }, speaker: { x, y } } of this.#bubbles) {
      style.setProperty("--shift-x", `calc(${100 * x / width}% - ${x}px)`);
      style.setProperty("--shift-y", `calc(${100 * y / height}% - ${y}px)`);
    }
  }

  hostConnected(): void {
    this.#sizes = new (windowOf(this.#host).ResizeObserver)(() => this.#measure());
    for (const { element } of this.#bubbles) this.#sizes.observe(element);
  }

  hostDisconnected(): void {
    this.#sizes?.disconnect();
  }

  #open(speaker: Speaker, speech: Bubble["speech"]): Bubble {
    const element = document.createElement("div");
    // Behind the older ones, since it is the newer bubble whose tail may have to pass them.
    this.element.prepend(element);
    const drawing = element.appendChild(document.createElementNS(SVG, "svg"));
    const outline = drawing.appendChild(document.createElementNS(SVG, "path"));
    const words = element.appendChild(document.createElement("div"));
    element.part.add("bubble", speech.variant);
    drawing.setAttribute("aria-hidden", "true");
    words.part.add("bubble-text");
    words.dir = "auto";
    words.textContent = speech.text;
    const size = { x: 0, y: 0, width: 0, height: 0, place: -1, limit: { width: -Infinity, height: 0 } };
    const bubble = {
      ...size,
      speaker,
      speech: { ...speech },
      element,
      words,
      outline,
      shape: "",
      spoken: true,
    };
    this.#byId.set(speaker.id, bubble);
    this.#bubbles.push(bubble);
    this.#sizes?.observe(element);
    return bubble;
  }

  #limit(bubble: Bubble): void {
    const { limit, speaker, page, cramped, words: { style } } = bubble;
    const { width, height } = cramped === "beside"
      ? sizeBeside(speaker, this.#bounds)
      : largestSize(speaker, this.#bounds, cramped ? 1 : this.#bubbles.length);
    if (isSameRoom({ width, height }, limit)) return;
    bubble.limit = { width, height };
    const ems = cramped ? LONGEST_LINE : lineLength(bubble.speech.text, height - ROOM_SLACK);
    style.maxWidth = `min(${ems}em, ${width - ROOM_SLACK}px - 1.6em)`;
    style.maxHeight = `max(2.6em, ${height - ROOM_SLACK}px - 1em)`;
    // More may fit now.
    if (page && width > limit.width + ROOM_SLACK) page.to = page.from;
  }

  /** This reads layout, so it runs only for words that overflow, and when a page turns. */
  #fit(bubble: Bubble): void {
    const { element, words, speech, speaker: { progress } } = bubble;
    if (progress !== undefined) {
      bubble.page = loadFit.loaded!.showPage(words, speech.text, progress, overflows, bubble.page);
    } else {
      element.style.fontSize = `var(--stk-bubble-font-size, ${SMALLEST_TEXT}px)`;
      // Words that fit nowhere end up over the head, and scroll.
      for (const side of ["above", "beside", "above"] as const) {
        bubble.cramped = side;
        bubble.limit.width = -Infinity;
        this.#limit(bubble);
        if (!overflows(words)) break;
      }
    }
    words.tabIndex = overflows(words) ? 0 : -1;
  }

  #close(index: number): void {
    const [bubble] = this.#bubbles.splice(index, 1);
    for (const [id, open] of this.#byId) if (open === bubble) this.#byId.delete(id);
    this.#sizes?.unobserve(bubble.element);
    bubble.element.remove();
  }

  /** Layout is fresh inside the observer's callback, so reading it here costs nothing. */
  #measure(): void {
    for (const bubble of this.#bubbles) {
      const { element, words } = bubble;
      bubble.width = element.offsetWidth;
      bubble.height = element.offsetHeight;
      const isCut = overflows(words);
      words.tabIndex = isCut ? 0 : -1;
      // A size may not change inside this callback. If the code does not load, the words still scroll.
      if (isCut && !bubble.cramped) {
        loadFit().then(() => setTimeout(() => this.#fit(bubble)), () => {});
      }
    }
    this.#arrange();
  }

  #arrange(): void {
    placeBubbles(
      this.#bubbles,
      this.#speakers,
      this.#bounds,
      this.texts?.concat(this.obstacles) ?? this.obstacles,
    );
    for (const bubble of this.#bubbles) {
      const { speaker, speech, element } = bubble;
      const x = Math.round(bubble.x);
      const y = Math.round(bubble.y);
      const from = { x: Math.round(speaker.x - x), y: Math.round(speaker.y - y) };
      element.style.translate = `${x}px ${y}px`;
      const shape = [from.x, from.y, bubble.width, bubble.height].join();
      if (shape === bubble.shape || !bubble.width) continue;
      bubble.shape = shape;
      element.style.transformOrigin = `${from.x}px ${from.y}px`;
      const path = bubblePath(bubble, from, speaker.radius + 5, speech.variant, hashText(speech.text));
      bubble.outline.setAttribute("d", path);
    }
  }
}
