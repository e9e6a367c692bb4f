import * as v from "valibot";
import type { Seat } from "./clock.ts";
import type { Rolled, Rolling } from "./dice.ts";
import { type Choices, choicesSchema } from "./intent.ts";
import type { Sum } from "./modifiers.ts";
import type { Fighter, Outcome, RulesetTypes, World } from "./ruleset.ts";

/** The schema of one kind of step. */
export function step<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ type: v.literal(type), ...entries });
}

const toNextRound = v.boolean();
/** The key of the turn that a step belongs to. */
const turn = v.optional(v.string());

/** The steps of any game that takes turns in order of initiative. */
export const ORDER_STEPS = [
  step("initiative", {
    seats: v.array(v.string()),
    /** Those of the card, if its buttons may change the rolls. */
    choices: v.optional(choicesSchema),
  }),
  step("advance", { toNextRound, turn }),
  step("beginTurn", { toNextRound }),
  step("callTurn", { toNextRound, turn, again: v.optional(v.boolean()) }),
] as const;
export type OrderStep = v.InferOutput<(typeof ORDER_STEPS)[number]>;

/** The outcome of a step that only keeps time. It fits any ruleset that has the `ORDER_STEPS`. */
export interface Tick<T extends RulesetTypes> extends Pick<
  Outcome<T>,
  "lines" | "clock" | "buttons" | "stands"
> {
  next?: (T["step"] | OrderStep)[];
}

export interface InitiativeRoll<T extends RulesetTypes> extends Omit<Tick<T>, "clock"> {
  die: Rolled;
}

/** What such a game says about its turns. */
export interface TurnRules<T extends RulesetTypes> {
  /** What is added to the roll, and the number that breaks a tie. */
  initiative(fighter: Fighter<T>): { bonus: Sum; tieBreak: number };
  /** Rolls the die of one who has a turn alone, in a game where that may be more than one plain d20. */
  rollInitiative?(
    seat: Seat,
    choices: Choices | undefined,
    world: World<T>,
  ): Rolling<InitiativeRoll<T>>;
  canTakeTurn(fighter: Fighter<T>): boolean;
  /** What happens at this edge of the current turn. */
  boundary(world: World<T>, edge: "start" | "end"): T["step"][];
}

export function isAmong<
  S extends v.GenericSchema<unknown, { type: string }> & { entries: { type: { literal: string } } },
>(schemas: readonly S[], step: { type: string }): step is v.InferOutput<S> {
  return schemas.some(({ entries }) => entries.type.literal === step.type);
}
