import { options, type ValueOf } from "../../core/schema.ts";
import { ATTACK_TRAITS } from "./attack-traits.ts";
import { FORCE_TRAITS } from "./force-traits.ts";
import { CHECK_TRAITS } from "./skill-traits.ts";
import { TALENT_TRAITS } from "./talent-traits.ts";

const BODY_TRAITS = [
  "armoredDefense",
  "beast",
  "darkvision",
  "droidChassis",
  "fearless",
  "improvedArmoredDefense",
  "lowLight",
  "mindImmune",
  "primitive",
] as const;

/** On a weapon, these hold for its own attacks only. */
const WEAPON_TRAITS = ["addsStrength", "net", "venom"] as const;

const CREW_TRAITS = ["starshipWeapons", "vehicularCombat"] as const;

/** Abilities that change a procedure and not just a number. The rules look them up by these ids. */
export const TRAITS = options("SAGA.Trait", [
  ...ATTACK_TRAITS,
  ...BODY_TRAITS,
  ...CHECK_TRAITS,
  ...CREW_TRAITS,
  ...FORCE_TRAITS,
  ...TALENT_TRAITS,
  ...WEAPON_TRAITS,
]);
export type Trait = ValueOf<typeof TRAITS>;
