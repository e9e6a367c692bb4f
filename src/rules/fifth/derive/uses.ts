import { bonusesTo } from "../../core/bonuses.ts";
import type { Sum } from "../../core/modifiers.ts";
import { type Text, UserError, verbatim } from "../../core/text.ts";
import type { Creature } from "../creature.ts";
import type { EditionModel } from "../edition.ts";
import { isKind, type Usable } from "../items.ts";
import { type Ability, FEET_PER_SQUARE, type Pool } from "../terms.ts";
import type { FifthActor } from "../types.ts";
import { abilityModifier, modifier, sum, sumOrTyped } from "../words.ts";
import { bestOf } from "./attacks.ts";
import type { Basis } from "./index.ts";

/** A power or a piece of gear, with its numbers in this owner's hands. */
export interface Use {
  item: Usable;
  label: Text;
  ability: Ability;
  toHit: Sum;
  difficulty: Sum;
  /** In feet. */
  range: number;
  /** What it is paid from, if it costs points. */
  pool: Pool | null;
  /** At its own level. */
  points: number;
  /** It does something when used, and is more than a note on the sheet. */
  active: boolean;
}

const POOL_OF: Record<string, Pool> = { force: "forcePoints", tech: "techPoints" };

export function useOf(item: Usable, source: Creature, basis: Basis, edition: EditionModel): Use {
  const { system } = item;
  const { proficiency, modifiers } = basis;
  const ability =
    system.ability === "casting"
      ? castingAbility(system.kind, source, basis, edition)
      : system.ability;
  const training = [
    abilityModifier(ability, modifiers[ability]),
    modifier("proficiency", proficiency.total),
  ];
  const pool = POOL_OF[system.kind] ?? null;
  const ranges: Record<string, number> = {
    grenade: edition.throwingRange(modifiers.str),
    medpac: FEET_PER_SQUARE,
  };
  const effects = [
    system.damage,
    system.healing,
    system.temporary.amount,
    system.push,
    system.movement,
  ];
  return {
    item,
    label: verbatim(item.name),
    ability,
    toHit: sum([
      ...training,
      modifier("bonus", source.bonuses.attack),
      ...bonusesTo(source, "attack"),
    ]),
    difficulty: sum([
      ...sumOrTyped([modifier("base", 8), ...training], system.difficulty).terms,
      ...bonusesTo(source, "saveDc"),
    ]),
    range: ranges[system.kind] ?? system.range,
    pool,
    points:
      pool && isKind(item, "Power")
        ? (item.system.points ?? edition.pointsFor(item.system.level))
        : 0,
    active:
      pool !== null ||
      system.kind === "medpac" ||
      system.condition.id !== "none" ||
      effects.some(Boolean),
  };
}

/** Tech powers have a casting ability of their own, and all others go by the Force's. */
function castingAbility(
  kind: string,
  source: Creature,
  basis: Basis,
  edition: EditionModel,
): Ability {
  const { force, tech } = source.castingAbility;
  if (kind === "tech") return tech === "usual" ? "int" : tech;
  return force === "usual" ? bestOf(edition.forceAbilities, basis) : force;
}

export function usualUse({ stats }: FifthActor, id: string): Use {
  const use = stats.uses.find(({ item }) => item.id === id);
  if (!use) throw new UserError("BB.Problem.itemGone");
  return use;
}
