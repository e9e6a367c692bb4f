import * as v from "valibot";
import { recordOf } from "../core/records.ts";
import { type Creature, creatureSchema } from "../saga/model/creature.ts";
import { ITEM_TYPES, type SagaItem, type Weapon, weaponSchema } from "../saga/model/items.ts";
import { ABILITIES, ARMOR_WEIGHTS, DAMAGE_TYPES } from "../saga/model/terms.ts";
import { effect } from "../saga/model/timed.ts";
import { LAST_STEP } from "../saga/model/track.ts";
import { currentAbility, type FantasyCreature, hasFailed, isParalyzed } from "./creature.ts";
import { type FantasyItem, type FantasyWeapon, isPartOfBody } from "./items.ts";
import { damageInHand } from "./printed.ts";
import { currentSize, growth, shifted } from "./sizes.ts";

// Saga's rules read Saga's data. This file says what a creature and its items come to in those terms.

const BLANK_CREATURE = v.parse(creatureSchema, {});
const BLANK_WEAPON = v.parse(weaponSchema, { familiar: true });
const BLANK_ARMOR = v.parse(ITEM_TYPES.armor, {});
const BLANK_FEAT = v.parse(ITEM_TYPES.feat, {});
const BLANK_EQUIPMENT = v.parse(ITEM_TYPES.equipment, {});

/** Saga tells a light weapon from a two-handed one by its size beside its wielder's. */
const HEFT = { light: -1, oneHanded: 0, twoHanded: 1, limb: -1, body: -1 };

export function asSagaCreature(creature: FantasyCreature, forcePoints: boolean): Creature {
  const { level, baseAttack } = creature;
  const senseless = hasFailed(creature, "int");
  const lifeless = hasFailed(creature, "con");
  return {
    ...BLANK_CREATURE,
    ...creature,
    abilities: recordOf(ABILITIES.values, (ability) => 10 + 2 * currentAbility(creature, ability)),
    // Abilities are modifiers here, and scores in Saga.
    activeEffects: creature.activeEffects?.map((each) =>
      each.key.startsWith("abilities.") ? { ...each, value: 2 * each.value } : each,
    ),
    overrides: {
      ...BLANK_CREATURE.overrides,
      ...creature.overrides,
      level,
      heroicLevel: creature.heroic ? level : 0,
      baseAttack,
    },
    nature: creature.mechanical ? "droid" : "living",
    size: currentSize(creature),
    proficiencies: [...ARMOR_WEIGHTS.values],
    forcePoints: forcePoints ? creature.forcePoints : 0,
    prone: creature.prone || senseless || hasFailed(creature, "str"),
    helpless: creature.helpless || senseless || isParalyzed(creature),
    dead: creature.dead || lifeless,
    step: lifeless ? LAST_STEP : creature.step,
  };
}

export function asSagaItems(items: FantasyItem[], owner: FantasyCreature): SagaItem[] {
  const worn = wornArmor(items);
  return items.flatMap((item): SagaItem | [] => {
    const { effects } = item.system;
    switch (item.type) {
      case "fantasyWeapon":
        return asSagaWeapon(item, owner);
      case "fantasyGear":
        return {
          ...item,
          type: "equipment",
          system: { ...BLANK_EQUIPMENT, ...item.system, effects },
        };
      case "fantasyFeat":
        return {
          ...item,
          type: "feat",
          system: { ...BLANK_FEAT, ...item.system, effects },
        };
      case "fantasySpell":
        return [];
      case "fantasyArmor": {
        const { weight, reflex, hpLost, step } = item.system;
        const equipped = worn.includes(item);
        if (weight !== "shield")
          return {
            ...item,
            type: "armor",
            system: { ...BLANK_ARMOR, ...item.system, weight, equipped, effects },
          };
        // A shield's bonus comes on top of the armor's, until the shield is broken.
        const whole = step < LAST_STEP ? [effect("reflex", reflex, "equipment"), ...effects] : [];
        return {
          ...item,
          type: "equipment",
          system: { ...BLANK_EQUIPMENT, size: "medium", equipped, hpLost, step, effects: whole },
        };
      }
    }
  });
}

/** One suit and one shield. Of several that are equipped, only the best counts. */
function wornArmor(items: FantasyItem[]): FantasyItem[] {
  const equipped = items
    .filter((item) => item.type === "fantasyArmor")
    .filter(({ system }) => system.equipped)
    .sort((a, b) => b.system.reflex - a.system.reflex);
  const shields = equipped.filter(({ system }) => system.weight === "shield");
  return [
    equipped.find((each) => !shields.includes(each)),
    shields.find(({ system }) => system.step < LAST_STEP) ?? shields[0],
  ].filter((each) => each !== undefined);
}

function asSagaWeapon(weapon: FantasyWeapon, owner: FantasyCreature): Weapon {
  const { grip, damageType } = weapon.system;
  const madeFor = shifted(weapon.system.madeFor, growth(owner));
  const bodily = isPartOfBody(weapon.system);
  return {
    ...weapon,
    type: "weapon",
    system: {
      ...BLANK_WEAPON,
      ...weapon.system,
      group: bodily ? "natural" : "simple",
      size: shifted(madeFor, HEFT[grip]),
      ...damageInHand(weapon.system, owner),
      types: DAMAGE_TYPES.values.filter((type) => type === damageType),
      equipped: bodily || weapon.system.equipped,
    },
  };
}
