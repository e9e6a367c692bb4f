import type { Ref } from "./intent.ts";
import type { Line } from "./lines.ts";
import { sectionOf } from "./paths.ts";
import type { Entry, Progress, Section } from "./progress.ts";
import type { ActorState } from "./ruleset.ts";
import { text, type Text } from "./text.ts";

// A hidden creature's name is marked before any rule reads it, so that no line, reason or effect that
// quotes it can give it away. The marks are Unicode's isolates, which take no room on the screen.
const [OPEN, CLOSE] = ["\u2068", "\u2069"];
const MARKED = /\u2068([^\u2069]*)\u2069/g;

export function asHidden<F extends Pick<ActorState, "name" | "hidden">>(actor: F): F {
  const name = actor.name.startsWith(OPEN) ? actor.name : `${OPEN}${actor.name}${CLOSE}`;
  return { ...actor, name, hidden: true };
}

/** The words with each hidden creature's name replaced by whatever this reader may call it. */
export function withHiddenNames(words: string, callIt: (name: string) => string): string {
  return words.replace(MARKED, (_, name: string) => callIt(name));
}

export interface Viewer {
  isGM: boolean;
  owns(ref: Ref): boolean;
}

export interface ShownSection extends Section {
  entries: Entry[];
  /** The viewer may read only what is about their own characters, and not how it came about. */
  veiled: boolean;
}

/** The sections of an action as one user may read them. With `secret`, its card is whispered to others. */
export function sectionsFor(act: Progress, viewer: Viewer, secret: boolean): ShownSection[] {
  const sections = [{ path: "", about: null }, ...act.log.flatMap(({ branches = [] }) => branches)];
  const knows = (ref: Ref | undefined): boolean => viewer.isGM || (!!ref && viewer.owns(ref));
  const isOwn = ({ of, lines, offer }: Entry): boolean => {
    const rollers = lines.filter(({ dice }) => dice?.length).map(({ termsOf }) => termsOf ?? of);
    return rollers.length > 0 ? rollers.every(knows) : knows(of) || (!!offer && knows(offer.to));
  };
  const ownPart = (entry: Entry): Entry[] => {
    const offer = entry.offer && knows(entry.offer.to) ? entry.offer : undefined;
    const lines = entry.lines.filter((line) =>
      isOwn(entry) ? !line.secret || knows(line.secret.of) : isRollBy(line, knows),
    );
    const part = { ...entry, lines, offer, verdict: undefined, buttons: undefined };
    return lines.length > 0 || offer ? [part] : [];
  };

  return sections.flatMap(({ path, about }): ShownSection[] => {
    const isHidden = !!about?.hidden && !knows(about.ref);
    const veiled = secret || isHidden;
    const entries = act.log
      .filter((entry) => sectionOf(entry.path) === path)
      .flatMap((entry) =>
        veiled || (entry.hidden && !knows(entry.of)) ? ownPart(entry) : [entry],
      );
    if (veiled && entries.length === 0) return [];
    return [{ path, about: veiled && !knows(about?.ref) ? null : about, entries, veiled }];
  });
}

function isRollBy({ dice, termsOf }: Line, knows: (ref: Ref | undefined) => boolean): boolean {
  return !!dice?.length && knows(termsOf);
}

/** The prompt of an offer that comes of a secret roll, without the number that the roll came to. */
export function veiledPrompt({ key, args = {} }: Text): Text {
  return "total" in args ? text(`${key}Veiled`, { ...args, total: "" }) : text(key, args);
}
