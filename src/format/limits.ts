// How much input the kit accepts. docs/limits.md lists the same numbers, and a test holds them equal.

export const MEGABYTE = 1024 * 1024;

export const MAX_FIGURE_BYTES = 8 * MEGABYTE;
export const MAX_SCENE_BYTES = 16 * MEGABYTE;
export const MAX_PICTURE_BYTES = 4 * MEGABYTE;
export const MAX_MOVE_BYTES = 2 * MEGABYTE;
export const MAX_STORY_BYTES = 1 * MEGABYTE;
export const MAX_STORY_STEPS = 5_000;
/** In one story. */
export const MAX_CAST = 50;
/** In one move. */
export const MAX_MOVE_KEYS = 2_000;
/** In one figure, and in all the terrain of one scene. */
export const MAX_POINTS = 200_000;
export const MAX_DEPTH = 64;
/** Either side of zero. It holds for every number that a reader knows. */
export const MAX_COORDINATE = 1e7;
/** How far from its centre `scale` takes an object in a scene. The ground reaches as far. */
export const MAX_SCALED_REACH = 1e8;
/** Pairs of loose props that start with their centres inside each other. 200 on one spot make 19,900. */
export const MAX_OVERLAPS = 20_000;
export const MAX_OBJECTS = 5_000;
export const MAX_RULES = 5_000;
export const MAX_ACTIONS = 50_000;
/** Characters. */
export const MAX_SPEECH = 2_000;
export const MAX_LABEL = 200;
/** The latest time that can be sought, and the longest `duration`. */
export const MAX_SECONDS = 3_600;
/** Past this many, warnings are only counted. */
export const MAX_WARNINGS = 100;
