import {
  attackersHave,
  type ConditionRule,
  defenseless,
  HELPLESS,
  isSave,
  SHARED_CONDITIONS,
} from "../fifth/conditions.ts";
import type { Held } from "../fifth/held.ts";
import { hasProperty } from "../fifth/items.ts";
import { isBeside, sees } from "../fifth/map/sight.ts";
import { FEET_PER_SQUARE } from "../fifth/terms.ts";
import type { FifthActor, FifthWorld } from "../fifth/types.ts";

const SLOWED_BY = [15, 25, 30, Infinity];
const PRONE_SPOILS_AIM_WITHIN = 30;

function slowed(speed: number, level: number): number {
  return speed - (SLOWED_BY[level - 1] ?? 0);
}

/** Restrained and squeezing alike. */
const CONFINED: ConditionRule = {
  own: (test) => (test.kind === "attack" || isSave(test, "dex")) && "disadvantage",
  against: attackersHave("advantage"),
};

const PARALYZED = defenseless(({ feet }) => feet <= FEET_PER_SQUARE);

/** The guard, if it is still beside its ward. */
export function guardBeside(
  ward: FifthActor,
  { other }: Held,
  world: FifthWorld,
): FifthActor | null {
  const guard = world.has(other) ? world.actor(other) : null;
  return guard && isBeside(guard, ward, world) ? guard : null;
}

export const CONDITIONS: Record<string, ConditionRule> = {
  ...SHARED_CONDITIONS,
  incapacitated: {
    ...SHARED_CONDITIONS.incapacitated,
    own: ({ kind, ability }) =>
      kind === "check" && ["str", "dex", "con"].includes(ability ?? "") && "fails",
  },
  paralyzed: PARALYZED,
  unconscious: PARALYZED,
  petrified: { ...HELPLESS, resists: "all", immune: ["poison"], wards: ["poisoned"] },
  prone: {
    own: ({ prepared }) =>
      prepared && (prepared.melee || prepared.feet <= PRONE_SPOILS_AIM_WITHIN) && "disadvantage",
    against: ({ prepared }) =>
      prepared && (prepared.feet <= FEET_PER_SQUARE ? "advantage" : "disadvantage"),
  },
  restrained: { ...CONFINED, speed: () => 0 },
  squeezing: CONFINED,
  invisible: {},
  deafened: { own: ({ kind }) => kind === "check" && { sway: "fails", asks: "hearing" } },
  shocked: { stops: ["reaction"] },
  slowed: { levels: 4, speed: slowed },
  corroded: { levels: 3, weaponDamage: 1 },
  ignited: { ongoing: { edge: "end", type: "fire", formula: "1d6" } },
  weakened: {
    healing: (amount) => Math.floor(amount / 2),
    own: ({ roller, ability }) =>
      ability !== null && -Math.ceil(Math.max(0, roller.stats.modifiers[ability]) / 2),
  },
  exhaustion: {
    levels: 6,
    own: ({ kind }, { level }) => (kind === "check" || level >= 3) && "disadvantage",
    speed: (speed, level) => slowed(speed, level >= 5 ? 4 : Number(level >= 2)),
    maximumHp: (maximum, level) => (level >= 4 ? Math.max(1, Math.floor(maximum / 2)) : maximum),
  },
  disabled: { implies: ["incapacitated"], stops: ["movement"], speed: () => 0 },
  flying: {},
  underwater: {
    resists: ["fire"],
    own({ roller, prepared }) {
      if (!prepared?.weapon) return false;
      if (!prepared.melee) return prepared.feet > prepared.weapon.system.range.normal && "fails";
      return (
        roller.system.speeds.swim === 0 &&
        !hasProperty(prepared.weapon, "aquatic") &&
        "disadvantage"
      );
    },
  },

  dodging: {
    mark: true,
    needsWits: true,
    own: (test) => isSave(test, "dex") && "advantage",
    against: ({ prepared, roller, opponent, world }) =>
      prepared && !!opponent && sees(opponent, roller, world) && "disadvantage",
  },
  guarding: { mark: true, needsWits: true, partner: "guarded" },
  guarded: {
    mark: true,
    partner: "guarding",
    against({ prepared, roller, opponent, world }, mark) {
      const guard = prepared && opponent && guardBeside(opponent, mark, world);
      return !!guard && sees(guard, roller, world) && "disadvantage";
    },
  },
  readied: { mark: true, needsWits: true },
  prepaid: { mark: true, unmarked: true },
  mounted: { mark: true, partner: "ridden" },
  ridden: { mark: true, unmarked: true, partner: "mounted" },
};
