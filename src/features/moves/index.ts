// All the code for users' moves. It loads with the first scene or page that has one.

export { moveClip } from "../../animation/moves/move-clip.ts";
export { readMove, readSceneMoves } from "./read-move.ts";
export { readMoveName, readMoveTag } from "./read-move-tag.ts";
