import { options } from "../core/schema.ts";
import { nameable } from "../fifth/conditions.ts";
import type { Terms } from "../fifth/terms.ts";
import { CONDITIONS } from "./conditions.ts";

export const TERMS: Terms = {
  id: "sw5e",
  // prettier-ignore
  skills: {
    acrobatics: "dex", animalHandling: "wis", athletics: "str", deception: "cha", insight: "wis",
    intimidation: "cha", investigation: "int", lore: "int", medicine: "wis", nature: "int",
    perception: "wis", performance: "cha", persuasion: "cha", piloting: "int",
    sleightOfHand: "dex", stealth: "dex", survival: "wis", technology: "int",
  },
  sizes: options("FIFTH.Size", ["tiny", "small", "medium", "large", "huge", "gargantuan"]),
  // prettier-ignore
  damageTypes: options("FIFTH.DamageType", [
    "acid", "cold", "energy", "fire", "force", "ion", "kinetic", "lightning", "necrotic", "poison",
    "psychic", "sonic", "true",
  ]),
  // prettier-ignore
  properties: options("FIFTH.Property", [
    "finesse", "light", "thrown", "twoHanded", "versatile", "double", "reach", "aquatic", "natural",
  ]),
  powerKinds: options("FIFTH.PowerKind", ["force", "tech", "trait"]),
  conditions: nameable(CONDITIONS),
  pools: ["hp", "forcePoints", "techPoints"],
};
