import * as v from "valibot";
import type { ActionForm } from "../../../core/action-form.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { resolveHit } from "../../combat/attack/resolve-hit.ts";
import { defineFeature } from "../../combat/events.ts";
import { adjacentAllies } from "../../combat/map/reach.ts";
import { forcePointBarred, payForcePoint } from "../../combat/rolls/force-points.ts";
import { boltSchema, hitSchema } from "../../combat/schemas.ts";
import { alliesOf } from "../../combat/sides.ts";
import { defineStep } from "../../combat/step-table.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { formFor } from "../../model/modifiers.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { blockOrDeflect, isParryable, mayParry } from "./block-deflect.ts";
import { boltOf } from "./redirect-shot.ts";

/** With a Force Point, a Jedi can Block or Deflect for an adjacent ally. The target's own chance comes first. */
defineFeature(
  "blockForAlly",
  {
    attackChoices({ attacker, target, attack, form, world }) {
      if (target) readGuardians(form, target, attacker, attack, world);
      return [];
    },
    onHit({ prepared, hit, world }, outcome) {
      const target = prepared.target?.actor;
      if (!target || target.system.vehicle || !isParryable(hit)) return outcome;
      const guardians = readGuardians(
        formFor(hit.strike.targetChoices),
        target,
        prepared.attacker,
        prepared.attack,
        world,
      );
      return guardians.length > 0
        ? { ...outcome, next: [shieldAlly({ hit, guardians, bolt: boltOf(prepared) })] }
        : outcome;
    },
  },
  -1,
);

/** The target's allies who could Block or Deflect for it. Off the map, the user says who is adjacent. */
function readGuardians(
  form: ActionForm,
  target: SagaActor,
  attacker: SagaActor,
  { melee }: Attack,
  world: SagaWorld,
): Ref[] {
  const able = alliesOf(target, world).filter(
    (ally) => ally.ref !== attacker.ref && mayShield(ally, melee),
  );
  const isAdjacent = ({ ref, name, space }: SagaActor): boolean => {
    if (space && target.space)
      return adjacentAllies(target, world).some((ally) => ally.ref === ref);
    const label = text("SAGA.Choice.besideTarget", { name });
    // A stored key may hold no dots.
    return form.switch(`beside-${ref.replaceAll(".", "-")}`, false, { label, folded: true });
  };
  return able.filter(isAdjacent).map(({ ref }) => ref);
}

function mayShield(guardian: SagaActor, melee: boolean): boolean {
  const kind = melee ? "block" : "deflect";
  return hasTrait(guardian.stats, kind) && mayParry(guardian, kind) && !forcePointBarred(guardian);
}

/** Asks each in turn whether they spend a Force Point to try. */
const shieldAlly = defineStep(
  "shieldAlly",
  { hit: hitSchema, bolt: v.optional(boltSchema), guardians: v.array(refSchema) },
  (step, world): SagaOutcome => {
    const { hit, bolt } = step;
    const melee = hit.damage.melee ?? false;
    const [first, ...others] = step.guardians.filter((ref) => mayShield(world.actor(ref), melee));
    if (!first) return { next: [resolveHit({ hit })] };
    const args = {
      name: world.actor(first).name,
      ally: world.actor(hit.strike.target ?? "").name,
      total: hit.total,
    };
    return {
      offer: {
        kind: "shieldAlly",
        to: first,
        prompt: text("SAGA.Offer.shieldAlly.prompt", args),
        options: [
          {
            id: "shield",
            label: text(melee ? "SAGA.Trait.block" : "SAGA.Trait.deflect"),
            steps: [guardAlly({ hit, bolt, guardian: first })],
          },
          {
            id: "decline",
            label: text("SAGA.Offer.shieldAlly.decline"),
            steps: [shieldAlly({ ...step, guardians: others })],
          },
        ],
      },
    };
  },
);

/** The Force Point may have gone while the offer stood open. */
const guardAlly = defineStep(
  "guardAlly",
  { hit: hitSchema, bolt: v.optional(boltSchema), guardian: refSchema },
  ({ hit, bolt, guardian }, world): SagaOutcome => {
    const barred = forcePointBarred(world.actor(guardian));
    if (barred) return { lines: [note(barred, "warning")], next: [resolveHit({ hit })] };
    return {
      next: [payForcePoint({ actor: guardian }), blockOrDeflect({ hit, bolt, guardian })],
    };
  },
);
