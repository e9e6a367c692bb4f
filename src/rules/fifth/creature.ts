import type { UnderEffects } from "../core/bonuses.ts";
import { PURSE_FIELDS } from "../core/party/rules.ts";
import { recordOf } from "../core/records.ts";
import {
  bonus,
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  override,
  type Stored,
  string,
} from "../core/schema.ts";
import { heldSchema } from "./held.ts";
import { ABILITIES, MOVEMENTS, POOLS, type Terms } from "./terms.ts";

export const RANKS = options("FIFTH.Rank", ["none", "proficient", "expert"]);

const CASTING_ABILITIES = options(ABILITIES.labels, ["usual", ...ABILITIES.values]);

const spentSchema = group({
  /** The round and the turn in which it was spent. */
  turn: string(),
  /** A cost, or feet `moved`, feet `granted`, a `dash`, `diagonals` or standing `still`. */
  kind: string(),
  amount: integer(1),
  /** What it went on: an action, or the weapon of an attack. */
  on: string(),
});
export type Spent = Stored<typeof spentSchema>;

/** What is stored for a character or an NPC. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The fields are the type.
export function creatureSchema(terms: Terms, hero: boolean) {
  const damageTypes = list(choice(terms.damageTypes));
  const points = group({ value: integer(0), max: integer(0) });
  return group({
    species: string(),
    className: string(),
    nature: choice(options("FIFTH.Nature", ["living", "droid", "construct"])),
    size: choice(terms.sizes, "medium"),
    level: integer(1, 1, 30),
    abilities: group(recordOf(ABILITIES.values, () => integer(10, 1, 30))),
    castingAbility: group({ force: choice(CASTING_ABILITIES), tech: choice(CASTING_ABILITIES) }),
    saves: group(
      recordOf(ABILITIES.values, () => group({ proficient: boolean(), override: override() })),
    ),
    skills: group(
      recordOf(Object.keys(terms.skills), () =>
        group({ rank: choice(RANKS), override: override() }),
      ),
    ),
    speeds: group(recordOf(MOVEMENTS.values, (movement) => integer(movement === "walk" ? 30 : 0))),
    hover: boolean(),
    /** It may move after its Action, in a game where others may not. */
    mobile: boolean(),
    vision: choice(options("FIFTH.Vision", ["normal", "dark", "blindsight"])),
    reach: integer(5, 0, 999),
    /** Attacks in one Attack action: 2 with Extra Attack. */
    attacks: integer(1, 1, 20),
    reactions: integer(1, 1, 20),
    criticalRange: integer(1, 1, 20),
    resistances: damageTypes,
    immunities: damageTypes,
    vulnerabilities: damageTypes,
    conditionImmunities: list(choice(terms.conditions)),
    /** Taken off every blow of these types or, with none listed, of any. */
    reductions: list(group({ value: integer(1), types: damageTypes })),
    bonuses: group({
      armorClass: bonus(),
      attack: bonus(),
      damage: bonus(),
      saves: bonus(),
      initiative: bonus(),
    }),
    overrides: group({ armorClass: override(0), proficiency: override(0), space: override(1) }),
    /** An NPC who makes death saves as a character does. */
    notable: boolean(),
    /** A number in a weapon's damage is its whole bonus, as in a stat block's 2d6 + 4. */
    printedDamage: boolean(!hero),
    ...PURSE_FIELDS,
    notes: string("html"),

    hp: group({ value: integer(10), max: integer(10, 1) }),
    forcePoints: points,
    techPoints: points,
    temporary: group(recordOf(POOLS.values, () => integer(0))),
    hitDice: group({ sides: integer(8, 2, 20), spent: integer(0) }),
    deathSaves: group({ successes: integer(0, 0, 3), failures: integer(0, 0, 3) }),
    dead: boolean(),
    /** It is dead only by the GM's mark, and has all that it had when that is taken off. */
    markedDead: boolean(),
    conditions: list(heldSchema),
    /** What it has used since its latest turn began. */
    spent: list(spentSchema),
  });
}
export type Creature = Stored<ReturnType<typeof creatureSchema>> & UnderEffects;

export function isDown({ hp, dead }: Creature): boolean {
  return hp.value === 0 || dead;
}

export function isReachable(creature: Creature): boolean {
  const { hp, dead, markedDead, deathSaves, conditions } = creature;
  const counts = [
    ...Object.values(deathSaves),
    ...Object.values(creature.temporary),
    creature.hitDice.spent,
  ];
  if (counts.some((count) => count < 0)) return false;
  if (
    POOLS.values.some(
      (pool) => creature[pool].value < 0 || creature[pool].value > creature[pool].max,
    )
  )
    return false;
  const dying = deathSaves.successes + deathSaves.failures > 0;
  const killed = dead && !markedDead;
  return hp.value === 0 || !(killed || dying || conditions.some(({ id }) => id === "stable"));
}
