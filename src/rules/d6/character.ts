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
import { text, type Text, verbatim } from "../core/text.ts";
import { TIMING, type Timing } from "../core/timed.ts";
import { declarationSchema } from "./declaration.ts";
import { ATTRIBUTES, SKILLS } from "./skills.ts";

/** From best to worst. Being stunned is no level of its own, since it passes with the round. */
export const WOUNDS = options("D6.Condition", [
  "healthy",
  "wounded",
  "incapacitated",
  "mortallyWounded",
  "dead",
]);
export type Wound = (typeof WOUNDS.values)[number];

export const AFFECTED = options(ATTRIBUTES.labels, ["all", ...ATTRIBUTES.values]);

export const characterSchema = group({
  template: string(),
  attributes: group(recordOf(ATTRIBUTES.values, () => string("code", "2D"))),
  /** A blank skill was never raised, and rolls its attribute. */
  skills: group(recordOf(SKILLS, () => string("code"))),
  ownSkills: list(group({ name: string(), attribute: choice(ATTRIBUTES), code: string("code") })),
  forcePoints: integer(0, 0, 99),
  ...PURSE_FIELDS,
  wound: choice(WOUNDS),
  /** What it goes back to when the mark of being dead is taken off. */
  woundBefore: choice(WOUNDS),
  /** Rounds since the mortal wound. */
  roundsDying: integer(0, 0, 999),
  prone: boolean(),
  timed: list(group({ ...TIMING, pips: bonus(), affects: choice(AFFECTED) })),

  // These last for one round.
  declared: list(declarationSchema),
  hasDeclared: boolean(),
  reactions: integer(0, 0, 99),
  stunned: boolean(),
  usingForce: boolean(),

  // These last for one segment. The totals are null until they are rolled.
  dodge: override(0),
  parry: override(0),
  /** It will dodge if a grenade comes down nearby. */
  wary: boolean(),

  notes: string("html"),
});
export type Character = Stored<typeof characterSchema> & UnderEffects;

export const NEW_SEGMENT: Partial<Character> = { dodge: null, parry: null, wary: false };

export const NEW_ROUND: Partial<Character> = {
  declared: [],
  hasDeclared: false,
  reactions: 0,
  stunned: false,
  usingForce: false,
  ...NEW_SEGMENT,
};

export function isConscious({ wound }: Character): boolean {
  return wound === "healthy" || wound === "wounded";
}

export function canAct(character: Character): boolean {
  return isConscious(character) && !character.stunned;
}

export function effectLabel({ name }: Timing): Text {
  return name ? verbatim(name) : text("D6.Effect");
}
