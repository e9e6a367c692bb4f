import type { ActionGroup } from "../../core/action-list.ts";
import { orderActions } from "../../core/tracker.ts";
import { FIFTH_TURNS } from "../steps/turns.ts";
import type { Fifth, FifthAction } from "../types.ts";
import { attack } from "./attack.ts";
import {
  addCondition,
  changePool,
  creatureGone,
  endEncounter,
  removeEffect,
  setCondition,
  setDeathSaves,
} from "./by-hand.ts";
import {
  gainTemporary,
  healSelf,
  healTarget,
  longRest,
  rollDeathSave,
  shortRest,
  takeDamage,
} from "./care.ts";
import { abilityCheck, savingThrow, skillCheck } from "./checks.ts";
import { drop } from "./handling.ts";
import { move } from "./movement.ts";
import { rollInitiative, startCombat } from "./tracker.ts";
import { use } from "./use.ts";

export function under(heading: string, actions: Record<string, FifthAction>): ActionGroup<Fifth> {
  return { place: { heading: `FIFTH.Heading.${heading}` }, actions };
}

export const OUTSIDE_THE_TURN = under("outside", {
  takeDamage,
  heal: healSelf,
  healTarget,
  gainTemporary,
  addCondition,
  deathSave: rollDeathSave,
  shortRest,
  longRest,
  endEncounter,
});

/** The actions that both games have, whether or not they list them. */
export const SHARED_ACTIONS = {
  attack,
  use,
  move,
  drop,
  skillCheck,
  abilityCheck,
  savingThrow,
  endEncounter,
  creatureGone,
  changePool,
  setCondition,
  setDeathSaves,
  removeEffect,
  rollInitiative,
  startCombat,
  ...orderActions(FIFTH_TURNS),
};
