// The tags that a scene is written with, besides <stk-rig>. They draw nothing: the stage reads them.

import { reflectAttributes, SceneTag } from "./scene-tag.ts";

/**
 * One thing for an actor to do, inside a `<stk-rig>`, a `<stk-rule>` or a `<stk-script>`.
 * Its text is what `speak` says.
 *
 * @tagname stk-action
 * @attr {string} type - Such as `walk_to`, `speak` or `gesture`.
 * @attr {number} at - The earliest second at which it starts.
 * @attr {string} mood - Set as it starts, such as `happy`. It lasts until another is set.
 * @attr {string} actor - In a script or a rule: who does it. In a rule the default is the event's source.
 * @attr {boolean} together - In a script: starts with the step before.
 * @attr {boolean} new-panel - In a script: a comic starts a panel here.
 * @attr {string} to - In a script: who is spoken to.
 * @attr {number} x - Where to walk, jump or point.
 * @attr {number} y - Where to jump or point, or the level to walk to.
 * @attr {string} target - The name of an object to walk to, point at or face.
 * @attr {string} item - The id of the prop to pick up, put down, give or throw.
 * @attr {string} selector - An element of the page to go to, point at or mark.
 * @attr {boolean} scroll - Brings that element into view first.
 * @attr {"walk" | "run" | "sneak"} gait - How to walk.
 * @attr {number} speed - Units a second.
 * @attr {number} height - Of a jump.
 * @attr {string} text - What to say, with its spaces kept as they are.
 * @attr {string} variant - The kind of bubble or mark.
 * @attr {boolean} overlap - Starts the next action while the bubble is open, or the gesture plays.
 * @attr {number} seconds - How long it lasts.
 * @attr {"click" | "signal"} until - What to wait for, in place of `seconds`.
 * @attr {string} on - The selector to click, or the signal's name.
 * @attr {string} name - The gesture or move, or the signal.
 * @attr {string} detail - JSON that goes with a signal.
 * @attr {string} color - Of a mark.
 * @attr {"left" | "right"} direction - Which way to face.
 * @attr {string} from - The object that sends a message.
 * @attr {string} label - The new label, for `set`.
 * @attr {"left" | "right"} side - Where to enter or exit.
 * @attr {string} view - What `camera` shows, as `x y width height`.
 * @attr {number} vx - A ragdoll's velocity to the right.
 * @attr {number} vy - A ragdoll's velocity downwards.
 * @attr {string} left-hand - A pose's target, as `x y` or a spot such as `eyes`.
 * @attr {string} right-hand - A pose's target, as `x y` or a spot such as `eyes`.
 * @attr {string} left-foot - A pose's target, as `x y`.
 * @attr {string} right-foot - A pose's target, as `x y`.
 * @attr {string} hips - A pose's target, as `x y`.
 * @attr {string} head - A pose's target, as `x y`.
 */
export class StkAction extends SceneTag {}

/**
 * Runs its `<stk-action>` children when something happens.
 *
 * @tagname stk-rule
 * @attr {string} name - The rule's id.
 * @attr {string} when - The trigger, such as `entered_area`, `clicked` or `timer`.
 * @attr {string} source - The object that does it. Default: any.
 * @attr {string} target - The object that it is done to. Default: any.
 * @attr {boolean} once - Fires at most once a run.
 * @attr {number} seconds - For `timer` and `stay_in_area`.
 * @attr {string} action - For `action_finished`: the type of action.
 * @attr {string} signal - For `signal`: its name.
 * @attr {boolean} in-turn - Runs its actions one after another, as a script does.
 */
export class StkRule extends SceneTag {}

/**
 * Plays its `<stk-action>` children in order, each when those before it have ended.
 *
 * @tagname stk-script
 */
export class StkScript extends SceneTag {}

/**
 * A rectangle that rules can watch. Readers do not see it.
 *
 * @tagname stk-area
 * @attr {string} name - The object's id.
 * @attr {number} x - Of its centre.
 * @attr {number} y - Of its centre; the ground is 0 and up is negative.
 * @attr {number} width - 500 units are a metre.
 * @attr {number} height - 500 units are a metre.
 * @attr {number} rotation - Degrees clockwise.
 * @attr {string} scale - A number, or `x y`.
 * @attr {string} selector - An element of the page whose box it follows.
 */
