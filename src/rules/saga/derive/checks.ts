import type { Sum } from "../../core/modifiers.ts";
import { recordOf } from "../../core/records.ts";
import type { Creature } from "../creature.ts";
import { abilityModifier, modifier, overridden, sum, trackModifier } from "../modifiers.ts";
import { sizesAbove } from "../sizes.ts";
import { SKILL_TRAITS, SKILLS, type Skill } from "../skills.ts";
import { ABILITIES, type Ability } from "../terms.ts";
import { armorPenalty, effectsOn, type Basis } from "./basis.ts";

const TRAINED = 5;
const FOCUSED = 5;
const STEALTH_PER_SIZE = -5;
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
      modifier("heavyLoad", physical && creature.heavyLoad ? HEAVY_LOAD : 0),
      trackModifier(creature.step),
    ]);
  });
}

export function deriveAbilityChecks(creature: Creature, basis: Basis): Record<Ability, Sum> {
  return recordOf(ABILITIES.values, (ability) =>
    sum([abilityModifier(ability, basis.abilities[ability]), trackModifier(creature.step)]),
  );
}
