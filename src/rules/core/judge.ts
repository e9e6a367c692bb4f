import { same } from "./changes.ts";
import type { DiceRequest, Rolling } from "./dice.ts";
import { Draft, type Edit } from "./draft.ts";
import type { Intent, Ref } from "./intent.ts";
import { note } from "./lines.ts";
import { readSpots } from "./place.ts";
import { futilityOf, planAction } from "./plans.ts";
import type { ActorState, Outcome, Plan, Ruleset, World } from "./ruleset.ts";
import type { ReadyStep, Step } from "./steps.ts";
import { orUserError, text, UserError } from "./text.ts";

export interface Timeframe {
  /** The world as it was when the action was made, if it is being played at some other time. */
  then?: World | undefined;
  /** Whoever is behind the action, as they were. They stand in for any who have been deleted since. */
  copies?: ActorState[];
  /** It has been waiting, so a step that has become impossible is dropped, and the rest go on. */
  resumed?: boolean;
}

/** What a step comes to. */
export interface Ruling {
  outcome: Outcome;
  /** What it would have come to when the action was made. */
  earlier?: Outcome | undefined;
}

type Dice = (request: DiceRequest) => Rolling<number[]>;
type KnownDice = (path: string, request: DiceRequest) => number[] | null;

/**
 * Runs steps against the right world. A roll is judged as of the moment when its action was made, and
 * what it does meets the world as it is now. Usually those are one and the same.
 */
export class Judge {
  readonly #ruleset: Ruleset;
  readonly #now: Draft;
  readonly #then: Draft | null;
  /** For a step that needs something that its actor no longer has, such as the weapon that hit. */
  readonly #fallback: World;
  readonly #resumed: boolean;
  readonly #known: KnownDice;

  constructor(ruleset: Ruleset, world: World, timeframe: Timeframe, known: KnownDice) {
    const { then, copies = [], resumed = false } = timeframe;
    const deleted = copies.filter(({ ref }) => !world.has(ref));
    this.#ruleset = ruleset;
    this.#now = new Draft(ruleset, withCopies(world, deleted));
    this.#then = then ? new Draft(ruleset, withCopies(then, resumed ? deleted : copies)) : null;
    this.#fallback = withCopies(this.#now.world, copies);
    this.#resumed = resumed;
    this.#known = known;
  }

  get world(): World {
    return this.#now.world;
  }

  /** How the action begins, with a warning for each rule that it broke when it was made. */
  open(intent: Intent): Ruling {
    const planIn = ({ world }: Draft): Plan => planAction(this.#ruleset, world, intent);
    const made = requireComplete(planIn(this.#then ?? this.#now));
    let { opening } = made;
    if (this.#then) {
      const changesAtOnce = this.#ruleset.actions[intent.action]?.keepsTime || changes(opening);
      if (changesAtOnce) ({ opening } = requireComplete(planIn(this.#now)));
      const today = orUserError(() => planIn(this.#now));
      if (!(today instanceof UserError)) requireComplete({ ...today, missing: futilityOf(today) });
    }
    const warnings = (made.violations ?? []).map((reason) =>
      note(text("BB.Card.objection", { reason }), "warning"),
    );
    const lines = [...warnings, ...(opening.lines ?? [])];
    const [point] = made.area && !made.area.hint ? readSpots(intent.choices.point) : [];
    const area = point && made.area?.at(point).squares;
    return { outcome: { ...opening, lines, area }, earlier: made.opening };
  }

  *rule(path: string, given: Step, dice: Dice): Rolling<Ruling> {
    const step = this.#ruleset.readStep(given);
    const asMade = this.#then && !step.isEffect && this.#then.world;
    const { outcome: earlier, rolled } = asMade
      ? yield* this.#attempt(step, asMade, dice)
      : NOT_RUN;
    if (earlier && (rolled || earlier.verdict || earlier.stands)) {
      // Where time has made no difference to the roll, what it costs is best worked out afresh.
      const today = this.#withKnownDice(path, step);
      return { outcome: today && same(gist(today), gist(earlier)) ? today : earlier, earlier };
    }

    const { outcome, problem } = yield* this.#attempt(step, this.world, dice);
    if (!problem) return { outcome, earlier };
    const otherwise = earlier ?? (yield* this.#attempt(step, this.#fallback, dice)).outcome;
    if (otherwise && !changes(otherwise)) return { outcome: otherwise };
    if (!this.#resumed) throw problem;
    const why = text("BB.Card.dropped", { reason: problem.reason });
    return { outcome: { lines: [note(why, "warning")] } };
  }

  /** Lays a ruling over the world, and says what it changed there. */
  apply({ outcome, earlier }: Ruling): Edit[] {
    const judged = (earlier && this.#then?.apply(earlier)) ?? [];
    if (outcome !== earlier || !this.#then) return this.#now.apply(outcome);
    return judged.flatMap((edit) => this.#now.repeat(edit));
  }

  *#attempt(step: ReadyStep, world: World, dice: Dice): Rolling<Attempt> {
    let rolled = false;
    try {
      const running = step.run(world);
      let state = running.next();
      for (; !state.done; rolled = true) state = running.next(yield* dice(state.value));
      return { outcome: state.value, rolled };
    } catch (error) {
      if (error instanceof UserError) return { problem: error, rolled };
      throw error;
    }
  }

  /** The step's outcome now, unless that would take dice which have not been rolled. */
  #withKnownDice(path: string, step: ReadyStep): Outcome | undefined {
    const known = this.#known;
    const { done, value } = this.#attempt(step, this.world, function* (request) {
      return known(path, request) ?? (yield request);
    }).next();
    return done ? value.outcome : undefined;
  }
}

type Attempt = { rolled: boolean } & (
  { outcome: Outcome; problem?: undefined } | { outcome?: undefined; problem: UserError }
);

const NOT_RUN = { outcome: undefined, rolled: false };

function changes({ patch, encounter }: Outcome): boolean {
  return !!patch || !!encounter;
}

/** All of an outcome that is a matter of judgement, and not of cost. */
function gist({ lines = [], verdict, offer, branches, next, encounter }: Outcome): object {
  const numbers = lines.flatMap(({ total }) => total ?? []);
  return { numbers, verdict, offer, branches, next, encounter };
}

function requireComplete(plan: Plan): Plan {
  if (plan.missing) throw new UserError(plan.missing.key, plan.missing.args);
  return plan;
}

function withCopies(world: World, copies: ActorState[]): World {
  if (copies.length === 0) return world;
  const copyOf = (ref: Ref): ActorState | undefined => copies.find((each) => each.ref === ref);
  return {
    ...world,
    has: (ref) => !!copyOf(ref) || world.has(ref),
    actor: (ref) => copyOf(ref) ?? world.actor(ref),
  };
}
