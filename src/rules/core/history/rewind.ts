import { reversed } from "../changes.ts";
import type { Edit } from "../draft.ts";
import type { Ref } from "../intent.ts";
import type { Ruleset, World } from "../ruleset.ts";
import type { Act, Run } from "./act.ts";
import { editsToMoment, editsToState } from "./moment.ts";
import { Overlay, type Site } from "./overlay.ts";

/** An action in the chat log. History is a list of these, in the order of their cards. */
export interface Played {
  id: string;
  act: Act;
  site: Site;
  /** For one that no GM has vouched for: whom its author may change. */
  mayChange?: ((ref: Ref) => boolean) | undefined;
}

/** One run, with the world as it found it. */
export interface PastRun {
  played: Played;
  index: number;
  run: Run;
  before: Overlay;
  /** Whom it touched or read. */
  refs: Ref[];
  /** What was next done to them with no card: by hand, or by a card that has been deleted. */
  unrecorded: Edit[];
}

/** Every run from the first of these actions until now, oldest first. */
export function rewind(ruleset: Ruleset, history: Played[], ids: string[]): PastRun[] {
  const runs = history
    .flatMap((played) => played.act.runs.map((run, index) => ({ played, index, run })))
    .toSorted((a, b) => a.run.order - b.run.order);
  const first = runs.findIndex(({ played }) => ids.includes(played.id));
  let later = new Overlay(ruleset);
  const past = (first < 0 ? [] : runs.slice(first)).toReversed().map((each): PastRun => {
    const { site } = each.played;
    const { receipts, found } = each.run;
    const undoing = receipts.map((edit) => ({ ...edit, changes: reversed(edit.changes) }));
    let before = later.with(site, undoing);
    if (found) before = before.with(site, editsToState(ruleset, before.world(site), found));

    const refs = [...receipts.map(({ actor }) => actor), ...partiesIn(each.run)];
    const unrecorded = before.with(site, receipts).editsTo(later, site, refs);
    later = before;
    return { ...each, before, refs, unrecorded };
  });
  return past.toReversed();
}

function partiesIn({ found, judged }: Run): Ref[] {
  return (found ?? judged)?.parties.map(({ ref }) => ref) ?? [];
}

/** The world that a run's rolls were judged in. */
export function worldAsJudged(ruleset: Ruleset, { played: { site }, run, before }: PastRun): World {
  const moment = run.judged ?? run.found;
  const edits = moment ? editsToMoment(ruleset, before.world(site), moment) : [];
  return before.with(site, edits).world(site);
}

/** The world in which an action was made, which is where a correction of it is planned. */
export function worldAsMade(ruleset: Ruleset, history: Played[], { id, site }: Played): World {
  const [first] = rewind(ruleset, history, [id]);
  return first ? worldAsJudged(ruleset, first) : site.world;
}
