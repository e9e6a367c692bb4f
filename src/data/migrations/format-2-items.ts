import { parseFormula, writeFormula } from "../../rules/core/dice.ts";
import { isRecord } from "../../rules/core/records.ts";
import { orUserError, UserError } from "../../rules/core/text.ts";

// An item's data does not name its type, so each is known by a field that no other has.

/** In SW5e and SWURPG, Wisdom was every power's default, whoever cast it. */
export function castByOwner(system: Record<string, unknown>): void {
  const isCast = "concentration" in system && (system.kind === "force" || system.kind === "tech");
  if (isCast && system.ability === "wis") system.ability = "casting";
}

/** A number in an NPC's damage formula is now its whole bonus. It used to add to a typed bonus. */
export function joinDamageBonuses(system: Record<string, unknown>): void {
  const { damage, overrides } = system;
  const isWeapon = "multiattack" in system || "madeFor" in system;
  if (!isWeapon || system.secondDamage || typeof damage !== "string") return;
  if (!isRecord(overrides) || typeof overrides.damage !== "number") return;
  const formula = orUserError(() => parseFormula(damage));
  if (formula instanceof UserError || formula.flat === 0) return;
  system.damage = writeFormula({ ...formula, flat: formula.flat + overrides.damage });
  overrides.damage = 0;
}

/** The launchers of the compendiums, by key, and what they are now reloaded from. */
const AMMUNITION: Record<string, string> = {
  flamethrower: "fuel",
  "grenade-launcher": "grenade",
  "missile-launcher": "missile",
  "light-concussion-missile": "concussionMissile",
  "medium-concussion-missile": "concussionMissile",
  "heavy-concussion-missile": "concussionMissile",
  "proton-torpedo": "torpedo",
};

export function nameAmmunition(system: Record<string, unknown>): void {
  const key = String(system.key);
  if (system.ammunition === "none" && Object.hasOwn(AMMUNITION, key))
    system.ammunition = AMMUNITION[key];
}
