import type { Sum } from "../../../core/modifiers.ts";
import { recordOf } from "../../../core/records.ts";
import type { Creature } from "../creature.ts";
import { hullOf } from "../hulls.ts";
import type { SagaItem } from "../items.ts";
import { abilityModifier, modifier, overridden, sum, trackModifier } from "../modifiers.ts";
import { sizesAbove } from "../sizes.ts";
import { type Skill, SKILLS } from "../skills.ts";
import { type Movement, MOVEMENTS } from "../terms.ts";
import { HALF_SPEED_STEP } from "../track.ts";
import type { Role, VehicleParts } from "../vehicle.ts";
import { deriveAttack } from "./attacks.ts";
import type { Basis } from "./basis.ts";
import { aidOn, GRAPPLE_PER_SIZE, targetsFor } from "./checks.ts";
import { crewModifier, gunsIn, handlingOf, memberAt, mounted, stationOf } from "./crew.ts";
import type { Stats } from "./index.ts";
import { lossTo } from "./speed.ts";
import { timedOn } from "./timed-modifiers.ts";

/** Whose check it is when a vehicle is asked for one. */
export const ROLE_FOR: Partial<Record<Skill, Role>> = {
  initiative: "pilot",
  pilot: "pilot",
  mechanics: "engineer",
  perception: "operator",
  useComputer: "operator",
  tactics: "commander",
};

/** What a vehicle has by way of its crew, in place of what an object would. */
export function deriveCrewed(
  creature: Creature,
  vehicle: VehicleParts,
  items: SagaItem[],
  basis: Basis,
): Pick<Stats, "skills" | "knacks" | "grapple" | "speeds" | "attacks" | "challengeLevel"> {
  const { quality } = vehicle;
  const pilot = memberAt(basis, "pilot");
  const trained = quality === "untrained" ? [] : [["trained", null] as const];
  const grapple = [
    pilot ? modifier("baseAttack", pilot.stats.baseAttack.total) : crewModifier(quality, "attack"),
    abilityModifier("str", basis.abilities.str),
    modifier(
      "size",
      sizesAbove(creature.size, "medium") * GRAPPLE_PER_SIZE + hullOf(creature).grapple,
      "size",
    ),
  ];
  const challenge = [modifier("base", vehicle.challengeLevel), crewModifier(quality, "challenge")];
  return {
    skills: recordOf(SKILLS.values, (skill) => crewSkill(creature, vehicle, basis, skill)),
    knacks: recordOf(SKILLS.values, () => new Map(trained)),
    grapple: sum([
      ...overridden(grapple, creature.overrides.grapple),
      trackModifier(creature.step),
    ]),
    speeds: recordOf(MOVEMENTS.values, (movement) =>
      vehicleSpeed(creature, basis, vehicle, movement),
    ),
    attacks: gunsIn(items).map((gun) => {
      const { role, weapon } = stationOf(gun);
      const manned = memberAt(basis, role, weapon)?.stats.attacks.find(
        (each) => each.weapon.id === gun.id,
      );
      return (
        manned ??
        deriveAttack(creature, basis, mounted(gun, vehicle, basis, { terms: [], quality }))
      );
    }),
    challengeLevel: sum(overridden(challenge, creature.overrides.challengeLevel)),
  };
}

function crewSkill(creature: Creature, { quality }: VehicleParts, basis: Basis, skill: Skill): Sum {
  const role = ROLE_FOR[skill];
  const member = role && memberAt(basis, role);
  if (member) return member.stats.skills[skill];
  const own = [
    crewModifier(quality, "check"),
    ...(role === "pilot" ? handlingOf(creature, basis) : []),
  ];
  return sum([
    ...overridden(own, creature.skills[skill].override),
    ...timedOn(creature, basis, targetsFor(skill)),
    ...aidOn(creature, skill),
    trackModifier(creature.step),
  ]);
}

function vehicleSpeed(
  creature: Creature,
  basis: Basis,
  { scale, starshipSpeed }: VehicleParts,
  movement: Movement,
): Sum {
  const speed =
    scale === "character" ? creature.speeds[movement] : movement === "fly" ? starshipSpeed : 0;
  if (speed === 0) return sum([]);
  const own = [modifier("base", speed), ...timedOn(creature, basis, ["speed"])];
  return sum([
    ...own,
    modifier("track", creature.step === HALF_SPEED_STEP ? lossTo(1 / 2, sum(own).total) : 0),
  ]);
}
