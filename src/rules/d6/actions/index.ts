import type { D6Action } from "../types.ts";
import { attack } from "./attack.ts";
import { HAND_ACTIONS } from "./by-hand.ts";
import { declare } from "./declare.ts";
import { dragged, running, walking } from "./movement.ts";
import { forcePoint, medpac, skill } from "./skills.ts";
import { TRACKER_ACTIONS } from "./tracker.ts";

export const ACTIONS: Record<string, D6Action> = {
  attack,
  skill,
  medpac,
  forcePoint,
  walk: walking,
  run: running,
  move: dragged,
  declare,
  ...TRACKER_ACTIONS,
  ...HAND_ACTIONS,
};
