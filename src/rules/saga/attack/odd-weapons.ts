import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isLiving } from "../creature.ts";
import { hasTrait } from "../derive/traits.ts";
import type { Weapon } from "../items.ts";
import { affect } from "../steps/effects.ts";
import type { Hit } from "../steps/parts.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { prefaced, setVitals } from "../steps/vitals.ts";
import { timed } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import type { Trait } from "../workings/traits.ts";

function weaponWith(trait: Trait, { strike }: Hit, world: SagaWorld): Weapon | undefined {
  const { stats } = world.fighter(strike.attacker);
  const weapon = stats.attacks.find((attack) => attack.weapon.id === strike.weapon)?.weapon;
  return weapon && strike.purpose.kind === "damage" && hasTrait(stats, trait, weapon)
    ? weapon
    : undefined;
}

/** A net grabs in place of any damage. It holds by itself, so its thrower is free to go. */
export function netting(hit: Hit, victim: SagaFighter, world: SagaWorld): Step | null {
  const net = weaponWith("net", hit, world);
  if (!net) return null;
  const held = timed("grabbed", {
    source: net.name,
    other: hit.strike.attacker,
    ends: "encounter",
  });
  return affect(victim.ref, [held], text("SAGA.Line.grabbed", { name: victim.name }));
}

/** Venom works on the living, when the attack roll meets their Fortitude as well. */
export function venomOf(hit: Hit, { ref, system, stats }: SagaFighter, world: SagaWorld): Step[] {
  const weapon = weaponWith("venom", hit, world);
  const works = weapon && isLiving(system) && hit.total >= stats.fortitude.total;
  return works ? [{ type: "envenom", actor: ref, venom: weapon.name }] : [];
}

export function envenom({ actor, venom }: StepOf<"envenom">, world: SagaWorld): SagaOutcome {
  const victim = world.fighter(actor);
  const { name, system } = victim;
  if (system.dead) return {};
  const persistent = [...new Set([...system.persistent, venom])];
  return prefaced(
    [note(text("SAGA.Line.envenomed", { name }), "harm")],
    setVitals(victim, { step: system.step + 1 }, { persistent }),
  );
}
