import type { Rolling } from "../dice.ts";
import type { Ref } from "../intent.ts";
import type { OpenOffer } from "../progress.ts";
import type { Ruleset, World } from "../ruleset.ts";
import { orUserError, UserError } from "../text.ts";
import { type Act, isPreview } from "./act.ts";
import { Overlay, type Site } from "./overlay.ts";
import { type Played, worldAsMade } from "./rewind.ts";
import { type Rerun, rework, type Reworked } from "./rework.ts";
import { isDue, owingAnswers, playRun, previewRun } from "./runs.ts";

/** One of a card's actions, and how it is to be played. */
export interface Playable {
  id: string;
  act: Act;
  /** Gives the action as it may begin, or throws a `UserError`. */
  admit?: ((world: World) => Act) | undefined;
  /** It is only previewed, and left for the GM to apply. */
  withheld?: "held" | "unapplied" | null;
  unasked?: ((offer: OpenOffer) => string | undefined) | undefined;
  /** The world that it was made in, if it is being applied later. */
  then?: World;
}

/** What one card needs to know of the rest of history. */
export interface Log {
  nextOrder: () => number;
  /** Those who owe an answer on some other card that is older than this action. */
  owingBefore: (act: Act) => Ref[];
}

type Result = Pick<Reworked, "acts" | "edits">;

/** Plays, at the end of history, each of a card's actions that is pending or can go on. */
export function* playNow(
  ruleset: Ruleset,
  site: Site,
  playables: Playable[],
  log: Log,
): Rolling<Result> {
  const [today, acts] = [new Overlay(ruleset), new Map<string, Act>()];
  const earlier: Act[] = [];
  const touched = new Set<Ref>();
  let now = today;
  for (const playable of playables) {
    const world = now.world(site);
    const owing = [...log.owingBefore(playable.act), ...owingAnswers(ruleset, earlier)];
    if (playable.act.status === "pending" || isDue(ruleset, world, playable.act, owing)) {
      const act = yield* failing(
        playable.act,
        play(ruleset, world, playable, log.nextOrder(), owing),
      );
      const isApplied = act.status === "applied" || act.status === "waiting";
      const receipts = (isApplied && act.runs.at(-1)?.receipts) || [];
      now = now.with(site, receipts);
      for (const { actor } of receipts) touched.add(actor);
      acts.set(playable.id, act);
    }
    earlier.push(acts.get(playable.id) ?? playable.act);
  }
  const edits = today.editsTo(now, site, touched).map((edit) => ({ ...edit, scene: site.scene }));
  return { acts, edits };
}

function* play(
  ruleset: Ruleset,
  world: World,
  playable: Playable,
  order: number,
  waitsFor: Ref[],
): Rolling<Act> {
  const { act, admit, withheld, unasked, then } = playable;
  if (act.status !== "pending")
    return yield* playRun(ruleset, world, act, {
      index: act.runs.length,
      order,
      waitsFor,
      unasked,
    });

  const admitted = admit?.(then ?? world) ?? act;
  if (withheld)
    return (yield* previewRun(ruleset, then ?? world, admitted, { order, status: withheld })).act;
  const judged = then && act.runs[0]?.judged;
  const running = { index: 0, order, waitsFor, unasked, then, judged };
  return yield* playRun(ruleset, world, { ...admitted, runs: [] }, running);
}

/** One action that cannot be played fails by itself. It keeps whatever it had done before. */
function* failing(act: Act, playing: Rolling<Act>): Rolling<Act> {
  try {
    return yield* playing;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return failed(act, error);
  }
}

function failed(act: Act, { reason }: UserError): Act {
  const log = isPreview(act) ? [] : act.log;
  return { ...act, log, copies: undefined, status: "failed", problem: reason };
}

/**
 * Plays actions that were made a while ago. They take their places in history, so that what has
 * happened since comes after them. If that cannot stand, they come last, though still as they were judged.
 */
export function* playLate(
  ruleset: Ruleset,
  history: Played[],
  playables: (Playable & { rerun: Rerun })[],
  log: Log,
): Rolling<Result> {
  const late = playables.flatMap((playable) => {
    const played = history.find(({ id }) => id === playable.id);
    if (!played) return [];
    const then = worldAsMade(ruleset, history, played);
    return [
      { ...playable, site: played.site, then, admitted: orUserError(() => playable.admit?.(then)) },
    ];
  });
  const [first] = late;
  if (!first) return { acts: new Map(), edits: [] };
  if (late.every(({ act, admitted }) => act.runs.length > 0 && !(admitted instanceof UserError))) {
    const changed = late.map(
      ({ id, act, admitted, rerun }): [string, { act: Act; rerun: Rerun }] => {
        const start = admitted instanceof UserError || !admitted ? act : admitted;
        return [id, { act: { ...start, runs: [] }, rerun }];
      },
    );
    try {
      const reworked = yield* rework(ruleset, history, { undone: [], changed: new Map(changed) });
      if (reworked.alsoUndone.length === 0) return reworked;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  // What has been applied in part cannot be applied again on top of itself.
  const refuse = (): never => {
    throw new UserError("BB.Problem.overtaken");
  };
  const last = late.map(({ act, ...playable }): Playable => {
    const admit = act.runs.some(({ found }) => found) ? refuse : playable.admit;
    return { ...playable, admit, act: { ...act, status: "pending" } };
  });
  return yield* playNow(ruleset, first.site, last, log);
}
