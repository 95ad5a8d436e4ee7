// Reads a Mermaid sequence diagram into a draft.

import { MAX_LABEL } from "../../format/limits.ts";
import { show } from "../../format/reading.ts";
import { advise } from "../../format/suggest.ts";
import { Draft, type Role } from "../draft.ts";
import { cut, limited, type Span } from "../source.ts";
import type { Diagram } from "./detect.ts";
import { shownText, statementsIn } from "./text.ts";

/** The prop for each type of participant. */
const KINDS = new Map([
  ["database", "database"],
  ["boundary", "browser"],
  ["control", "server"],
  ["entity", "book"],
  ["collections", "parcel"],
  ["queue", "envelope"],
]);

/** Every branch plays, so each caption says what kind of branch it opens. */
const HEADINGS = new Map([
  ["loop", "Repeat"],
  ["alt", "Either"],
  ["else", "Or"],
  ["opt", "Optional"],
  ["par", "In parallel"],
  ["par_over", "In parallel"],
  ["and", "Meanwhile"],
  ["critical", "Critical"],
  ["option", "In case"],
  ["break", "Stop"],
]);
const BRANCHES = ["else", "and", "option"];
const FRAMES = ["box", "rect"];
const IGNORED = ["activate", "deactivate", "link", "links", "properties", "details", "accdescr"];
const KEYWORDS = [
  ...HEADINGS.keys(),
  ...FRAMES,
  ...IGNORED,
  ...["participant", "actor", "create", "destroy", "note", "end", "autonumber", "title", "acctitle"],
];

/** A cross is tried last, since a name such as `web-xml` holds one. A half arrow may point backwards. */
const ARROWS = [/<<--?>>|--?(>>?|\)|\|[\\/]|\\\\|\/\/)|(?<backwards>\/\||\\\||\/\/|\\\\?)--?|--?\\/, /--?x/i];
/** A note stays up for this many messages. */
const NOTE_MESSAGES = 2;

class DiagramReader {
  readonly draft = new Draft();
  /** The blocks that have not ended. */
  readonly #open: { keyword: string; at: Span }[] = [];
  #numbering = { isOn: false, next: 1, step: 1 };
  /** How many more messages the caption is true of. Absent while there is none. */
  #captionLasts?: number;
  /** Those who come on before their next message, and those who leave after it. */
  readonly #created = new Map<Role, Span>();
  readonly #destroyed = new Map<Role, Span>();

