import { recordOf } from "../core/records.ts";
import {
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
import { deedSchema } from "./deeds.ts";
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

export const characterSchema = group({
  template: words(),
  attributes: group(recordOf(ATTRIBUTES.values, () => words("code", "2D"))),
  /** A blank skill was never raised, and rolls its attribute. */
  skills: group(recordOf(SKILLS, () => words("code"))),
  ownSkills: list(group({ name: words(), attribute: choice(ATTRIBUTES), code: words("code") })),
  forcePoints: whole(0, 0, 99),
  wound: choice(WOUNDS),
  /** Rounds since the mortal wound. */
  roundsDying: whole(0, 0, 999),
  prone: flag(),

  // These last for one round.
  declared: list(deedSchema),
  hasDeclared: flag(),
  reactions: whole(0, 0, 99),
  stunned: flag(),
  usingForce: flag(),

  // These last for one segment, and are null until they are rolled.
  dodge: override(0),
  parry: override(0),

  notes: words("html"),
});
export type Character = Stored<typeof characterSchema>;

export const NEW_ROUND: Partial<Character> = {
  declared: [],
  hasDeclared: false,
  reactions: 0,
  stunned: false,
  usingForce: false,
  dodge: null,
  parry: null,
};

export function isConscious({ wound }: Character): boolean {
  return wound === "healthy" || wound === "wounded";
}

export function canAct(character: Character): boolean {
  return isConscious(character) && !character.stunned;
}
