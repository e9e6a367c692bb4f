import type { UnderEffects } from "../../core/bonuses.ts";
import { PURSE_FIELDS } from "../../core/party/rules.ts";
import { recordOf } from "../../core/records.ts";
import {
  bonus,
  boolean,
  choice,
  group,
  integer,
  LARGEST_NUMBER,
  list,
  override,
  type Stored,
  string,
} from "../../core/schema.ts";
import { type Text, text } from "../../core/text.ts";
import { sufferedSchema } from "./hazard.ts";
import { levelSchema } from "./history.ts";
import { PERIODS } from "./periods.ts";
import { SIZES } from "./sizes.ts";
import { SKILLS } from "./skills.ts";
import {
  ABILITIES,
  APPENDAGES,
  COSTS,
  DAMAGE_TYPES,
  NATURES,
  OPPONENT_KINDS,
  PROFICIENCIES,
  speedsSchema,
  VISIONS,
} from "./terms.ts";
import { hasTimed, timedEffectSchema } from "./timed.ts";
import { LAST_STEP, stepName } from "./track.ts";
import { type VehicleParts, vehiclePartsSchema } from "./vehicle.ts";

/** One attack roll of a routine, as what it adds to its weapon's own numbers. */
const routineRollSchema = group({
  weapon: string(),
  attack: bonus(),
  /** Blank for the weapon's own. */
  dice: string("dice"),
  damage: bonus(),
  /** It is printed as one with the roll before it, as in "2 claws". */
  again: boolean(),
});
export type RoutineRoll = Stored<typeof routineRollSchema>;

/** One attack line of a stat block. */
const routineSchema = group({
  /** Such as "with Rapid Shot". */
  remark: string(),
  /** The keys of the feats that are in its numbers, and so must not count again. */
  includes: list(string()),
  /** So is the penalty for autofire. */
  autofire: boolean(),
  rolls: list(routineRollSchema),
});
export type Routine = Stored<typeof routineSchema>;

export const CREATURE_FIELDS = {
  species: string(),
  nature: choice(NATURES),
  cybernetic: boolean(),
  vision: choice(VISIONS),
  /** A big droid that can fold itself up to squeeze. */
  compressible: boolean(),
  size: choice(SIZES, "medium"),
  abilities: group(recordOf(ABILITIES.values, () => integer(10, 0, 999))),
  skills: group(
    recordOf(SKILLS.values, () =>
      group({ trained: boolean(), focus: boolean(), override: override() }),
    ),
  ),
  speeds: speedsSchema,
  naturalArmor: integer(0, 0, 99),
  reductions: list(
    group({
      value: integer(5),
      bypassedBy: list(choice(DAMAGE_TYPES)),
      stopsLightsabers: boolean(),
    }),
  ),
  /** Besides those that feats give. */
  proficiencies: list(choice(PROFICIENCIES)),
  /** Blank for the usual die of its size. */
  unarmedDamage: string("dice"),
  /** What a droid strikes with. */
  appendage: choice(APPENDAGES, "hand"),
  /** What sort of opponent it is, to find it by in a list. */
  kind: choice(OPPONENT_KINDS),
  languages: list(string()),
  /** One entry for each level that was taken in the builder. */
  history: list(levelSchema),
  ...PURSE_FIELDS,
  overrides: group({
    challengeLevel: override(0),
    level: override(0),
    heroicLevel: override(0),
    baseAttack: override(),
    hitPoints: override(1, LARGEST_NUMBER),
    reflex: override(),
    flatFooted: override(),
    fortitude: override(),
    will: override(),
    threshold: override(),
    speed: override(0),
    grapple: override(),
    reach: override(0),
    space: override(1),
    breakDc: override(0),
    loadLimit: override(0, LARGEST_NUMBER),
    unarmedAttack: override(),
    unarmedDamage: override(),
  }),
  routines: list(routineSchema),
  notes: string("html"),
  /** The text that it was imported from. */
  statBlock: string(),

  hp: group({ value: integer(10), max: integer(10, 1) }),
  shield: group({ value: integer(0), max: integer(0) }),
  forcePoints: integer(0, 0, 999),
  /** Blank for someone who has none, and so gains no Destiny Points. */
  destiny: string(),
  destinyPoints: integer(0, 0, 999),
  darkSide: integer(0, 0, 999),
  /** They are lost before any others, and end with the encounter. */
  bonusHitPoints: integer(0),
  step: integer(0, 0, LAST_STEP),
  dead: boolean(),
  /** How it was when it was marked as defeated by hand. 0 hit points if it was not. */
  beforeDefeat: group({ hp: integer(0), step: integer(0, 0, LAST_STEP), prone: boolean() }),
  prone: boolean(),
  flatFooted: boolean(),
  /** Bound, asleep or otherwise at someone's mercy, wherever it is on the track. */
  helpless: boolean(),
  blinded: boolean(),
  /** Whatever its gear weighs. */
  heavyLoad: boolean(),
  /** Aboard a starship that is no actor. */
  aboard: boolean(),
  /** The vehicle that it has a seat in. */
  riding: string(),
  /** An object that is on the move is harder to hit. */
  moving: boolean(),
  /** The names of its persistent conditions. */
  persistent: list(string()),
  secondWind: group({ today: integer(0), thisEncounter: boolean() }),
  restedToday: boolean(),
  /** One entry for each use of something that has only so many. */
  used: list(group({ what: string(), per: choice(PERIODS) })),
  /** It was stun that knocked it out, so no failure to wake can kill it. */
  stunned: boolean(),
  /** The persistent condition that comes of failing to wake. */
  injured: boolean(),
  timed: list(timedEffectSchema),
  /** Those that attack it again on each of its turns. */
  hazards: list(sufferedSchema),
  /** The actions of its latest turn. */
  spent: list(group({ turn: string(), cost: choice(COSTS), action: string(), attack: boolean() })),
};

