import { pick } from "es-toolkit";
import * as v from "valibot";
import { EFFECT_KINDS, grantEffect, modifierEffect } from "../core/effects.ts";
import { OWNED_FIELDS } from "../core/inventory.ts";
import {
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  override,
  predicate,
  string,
  variant,
} from "../core/schema.ts";
import { UserError } from "../core/text.ts";
import {
  abilitySchema,
  BONUS_TYPES,
  costSchema,
  EFFECT_TARGETS,
  optionSchema,
  SCALES,
  suppressSchema,
} from "../saga/model/effects.ts";
import { FACTS, whileSchema } from "../saga/model/facts.ts";
import { WEAPON_FIELDS } from "../saga/model/items.ts";
import { SIZES } from "../saga/model/sizes.ts";
import { ABILITIES, ARMOR_WEIGHTS, DEFENSES } from "../saga/model/terms.ts";
import { TRAITS } from "../saga/model/traits.ts";
import { HARMS, QUALITIES } from "./terms.ts";
import type { FantasyActor } from "./types.ts";

const modifierSchema = modifierEffect(
  {
    targets: options(EFFECT_TARGETS.labels, [
      "attack",
      "damage",
      "defenses",
      ...DEFENSES.values,
      "threshold",
      "speed",
      "skills",
      "initiative",
    ]),
    types: options(BONUS_TYPES.labels, [
      "untyped",
      "class",
      "competence",
      "deflection",
      "dodge",
      "insight",
      "luck",
      "morale",
    ]),
    scales: options(SCALES.labels, ["fixed", "level", "halfLevel"]),
  },
  predicate(options(FACTS.labels, ["melee", "ranged", "charge", "opportunity", "target:flanked"])),
);
const effects = list(modifierSchema);
const described = { notes: string("html"), effects };
const figures = pick(WEAPON_FIELDS, [
  "damage",
  "range",
  "extraReach",
  "shots",
  "throwable",
  "attackBonus",
  "damageBonus",
  "overrides",
]);
const carried = pick(WEAPON_FIELDS, ["equipped", "hpLost", "step"]);

/** Ability damage or drain, as from a poison or a curse. Blank dice for none. */
export const afflictionSchema = group({
  dice: string("dice"),
  ability: choice(ABILITIES),
  drain: boolean(),
});

const weapon = group({
  ...described,
  kind: choice(options("SAGA.WeaponKind", ["melee", "ranged"])),
  /** A claw or a gauntlet is a limb, which must be empty. A bite or a tail is part of the body. */
  grip: choice(
    options("FANTASY.Grip", ["light", "oneHanded", "twoHanded", "limb", "body"]),
    "oneHanded",
  ),
  /** `damage` is the Medium weapon's, whatever size this one is made for. */
  madeFor: choice(SIZES, "medium"),
  damageType: choice(HARMS, "slashing"),
  qualities: list(choice(QUALITIES)),
  nonlethal: choice(options("FANTASY.Nonlethal", ["penalty", "tagged", "barred"])),
  affliction: afflictionSchema,
  kept: choice(options("FANTASY.Kept", ["holster", "container", "ground"])),
  ...figures,
  ...carried,
});

const armor = group({
  ...described,
  weight: choice(options("FANTASY.Armor", [...ARMOR_WEIGHTS.values, "shield"])),
  reflex: integer(0, 0, 99),
  maxDexterity: override(0, 99),
  ...carried,
});

const gear = group({
  ...described,
  quantity: integer(1),
  size: choice(SIZES, "tiny"),
  ...carried,
});

const traits = options(TRAITS.labels, [
  "combatReflexes",
  "doubleAttack",
  "tripleAttack",
  "evasion",
  "martialArts",
]);
const feat = group({
  ...described,
  effects: list(
    variant(EFFECT_KINDS, [
      modifierSchema,
      optionSchema,
      suppressSchema,
      costSchema,
      abilitySchema,
      grantEffect(traits, whileSchema),
    ]),
  ),
});

const spell = group({
  ...described,
  cost: choice(options("FANTASY.Cost", ["standard", "full", "move", "swift", "immediate", "free"])),
  /** A breath or a gaze is no spell, so spell resistance does nothing against it. */
  resistible: boolean(true),
  defense: choice(options("FANTASY.Defense", [...DEFENSES.values, "none"])),
  attackBonus: WEAPON_FIELDS.attackBonus,
  /** In squares. 0 is the caster alone. */
  range: integer(12, 0, 999),
  area: choice(options("FANTASY.Area", ["none", "radius", "block", "burst", "line", "cone"])),
  areaSize: integer(2, 1, 99),
  damage: string("dice"),
  damageType: choice(HARMS, "fire"),
  nonlethal: boolean(),
  affliction: afflictionSchema,
  healing: string("dice"),
  /** It takes away all ability damage and drain. */
  restores: boolean(),
  resizes: choice(options("FANTASY.Resize", ["none", "enlarged", "shrunk"])),
  resizingStacks: boolean(),
  /** How long its effects last. 0 is until the start of the caster's next turn. */
  rounds: integer(0, 0, 999),
});

export const FANTASY_ITEM_TYPES = {
  fantasyWeapon: weapon,
  fantasyArmor: armor,
  fantasyGear: gear,
  fantasyFeat: feat,
  fantasySpell: spell,
};

export const fantasyItemSchema = v.variant("type", [
  v.object({ ...OWNED_FIELDS, type: v.literal("fantasyWeapon"), system: weapon }),
  v.object({ ...OWNED_FIELDS, type: v.literal("fantasyArmor"), system: armor }),
  v.object({ ...OWNED_FIELDS, type: v.literal("fantasyGear"), system: gear }),
  v.object({ ...OWNED_FIELDS, type: v.literal("fantasyFeat"), system: feat }),
  v.object({ ...OWNED_FIELDS, type: v.literal("fantasySpell"), system: spell }),
]);
export type FantasyItem = v.InferOutput<typeof fantasyItemSchema>;
export type FantasyWeapon = Extract<FantasyItem, { type: "fantasyWeapon" }>;
export type Spell = Extract<FantasyItem, { type: "fantasySpell" }>;

export function weaponsOf({ items }: FantasyActor): FantasyWeapon[] {
  return items.filter((item) => item.type === "fantasyWeapon");
}

export function spellsOf({ items }: { items: FantasyItem[] }): Spell[] {
  return items.filter((item) => item.type === "fantasySpell");
}

export function spellOf(caster: FantasyActor, id: string): Spell {
  const found = spellsOf(caster).find((each) => each.id === id);
  if (!found) throw new UserError("BB.Problem.itemGone");
  return found;
}

/** A claw, a bite or the like, which is never drawn, dropped or handed over. */
export function isPartOfBody({ grip }: FantasyWeapon["system"]): boolean {
  return grip === "limb" || grip === "body";
}
