import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { setVitals } from "../combat/damage/vitals.ts";
import { defineFeature } from "../combat/events.ts";
import { followedBy, prefaced } from "../combat/outcomes.ts";
import type { Hit } from "../combat/schemas.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { isLiving } from "../model/creature.ts";
import { findWeapon } from "../model/derive/attacks.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { Weapon } from "../model/items.ts";
import { timed } from "../model/timed.ts";
import type { Trait } from "../model/traits.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";

function weaponWith(trait: Trait, { strike }: Hit, world: SagaWorld): Weapon | undefined {
  const { stats } = world.actor(strike.attacker);
  const weapon = findWeapon(stats, strike.weapon);
  return weapon && strike.purpose.kind === "damage" && hasTrait(stats, trait, weapon)
    ? weapon
    : undefined;
}

/** A net grabs in place of any damage. It holds by itself, so its thrower is free to go. */
function netting(hit: Hit, victim: SagaActor, world: SagaWorld): Step | null {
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
function venomOf(hit: Hit, { ref, system, stats }: SagaActor, world: SagaWorld): Step[] {
  const weapon = weaponWith("venom", hit, world);
  const works = weapon && isLiving(system) && hit.total >= stats.fortitude.total;
  return works ? [envenom({ actor: ref, venom: weapon.name })] : [];
}

const envenom = defineStep(
  "envenom",
  { actor: refSchema, venom: v.string() },
  ({ actor, venom }, world): SagaOutcome => {
    const victim = world.actor(actor);
    const { name, system } = victim;
    if (system.dead) return {};
    const persistent = [...new Set([...system.persistent, venom])];
    return prefaced(
      [note(text("SAGA.Line.envenomed", { name }), "harm")],
      setVitals(victim, { step: system.step + 1 }, { persistent }),
    );
  },
);

defineFeature("netAndVenom", {
  hitEffect({ hit, target, world }, usual) {
    const held = netting(hit, target, world);
    return held ? { next: [held] } : followedBy(usual, venomOf(hit, target, world));
  },
});
