import {
  atone,
  darkDeed,
  destinyForcePoints,
  destinyTurn,
  regainForPoint,
  restMinute,
} from "./point-actions.ts";
import { SKILL_USE_ACTIONS } from "./skill-uses.ts";
import { sustainPower, usePower } from "./use-power.ts";
import "./destined-attacks.ts";
import "./handlers/life.ts";
import "./handlers/mind.ts";
import "./handlers/telekinesis.ts";
import "./listeners.ts";
import "./negate.ts";
import "./talents.ts";

export const FORCE_ACTIONS = {
  usePower,
  sustainPower,
  regainPower: regainForPoint,
  restMinute,
  ...SKILL_USE_ACTIONS,
  darkDeed,
  atone,
  destinyForcePoints,
  destinyTurn,
};
