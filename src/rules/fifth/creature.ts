import type { UnderEffects } from "../core/bonuses.ts";
import { PURSE_FIELDS } from "../core/party/rules.ts";
import { recordOf } from "../core/records.ts";
import {
  bonus,
  choice,
  flag,
  group,
  list,
  options,
  override,
  whole,
  words,
  type Stored,
} from "../core/schema.ts";
import { heldSchema } from "./held.ts";
import { ABILITIES, MOVEMENTS, POOLS, type Terms } from "./terms.ts";

export const RANKS = options("FIFTH.Rank", ["none", "proficient", "expert"]);

const CASTING_ABILITIES = options(ABILITIES.labels, ["usual", ...ABILITIES.values]);

const spentSchema = group({
  /** The round and the turn in which it was spent. */
  turn: words(),
  /** A cost, or feet `moved`, feet `granted`, a `dash`, `diagonals` or standing `still`. */
  kind: words(),
  amount: whole(1),
  /** What it went on: an action, or the weapon of an attack. */
  on: words(),
});
export type Spent = Stored<typeof spentSchema>;

/** What is stored for a character or an NPC. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The fields are the type.
export function creatureSchema(terms: Terms, hero: boolean) {
  const damageTypes = list(choice(terms.damageTypes));
  const points = group({ value: whole(0), max: whole(0) });
  return group({
    species: words(),
    className: words(),
    nature: choice(options("FIFTH.Nature", ["living", "droid", "construct"])),
    size: choice(terms.sizes, "medium"),
    level: whole(1, 1, 30),
    abilities: group(recordOf(ABILITIES.values, () => whole(10, 1, 30))),
    castingAbility: group({ force: choice(CASTING_ABILITIES), tech: choice(CASTING_ABILITIES) }),
    saves: group(
      recordOf(ABILITIES.values, () => group({ proficient: flag(), override: override() })),
    ),
    skills: group(
      recordOf(Object.keys(terms.skills), () =>
        group({ rank: choice(RANKS), override: override() }),
      ),
    ),
    speeds: group(recordOf(MOVEMENTS.values, (movement) => whole(movement === "walk" ? 30 : 0))),
    hover: flag(),
    /** It may move after its Action, in a game where others may not. */
    mobile: flag(),
    vision: choice(options("FIFTH.Vision", ["normal", "dark", "blindsight"])),
    reach: whole(5, 0, 999),
    /** Attacks in one Attack action: 2 with Extra Attack. */
    attacks: whole(1, 1, 20),
    reactions: whole(1, 1, 20),
    criticalRange: whole(1, 1, 20),
    resistances: damageTypes,
    immunities: damageTypes,
    vulnerabilities: damageTypes,
    conditionImmunities: list(choice(terms.conditions)),
    /** Taken off every blow of these types or, with none listed, of any. */
    reductions: list(group({ value: whole(1), types: damageTypes })),
    bonuses: group({
      armorClass: bonus(),
      attack: bonus(),
      damage: bonus(),
      saves: bonus(),
      initiative: bonus(),
    }),
    overrides: group({ armorClass: override(0), proficiency: override(0), space: override(1) }),
    /** An NPC who makes death saves as a character does. */
    notable: flag(),
    /** A number in a weapon's damage is its whole bonus, as in a stat block's 2d6 + 4. */
    printedDamage: flag(!hero),
    ...PURSE_FIELDS,
    notes: words("html"),

    hp: group({ value: whole(10), max: whole(10, 1) }),
    forcePoints: points,
    techPoints: points,
    temporary: group(recordOf(POOLS.values, () => whole(0))),
    hitDice: group({ sides: whole(8, 2, 20), spent: whole(0) }),
    deathSaves: group({ successes: whole(0, 0, 3), failures: whole(0, 0, 3) }),
    dead: flag(),
    /** It is dead only by the GM's mark, and has all that it had when that is taken off. */
    markedDead: flag(),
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
