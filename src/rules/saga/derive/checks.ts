import type { Modifier, Sum } from "../../core/modifiers.ts";
import { recordOf } from "../../core/records.ts";
import type { Creature } from "../creature.ts";
import { abilityModifier, modifier, overridden, sum, trackModifier } from "../modifiers.ts";
import { sizesAbove } from "../sizes.ts";
import { SKILL_TRAITS, SKILLS, type Skill } from "../skills.ts";
import { ABILITIES, type Ability } from "../terms.ts";
import { timedLabel, timedOf } from "../timed.ts";
import { armorPenalty, effectsOn, type Basis } from "./basis.ts";
import { timedOn } from "./passing.ts";

const TRAINED = 5;
const FOCUSED = 5;
const STEALTH_PER_SIZE = -5;
const GRAPPLE_PER_SIZE = 5;
const AID = 2;
const HEAVY_LOAD = -10;

export function deriveSkills(creature: Creature, basis: Basis): Record<Skill, Sum> {
  return recordOf(SKILLS.values, (skill) => {
    const { ability, physical } = SKILL_TRAITS[skill];
    const { trained, focus, override } = creature.skills[skill];
    const size = skill === "stealth" ? sizesAbove(creature.size, "medium") * STEALTH_PER_SIZE : 0;
    const own = [
      modifier("halfLevel", Math.floor(basis.level.total / 2)),
      abilityModifier(ability, basis.abilities[ability]),
      modifier("trained", trained ? TRAINED : 0),
      modifier("focus", focus ? FOCUSED : 0, "competence"),
      modifier("size", size, "size"),
      ...(physical ? [armorPenalty(basis)] : []),
      ...effectsOn(basis, [skill, "skills"]),
    ];
    return sum([
      ...overridden(own, override),
      ...timedOn(creature, [skill, "skills"]),
      ...aidOn(creature, skill),
      modifier("heavyLoad", physical && creature.heavyLoad ? HEAVY_LOAD : 0),
      trackModifier(creature.step),
    ]);
  });
}

export function deriveAbilityChecks(creature: Creature, basis: Basis): Record<Ability, Sum> {
  return recordOf(ABILITIES.values, (ability) =>
    sum([
      abilityModifier(ability, basis.abilities[ability]),
      ...aidOn(creature, ability),
      trackModifier(creature.step),
    ]),
  );
}

export function deriveGrapple(creature: Creature, basis: Basis): Sum {
  const ability = basis.abilities.dex > basis.abilities.str ? "dex" : "str";
  const own = [
    modifier("baseAttack", basis.baseAttack.total),
    abilityModifier(ability, basis.abilities[ability]),
    modifier("size", sizesAbove(creature.size, "medium") * GRAPPLE_PER_SIZE, "size"),
    ...effectsOn(basis, ["grapple"]),
  ];
  const passing = [...timedOn(creature, ["grapple"]), trackModifier(creature.step)];
  return sum([...overridden(own, creature.overrides.grapple), ...passing]);
}

export function aidOn(creature: Creature, check: string): Modifier[] {
  return timedOf(creature, "checkAided")
    .filter(({ detail }) => detail === check)
    .map((aid, index) => ({ id: `aid-${index}`, label: timedLabel(aid), value: AID }));
}
