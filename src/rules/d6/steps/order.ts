import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { encounterOf } from "../../core/encounter.ts";
import { refSchema } from "../../core/intent.ts";
import type { StepOf } from "../../core/steps.ts";
import { attemptSchema, isMove } from "../declaration.ts";
import { poolFor } from "../describe.ts";
import { rollCode, rollPips } from "../rolls.ts";
import { defineStep } from "../step-table.ts";
import type { D6Outcome, D6World } from "../types.ts";
import { carryOut } from "./act.ts";
import { ROLLED_FIELDS } from "./parts.ts";

type Entrant = StepOf<typeof takeUp>;

/** Ties that have lasted this long keep the order of declaring. */
const MOST_TIE_BREAKS = 10;

/** Everyone rolls. The linked go from the highest total down, and then the rest. */
export const order = defineStep(
  "order",
  { attempts: v.array(attemptSchema), asked: v.array(refSchema) },
  function* ({ attempts, asked }, world): Rolling<D6Outcome> {
    const entrants: Entrant[] = [];
    for (const attempt of attempts.filter(({ actor }) => world.has(actor))) {
      const { actor, deed, linked } = attempt;
      const pool = isMove(deed) && !linked ? null : poolFor(world.actor(actor), deed);
      const roll = pool && (yield* rollCode(actor, actor, pool.label, pool.sum, world));
      entrants.push(takeUp({ attempt, roll, tieBreaks: [], asked }));
    }
    const linked = entrants.filter(({ attempt }) => attempt.linked);
    // The half point gives a hero any tie with an NPC.
    const score = ({ roll, attempt }: Entrant): number =>
      (roll?.total ?? 0) + (world.actor(attempt.actor).hero ? 0.5 : 0);
    const ordered = [
      ...(yield* rank(linked, score, world)),
      ...entrants.filter((each) => !linked.includes(each)),
    ];
    // A lone action outside a fight needs no section of its own.
    const [only] = ordered;
    return only && !encounterOf(world.encounter, only.attempt.actor)
      ? { next: [carryOut({ ...only })] }
      : { next: ordered };
  },
);

function* rank(
  entrants: Entrant[],
  score: (entrant: Entrant) => number,
  world: D6World,
): Rolling<Entrant[]> {
  const ranked: Entrant[] = [];
  for (const level of [...new Set(entrants.map(score))].sort((a, b) => b - a)) {
    const tied = entrants.filter((each) => score(each) === level);
    const open = tied.every(
      ({ roll, tieBreaks }) => roll?.dice?.length && tieBreaks.length < MOST_TIE_BREAKS,
    );
    ranked.push(...(tied.length > 1 && open ? yield* breakTie(tied, world) : tied));
  }
  return ranked;
}

/** The new rolls settle the order only. The first ones still decide success. */
function* breakTie(tied: Entrant[], world: D6World): Rolling<Entrant[]> {
  const again: Entrant[] = [];
  for (const entrant of tied) {
    const { attempt, tieBreaks } = entrant;
    const pips = poolFor(world.actor(attempt.actor), attempt.deed)?.sum.total ?? 0;
    const id = `${attempt.actor}-tie${tieBreaks.length}`;
    const rolled = yield* rollPips(id, attempt.actor, pips, world.settings.openEnded);
    again.push({ ...entrant, tieBreaks: [...tieBreaks, rolled.total] });
  }
  return yield* rank(again, ({ tieBreaks }) => tieBreaks.at(-1) ?? 0, world);
}

export const takeUp = defineStep("takeUp", ROLLED_FIELDS, (step): D6Outcome => ({
  branches: [{ about: step.attempt.actor, steps: [carryOut(step)] }],
}));
