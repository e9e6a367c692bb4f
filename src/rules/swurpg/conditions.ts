import {
  attackersHave,
  type ConditionRule,
  defenseless,
  isSave,
  SHARED_CONDITIONS,
} from "../fifth/conditions.ts";
import type { Test } from "../fifth/d20.ts";
import { FEET_PER_SQUARE } from "../fifth/terms.ts";

export const PRONE = 5;

const PARALYZED = defenseless(({ melee, feet }) => melee && feet <= FEET_PER_SQUARE);

function isDexterityCheck({ kind, ability }: Test): boolean {
  return kind === "check" && ability === "dex";
}

export function conditionsWith(bleeding: string): Record<string, ConditionRule> {
  return {
    ...SHARED_CONDITIONS,
    paralyzed: PARALYZED,
    unconscious: PARALYZED,
    blinded: {
      ...SHARED_CONDITIONS.blinded,
      // Special senses spare only its own attacks. Without them, `sees` gives this advantage.
      against: ({ kind, opponent }) =>
        kind === "attack" && opponent?.system.vision === "blindsight" && "advantage",
    },
    prone: {
      own: ({ prepared }) => prepared?.melee && -PRONE,
      against: ({ prepared }) => prepared && (prepared.melee ? PRONE : -PRONE),
    },
    grappled: {
      ...SHARED_CONDITIONS.grappled,
      own: ({ kind, opponent }, { other }) =>
        kind === "attack" && opponent?.ref !== other && "disadvantage",
    },
    frightened: { ...SHARED_CONDITIONS.frightened, repeatsSave: "wis" },
    poisoned: { ...SHARED_CONDITIONS.poisoned, ongoing: { edge: "start", type: "toxic" } },
    confused: { stops: ["reaction"] },
    burning: {
      ongoing: { edge: "start", type: "fire", formula: "1d6" },
      own: (test) => isDexterityCheck(test) && { sway: "disadvantage", asks: "delicate" },
    },
    freezing: {
      ongoing: { edge: "start", type: "cold" },
      speed: (speed) => Math.floor(speed / 2),
      own: (test) => (isDexterityCheck(test) || isSave(test, "dex")) && "disadvantage",
    },
    bleeding: {
      ongoing: { edge: "end", type: "kinetic", formula: bleeding },
      healedBy: ["medpac", "force"],
    },
    shaken: {
      stops: ["reaction"],
      own: ({ kind, fear }) => [kind !== "check" && -1, fear && "disadvantage"],
    },

    dodging: {
      mark: true,
      own: (test) => isSave(test, "dex") && "advantage",
      against: attackersHave("disadvantage"),
    },
    aiming: { mark: true, usedUp: true, own: ({ kind }) => kind === "attack" && 1 },
    braced: { mark: true },
  };
}

export const CONDITIONS = conditionsWith("1d8");
