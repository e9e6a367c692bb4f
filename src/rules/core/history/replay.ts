import { same } from "../changes.ts";
import type { Rolling } from "../dice.ts";
import type { Edit } from "../draft.ts";
import { sectionOf } from "../paths.ts";
import { journeyOf } from "../place.ts";
import { planAction } from "../plans.ts";
import { type Entry, offersMade, openOffers } from "../progress.ts";
import type { Ruleset, World } from "../ruleset.ts";
import { orUserError, UserError } from "../text.ts";
import { type Act, isPreview } from "./act.ts";
import { momentOf } from "./moment.ts";
import { Overlay } from "./overlay.ts";
import { type PastRun, worldAsJudged } from "./rewind.ts";
import { playRun } from "./runs.ts";

/**
 * A later action, with one of its runs worked out again in a world where something before it has
 * changed. Its rolls and its answers stand. Null if they cannot.
 */
export function replayLater(ruleset: Ruleset, act: Act, past: PastRun, now: Overlay): Act | null {
  const { played, index, run, before } = past;
  const { site, act: original, mayChange } = played;
  const then = worldAsJudged(ruleset, past);
  const playIn = (state: Overlay, from: Act): Act | null => {
    const running = { index, order: run.order, waitsFor: run.waitsFor ?? [], then };
    const judged = run.judged ?? run.found;
    return withoutNewDice(playRun(ruleset, state.world(site), from, { ...running, judged }));
  };

  // If it does not come out the same even in its own world, something that it needs has been deleted
  // or rebuilt. All that is known of it then is what it changed.
  const isApplied = !isPreview(original) && original.status !== "posted";
  const again = isApplied ? playIn(before, original)?.runs[index]?.receipts : undefined;
  if (!again || !sameEdits(again, run.receipts))
    return same(act.log, original.log) ? byReceipts(ruleset, act, past, now) : null;

  const replayed = playIn(now, act);
  const receipts = replayed?.runs[index]?.receipts ?? [];
  const stands =
    replayed &&
    rollsStand(ruleset, original, replayed, index) &&
    sameEdits(movesIn(receipts, site.world), movesIn(run.receipts, site.world)) &&
    openOffers(replayed).every(({ path }) =>
      offersMade(original).some((old) => old.path === path),
    ) &&
    (index > 0 || wasPossible(ruleset, original, before.world(site), now.world(site))) &&
    receipts.every(({ actor }) => mayChange?.(actor) ?? true);
  if (!stands) return null;
  return original.status === "failed"
    ? { ...replayed, status: "failed", problem: original.problem }
    : replayed;
}

function withoutNewDice(playing: Rolling<Act>): Act | null {
  const state = orUserError(() => playing.next());
  return state instanceof UserError || !state.done ? null : state.value;
}

function sameEdits(a: Edit[], b: Edit[]): boolean {
  const flat = (edits: Edit[]): object[] =>
    edits.flatMap(({ actor, item, changes }) => changes.map((each) => ({ actor, item, ...each })));
  const [these, those] = [flat(a), flat(b)];
  return (
    these.length === those.length && these.every((each) => those.some((other) => same(each, other)))
  );
}

/** Tokens and turns must end up where they did, since all that follows was played from there. */
function movesIn(receipts: Edit[], { encounter }: World): Edit[] {
  return receipts.map((edit) =>
    edit.actor === encounter?.id
      ? edit
      : { ...edit, changes: edit.changes.filter((change) => journeyOf([change])) },
  );
}

function byReceipts(ruleset: Ruleset, act: Act, past: PastRun, now: Overlay): Act | null {
  const { played, index, run, refs } = past;
  const { site } = played;
  const after = now.repeating(site, run.receipts);
  if (!(after instanceof Overlay)) return null;
  if (!run.found && run.judged) return act;
  const parties = run.found?.parties.map(({ ref }) => ref) ?? [];
  const onDeleted = run.receipts.filter(
    ({ actor }) => !site.world.has(actor) && actor !== site.world.encounter?.id,
  );
  const revised = {
    ...run,
    receipts: [...now.editsTo(after, site, refs), ...onDeleted],
    found: momentOf(ruleset, now.world(site), parties),
    judged: run.judged ?? run.found,
  };
  return { ...act, runs: act.runs.with(index, revised) };
}

/** Only a roll that a change of turn called for may go, such as a death save that is no longer due. */
function rollsStand(ruleset: Ruleset, original: Act, replayed: Act, index: number): boolean {
  const totals = ({ lines }: Entry): unknown[] =>
    lines.filter(({ dice }) => dice?.length).map(({ total }) => total);
  const mayGo = ruleset.actions[original.intent.action]?.keepsTime;
  return original.log
    .filter((entry) => (entry.run ?? 0) === index && totals(entry).length > 0)
    .every((old) => {
      const entry = replayed.log.find(({ path }) => path === old.path);
      if (!entry || totals(entry).length === 0) return mayGo && sectionOf(old.path) !== "";
      return same(totals(entry), totals(old)) && entry.verdict?.hit === old.verdict?.hit;
    });
}

/** Whether it breaks no rule that it did not break before. Whose turn it is, is left out of that. */
function wasPossible(ruleset: Ruleset, { intent }: Act, before: World, now: World): boolean {
  const against = (world: World): string[] => {
    const encounter = same(before.encounter, now.encounter) ? world.encounter : null;
    const plan = orUserError(() => planAction(ruleset, { ...world, encounter }, intent));
    if (plan instanceof UserError) return [plan.reason.key];
    return [...(plan.violations ?? []), ...(plan.missing ? [plan.missing] : [])].map(
      ({ key }) => key,
    );
  };
  const old = against(before);
  return against(now).every((key) => old.includes(key));
}
