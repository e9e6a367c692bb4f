import { diff, same } from "../changes.ts";
import type { Rolling } from "../dice.ts";
import type { Edit } from "../draft.ts";
import { drive, type Driven, type Driving, holdsUpDamage, lapseOf } from "../drive.ts";
import { editsBetween } from "../edits.ts";
import { encounterRecord } from "../encounter.ts";
import type { Intent, Ref } from "../intent.ts";
import { journeyOf, PLACE, readSpots, sameSpot, spotOf } from "../place.ts";
import { type OpenOffer, type Progress, withoutSteps } from "../progress.ts";
import type { ActorState, Ruleset, World } from "../ruleset.ts";
import { UserError } from "../text.ts";
import { type Act, type Copy, liveOffers, type Run, waitsFor } from "./act.ts";
import { type Moment, momentOf } from "./moment.ts";

/** One run of an action, and where it stands in history. */
export interface Running extends Omit<Driving, "copies" | "resumed" | "run"> {
  index: number;
  order: number;
  /** What `then` was made from. */
  judged?: Moment | undefined;
}

/** Plays one run of an action, which takes the place of any that it had under that index. */
export function* playRun(
  ruleset: Ruleset,
  world: World,
  act: Act,
  { index, order, judged, ...driving }: Running,
): Rolling<Act> {
  const start = {
    ...act,
    intent: index === 0 ? withoutDeleted(act.intent, world) : act.intent,
    log: act.log.filter(({ run = 0 }) => run < index),
    // Whether an offer has lapsed is for the world to say, each time.
    answers: act.answers.filter(({ run, lapsed }) => !lapsed || run < index),
  };
  const copies = act.copies?.map((copy) => restored(ruleset, copy, world));
  const driven = yield* drive(ruleset, world, start, {
    ...driving,
    run: index,
    resumed: index > 0,
    copies: copies ?? [],
  });

  const { progress, complete } = driven;
  const found = momentOf(ruleset, world, partiesOf(progress, index));
  const run: Run = {
    order,
    receipts: receiptsFor(world, driven),
    found,
    judged: same(judged, found) ? undefined : judged,
    waitsFor: driven.waitsFor.length > 0 ? driven.waitsFor : undefined,
  };
  const runs = act.runs.toSpliced(index, 1, run);
  const isOver = complete && index === runs.length - 1;
  return {
    ...act,
    ...progress,
    // A later run can be played again only from the steps that the earlier ones left.
    log: complete && runs.length === 1 ? withoutSteps(progress.log) : progress.log,
    status: complete ? "applied" : "waiting",
    runs,
    copies: isOver ? undefined : withCopiesOf(progress, world, act.copies),
    problem: undefined,
  };
}

/**
 * Shows what an action would do, and changes nothing. One that is never to be applied goes on past
 * its offers, since the table needs all of its dice to play on by hand.
 */
export function* previewRun(
  ruleset: Ruleset,
  world: World,
  act: Act,
  { order, status }: { order: number; status: "posted" | "pending" | "held" | "unapplied" },
): Rolling<{ act: Act; driven: Driven }> {
  const assumed = ({ kind, options }: OpenOffer): string | undefined =>
    options.at(ruleset.offers[kind]?.formality ? 0 : -1)?.id;
  const driven = yield* drive(
    ruleset,
    world,
    { ...act, log: [] },
    { unasked: status === "unapplied" ? assumed : undefined },
  );
  const { progress } = driven;
  const judged = momentOf(ruleset, world, partiesOf(progress, 0));
  const isKept = status === "held" || status === "unapplied";
  const previewed: Act = {
    ...act,
    rolls: progress.rolls,
    log: withoutSteps(progress.log),
    status,
    runs: [{ order, receipts: dragOf(act.intent, world), judged }],
    copies: isKept ? withCopiesOf(progress, world, act.copies) : undefined,
    problem: undefined,
  };
  return { act: previewed, driven };
}

/** Those who owe an answer on one of these actions, or have damage waiting for one. */
export function owingAnswers(ruleset: Ruleset, acts: Act[]): Ref[] {
  return acts.flatMap((act) => [...offeredTo(ruleset, act), ...waitsFor(act)]);
}

