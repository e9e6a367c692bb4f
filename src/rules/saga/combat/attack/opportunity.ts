import * as v from "valibot";
import { encounterOf } from "../../../core/encounter.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { isOut } from "../../model/creature.ts";
import { timed, untilNextTurn } from "../../model/timed.ts";
import type { SagaOutcome, SagaWorld } from "../../model/types.ts";
import { mayClub } from "../gun-club.ts";
import { attacksReaching } from "../map/reach.ts";
import { isHandy, isThreatening, opportunityBarred } from "../map/threat.ts";
import { attackRequestSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { affect } from "../timed-effects.ts";
import { usualAttack } from "../weapons.ts";
import { isLoaded } from "./ammunition.ts";
import { attackRolls } from "./attack-roll.ts";
import { attackRequest } from "./prepare.ts";

/** Each guard may strike before the provoking act goes on. */
export const provoke = defineStep(
  "provoke",
  { actor: refSchema, guards: v.array(refSchema), moving: v.optional(v.boolean()) },
  ({ actor, guards, moving }, world): SagaOutcome => {
    const able = guards.filter((guard) => !opportunityBarred(world.actor(guard)));
    return {
      branches: able.map((guard) => ({
        about: guard,
        steps: [threaten({ guard, actor, free: false, moving })],
      })),
    };
  },
);

/** Offers one guard its attack. A `free` one is outside the limits on attacks of opportunity. */
export const threaten = defineStep(
  "threaten",
  { guard: refSchema, actor: refSchema, free: v.boolean(), moving: v.optional(v.boolean()) },
  ({ guard, actor, free, moving }, world): SagaOutcome => {
    const actorState = world.actor(guard);
    if (free ? !isThreatening(actorState) : opportunityBarred(actorState)) return {};
    const foe = world.actor(actor);
    const loaded = attacksReaching(actorState, foe.space).filter(
      ({ weapon }) => isLoaded(weapon, world) || mayClub(actorState.stats, weapon),
    );
    const options = loaded.map(({ weapon, label }) => {
      const strike = attackRequest(guard, weapon.id, actor, {
        facts: moving ? ["opportunity", "moving"] : ["opportunity"],
        choices: { rate: "single", club: !isHandy(weapon) || !isLoaded(weapon, world) },
      });
      const steps: Step[] = [opportunity({ strike, free })];
      return { id: weapon.id, label, steps };
    });
    if (options.length === 0) return {};
    return {
      offer: {
        kind: "opportunity",
        to: guard,
        prompt: text("SAGA.Offer.opportunity.prompt", {
          name: actorState.name,
          foe: foe.name,
        }),
        options: [
          ...options,
          { id: "decline", label: text("SAGA.Offer.opportunity.decline"), steps: [] },
        ],
      },
    };
  },
);

export const opportunity = defineStep(
  "opportunity",
  { strike: attackRequestSchema, free: v.boolean() },
  ({ strike, free }, world): SagaOutcome => {
    const guard = world.actor(strike.attacker);
    const { ref, name } = guard;
    // Things may have changed while the offer stood open.
    const barred = !free && opportunityBarred(guard);
    if (barred) return { lines: [note(text(`SAGA.Objection.${barred}`, { name }), "warning")] };
    return {
      lines: [
        note(
          text("SAGA.Line.opportunity", { name, weapon: usualAttack(guard, strike.weapon).label }),
        ),
      ],
      next: [...(free ? [] : countOpportunity(ref, world)), attackRolls({ strikes: [strike] })],
    };
  },
);

export function countOpportunity(guard: Ref, world: SagaWorld): Step[] {
  return encounterOf(world.encounter, guard)
    ? [affect(guard, [timed("opportunityTaken", untilNextTurn(guard))])]
    : [];
}

/** Someone who was struck down for dropping their guard does not finish what they began. */
export const stopIfDown = defineStep(
  "carryOn",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const { name, system } = world.actor(actor);
    if (!isOut(system)) return {};
    return { lines: [note(text("SAGA.Line.stopped", { name }), "harm")], halts: true };
  },
);
