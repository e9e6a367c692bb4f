import { ofKind } from "../../../core/effects.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Patch } from "../../../core/ruleset.ts";
import { DAMAGE_TARGETS } from "../../model/derive/attacks.ts";
import { applies } from "../../model/derive/effects.ts";
import type { Stats } from "../../model/derive/index.ts";
import type { EffectTarget } from "../../model/effects.ts";
import type { Fact } from "../../model/facts.ts";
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
  { ref, system, stats }: SagaActor,
  handling: Handling,
  made: Made[],
  world: SagaWorld,
): Patch<Saga> {
  const kept = system.timed.filter((each) => !made.some((attack) => usesUp(attack, each, stats)));
  return {
    actor: ref,
    system: { ...system, timed: kept },
    items: [{ id: handling.attack.weapon.id, system: weaponAfter(handling, world) }],
  };
}

function usesUp(
  { facts, target, forDamage }: Made,
  { kind, ends, spentBy, other, effects }: TimedEffect,
  stats: Stats,
): boolean {
  if (kind !== "aiming" && other !== "" && other !== target) return false;
  if (ends === "nextAttack") return true;
  if (spentBy !== "attack") return false;
  // What is meant for one kind of attack waits for one of that kind.
  const onDamage: readonly EffectTarget[] = DAMAGE_TARGETS;
  const own = ofKind(effects, "modifier").filter(
    ({ target }) => target === "attack" || onDamage.includes(target),
  );
  return (
    own.length === 0 ||
    own.some(
      (each) => (forDamage || each.target === "attack") && applies(each.when, stats, { facts }),
    )
  );
}
