import type { Intent, Target } from "../intent.ts";
import { numbered, shortRef } from "../paths.ts";
import type { OpenOffer, Progress } from "../progress.ts";
import type { Ruleset } from "../ruleset.ts";
import { editsToPlaces } from "./moment.ts";
import { worldAsJudged } from "./rewind.ts";
import type { Rerun } from "./rework.ts";
import { owingAnswers, playRun, previewRun } from "./runs.ts";

type Unasked = (offer: OpenOffer) => string | undefined;

/** Applies an action in its place in history, as it was judged there. */
export function applying(ruleset: Ruleset, unasked?: Unasked): Rerun {
  return (act, past, now, earlier) => {
    const { index, run, played } = past;
    return playRun(ruleset, now.world(played.site), act, {
      index,
      order: run.order,
      judged: run.judged ?? run.found,
      then: worldAsJudged(ruleset, past),
      waitsFor: [...(run.waitsFor ?? []), ...owingAnswers(ruleset, earlier)],
      unasked,
    });
  };
}

/** The same for one that waited for a GM. Of its author's account, only the places are believed. */
export function applyingPending(ruleset: Ruleset, unasked?: Unasked): Rerun {
  return function* (act, { index, run: { order, judged }, played: { site } }, now, earlier) {
    if (index > 0) return act;
    const then = now.with(site, judged ? editsToPlaces(judged) : []).world(site);
    const waitsFor = owingAnswers(ruleset, earlier);
    return yield* playRun(ruleset, now.world(site), act, { index, order, then, waitsFor, unasked });
  };
}

/** Shows what an action would have done in its place in history, and leaves it to the GM to apply. */
export function previewing(ruleset: Ruleset, status: "held" | "unapplied"): Rerun {
  return function* (act, past) {
    if (past.index > 0) return act;
    const [world, { order }] = [worldAsJudged(ruleset, past), past.run];
    return (yield* previewRun(ruleset, world, act, { order, status })).act;
  };
}

/** The action as it is to be played again with another intent. Its dice and its answers stand. */
export function corrected<T extends Progress>(act: T, intent: Intent): T {
  const [before, after] = [slotsOf(act.intent.targets), slotsOf(intent.targets)];
  const heirs = pairUp(before, after);
  const rolls = act.rolls.flatMap((roll) => {
    const [, head, name, tail] = /^(\/[^/@]*@)([^/]*)(\/.*)$/.exec(roll.key) ?? [];
    const slot = before.find((each) => each.name === name);
    const heir = slot && heirs.get(slot);
    // A roll that was made against one target goes with the attack to another. Its own rolls do not.
    if (heir && (heir.ref === slot.ref || roll.by !== slot.ref))
      return [{ ...roll, key: `${head}${heir.name}${tail}` }];
    return slot && after.some((each) => each.name === name) ? [] : [roll];
  });
  return { ...act, intent, rolls, log: [] };
}

/** A target, and what its section's path calls it. */
interface Slot {
  ref: string;
  name: string;
}

/** An attack at nobody has one section, which is about nobody. */
function slotsOf(targets: Target[]): Slot[] {
  const refs = targets.length > 0 ? targets.map(({ ref }) => ref) : [""];
  return refs.map((ref, index) => {
    const count = refs.slice(0, index + 1).filter((each) => each === ref).length;
    return { ref, name: numbered(shortRef(ref), count) };
  });
}

/** Each old target with the new one that takes its place: itself if it is still there. */
function pairUp(before: Slot[], after: Slot[]): Map<Slot, Slot> {
  const pairs = new Map<Slot, Slot>();
  const matches: ((old: Slot, heir: Slot) => boolean)[] = [
    (old, heir) => old.ref === heir.ref && before.indexOf(old) === after.indexOf(heir),
    (old, heir) => old.ref === heir.ref,
    () => true,
  ];
  for (const match of matches) {
    for (const old of before.filter((each) => !pairs.has(each))) {
      const taken = new Set(pairs.values());
      const heir = after.find((each) => !taken.has(each) && match(old, each));
      if (heir) pairs.set(old, heir);
    }
  }
  return pairs;
}