/** How a creature is doing, as against how it is built. Typed totals count, being how a GM adjusts an NPC. */
export const STATE_FIELDS: (keyof typeof CREATURE_FIELDS)[] = [
  "hp",
  "shield",
  "bonusHitPoints",
  "step",
  "dead",
  "beforeDefeat",
  "stunned",
  "prone",
  "flatFooted",
  "helpless",
  "blinded",
  "heavyLoad",
  "moving",
  "forcePoints",
  "destinyPoints",
  "used",
  "timed",
  "spent",
  "overrides",
];

/** What is stored for a character or an NPC. */
export const creatureSchema = group(CREATURE_FIELDS);

/** A door, a lock or a crate is stored the same way, and simply has no use for most of it. */
export const objectSchema = group({ ...CREATURE_FIELDS, nature: choice(NATURES, "object") });

/** A vehicle is an object with an engine and a crew. */
export const vehicleSchema = group({
  ...CREATURE_FIELDS,
  nature: choice(NATURES, "object"),
  size: choice(SIZES, "huge"),
  vehicle: vehiclePartsSchema,
});

export type Creature = Stored<typeof creatureSchema> & UnderEffects & { vehicle?: VehicleParts };

export const NOT_MARKED_DEFEATED: Creature["beforeDefeat"] = { hp: 0, step: 0, prone: false };

export function isOut(creature: Creature): boolean {
  return creature.step === LAST_STEP;
}

export function isHelpless(creature: Creature): boolean {
  return creature.helpless || isOut(creature);
}

export function isLiving(creature: Creature): boolean {
  return creature.nature === "living";
}

export function deathName(creature: Creature): Text {
  return text(isLiving(creature) ? "SAGA.Condition.dead" : "SAGA.Condition.destroyed");
}

/** Where it is on the track, or that it is past that. */
export function conditionName(creature: Creature): Text {
  return creature.dead ? deathName(creature) : stepName(creature.step, creature.nature);
}

export function hasPersistentCondition(creature: Creature): boolean {
  return (
    creature.injured ||
    creature.persistent.length > 0 ||
    hasTimed(creature, "afterRage") ||
    creature.hazards.some(({ persistent }) => persistent)
  );
}

export function isReachable(creature: Creature): boolean {
  const { hp, shield, dead } = creature;
  if (hp.value > hp.max || shield.value > shield.max) return false;
  if (dead && hp.value > 0) return false;
  return hp.value > 0 || isOut(creature);
}

export function isBelowHalf({ hp }: Creature): boolean {
  return hp.value * 2 < hp.max;
}
