import type { ActorModel } from "../../data/actor-model.ts";
import { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { systemPath } from "../../host/system.ts";
import { writeFormula } from "../../rules/core/dice.ts";
import { UserError } from "../../rules/core/text.ts";
import {
  damageDice,
  damageMultiplier,
  weaponFormula,
} from "../../rules/saga/combat/attack/damage.ts";
import type { Attack } from "../../rules/saga/model/derive/attacks.ts";
import {
  isWorthAButton,
  routineAttack,
  routineName,
} from "../../rules/saga/model/derive/routines.ts";
import { UNARMED } from "../../rules/saga/model/derive/unarmed.ts";
import type { FieldView } from "../sheets/fields.ts";
import { itemFields } from "../sheets/item-lists.ts";
import { bonusView, type SumView } from "../sums.ts";

export interface AttackView {
  id: string;
  act: string;
  itemId: string;
  name: string;
  verb: string;
  img: string;
  toHit: SumView;
  damage: SumView;
  dice: string;
  stun: boolean;
  autofire: boolean;
  hasRates: boolean;
  switchable: boolean;
  shots: { value: number; max: number } | false;
  reloads: boolean;
  kindField: FieldView | undefined;
  toHitField: FieldView | undefined;
}

export function attackView(model: ActorModel, appId: string, attack: Attack): AttackView {
  const { weapon, grip, toHit } = attack;
  const unarmed = weapon.id === UNARMED;
  const fields = itemFields(model, appId, weapon.id, "SAGA.Field");
  const damage = damageOf(attack);
  return {
    id: weapon.id,
    act: "attack",
    // A gunner's sheet shows the vehicle's guns, and has no item for them.
    itemId: fields && !weapon.mount ? weapon.id : "",
    name: localize(attack.label),
    verb: "BB.Sheet.attackWith",
    img: unarmed ? systemPath("icons/default/unarmed.svg") : weapon.img,
    toHit: bonusView("SAGA.Roll.attack", toHit),
    damage: { ...bonusView("SAGA.Roll.damage", attack.damage), total: damage },
    dice: attack.dice,
    stun: grip.stun,
    autofire: grip.autofire,
    hasRates: weapon.system.autofire === "setting",
    switchable: weapon.system.stun === "setting",
    shots: weapon.system.shots.max > 0 && weapon.system.shots,
    reloads: weapon.system.ammunition !== "itself",
    kindField: fields?.at("kind", { label: localize("SAGA.Sheet.attackKind") }),
    toHitField: fields?.at("overrides.attack", { placeholder: toHit.total }),
  };
}

export interface RoutineView extends Omit<AttackView, "shots"> {
  shots: boolean;
  shortName: string;
  note: string;
}

/** The lines of its stat block that are more than one weapon's plain attack, each with its first roll's numbers. */
export function routinesView(model: CreatureModel, appId: string): RoutineView[] {
  const { stored, stats } = model;
  return stored.routines.flatMap((routine, index) => {
    const first =
      routine.rolls[0] &&
      isWorthAButton(routine, stats) &&
      routineAttack(stored, stats, routine, routine.rolls[0]);
    if (!first) return [];
    const plain = { itemId: "", shots: false, hasRates: false, switchable: false };
    return {
      ...attackView(model, appId, first),
      ...plain,
      id: String(index),
      act: "routine",
      name: localize(routineName(routine, stats)),
      shortName: localize(routineName({ ...routine, remark: "" }, stats)),
      note: routine.remark,
    };
  });
}

/** The whole damage as a book would print it, or a note that the weapon's formula is unreadable. */
function damageOf(attack: Attack): string {
  try {
    const flat = weaponFormula(attack).flat + attack.damage.total;
    const [formula, times] = [
      writeFormula({ ...damageDice(attack), flat }),
      damageMultiplier(attack),
    ];
    return times > 1
      ? localize(flat === 0 ? "SAGA.Sheet.times" : "SAGA.Sheet.bracketTimes", { formula, times })
      : formula;
  } catch (error) {
    if (error instanceof UserError) return localize("SAGA.Sheet.badFormula");
    throw error;
  }
}
