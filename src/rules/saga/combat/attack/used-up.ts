import type { Ref } from "../../../core/intent.ts";
import type { Patch } from "../../../core/ruleset.ts";
import { DAMAGE_TARGETS } from "../../model/derive/attacks.ts";
import { applies } from "../../model/derive/effects.ts";
import type { Fact } from "../../model/effects.ts";
import type { TimedEffect } from "../../model/timed.ts";
import type { Saga, SagaActor, SagaWorld } from "../../model/types.ts";
import { weaponAfter } from "./ammunition.ts";
import type { Handling } from "./handling.ts";

/** One attack on one target, or on nobody in particular. */
export interface Made {
  facts: Fact[];
  target: Ref | null;
  forDamage: boolean;
}

/** An attack uses up ammunition, and whatever was to last only until the next one. */
export function attackerAfter(
  { ref, system }: SagaActor,
  handling: Handling,
  made: Made[],
  world: SagaWorld,
): Patch<Saga> {
  const kept = system.timed.filter((each) => !made.some((attack) => usesUp(attack, each)));
  return {
    actor: ref,
    system: { ...system, timed: kept },
    items: [{ id: handling.attack.weapon.id, system: weaponAfter(handling, world) }],
  };
}

function usesUp(
  { facts, target, forDamage }: Made,
  { kind, ends, spentBy, other, effects }: TimedEffect,
): boolean {
  if (kind !== "aiming" && other !== "" && other !== target) return false;
  if (ends === "nextAttack") return true;
  if (spentBy !== "attack") return false;
  // What is meant for one kind of attack waits for one of that kind.
  const numbers = ["attack", ...(forDamage ? DAMAGE_TARGETS : [])] as const;
  const own = effects.filter((each) =>
    applies({ ...each, when: [] }, ["attack", ...DAMAGE_TARGETS], []),
  );
  return own.length === 0 || own.some((each) => applies(each, numbers, facts));
}
