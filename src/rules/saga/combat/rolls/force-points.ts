import * as v from "valibot";
import type { ActionForm } from "../../../core/action-form.ts";
import { roll, type Rolling } from "../../../core/dice.ts";
import { encounterOf } from "../../../core/encounter.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { type CardButton, type Line, note } from "../../../core/lines.ts";
import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { type Text, text } from "../../../core/text.ts";
import type { Creature } from "../../model/creature.ts";
import { constantOf } from "../../model/derive/adjustments.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { modifier, sum } from "../../model/modifiers.ts";
import { hasTimed, timed, untilNextTurn } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { defineStep } from "../step-table.ts";
import { darkened } from "./dark-side.ts";

/** In the record of uses: a point that goes when the encounter ends, and a lasting one that was spent. */
const FLEETING = "fleetingForcePoint";
const SPENT = "spentForcePoint";

export function readForcePoint(form: ActionForm, { system }: SagaActor): boolean {
  const mayHave = system.forcePoints > 0 || form.given.forcePoint === true;
  return mayHave && form.switch("forcePoint", false, { folded: true });
}

/** Power of the Dark Side, for an attack's Force Point. */
export function readDarkDie(form: ActionForm, { stats }: SagaActor): boolean {
  return hasTrait(stats, "powerOfTheDarkSide") && form.switch("darkDie", false, { folded: true });
}

export function forcePointBarred({ name, system, stats }: SagaActor): Text | null {
  if (hasTrait(stats, "severed")) return text("SAGA.Force.severed", { name });
  if (system.forcePoints === 0) return text("SAGA.Line.noForcePoint", { name });
  return hasTimed(system, "forcePointSpent") ? text("SAGA.Line.oneForcePoint", { name }) : null;
}

/** The creature with one Force Point less, and no more to be spent this round. */
export function afterForcePoint(creature: Creature, ref: Ref, world: SagaWorld): Creature {
  const marks = encounterOf(world.encounter, ref)
    ? [timed("forcePointSpent", untilNextTurn(ref))]
    : [];
  return { ...creature, ...lessForcePoint(creature), timed: [...creature.timed, ...marks] };
}

/** A point that would not outlast the encounter goes first. */
export function lessForcePoint({
  forcePoints,
  used,
}: Creature): Pick<Creature, "forcePoints" | "used"> {
  const fleeting = used.findIndex(({ what }) => what === FLEETING);
  const others = used.filter(({ what }) => what !== SPENT);
  return {
    forcePoints: Math.max(0, forcePoints - 1),
    used:
      fleeting >= 0
        ? used.filter((_, at) => at !== fleeting)
        : [...others, { what: SPENT, per: "encounter" }],
  };
}

/** Whatever was to follow is dropped if there is no point to spend. */
export const payForcePoint = defineStep(
  "payForcePoint",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    const reason = forcePointBarred(actorState);
    if (reason) return { lines: [note(reason, "warning")], halts: true };
    return {
      lines: [note(text("SAGA.Force.spendsForcePoint", { name: actorState.name }))],
      patch: { actor, system: afterForcePoint(actorState.system, actor, world) },
    };
  },
);

export const gainForcePoints = defineStep(
  "gainForcePoints",
  { actor: refSchema, amount: v.number() },
  ({ actor, amount }, world): SagaOutcome => {
    const { name, system } = world.actor(actor);
    return {
      lines: [note(text("SAGA.Force.gains", { name, amount }), "success")],
      patch: { actor, system: { forcePoints: system.forcePoints + amount } },
    };
  },
);

/** The creature with one more Force Point, which is lost if the encounter ends first. */
export function withFleetingForcePoint(creature: Creature): Creature {
  return {
    ...creature,
    forcePoints: creature.forcePoints + 1,
    used: [...creature.used, { what: FLEETING, per: "encounter" }],
  };
}

/** The pool once an encounter is over: fleeting points go, and Force Point Recovery brings one back. */
export function forcePointsAfterEncounter({ name, system, stats }: SagaActor): {
  forcePoints: number;
  lines: Line[];
} {
  const count = (mark: string): number => system.used.filter(({ what }) => what === mark).length;
  const recovers = count(SPENT) > 0 && hasTrait(stats, "forcePointRecovery");
  return {
    forcePoints: Math.max(0, system.forcePoints - count(FLEETING)) + Number(recovers),
    lines: recovers ? [note(text("SAGA.Force.recoversPoint", { name }), "success")] : [],
  };
}

/** The card's button for adding a Force Point to a roll that has been seen. */
export function forcePointButton(roller: SagaActor, target?: number): CardButton[] {
  const label = text("SAGA.Button.forcePoint");
  if (forcePointBarred(roller)) return [];
  return [{ kind: "amend", label, choices: { forcePoint: true }, by: roller.ref, target }];
}

export interface Boost {
  terms: Modifier[];
  lines: Line[];
  /** The roller, having paid for it. */
  system: Creature;
}

/** Spends a Force Point, if one is wanted, on the best of one to three dice by level. `dark` adds another. */
export function* boost(
  wanted: boolean,
  roller: SagaActor,
  world: SagaWorld,
  dark = false,
): Rolling<Boost> {
  const { ref, system, stats } = roller;
  const none = { terms: [], lines: [], system };
  if (!wanted) return none;
  const reason = forcePointBarred(roller);
  if (reason) return { ...none, lines: [note(reason, "warning")] };

  const count = 1 + Number(stats.level.total >= 8) + Number(stats.level.total >= 15) + Number(dark);
  const sides = constantOf(stats, "forcePointDie");
  const { darkSide, lines } = darkened(roller, Number(dark));
  const { dice } = yield* roll("forcePoint", ref, { dice: [{ count, sides }], flat: 0 }, "highest");
  const best = Math.max(...dice.map(({ face }) => face));
  return {
    terms: [modifier("forcePoint", best)],
    lines: [{ text: text("SAGA.Modifier.forcePoint"), tone: "plain", total: best, dice }, ...lines],
    system: afterForcePoint({ ...system, darkSide }, ref, world),
  };
}

export function boosted({ total, terms }: Sum, { terms: more }: Boost): Sum {
  return { total: total + sum(more).total, terms: [...terms, ...more] };
}
