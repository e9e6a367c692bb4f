import { options, type ValueOf } from "../../core/schema.ts";

/** The numbers of the rules that an effect can adjust, as they usually are. */
export const USUAL = {
  /** Times one's speed, when nothing weighs one down. */
  runMultiplier: 4,
  swiftsToRecover: 3,
  forcePointDie: 6,
  surgeryMinutes: 60,
  /** What healing from rest is multiplied by, and the same in a Force trance. */
  naturalHealing: 1,
  tranceHealing: 1,
};
export type Constant = keyof typeof USUAL;

export const CONSTANTS = options("SAGA.Constant", [
  "runMultiplier",
  "swiftsToRecover",
  "forcePointDie",
  "surgeryMinutes",
  "naturalHealing",
  "tranceHealing",
]);

/** What an effect can suppress. Those before `softCover` are penalties, which can also be only lessened. */
export const HINDRANCES = options("SAGA.Hindrance", [
  "intoMelee",
  "concealment",
  "shortRange",
  "mediumRange",
  "longRange",
  "attackerProne",
  "targetProne",
  "autofire",
  "twoWeapons",
  "hastySneaking",
  "hastyTracking",
  "softCover",
  "flanked",
  "difficultTerrain",
  "armorSpeed",
  "failedDisarm",
  "losingSight",
]);
export type Hindrance = ValueOf<typeof HINDRANCES>;

/** The actions that an effect can make quicker. */
export const TIMED_ACTIONS = options("SAGA.Action", [
  "draw",
  "holster",
  "reload",
  "standUp",
  "withdraw",
  "tumble",
  "aidAttack",
  "aidCheck",
  "suppress",
  "disarm",
  "grab",
  "breakGrab",
  "fightDefensively",
  "totalDefense",
  "fullAttack",
  "coupDeGrace",
  "secondWind",
  "firstAid",
  "revivify",
  "juryRig",
  "feintAt",
  "diversion",
  "snipe",
  "intimidate",
  "changeAttitude",
  "track",
  "moveLightObject",
  "hurlLightObject",
  "searchFeelings",
  "senseForce",
  "senseSurroundings",
  "telepathy",
]);
