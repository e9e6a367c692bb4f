import { options, type Options } from "../core/schema.ts";
import type { Shooting, Sway, Sways, Test } from "./d20.ts";
import type { Held } from "./held.ts";
import { sees } from "./map/sight.ts";
import type { Ability } from "./terms.ts";

/** What a condition does. Anything left out, it leaves alone. */
export interface ConditionRule {
  /** The rules put it there, so the token's status menu does not offer it. */
  mark?: boolean;
  /** It is bookkeeping, and has no icon on the token. */
  unmarked?: boolean;
  implies?: string[];
  stops?: ("action" | "bonus" | "reaction" | "movement")[];
  /** It has levels, up to this one. */
  levels?: number;
  /** On its bearer's own rolls. */
  own?: (test: Test, held: Held) => Sways;
  /** On rolls made against its bearer. */
  against?: (test: Test, held: Held) => Sways;
  /** The first roll that it sways ends it. */
  usedUp?: boolean;
  speed?: (speed: number, level: number) => number;
  maximumHp?: (maximum: number, level: number) => number;
  healing?: (amount: number) => number;
  /** Added to each weapon's damage against its bearer, for each level. */
  weaponDamage?: number;
  resists?: string[] | "all";
  immune?: string[];
  /** The conditions that its bearer cannot gain. */
  wards?: string[];
  /** Damage at this edge of each of its bearer's turns. With no formula, only if its cause has one. */
  ongoing?: { edge: "start" | "end"; type: string; formula?: string };
  /** The save that ends it, whatever its cause allows. */
  repeatsSave?: Ability;
  /** The kinds of power or gear whose healing ends it. */
  healedBy?: string[];
  /** It ends when its bearer is incapacitated. */
  needsWits?: boolean;
  /** The condition that the `other` has for as long as this one lasts. */
  partner?: string;
}

/** Rolls against the bearer have this, if they are attacks. */
export function attackersHave(sway: Sway): ConditionRule["against"] {
  return ({ kind }) => kind === "attack" && sway;
}

export function isSave({ kind, ability }: Test, ...abilities: Ability[]): boolean {
  return kind === "save" && abilities.some((each) => each === ability);
}

/** Stunned, and at the root of worse. */
export const HELPLESS: ConditionRule = {
  implies: ["incapacitated"],
  stops: ["movement"],
  speed: () => 0,
  own: (test) => isSave(test, "str", "dex") && "fails",
  against: attackersHave("advantage"),
};

/** Helpless, and critically hit by the attacks that `isDeadly` picks out. */
export function defenseless(isDeadly: (prepared: Shooting) => boolean): ConditionRule {
  return {
    ...HELPLESS,
    against: ({ prepared }) => prepared && ["advantage", isDeadly(prepared) && "critical"],
  };
}

const SOCIAL_SKILLS = ["deception", "intimidation", "performance", "persuasion"];

/** Those that the two games define alike. Not seeing and not being seen are settled by `sees`. */
export const SHARED_CONDITIONS = {
  incapacitated: { stops: ["action", "bonus", "reaction"] },
  stunned: HELPLESS,
  blinded: { own: ({ kind }) => kind === "check" && { sway: "fails", asks: "sight" } },
  charmed: {
    against: ({ roller, skill }, { other }) =>
      roller.ref === other && SOCIAL_SKILLS.includes(skill ?? "") && "advantage",
  },
  poisoned: {
    own: ({ kind }) => kind !== "save" && "disadvantage",
  },
  frightened: {
    own: ({ kind, roller, world }, { other }) =>
      kind !== "save" &&
      (!world.has(other) || sees(roller, world.actor(other), world)) &&
      "disadvantage",
  },
  grappled: { speed: () => 0, partner: "grappling" },
  surprised: { stops: ["action", "bonus", "reaction", "movement"] },
  hidden: {},
  stable: {},

  grappling: { mark: true, needsWits: true, partner: "grappled" },
  disengaged: { mark: true },
  concentrating: { mark: true, needsWits: true },
  /** On the target of a power that is kept up, if the power gives no condition. */
  affected: { mark: true, unmarked: true },
  helped: {
    mark: true,
    usedUp: true,
    own: ({ kind, opponent, skill }, { other, detail }) =>
      (other
        ? kind === "attack" && opponent?.ref === other
        : kind === "check" && ["", skill].includes(detail)) && "advantage",
  },
  awkwardArmor: {
    mark: true,
    unmarked: true,
    own: (test) => (test.kind === "attack" || isSave(test, "dex")) && "disadvantage",
  },
} satisfies Record<string, ConditionRule>;

/** The conditions that a power, an item or a user can name. */
export function nameable(conditions: Record<string, ConditionRule>): Options<string> {
  const [first = "", ...rest] = Object.keys(conditions)
    .filter((id) => !conditions[id]?.mark)
    .sort();
  return options("FIFTH.Condition", [first, ...rest]);
}
