import type { Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Panel } from "../../core/panel.ts";
import { text } from "../../core/text.ts";
import type { Attack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { forcePointBarred } from "../force-points.ts";
import { alliesOf } from "../sides.ts";
import { mayParry } from "../steps/parry.ts";
import type { StepOf } from "../steps/step.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { adjacentAllies } from "./allies.ts";

/** The target's allies who could Block or Deflect for it. Off the map, the user says who is adjacent. */
export function readGuardians(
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
export function shieldAlly(step: StepOf<"shieldAlly">, world: SagaWorld): SagaOutcome {
  const { hit, bolt } = step;
  const melee = hit.damage.melee ?? false;
  const [first, ...others] = step.guardians.filter((ref) => mayShield(world.fighter(ref), melee));
  if (!first) return { next: [{ type: "land", hit }] };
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
          steps: [{ type: "guardAlly", hit, bolt, guardian: first }],
        },
        {
          id: "decline",
          label: text("SAGA.Offer.shieldAlly.decline"),
          steps: [{ ...step, guardians: others }],
        },
      ],
    },
  };
}

/** The Force Point may have gone while the offer stood open. */
export function guardAlly(
  { hit, bolt, guardian }: StepOf<"guardAlly">,
  world: SagaWorld,
): SagaOutcome {
  const barred = forcePointBarred(world.fighter(guardian));
  if (barred) return { lines: [note(barred, "warning")], next: [{ type: "land", hit }] };
  return {
    next: [
      { type: "payForcePoint", actor: guardian },
      { type: "parry", hit, bolt, guardian },
    ],
  };
}
