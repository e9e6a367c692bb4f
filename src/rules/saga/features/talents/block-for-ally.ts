import * as v from "valibot";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Panel } from "../../../core/panel.ts";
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
import { panelFor } from "../../model/modifiers.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { blockOrDeflect, isParryable, mayParry } from "./block-deflect.ts";
import { boltOf } from "./redirect-shot.ts";

/** With a Force Point, a Jedi can Block or Deflect for an adjacent ally. The target's own chance comes first. */
defineFeature("blockForAlly", {
  attackChoices({ attacker, target, attack, panel, world }) {
    if (target) readGuardians(panel, target, attacker, attack, world);
    return [];
  },
  onHit({ shot, hit, world }, outcome) {
    const target = shot.target?.fighter;
    if (!target || target.system.vehicle || !isParryable(hit)) return outcome;
    const guardians = readGuardians(panelFor(hit.strike.targetChoices), target, shot.attacker, shot.attack, world);
    return guardians.length > 0 ? { ...outcome, next: [shieldAlly({ hit, guardians, bolt: boltOf(shot) })] } : outcome;
  },
}, -1);

/** The target's allies who could Block or Deflect for it. Off the map, the user says who is adjacent. */
function readGuardians(
  panel: Panel,
  target: SagaFighter,
  attacker: SagaFighter,
  { melee }: Attack,
  world: SagaWorld,
): Ref[] {
  const able = alliesOf(target, world).filter(
    (ally) => ally.ref !== attacker.ref && mayShield(ally, melee),
  );
  const isAdjacent = ({ ref, name, space }: SagaFighter): boolean => {
    if (space && target.space)
      return adjacentAllies(target, world).some((ally) => ally.ref === ref);
    const label = text("SAGA.Choice.besideTarget", { name });
    // A stored key may hold no dots.
    return panel.switch(`beside-${ref.replaceAll(".", "-")}`, false, { label, folded: true });
  };
  return able.filter(isAdjacent).map(({ ref }) => ref);
}

function mayShield(guardian: SagaFighter, melee: boolean): boolean {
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
    const [first, ...others] = step.guardians.filter((ref) => mayShield(world.fighter(ref), melee));
    if (!first) return { next: [resolveHit({ hit })] };
    const args = {
      name: world.fighter(first).name,
      ally: world.fighter(hit.strike.target ?? "").name,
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
    const barred = forcePointBarred(world.fighter(guardian));
    if (barred) return { lines: [note(barred, "warning")], next: [resolveHit({ hit })] };
    return {
      next: [payForcePoint({ actor: guardian }), blockOrDeflect({ hit, bolt, guardian })],
    };
  },
);
