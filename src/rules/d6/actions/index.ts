import { type ActionGroup, actionsIn } from "../../core/action-list.ts";
import type { D6 } from "../types.ts";
import { attack } from "./attack.ts";
import {
  creatureGone,
  deathRoll,
  endEncounter,
  removeEffect,
  setCondition,
  takeDamage,
} from "./by-hand.ts";
import { declare } from "./declare.ts";
import { addEffect } from "./effects.ts";
import { dragged, running, walking } from "./movement.ts";
import { forcePoint, medpac, skill } from "./skills.ts";
import { TRACKER_ACTIONS } from "./tracker.ts";

/** Every action that has a button, in the order of the sheet. */
export const ACTION_LIST: ActionGroup<D6>[] = [
  { place: "hud", actions: { attack } },
  {
    place: { heading: "BB.Tab.actions" },
    actions: {
      declare,
      walk: walking,
      run: running,
      medpac,
      forcePoint,
      addEffect,
      takeDamage,
      deathRoll,
    },
  },
];

export const ACTIONS = {
  ...actionsIn(ACTION_LIST),
  ...TRACKER_ACTIONS,
  attack,
  skill,
  move: dragged,
  setCondition,
  endEncounter,
  creatureGone,
  removeEffect,
};