/** Whether a waiting action can go on: it has an answer, an offer has lapsed, or its damage is free to land. */
export function isDue(ruleset: Ruleset, world: World, act: Act, owing: Ref[]): boolean {
  if (act.status !== "waiting") return false;
  const stillOwing = [...owing, ...offeredTo(ruleset, act)];
  return (
    act.answers.some(({ run }) => run >= act.runs.length) ||
    waitsFor(act).some((ref) => !stillOwing.includes(ref)) ||
    liveOffers(act).some((offer) => lapseOf(ruleset, offer, world))
  );
}

function offeredTo(ruleset: Ruleset, act: Act): Ref[] {
  return liveOffers(act)
    .filter((offer) => holdsUpDamage(ruleset, offer))
    .map(({ to }) => to);
}

/** Whoever acts, is aimed at or rolls in one run. */
export function partiesOf({ intent, log }: Progress, index: number): Ref[] {
  const entries = log.filter(({ run = 0 }) => run === index);
  return [
    intent.actor,
    ...intent.targets.map(({ ref }) => ref),
    ...entries.flatMap(({ branches = [] }) => branches.flatMap(({ about }) => about?.ref ?? [])),
    ...entries.flatMap(({ lines }) =>
      lines.flatMap(({ termsOf, secret }) => termsOf ?? secret?.of ?? []),
    ),
  ];
}

/** The intent without the targets who have been deleted. Throws if that was all of them. */
export function withoutDeleted(intent: Intent, world: World): Intent {
  const targets = intent.targets.filter(({ ref }) => world.has(ref));
  if (targets.length === 0 && intent.targets.length > 0)
    throw new UserError("BB.Problem.actorGone");
  return { ...intent, targets };
}

/** One receipt for each document, with only what is different in the end. */
function receiptsFor(before: World, { edits, world: after }: Driven): Edit[] {
  const refs = new Set(edits.map(({ actor }) => actor).filter((ref) => before.has(ref)));
  const onActors = [...refs].flatMap((ref) => {
    const [was, is] = [before.actor(ref), after.actor(ref)];
    const changes = edits.flatMap((edit) => (edit.actor === ref ? edit.changes : []));
    const stops = changes.flatMap((change) => Object.values(journeyOf([change]) ?? {}));
    // A dragged token is at the end of its path already. One that has gone elsewhere stays there.
    const journey =
      stops.some((stop) => was.space && sameSpot(stop, was.space)) && journeyOf(changes);
    const move = journey ? [{ path: [PLACE], before: journey.from, after: journey.to }] : [];
    const receipts = editsBetween(ref, was, { ...is, space: was.space });
    const own = receipts.find(({ item }) => item === null)?.changes ?? [];
    return [
      { actor: ref, item: null, changes: [...own, ...move] },
      ...receipts.filter(({ item }) => item !== null),
    ];
  });
  const ticks =
    before.encounter && after.encounter
      ? diff(encounterRecord(before.encounter), encounterRecord(after.encounter))
      : [];
  return [...onActors, { actor: before.encounter?.id ?? "", item: null, changes: ticks }].filter(
    ({ changes }) => changes.length > 0,
  );
}

/** A drag has moved its token before any card is applied, so even a preview has that to take back. */
function dragOf({ action, actor, choices }: Intent, world: World): Edit[] {
  const path = action === "move" ? readSpots(choices.path) : [];
  const [from, to, { space }] = [path[0], path.at(-1), world.actor(actor)];
  if (!from || !to || !space || !sameSpot(to, space)) return [];
  return [{ actor, item: null, changes: [{ path: [PLACE], before: from, after: spotOf(space) }] }];
}

function withCopiesOf({ intent, rolls }: Progress, world: World, copies: Copy[] = []): Copy[] {
  const rollers = rolls.flatMap(({ by }) => by ?? []);
  const others = rollers.filter((by) => !intent.targets.some(({ ref }) => ref === by));
  const added = [...new Set([intent.actor, ...others])]
    .filter((ref) => world.has(ref) && !copies.some((copy) => copy.ref === ref))
    .map((ref): Copy => {
      const { name, img, hero, side, hidden, space, system, items } = world.actor(ref);
      const gear = items.map((item) => ({ ...item, system: { ...item.system } }));
      return { ref, name, img, hero, side, hidden, space, system: { ...system }, items: gear };
    });
  return [...copies, ...added];
}

function restored(ruleset: Ruleset, copy: Copy, { settings }: World): ActorState {
  return { ...copy, stats: ruleset.derive(copy.system, copy.items, settings) };
}