  read({ title, lines }: Diagram): void {
    const { draft } = this;
    draft.title = title || undefined;
    draft.isOrdered = true;
    let isInDescription = false;
    for (const line of lines) {
      isInDescription ||= /^accDescr\s*\{/i.test(line.text);
      if (isInDescription) isInDescription = !line.text.includes("}");
      else if (!/^(#|accDescr\s*:|links?\s[^:>]*:)/i.test(line.text)) {
        for (const statement of statementsIn(line)) this.#statement(statement);
      }
    }
    for (const [{ id }, at] of this.#created) draft.addCue({ actor: id, type: "enter" }, at);
    for (const [{ id }, at] of this.#destroyed) draft.addCue({ actor: id, type: "exit" }, at);
    for (const { keyword, at } of this.#open) draft.warnings.add(`this ${show(keyword)} has no "end"`, at);
  }

  #statement(span: Span): void {
    if (span.text.startsWith("%%")) return;
    const word = /^\w+(?=[\s:[("]|$)/.exec(span.text)?.[0] ?? "";
    const keyword = word.toLowerCase();
    const isKeyword = KEYWORDS.includes(keyword);
    if (
      this.#message(span, isKeyword ? word : undefined) ||
      isKeyword && this.#command(keyword, cut(span, word.length), span)
    ) return;
    const advice = (): string => isKeyword ? "" : advise({ word, among: KEYWORDS });
    this.draft.warnings.add(
      () => `${show(span.text)} is not Mermaid that the kit knows, and is skipped${advice()}`,
      span,
    );
  }

  #participant(name: Span): Role {
    const id = limited(name.text, MAX_LABEL, name);
    return this.draft.roles.get(id) ?? this.draft.addRole({ id, label: labelOf(id), at: name, isCast: true });
  }

  /** A line that starts with a keyword is a message only if that is, or starts, a participant's name. */
  #message(span: Span, keyword?: string): boolean {
    const [head] = span.text.split(":", 1);
    const arrow = ARROWS[0].exec(head) ?? ARROWS[1].exec(head);
    if (!arrow) return false;
    const before = cut(span, 0, arrow.index);
    const after = cut(span, arrow.index + arrow[0].length, head.length);
    // "()" is a connection to the middle of a lifeline, and "+" or "-" an activation.
    const ends = [
      cut(before, 0, before.text.length - (before.text.endsWith("()") ? 2 : 0)),
      cut(after, /^(\(\))?\s*[+-]?\s*(\(\))?/.exec(after.text)![0].length),
    ];
    if (ends.some(({ text }) => !text || /[<>]/.test(text))) return false;
    if (keyword && ends[0].text !== keyword && !this.draft.roles.has(ends[0].text)) return false;
    const roles = ends.map((name) => this.#participant(name));
    const [from, to] = arrow.groups?.backwards ? roles.toReversed() : roles;
    const variant = /x$/i.test(arrow[0]) ? "lost" : arrow[0].includes("--") ? "dashed" : undefined;
    this.#send(from, to, shownText(cut(span, head.length + 1).text), variant, span);
    return true;
  }

  #send(from: Role, to: Role, text: string, variant: "lost" | "dashed" | undefined, at: Span): void {
    const { draft } = this;
    const cross = (waiting: Map<Role, Span>, type: "enter" | "exit"): void => {
      for (const role of [from, to]) {
        if (waiting.has(role)) draft.addCue({ actor: role.id, type }, waiting.get(role)!);
        waiting.delete(role);
      }
    };
    cross(this.#created, "enter");
    const isStale = this.#captionLasts === 0;
    if (isStale) draft.addCue({ type: "caption", text: "" }, at);
    this.#captionLasts = this.#captionLasts ? this.#captionLasts - 1 : undefined;
    const { isOn, next, step } = this.#numbering;
    this.#numbering.next = Math.round((next + step) * 100) / 100;
    draft.addCue({
      type: "send",
      from: from.id,
      to: to.id,
      text: text || undefined,
      variant,
      number: isOn ? next : undefined,
      together: isStale || undefined,
    }, at);
    cross(this.#destroyed, "exit");
  }

  #caption(text: string, lasts: number, at: Span): void {
    this.draft.addCue({ type: "caption", text }, at);
    this.#captionLasts = lasts;
  }

  /** False if it cannot be read. */
  #command(keyword: string, written: Span, at: Span): boolean {
    const rest = keyword === "note" ? written : cut(written, 0, written.text.split("%%", 1)[0].length);
    const heading = HEADINGS.get(keyword);
    if (FRAMES.includes(keyword) || heading && !BRANCHES.includes(keyword)) this.#open.push({ keyword, at });
    if (heading) {
      const text = shownText(rest.text).replace(/^\[([^[\]]*)\]$/, "$1");
      this.#caption(text ? `${heading}: ${text}` : keyword === "else" ? "Otherwise" : heading, Infinity, at);
      return true;
    }
    switch (keyword) {
      case "end": {
        const block = rest.text ? undefined : this.#open.pop();
        if (block && HEADINGS.has(block.keyword)) this.#captionLasts &&= 0;
        return !!block;
      }
      case "participant":
      case "actor":
        return !!this.#declare(rest);
      case "create": {
        const type = /^(participant|actor)\s/i.exec(rest.text);
        const role = type && this.#declare(cut(rest, type[0].length));
        return !!role && !!this.#created.set(role, at);
      }
      case "destroy":
        return !!rest.text && !!this.#destroyed.set(this.#participant(rest), at);
      case "note":
        return this.#note(rest, at);
      case "autonumber":
        return this.#autonumber(rest.text);
      case "title":
      case "acctitle":
        if (keyword === "title" || !this.draft.title) {
          this.draft.title = shownText(rest.text.replace(/^:/, "")) || undefined;
        }
    }
    return true;
  }

  /** `id`, then perhaps `@{ "type": …, "alias": … }`, then perhaps `as Label`. */
  #declare(span: Span): Role | undefined {
    const [config = "", settings = ""] = /@\{([^{}]*)\}/.exec(span.text) ?? [];
    const outline = span.text.replace(config, "_".repeat(config.length));
    const as = /\sas\s/i.exec(outline);
    const name = cut(
      span,
      0,
      Math.min(config ? span.text.indexOf(config) : Infinity, as?.index ?? outline.length),
    );
    if (!name.text || name.text.includes("@{")) return undefined;
    const setting = (key: string): string | undefined =>
      new RegExp(`\\b${key}["']?\\s*:\\s*(?:"([^"]*)"|'([^']*)'|([^,]*))`).exec(settings)?.slice(1).join("")
        .trim();
    const role = this.#participant(name);
    const alias = as ? cut(span, as.index + as[0].length).text : setting("alias");
    if (alias) role.label = limited(labelOf(alias), MAX_LABEL, span);
    const type = setting("type")?.toLowerCase() ?? "participant";
    role.kind = KINDS.get(type) ?? role.kind;
    if (!KINDS.has(type) && type !== "participant" && type !== "actor") {
      const among = [...KINDS.keys()];
      this.draft.warnings.add(
        `${show(type)} is no type of participant${advise({ word: type, among, role: "choice" })}`,
        span,
      );
    }
    return role;
  }

  #note(span: Span, at: Span): boolean {
    const [head, side] = /^((?:left|right) of|over)\s[^:]+:/i.exec(span.text) ?? [];
    if (!head) return false;
    const names = cut(span, side!.length, head.length - 1);
    for (const { index, 0: { length } } of names.text.matchAll(/[^,\s][^,]*/g)) {
      this.#participant(cut(names, index, index + length));
    }
    this.#caption(shownText(cut(span, head.length).text), NOTE_MESSAGES, at);
    return true;
  }

  #autonumber(words: string): boolean {
    const numbers = /^(?:(\d{1,6}(?:\.\d+)?|\.\d+)(?:\s+(\d{1,3}(?:\.\d+)?|\.\d+))?)?$/.exec(words);
    const { next, step } = this.#numbering;
    const isOff = words.toLowerCase() === "off";
    if (!numbers && !isOff) return false;
    this.#numbering = {
      isOn: !isOff,
      next: Number(numbers?.[1] ?? next),
      step: Number(numbers?.[2] ?? (numbers?.[1] ? 1 : step)),
    };
    return true;
  }
}

function labelOf(written: string): string {
  return shownText(written.replace(/^"(.*)"$/, "$1"));
}

export function readDiagram(diagram: Diagram): Draft {
  const reader = new DiagramReader();
  reader.read(diagram);
  return reader.draft;
}
