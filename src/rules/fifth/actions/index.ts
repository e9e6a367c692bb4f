import { orderActions } from "../../core/tracker.ts";
import { FIFTH_TURNS } from "../steps/turns.ts";
import type { FifthAction } from "../types.ts";
import { attack, multiattack, opportunityAttack } from "./attack.ts";
import { dash, disengage, dodge, help } from "./basic.ts";
import {
  addCondition,
  changePool,
  endEncounter,
  removeEffect,
  setCondition,
  setDeathSaves,
  creatureGone,
} from "./by-hand.ts";
import {
  firstAid,
  gainTemporary,
  healSelf,
  healTarget,
  longRest,
  rollDeathSave,
  shortRest,
  takeDamage,
} from "./care.ts";
import { abilityCheck, improvise, savingThrow, skillCheck } from "./checks.ts";
import { escape, grapple, letGo, shove, trip } from "./grappling.ts";
import { draw, drop, stow } from "./handling.ts";
import { dropProne, move, standUp } from "./movement.ts";
import { hide, search } from "./stealth.ts";
import { rollInitiative, startCombat } from "./tracker.ts";
import { use } from "./use.ts";

/** The actions that both games have. */
export const SHARED_ACTIONS: Record<string, FifthAction> = {
  attack,
  multiattack,
  opportunityAttack,
  use,
  dash,
  disengage,
  dodge,
  help,
  hide,
  search,
  improvise,
  grapple,
  shove,
  trip,
  escape,
  letGo,
  draw,
  stow,
  drop,
  move,
  standUp,
  dropProne,
  skillCheck,
  abilityCheck,
  savingThrow,
  takeDamage,
  heal: healSelf,
  healTarget,
  gainTemporary,
  stabilize: firstAid,
  deathSave: rollDeathSave,
  shortRest,
  longRest,
  addCondition,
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
