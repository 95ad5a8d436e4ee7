// Decides where one panel ends and the next begins.

import type { Work } from "../engine/slices.ts";
import type { Mood } from "../format/mood.ts";
import type { Beat } from "./beats.ts";
import { isSpeech, principals } from "./casting.ts";
import { composePanel, type Panel } from "./panel.ts";
import { bestShot, fits, type ShotContext } from "./shots.ts";

const MOST_BALLOONS = 3;
/** Of figures and things, unless they all act at once. What is carried does not count. */
const MOST_IN_A_PANEL = 3;

const isCaption = ({ words }: Beat): boolean => words?.kind === "caption";
const isMessage = ({ words }: Beat): boolean => words?.kind === "message";
const hasBalloon = (beat: Beat): boolean => !!beat.words && !isCaption(beat);
const opensPanel = (beat: Beat): boolean => isCaption(beat) || !!beat.step.new_panel;
const isAction = ({ portrayal: { role } }: Beat): boolean => role !== "words" && role !== "unseen";
const isMinor = ({ portrayal: { role } }: Beat): boolean => role === "aside" || role === "unseen";

/** Steps that are done together, with the gestures and moods that go with a line. */
function groupsOf(beats: Beat[]): Beat[][] {
  const groups: Beat[][] = [];
  for (const beat of beats) {
    if (beat.step.together && groups.length && !opensPanel(beat)) groups.at(-1)!.push(beat);
    else groups.push([beat]);
  }
  return groups;
}

/** Each line of a group, with the steps that follow it. */
function lineByLine(group: Beat[]): Beat[][] {
  const starts = group.flatMap((beat, at) => hasBalloon(beat) ? at : []).fill(0, 0, 1);
  return starts.map((start, at) => group.slice(start, starts[at + 1]));
}

function moodOf({ still }: Beat, id: string): Mood | undefined {
  const object = still.get(id);
  return object?.type === "actor" ? object.mood : undefined;
}

/** Whether someone who is in both beats would need two faces. A calm body can take the face of the line that follows. */
function changesMood(earlier: Beat, later: Beat): boolean {
  return [earlier.subjects[0], later.subjects[0]].some((id) => {
    const [before, after] = [moodOf(earlier, id), moodOf(later, id)];
    const isInBoth = [earlier, later].every(({ subjects, words }) =>
      words ? words.from === id : subjects.includes(id)
    );
    const takesFace = isSpeech(later) && later.words!.from === id && !earlier.step.mood &&
      (earlier.portrayal.isLasting || before === "neutral" || before === "happy");
    return isInBoth && before !== after && !takesFace;
  });
}

/** Whether the words of two beats cannot share a panel. A message goes under speech, right above the figures. */
function talksOver(earlier: Beat, later: Beat): boolean {
  return hasBalloon(earlier) && hasBalloon(later) &&
    (earlier.words!.from === later.words!.from || isMessage(earlier) && isSpeech(later));
}

/** Whether one picture cannot show two beats that come one after the other. */
function clash(earlier: Beat, later: Beat): boolean {
  const pair = [earlier, later];
  if (pair.some((beat) => isCaption(beat) || beat.portrayal.role === "unseen")) return false;
  const changes = pair.filter((beat) => beat.portrayal.role === "change");
  if (changes.length) return changes.length === 2 && earlier.subjects[0] === later.subjects[0];
  const moving = pair.filter((beat) => beat.portrayal.role === "deed" || isMessage(beat));
  if (moving.length === 2 && !pair.every(isMessage)) return true;
  const isShared = earlier.subjects.some((id) => later.subjects.includes(id));
  if (isShared && pair.every((beat) => isAction(beat) || isMessage(beat)) && !pair.every(isMessage)) {
    return true;
  }
  // A shout answers what has happened, and so comes after it.
  if (isShared && earlier.portrayal.role === "deed" && later.words?.kind === "shout") return true;
  const isOneDoer = earlier.subjects[0] === later.subjects[0];
  return changesMood(earlier, later) || isOneDoer && pair.some(({ portrayal }) => portrayal.isSpeechless);
}

function isCrowded(beats: Beat[]): boolean {
  const spoken = beats.filter(hasBalloon);
  return spoken.length > MOST_BALLOONS ||
    spoken.some((later, at) => spoken.slice(0, at).some((earlier) => talksOver(earlier, later)));
}

function castSize(beats: Beat[]): number {
  return [...principals(beats).values()].filter(({ object }) => object.type === "actor" || !object.mover)
    .length;
}

/** A beat that is still read out, and is not drawn. */
function unseen(beat: Beat): Beat {
  return { ...beat, portrayal: { role: "unseen" } };
}

export function* breakIntoPanels(context: ShotContext, beats: Beat[]): Work<Panel[]> {
  const panels: Panel[] = [];
  /** The beats of the panel that is being filled, and its shot once it has something to show. */
  let open: Beat[] = [];
  let panel: Panel | undefined;

  const close = (): void => {
    // `---` around a pause is a silent panel.
    const isSilence = open.some((beat) => beat.step.new_panel && !isCaption(beat));
    if (!panel && !isSilence) return;
    panels.push({ ...panel ?? bestShot(context, open, panels)!, beats: open });
    [open, panel] = [[], undefined];
  };

  const add = (group: Beat[]): void => {
    if (opensPanel(group[0])) close();
    if (
      group.every((beat) => beat.portrayal.role === "unseen" || isCaption(beat) && !beat.words!.text.trim())
    ) {
      open.push(...group);
      return;
    }
    const isFirst = open.every((beat) => isCaption(beat) || isMinor(beat));
    // What was drawn only for want of anything better gives way.
    if (isFirst && !group.every(isMinor)) open = open.map((beat) => isMinor(beat) ? unseen(beat) : beat);
    const joined = [...open, ...group];
    const isBarred = isCrowded(joined) || !isFirst && castSize(joined) > MOST_IN_A_PANEL ||
      open.some((earlier) => group.some((later) => clash(earlier, later)));
    const shot = isBarred ? undefined : bestShot(context, joined, panels);
    const lines = group.filter(hasBalloon).length;
    if (fits(shot) || shot && isFirst && lines < 2) [open, panel] = [joined, shot];
    else if (group.every(isMinor)) open.push(...group.map(unseen));
    else if (!isFirst) {
      close();
      add(group);
    } else if (lines > 1) {
      lineByLine(group).forEach(add);
    } else [open, panel] = [joined, composePanel(context, joined, principals(joined), "full", false)];
  };

  for (const group of groupsOf(beats)) {
    add(group);
    yield;
  }
  close();
  // What is left draws nothing, and is read out with the last panel.
  if (panels.length) panels.at(-1)!.beats.push(...open);
  else if (open.length) panels.push(bestShot(context, open, panels)!);
  return panels;
}
