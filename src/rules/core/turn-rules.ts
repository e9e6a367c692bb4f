import type { Rolled, Rolling } from "./dice.ts";
import type { CombatantState } from "./encounter.ts";
import type { Choices } from "./intent.ts";
import type { Sum } from "./modifiers.ts";
import type { ActorState, Outcome, RulesetTypes, World } from "./ruleset.ts";
import type { Step } from "./steps.ts";

export interface InitiativeRoll<T extends RulesetTypes> extends Pick<
  Outcome<T>,
  "lines" | "buttons" | "next"
> {
  die: Rolled;
}

/** What a game that takes turns in order of initiative says about them. */
export interface TurnRules<T extends RulesetTypes> {
  /** What is added to the roll, and the number that breaks a tie. */
  initiative(actor: ActorState<T>): { bonus: Sum; tieBreak: number };
  /** Rolls the die of one who has a turn alone, in a game where that may be more than one plain d20. */
  rollInitiative?(
    seat: CombatantState,
    choices: Choices | undefined,
    world: World<T>,
  ): Rolling<InitiativeRoll<T>>;
  canTakeTurn(actor: ActorState<T>): boolean;
  /** What happens at this edge of the current turn. */
  boundary(world: World<T>, edge: "start" | "end"): Step[];
}
