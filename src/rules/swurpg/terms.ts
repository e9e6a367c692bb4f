import { options } from "../core/schema.ts";
import { nameable } from "../fifth/conditions.ts";
import type { Terms } from "../fifth/terms.ts";
import { CONDITIONS } from "./conditions.ts";

export const TERMS: Terms = {
  id: "swurpg",
  // prettier-ignore
  skills: {
    acrobatics: "dex", athletics: "str", climb: "str", deception: "cha", endurance: "con",
    insight: "wis", intimidation: "cha", investigation: "int", jump: "str", knowledge: "int",
    mechanics: "int", perception: "wis", persuasion: "cha", pilot: "dex", stealth: "dex",
    survival: "wis", swim: "str", treatInjury: "wis", useComputer: "int", useTheForce: "wis",
  },
  sizes: options("FIFTH.Size", ["diminutive", "small", "medium", "large", "huge", "gargantuan"]),
  damageTypes: options("FIFTH.DamageType", [
    "energy",
    "kinetic",
    "fire",
    "cold",
    "ion",
    "electric",
    "toxic",
    "force",
  ]),
  properties: options("FIFTH.Property", [
    "finesse",
    "thrown",
    "reach",
    "stun",
    "autofire",
    "natural",
  ]),
  powerKinds: options("FIFTH.PowerKind", ["force", "trait"]),
  conditions: nameable(CONDITIONS),
  pools: ["hp", "forcePoints"],
};
