import { pick } from "es-toolkit";
import type { UnderEffects } from "../core/bonuses.ts";
import { PURSE_FIELDS } from "../core/party/rules.ts";
import { recordOf } from "../core/records.ts";
import {
  boolean,
  choice,
  type Field,
  group,
  integer,
  list,
  options,
  override,
  type Stored,
} from "../core/schema.ts";
import { type Text, text } from "../core/text.ts";
import { CREATURE_FIELDS } from "../saga/model/creature.ts";
import { ABILITIES, type Ability } from "../saga/model/terms.ts";
import { LAST_STEP } from "../saga/model/track.ts";
import { ENERGIES, FANTASY_SKILLS, HARMS, PHYSICAL, QUALITIES } from "./terms.ts";

const perAbility = (field: () => Field<number>): Field<Record<Ability, number>> =>
  group(recordOf(ABILITIES.values, field));

/** What is stored for a character or an NPC: first what is its own, then what it shares with Saga. */
const FIELDS = {
  /** Modifiers, not scores. */
  abilities: perAbility(() => integer(0, -99, 99)),
  abilityDamage: perAbility(() => integer(0, 0, 999)),
  abilityDrain: perAbility(() => integer(0, 0, 999)),
  level: integer(1, 0, 99),
  /** Blank for as many as its level. */
  hitDice: override(0, 99),
  heroic: boolean(true),
  baseAttack: integer(0, 0, 99),
  /** A number in a weapon's damage is its whole bonus, as in a stat block's 2d6+4. */
  printedDamage: boolean(),
  ranks: group(recordOf(FANTASY_SKILLS.values, () => integer(0, 0, 99))),
  castingAbility: choice(ABILITIES, "int"),
  resistsSpells: boolean(),
  mechanical: boolean(),
  damageReductions: list(
    group({
      value: integer(5),
      bypassedBy: list(choice(options(HARMS.labels, [...QUALITIES.values, ...PHYSICAL]))),
    }),
  ),
  energies: list(
    group({
      energy: choice(ENERGIES),
      trait: choice(
        options("FANTASY.Energy", ["resistance", "immunity", "weakness", "absorption"]),
      ),
      value: integer(5),
    }),
  ),
  regeneration: group({
    value: integer(0),
    suspendedBy: list(
      choice(options(HARMS.labels, [...ENERGIES.values, ...QUALITIES.values, ...PHYSICAL])),
    ),
    suspendedTurns: integer(0, 0, 9),
  }),
  paralyzed: boolean(),
  /** The hours of sleep that are left from nonlethal damage. It counts only while it is asleep. */
  sleepHours: integer(0),
  refooting: choice(options("FANTASY.Refooting", ["unused", "declared", "used"])),
  overrides: group({
    reflex: override(),
    flatFooted: override(),
    fortitude: override(),
    will: override(),
    threshold: override(),
    speed: override(0),
    reach: override(0),
    space: override(1),
    spellResistance: override(0),
  }),

  ...PURSE_FIELDS,
  ...pick(CREATURE_FIELDS, [
    "species",
    "cybernetic",
    "vision",
    "size",
    "speeds",
    "naturalArmor",
    "notes",
    "hp",
    "forcePoints",
    "step",
    "dead",
    "prone",
    "flatFooted",
    "helpless",
    "blinded",
    "heavyLoad",
    "persistent",
    "secondWind",
    "restedToday",
    "stunned",
    "injured",
    "timed",
    "spent",
  ]),
};
export const fantasyCreatureSchema = group(FIELDS);
export const fantasyNpcSchema = group({ ...FIELDS, printedDamage: boolean(true) });
export type FantasyCreature = Stored<typeof fantasyCreatureSchema> & UnderEffects;

/** An ability gives out at this value. */
export const FAILING = -10;

export function currentAbility(creature: FantasyCreature, ability: Ability): number {
  const { abilities, abilityDamage, abilityDrain } = creature;
  return abilities[ability] - abilityDamage[ability] - abilityDrain[ability];
}

export function hasFailed(creature: FantasyCreature, ability: Ability): boolean {
  return currentAbility(creature, ability) <= FAILING;
}

export function isParalyzed(creature: FantasyCreature): boolean {
  return creature.paralyzed || hasFailed(creature, "dex");
}

/** Knocked out by nonlethal damage. */
export function isAsleep(creature: FantasyCreature): boolean {
  return creature.step === LAST_STEP && creature.stunned && !creature.dead;
}

/** What keeps it from acting, apart from the condition track. */
export function incapacity(creature: FantasyCreature): Text | null {
  if (hasFailed(creature, "int")) return text("SAGA.Condition.unconscious");
  if (isParalyzed(creature)) return text("FANTASY.Condition.paralyzed");
  return hasFailed(creature, "cha") ? text("FANTASY.Condition.catatonic") : null;
}
