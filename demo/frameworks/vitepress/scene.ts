import type { Scene } from "stk-kit/core";

export const scene: Scene = {
  format: "stk-scene",
  version: 1,
  title: "Ada says hello",
  objects: [{
    id: "ada",
    type: "actor",
    x: 0,
    y: 0,
    actions: [
      { type: "speak", text: "Hello, VitePress!", overlap: true },
      { type: "signal", name: "greeted" },
      { type: "gesture", name: "wave" },
    ],
  }],
};
