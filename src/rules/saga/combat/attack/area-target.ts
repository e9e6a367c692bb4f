import type { Target } from "../../../core/intent.ts";
import type { Sum } from "../../../core/modifiers.ts";
import { squaresTo } from "../../../core/on-map.ts";
import { labelled, type Panel } from "../../../core/panel.ts";
import { type Text, text } from "../../../core/text.ts";
import { isHelpless } from "../../model/creature.ts";
import { type Attack, deriveAttack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { Fact } from "../../model/effects.ts";
import { panelFor } from "../../model/modifiers.ts";
import type { SagaFighter, SagaWorld } from "../../model/types.ts";
import { collect } from "../events.ts";
import { Readings } from "../map/readings.ts";
import { coverFrom } from "../map/sight.ts";
import { catchesOffGuard } from "../marks.ts";
import { factsAbout, factsAgainst, readClose } from "./facts.ts";
import { isUnseen, type Shelter } from "./position.ts";
import { withoutPowerDamage } from "./power-attack.ts";
import type { Salvo } from "./prepare-area.ts";
import { defenseAgainst } from "./prepare.ts";

/** One victim's side of an area attack. */
export interface Exposure {
  fighter: SagaFighter;
  shelter: Shelter;
  /** The attack as it is against this victim, which may be more than it is against all. */
  attack: Attack;
  defense: Sum;
  /** It is beside the target of a splash, not the target itself. */
  splashed: boolean;
  evades: boolean;
  negated: boolean;
  notes: Text[];
  panel: Panel;
}

export function readExposure(
  { ref, choices }: Target,
  index: number,
  salvo: Salvo,
  world: SagaWorld,
): Exposure {
  const fighter = world.fighter(ref);
  const panel = panelFor(choices);
  const read = new Readings(panel);
  const { area, defense } = salvo.handling;
  const splashed = area === "splash" && index > 0;
  // A splash's own target is covered from the shooter, and those around it from where it strikes.
  const origin = area === "splash" && !splashed ? salvo.attacker.space : salvo.origin;
  const { attacker } = salvo;
  const { weapon, grip, melee, facts: common } = salvo.attack;
  const pastCreatures = !melee && origin === attacker.space && hasTrait(attacker.stats, "sniper");
  const cover = read.pick(
    "cover",
    labelled(world.settings.policy.covers),
    coverFrom(origin, fighter, { attacker: attacker.ref, melee, pastCreatures }, world),
  );
  const shelter = {
    cover,
    unaware:
      panel.switch("unaware", isUnseen(attacker, fighter, world)) || catchesOffGuard(attacker, ref),
    aimed: false,
    moreCover: collect("moreCover", { target: fighter, panel, world }),
  };

  const close =
    melee || readClose(panel, attacker, squaresTo(attacker, fighter, world), salvo.range);
  const facts: Fact[] = [
    ...common,
    ...factsAbout(fighter, shelter.unaware),
    ...(close ? ["close" as const] : []),
  ];
  const attack = deriveAttack(
    withoutPowerDamage(attacker.system, salvo.handling).creature,
    attacker.stats,
    weapon,
    grip,
    { facts, other: ref },
  );
  const label = text(`SAGA.Stat.${defense}`);
  return {
    fighter,
    shelter,
    attack,
    splashed,
    evades: hasTrait(fighter.stats, "evasion") && !isHelpless(fighter.system),
    defense: panel.sum(
      { id: "defense", label, secretOf: ref },
      defenseAgainst(fighter, defense, shelter, {
        facts: factsAgainst(attacker, attack),
        other: salvo.attacker.ref,
      }),
    ),
    negated: panel.switch("negated", false, { folded: true }),
    notes: read.notes,
    panel,
  };
}
