import type { Intent, Ref } from "../rules/core/intent.ts";
import { planAction, settledIntent } from "../rules/core/plans.ts";
import { remember } from "../rules/core/records.ts";
import type { Outcome, Ruleset, World } from "../rules/core/ruleset.ts";
import type { ReadyStep, Step } from "../rules/core/steps.ts";
import { resultsOf } from "./throws.ts";
import { type PossibleWorld, PossibleWorlds } from "./worlds.ts";

/** The most results of steps that are gone through for one target. */
const MOST_RESULTS = 200_000;

/** What an action is likely to do to one target, if every offer is declined. */
export interface Odds {
  /** The chance of at least one hit. Null for an action with no attack roll. */
  hit: number | null;
  /** On average, misses included. */
  damage: number;
  /** The chance of each of the ruleset's consequences. */
  consequences: number[];
}

/** The odds of all that is still to come. */
interface Prospect {
  rollsToHit: boolean;
  noHit: number;
  damage: number;
  consequences: number[];
}

/** The steps still to run: one sequence, and then those that it is part of. */
interface Agenda {
  id: number;
  steps: KnownStep[];
  outer: Agenda | null;
}

interface KnownStep {
  id: number;
  step: ReadyStep;
}

/**
 * Works out the exact odds by running the action's own steps with every throw of their dice. It
 * yields often, so that a caller can pause it. Null if there are too many outcomes.
 */
export function* oddsOf(
  ruleset: Ruleset,
  world: World,
  intent: Intent,
  target: Ref,
): Generator<void, Odds | null> {
  const plan = planAction(
    ruleset,
    world,
    settledIntent(intent, planAction(ruleset, world, intent)),
  );
  const search = new Search(ruleset, world, [target, intent.actor]);
  const { rollsToHit, noHit, ...rest } = yield* search.begin(
    plan.rehearsal ? { next: plan.rehearsal(target) } : plan.opening,
  );
  return search.isSpent ? null : { hit: rollsToHit ? 1 - noHit : null, ...rest };
}

class Search {
  readonly #worlds: PossibleWorlds;
  readonly #steps = new Map<string, KnownStep>();
  readonly #agendas = new Map<string, Agenda>();
  /** By agenda and world, which is what merges equal states. */
  readonly #prospects = new Map<string, Prospect>();
  #results = 0;

  /** Branches about anyone but the two `parties` go their own way, and are left out. */
  constructor(
    private readonly ruleset: Ruleset,
    world: World,
    private readonly parties: [target: Ref, actor: Ref],
  ) {
    this.#worlds = new PossibleWorlds(ruleset, world);
  }

  get isSpent(): boolean {
    return this.#results > MOST_RESULTS;
  }

  begin(opening: Outcome): Generator<void, Prospect> {
    return this.#prospect(
      this.#followedBy(opening, null),
      this.#worlds.after(this.#worlds.first, opening),
    );
  }

  *#prospect(agenda: Agenda | null, possible: PossibleWorld): Generator<void, Prospect> {
    const key = `${agenda?.id} ${possible.id}`;
    const found =
      this.#prospects.get(key) ??
      (agenda ? yield* this.#overResults(agenda, possible) : this.#atTheEnd(possible));
    this.#prospects.set(key, found);
    return found;
  }

  #atTheEnd({ world }: PossibleWorld): Prospect {
    const [target] = this.parties;
    const [before, after] = [this.#worlds.first.world.actor(target), world.actor(target)];
    return {
      rollsToHit: false,
      noHit: 1,
      damage: 0,
      consequences: this.ruleset.consequences.map((each) => Number(each.befell(before, after))),
    };
  }

  *#overResults(
    { steps: [first, ...others], outer }: Agenda,
    possible: PossibleWorld,
  ): Generator<void, Prospect> {
    const mean: Prospect = {
      rollsToHit: false,
      noHit: 0,
      damage: 0,
      consequences: this.ruleset.consequences.map(() => 0),
    };
    if (!first) return mean;
    const rest = this.#agenda(others, outer);
    for (const { result, chance } of resultsOf(() => first.step.run(possible.world))) {
      if (++this.#results > MOST_RESULTS) break;
      yield;
      const { verdict, dealt, halts } = result;
      const then = yield* this.#prospect(
        this.#followedBy(result, halts ? outer : rest),
        this.#worlds.after(possible, result),
      );
      mean.rollsToHit ||= then.rollsToHit || verdict?.hit !== undefined;
      mean.noHit += verdict?.hit ? 0 : chance * then.noHit;
      mean.damage += chance * (then.damage + (dealt?.to === this.parties[0] ? dealt.amount : 0));
      mean.consequences = mean.consequences.map(
        (sum, index) => sum + chance * (then.consequences[index] ?? 0),
      );
    }
    return mean;
  }

  /** In the order that play takes them: the offer, the branches, and then the next steps. */
  #followedBy({ offer, branches = [], next = [] }: Outcome, outer: Agenda | null): Agenda | null {
    const answer = offer?.options.at(this.ruleset.offers[offer.kind]?.formality ? 0 : -1);
    const ours = branches.filter(({ about }) => about === null || this.parties.includes(about));
    const sequences = [answer?.steps ?? [], ...ours.map(({ steps }) => steps), next];
    return sequences.reduceRight(
      (rest, steps) =>
        this.#agenda(
          steps.map((step) => this.#known(step)),
          rest,
        ),
      outer,
    );
  }

  #known(step: Step): KnownStep {
    return remember(this.#steps, JSON.stringify(step), () => ({
      id: this.#steps.size,
      step: this.ruleset.readStep(step),
    }));
  }

  #agenda(steps: KnownStep[], outer: Agenda | null): Agenda | null {
    if (steps.length === 0) return outer;
    return remember(this.#agendas, `${steps.map(({ id }) => id).join()} ${outer?.id}`, () => ({
      id: this.#agendas.size,
      steps,
      outer,
    }));
  }
}
