// What is behind a panel's figures: a wash of colour that changes with each caption, and the marks of strong feeling.
// The colours are thin washes over the paper, so they suit a light page and a dark one.

import type { Mood } from "../format/mood.ts";
import { randomAt } from "../math/random.ts";
import { lerp, TAU } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { worldToPicture } from "../render/camera.ts";
import type { Pen } from "../render/pen.ts";
import { wash } from "../render/sketch.ts";
import type { Comic } from "./comic.ts";
import { isFlying, isRunning, SPEED_LINES } from "./cutout.ts";
import type { Panel } from "./panel.ts";

const SCENE_COLORS = ["#3d9be9", "#35b58a", "#a47be8", "#f0a030"];
const MOOD_COLORS: Partial<Record<Mood, string>> = {
  happy: "#ffc21a",
  sad: "#4a78d6",
  angry: "#f0453d",
  surprised: "#ff9f1a",
  scared: "#9a6cf5",
  confused: "#2cb5b0",
};
/** A panel may be stretched upwards to the height of its row. */
const SKY = 2000;
const RAYS = 14;

function sceneColor({ panels }: Comic, panel: Panel): string {
  const captions = panels.slice(1, panels.indexOf(panel) + 1).filter(({ caption }) => caption);
  return SCENE_COLORS[captions.length % SCENE_COLORS.length];
}

function traceRays(pen: Pen, { x, y }: Vec): void {
  for (let ray = 0; ray < RAYS; ray++) {
    pen.moveTo(x, y);
    for (const edge of [0, 0.35 + 0.25 * randomAt(7, ray)]) {
      const angle = (ray + edge) * TAU / RAYS;
      pen.lineTo(x + SKY * Math.cos(angle), y + SKY * Math.sin(angle));
    }
    pen.closePath();
  }
}

/** Lines behind whoever runs, and the arc that a thrown thing has come along. */
function drawMotionLines(pen: Pen, panel: Panel, ink: string): void {
  const { objects, beats, camera } = panel;
  const at = (x: number, y: number): [number, number] => {
    const point = worldToPicture(camera, panel, { x, y });
    return [point.x, point.y];
  };
  pen.save();
  Object.assign(pen, { strokeStyle: ink, lineWidth: 1.5, lineCap: "round", globalAlpha: 0.5 });
  pen.beginPath();
  for (const { x, y, box, facing } of objects.filter(isRunning)) {
    for (const [height, from, to] of [[0.66, 0.5, 0.85], [0.52, 0.55, 1], [0.38, 0.55, 0.8]]) {
      const level = lerp(y, box.top, height);
      pen.moveTo(...at(x - facing * from * SPEED_LINES, level));
      pen.lineTo(...at(x - facing * to * SPEED_LINES, level));
    }
  }
  pen.stroke();
  pen.beginPath();
  pen.setLineDash([4, 5]);
  for (const item of objects.filter(isFlying)) {
    const doer = beats.find(({ subjects }) => subjects.includes(item.id))?.subjects[0];
    const thrower = objects.find(({ id }) => id === doer);
    if (thrower?.type !== "actor") continue;
    const { box, facing, y } = thrower;
    const hand = facing > 0 ? box.right : box.left;
    pen.moveTo(...at(hand, Math.max(item.y, lerp(y, box.top, 0.75))));
    pen.quadraticCurveTo(...at(lerp(hand, item.x, 0.3), item.y), ...at(item.x, item.y));
  }
  pen.stroke();
  pen.restore();
}

export function drawBackdrop(pen: Pen, comic: Comic, panel: Panel, ink: string): void {
  const { width, height, shot, faces, objects, balloons } = panel;
  const shout = balloons.find(({ words }) => words.kind === "shout");
  const face = shot === "close" ? faces[0] : faces.find(({ id }) => id === shout?.words.from);
  const actor = objects.find(({ id }) => id === face?.id);
  const mood = actor?.type === "actor" ? actor.mood : "neutral";
  const color = MOOD_COLORS[mood] ?? sceneColor(comic, panel);

  pen.beginPath();
  pen.rect(-1, -SKY, width + 2, SKY + height + 1);
  wash(pen, color, face ? 0.14 : 0.09);
  if (face) {
    pen.beginPath();
    if (shout || mood === "surprised" || mood === "angry") traceRays(pen, face);
    else pen.arc(face.x, face.y + 12, Math.max(96, face.radius * 1.7), 0, TAU);
    wash(pen, color, 0.17);
  }
  const ground = worldToPicture(panel.camera, panel, { x: 0, y: 10 }).y;
  if (comic.scene.ground !== false && ground < height) {
    pen.beginPath();
    pen.rect(-1, ground, width + 2, height - ground + 1);
    wash(pen, color, 0.15);
  }
  drawMotionLines(pen, panel, ink);
}
