// What is behind a panel's figures: a wash of colour that changes with each caption, and the marks of strong feeling.
// The colours are thin washes over the paper, so they suit a light page and a dark one.

import type { Mood } from "../format/mood.ts";
import { randomAt } from "../math/random.ts";
import { TAU } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { worldToPicture } from "../render/camera.ts";
import type { Pen } from "../render/pen.ts";
import { wash } from "../render/sketch.ts";
import type { Comic } from "./comic.ts";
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
/** Units a second. */
const RUNNING = 900;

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

/** Behind whoever runs. */
function drawSpeedLines(pen: Pen, panel: Panel, ink: string): void {
  for (const object of panel.objects) {
    if (object.type !== "actor" || object.state !== "walking" || Math.abs(object.vx) < RUNNING) continue;
    const { x, y, box, facing } = object;
    pen.beginPath();
    [[0.66, 230, 430], [0.52, 270, 540], [0.38, 250, 400]].forEach(([height, from, to]) => {
      const at = (behind: number): Vec =>
        worldToPicture(panel.camera, panel, { x: x - facing * behind, y: y + (box.top - y) * height });
      pen.moveTo(at(from).x, at(from).y);
      pen.lineTo(at(to).x, at(to).y);
    });
    Object.assign(pen, { strokeStyle: ink, lineWidth: 1.5, lineCap: "round", globalAlpha: 0.5 });
    pen.stroke();
    pen.globalAlpha = 1;
  }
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
  drawSpeedLines(pen, panel, ink);
}