export class StkArea extends SceneTag {}

/**
 * A thing on the stage, which can be carried. A solid one can also be pushed, kicked and stood on.
 *
 * @tagname stk-prop
 * @attr {string} name - The object's id.
 * @attr {string} kind - Such as `box`, `ball`, `key`, `chair` or `server`, or an emoji.
 * @attr {string} src - The URL of an SVG or a PNG, in place of a kind.
 * @attr {boolean} solid - By default, only a box, ball, plank, barrel or sign is.
 * @attr {"left" | "right"} facing - Which way its drawing faces.
 * @attr {number} x - Of its centre.
 * @attr {number} y - Of its centre; up is negative. Without it, the prop stands on the ground.
 * @attr {number} width - 500 units are a metre.
 * @attr {number} height - 500 units are a metre.
 * @attr {number} rotation - Degrees clockwise.
 * @attr {string} scale - A number, or `x y`.
 * @attr {string} color - Any CSS colour.
 * @attr {string} text - Written on it. The tag's text does the same.
 * @attr {string} label - A name that follows it.
 * @attr {boolean} visible - `false` starts it hidden.
 * @attr {number} mass - Kilograms.
 * @attr {number} friction - 0 is ice.
 * @attr {number} bounce - From 0 to 1.
 * @attr {boolean} frozen - Holds it in place.
 */
export class StkProp extends SceneTag {}

/**
 * Solid ground: a box or a polygon.
 *
 * @tagname stk-terrain
 * @attr {string} name - The object's id.
 * @attr {number} x - Of its centre.
 * @attr {number} y - Of its centre; the ground is 0 and up is negative.
 * @attr {number} width - 500 units are a metre.
 * @attr {number} height - 500 units are a metre.
 * @attr {number} rotation - Degrees clockwise.
 * @attr {string} scale - A number, or `x y`.
 * @attr {string} color - Any CSS colour.
 * @attr {string} points - A polygon about `x` and `y`, as `x y, x y, x y`.
 * @attr {boolean} one-way - Only its top holds anything up.
 */
export class StkTerrain extends SceneTag {}

/**
 * Words that stand in the scene by themselves. The tag's text is what they say.
 *
 * @tagname stk-text
 * @attr {string} name - The object's id.
 * @attr {number} x - Of its centre.
 * @attr {number} y - Of its centre; the ground is 0 and up is negative.
 * @attr {string} text - The words, with their spaces kept as they are.
 * @attr {number} size - Of the letters, in units. Default: 140.
 * @attr {number} width - Where lines wrap.
 * @attr {number} rotation - Degrees clockwise.
 * @attr {string} color - Any CSS colour.
 * @attr {boolean} visible - `false` starts it hidden.
 */
export class StkText extends SceneTag {}

/**
 * An arrow between two objects or points.
 *
 * @tagname stk-arrow
 * @attr {string} name - The object's id.
 * @attr {string} from - The name of an object, or a point as `x y`.
 * @attr {string} to - The name of an object, or a point as `x y`.
 * @attr {number} x - Added to its points.
 * @attr {number} y - Added to its points.
 * @attr {"solid" | "dashed"} variant - The kind of line.
 * @attr {string} label - Written over its middle.
 * @attr {string} color - Any CSS colour.
 * @attr {boolean} visible - `false` starts it hidden.
 */
export class StkArrow extends SceneTag {}

const PLACED = "name x y width height rotation scale";

reflectAttributes(
  StkAction,
  "type at mood actor together to x y target item selector scroll gait speed height text variant overlap seconds until on name " +
    "new-panel from label side view detail color direction vx vy left-hand right-hand left-foot right-foot hips head",
);
reflectAttributes(StkRule, "name when source target once seconds action signal in-turn");
reflectAttributes(StkArea, `${PLACED} selector`);
reflectAttributes(
  StkProp,
  `${PLACED} kind src solid facing label visible color text mass friction bounce frozen`,
);
reflectAttributes(StkText, "name x y text size width rotation color visible");
reflectAttributes(StkArrow, "name from to x y variant label color visible");
reflectAttributes(StkTerrain, `${PLACED} color points one-way`);
