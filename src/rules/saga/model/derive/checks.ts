import { ofKind } from "../../../core/effects.ts";
import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { recordOf } from "../../../core/records.ts";
import { text } from "../../../core/text.ts";
import type { Creature } from "../creature.ts";
import type { EffectTarget } from "../effects.ts";
import { abilityModifier, modifier, overridden, sum } from "../modifiers.ts";
import { sizesAbove } from "../sizes.ts";
import { type Skill, SKILL_TRAITS, SKILLS } from "../skills.ts";
import { ABILITIES, type Ability } from "../terms.ts";
import { timedLabel, timedOf } from "../timed.ts";
import { armorPenalty, type Basis, trackModifiers } from "./basis.ts";
import { effectsOn } from "./effects.ts";
import { isLaden } from "./load.ts";
import { allOn, timedOn } from "./timed-modifiers.ts";
import { isTrained } from "./traits.ts";

export const TRAINED = 5;
const FOCUSED = 5;
const STEALTH_PER_SIZE = -5;
export const GRAPPLE_PER_SIZE = 5;
export const AID = 2;
const HEAVY_LOAD = -10;

export function deriveSkills(creature: Creature, basis: Basis): Record<Skill, Sum> {
  return recordOf(SKILLS.values, (skill) => {
    const { physical } = SKILL_TRAITS[skill];
    const own = overridden(ownSkill(creature, basis, skill), creature.skills[skill].override);

    const ways = [
      [...own, modifier("heavyLoad", physical && isLaden(basis) ? HEAVY_LOAD : 0)],
      ...substitutes(creature, basis, skill),
      ...(skill === "initiative" ? byPiloting(creature, basis) : []),
    ];
    const handles = skill === "pilot" || skill === "initiative";
    return sum([
      ...ways.reduce((best, each) => (sum(each).total > sum(best).total ? each : best)),
      ...(handles ? (basis.crewPosition?.handling ?? []) : []),
      ...timedOn(creature, basis, targetsFor(skill)),
      ...aidOn(creature, skill),
      ...trackModifiers(creature.step, basis),
    ]);
  });
}

export function targetsFor(skill: Skill): EffectTarget[] {
  return SKILL_TRAITS[skill].ability === "str"
    ? [skill, "skills", "strengthChecks"]
    : [skill, "skills"];
}

function ownSkill(creature: Creature, basis: Basis, skill: Skill): Modifier[] {
  const { ability, physical } = SKILL_TRAITS[skill];
  const knacks = basis.knacks[skill];
  const trained = knacks.has("trained");
  const focus = knacks.has("focus") || (trained && knacks.has("focusIfTrained"));
  const size = skill === "stealth" ? sizesAbove(creature.size, "medium") * STEALTH_PER_SIZE : 0;
  return [
    modifier("halfLevel", Math.floor(basis.level.total / 2)),
    abilityModifier(ability, basis.abilities[ability]),
    modifier("trained", trained ? TRAINED : 0),
    modifier("focus", focus ? FOCUSED : 0, "competence"),
    modifier("size", size, "size"),
    ...(physical ? [armorPenalty(basis)] : []),
    ...effectsOn(basis, targetsFor(skill)),
  ];
}

/** The other skills that may be rolled in place of this one, each as one line. */
function substitutes(creature: Creature, basis: Basis, skill: Skill): Modifier[][] {
  return (["useTheForce", "useComputer"] as const).flatMap((other) => {
    const source = basis.knacks[skill].get(other);
    if (!source) return [];
    const label = text("SAGA.Modifier.substitute", {
      name: source.name,
      skill: text(`${SKILLS.labels}.${other}`),
    });
    const { total } = sum(
      overridden(ownSkill(creature, basis, other), creature.skills[other].override),
    );
    return [[{ id: "substitute", label, value: total }]];
  });
}

/** At the controls, a trained pilot may roll Pilot for initiative. */
function byPiloting(creature: Creature, basis: Basis): Modifier[][] {
  if (!basis.crewPosition?.roles.includes("pilot") || !isTrained(basis, "pilot")) return [];
  const { total } = sum(
    overridden(ownSkill(creature, basis, "pilot"), creature.skills.pilot.override),
  );
  return [[{ id: "substitute", label: text("SAGA.Skill.pilot"), value: total }]];
}

export function deriveAbilityChecks(creature: Creature, basis: Basis): Record<Ability, Sum> {
  return recordOf(ABILITIES.values, (ability) =>
    sum([
      abilityModifier(ability, basis.abilities[ability]),
      ...(ability === "str" ? allOn(creature, basis, "strengthChecks").terms : []),
      ...aidOn(creature, ability),
      ...trackModifiers(creature.step, basis),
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
  const passing = [
    ...timedOn(creature, basis, ["grapple"]),
    ...trackModifiers(creature.step, basis),
  ];
  return sum([...overridden(own, creature.overrides.grapple), ...passing]);
}

export function aidOn(creature: Creature, check: string): Modifier[] {
  return timedOf(creature, "checkAided")
    .filter(({ detail }) => detail === check)
    .map((aid, index) => ({
      id: `aid-${index}`,
      label: timedLabel(aid),
      value: ofKind(aid.effects, "modifier").reduce((total, { value }) => total + value, AID),
    }));
}
