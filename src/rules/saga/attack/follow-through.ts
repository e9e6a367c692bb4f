import { text } from "../../core/text.ts";
import { hasTrait } from "../derive/traits.ts";
import { affect } from "../steps/effects.ts";
import type { Hit } from "../steps/parts.ts";
import type { Step } from "../steps/step.ts";
import { timed } from "../timed.ts";
import type { SagaWorld } from "../types.ts";
import { mayCleave } from "./cleave.ts";

/** What the attacker's feats and talents make of a hit, once its damage is done. */
export function followThrough({ strike, critical, damage }: Hit, world: SagaWorld): Step[] {
  const { attacker: actor, target, purpose } = strike;
  const attacker = world.fighter(actor);
  const steps: Step[] = [];
  if (critical && purpose.kind !== "coupDeGrace" && hasTrait(attacker.stats, "fortunesFavor")) {
    const extra = timed("prepaid", { detail: "standard", ends: "turnEnd", of: actor });
    steps.push(affect(actor, [extra], text("SAGA.Line.fortunesFavor", { name: attacker.name })));
  }
  if (!damage.melee || target === null || purpose.kind === "item") return steps;
  const { system } = world.fighter(target);
  if (hasTrait(attacker.stats, "banthaRush")) steps.push({ type: "rush", actor, target });
  if (system.hp.value > 0 && system.nature !== "object" && mayCleave(attacker))
    steps.push({ type: "cleave", strike });
  return steps;
}
