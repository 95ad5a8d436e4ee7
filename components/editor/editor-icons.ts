// The editor's own icons, in the manner of shared/authoring/icons.ts.

export const EDITOR_ICONS = {
  pencil: "M4 20l1-4.5L16.5 4a2 2 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  line: "M5 19 19 5",
  polyline: "m3 18 5-12 7 11 6-10",
  rectangle: "M4 6h16v12H4z",
  ellipse: "M12 4a8 8 0 1 0 .01 0",
  eraser: "M9 20l-5-5L14.5 4.5l6 6L11 20zm-.5-9.5 6 6M11 20h9",
  recolor: "M10 3l8 8-7 7-7-7 6.5-6.5M4 11h14M19.5 15c-3 4-1 5.5 0 5.5s3-1.5 0-5.5",
  face: "M12 3a9 9 0 1 0 .01 0M9 9.5v1m6-1v1M8.5 14.5c2 2.5 5 2.5 7 0",
  points: "M3 16h5v5H3zM16 3h5v5h-5zM5.5 16C5.5 9 9 5.5 16 5.5",
  proportions: "M7 4v16M4 7l3-3 3 3M4 17l3 3 3-3M14 5h6m-6 4.7h3m-3 4.6h3M14 19h6",
  symmetric: "M12 3v18M8 7C3 8 3 16 8 17M16 7c5 1 5 9 0 10",
  mirror: "M12 3v3m0 4v4m0 4v3M3 12h5m8 0h5m-2.5-2.5L21 12l-2.5 2.5",
  seat: "M12 9a3 3 0 1 0 .01 0M12 3v3m0 12v3M3 12h3m12 0h3",
  cut: "M7 15a3 3 0 1 0 .01 0M17 15a3 3 0 1 0 .01 0M8.5 15.5 17 3M15.5 15.5 7 3",
  same: "M12 3a9 9 0 1 0 .01 0M8.5 10h7m-7 4h7",
  image: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M15.5 9v.01",
  forward: "M12 15V4M8 8l4-4 4 4M5 20h14",
  backward: "M12 4v11m-4-4 4 4 4-4M5 20h14",
} as const;
