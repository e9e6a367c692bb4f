import { options, type ValueOf } from "../core/schema.ts";

export const PHYSICAL = ["bludgeoning", "piercing", "slashing"] as const;

export const ENERGIES = options("FANTASY.Damage", [
  "fire",
  "cold",
  "electricity",
  "acid",
  "sonic",
  "ion",
]);
export const HARMS = options("FANTASY.Damage", [...PHYSICAL, ...ENERGIES.values, "untyped"]);

/** What a weapon is made of or charged with, which some damage reduction yields to. */
export const QUALITIES = options("FANTASY.Damage", ["magic", "silver", "coldIron", "adamantine"]);

export const MENTAL = ["int", "wis", "cha"] as const;

export const SKILL_ABILITIES = {
  acrobatics: "dex",
  awareness: "wis",
  climb: "str",
  deception: "cha",
  endurance: "con",
  gatherInformation: "cha",
  initiative: "dex",
  jump: "str",
  knowledge: "int",
  persuasion: "cha",
  ride: "dex",
  stealth: "dex",
  survival: "wis",
  swim: "str",
  treatInjury: "wis",
} as const;
export type FantasySkill = keyof typeof SKILL_ABILITIES;

export const FANTASY_SKILLS = options<FantasySkill>("FANTASY.Skill", [
  "acrobatics",
  "awareness",
  "climb",
  "deception",
  "endurance",
  "gatherInformation",
  "initiative",
  "jump",
  "knowledge",
  "persuasion",
  "ride",
  "stealth",
  "survival",
  "swim",
  "treatInjury",
]);

/** The maneuvers that are attack rolls. A feint is a Deception check. */
export const MANEUVERS = options("FANTASY.Action", [
  "trip",
  "grapple",
  "disarm",
  "sunder",
  "bullRush",
  "overrun",
  "reposition",
  "steal",
]);
export type Maneuver = ValueOf<typeof MANEUVERS>;
