// Moves the face, a tick at a time: its expression, its gaze, blinks and speech. It never moves a bone.

import { randomAt } from "../math/random.ts";
import { clamp, hypot, lerp } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { type Body, boneMirror, HEAD_RISE } from "../rig/body.ts";
import { FACE } from "../rig/face.ts";
import type { Drive } from "./activity.ts";
import { type Expression, EXPRESSIONS, MILD } from "./expressions.ts";
import type { Motion } from "./motion-state.ts";

/** There is one blink in each stretch of this many ticks, somewhere in its second half. */
const BLINK_EVERY = 200;
const BLINK_TICKS = 10;
const SYLLABLE_TICKS = 5;
/** Ticks. A line is over before a lone rig comes to rest. */
const LONGEST_LINE = 180;
/** The least impact of a landing that hurts, and the units a tick of the fall that ends in one. */
const HARD_LANDING = 0.5;
const FRIGHTENING_FALL = 52;

/** Call it once the bones are placed. `fraction` is how much of the way to the expression the face goes. */
export function stepFace(motion: Motion, drive: Drive, fraction = 0.22): void {
  const { body, seed, activity } = motion;
  const { face } = body;
  const wanted = EXPRESSIONS[chooseExpression(motion, drive)];
  const sight = activity.kind === "point" && drive.aim || drive.lookAt;
  for (let at = sight ? FACE.gazeY + 1 : 0; at < FACE.blink; at++) ease(face, at, wanted[at], fraction);
  // The eyes are there in a few ticks, while the head is still on its way.
  if (sight) followWithEyes(body, sight, Math.min(1, fraction * 2.5));

  const clock = face[FACE.clock]++;
  const blinkAt = (0.5 + 0.45 * randomAt(seed + 4, Math.floor(clock / BLINK_EVERY))) * BLINK_EVERY;
  face[FACE.blink] = clamp(1.4 - Math.abs(clock % BLINK_EVERY - blinkAt) * 2.8 / BLINK_TICKS, 0, 1);

  // Syllables open the mouth by different amounts, and it all but shuts between them.
  const beat = Math.floor(clock / SYLLABLE_TICKS);
  if (face[FACE.line]) face[FACE.line]--;
  const loudness = drive.talking || face[FACE.line] ? lerp(0.45, 1, randomAt(seed + 5, beat)) : 0;
  ease(face, FACE.speech, beat % 2 ? -loudness : loudness, 0.5);
}

/** Moves the mouth for about as long as a text takes to say, and leaves the body alone. */
export function mouthLine({ body }: Motion, text = ""): void {
  body.face[FACE.line] = text ? Math.min(20 + text.length * 4, LONGEST_LINE) : 0;
}

function ease(face: number[], channel: number, wanted: number, fraction: number): void {
  const gap = wanted - face[channel];
  face[channel] = Math.abs(gap) < 0.01 ? wanted : face[channel] + gap * fraction;
}

function chooseExpression({ expression, activity, moved }: Motion, { mood = "neutral" }: Drive): Expression {
  if (expression && (mood === "neutral" || !MILD.includes(expression))) return expression;
  if (activity.kind === "air" && moved.y > FRIGHTENING_FALL) return "alarmed";
  if (activity.kind === "landing" && activity.impact > HARD_LANDING) return "wincing";
  return mood;
}

function followWithEyes(body: Body, sight: Vec, fraction: number): void {
  const { frames, face } = body;
  const x = sight.x - frames[0];
  const y = sight.y - frames[1];
  const forwards = (x * frames[2] + y * frames[3]) * boneMirror(body, 0);
  const down = y * frames[2] - x * frames[3] + HEAD_RISE;
  const distance = hypot(forwards, down) + 100;
  ease(face, FACE.gazeX, forwards / distance, fraction);
  ease(face, FACE.gazeY, clamp(down / distance * 2.5, -1, 1), fraction);
}
