import { FifthModel } from "../../data/fifth/creature-model.ts";
import { rulingsFor } from "../../data/settings.ts";
import { localize } from "../../host/localize.ts";
import { systemPath } from "../../host/system.ts";
import { actorStateOf } from "../../play/actors.ts";
import { writeFormula } from "../../rules/core/dice.ts";
import type { Sum } from "../../rules/core/modifiers.ts";
import { UserError } from "../../rules/core/text.ts";
import { isAttack, readCasting } from "../../rules/fifth/casting.ts";
import { type Part, partName, weaponDamage } from "../../rules/fifth/damage.ts";
import { type Attack, inHand, UNARMED } from "../../rules/fifth/derive/attacks.ts";
import type { Use } from "../../rules/fifth/derive/uses.ts";
import type { EditionModel, FifthSettings } from "../../rules/fifth/edition.ts";
import { isKind } from "../../rules/fifth/items.ts";
import type { FifthActor } from "../../rules/fifth/types.ts";
import { formFor } from "../../rules/fifth/words.ts";
import type { AttackRow } from "../sheets/views.ts";
import { bonusView, scoreView } from "../sums.ts";
import { costTags, hasButton } from "./tags.ts";

type Figure = AttackRow["figures"][number];

/** The weapons in hand, then every power and piece of gear that can be used on a turn. */
export function attackRows(model: FifthModel): AttackRow[] {
  const actorState = actorStateOf(model);
  const settings = rulingsFor(model.ruleset);
  return [
    ...inHand(actorState).map((attack) => weaponRow(attack, settings.countAmmunition)),
    ...model.stats.uses.filter(hasButton).map((use) => useRow(use, actorState, settings)),
  ];
}

function weaponRow(attack: Attack, countsShots: boolean): AttackRow {
  const { id, img, system } = attack.weapon;
  const name = localize(attack.label);
  const { shots, multiattack } = system;
  const shown = `${shots.value}/${shots.max}`;
  const label = localize("FIFTH.Sheet.reload", { name, ...shots });
  return {
    id,
    itemId: id === UNARMED ? "" : id,
    name,
    img: img || systemPath("icons/default/unarmed.svg"),
    verb: localize("BB.Sheet.attackWith", { name }),
    options: localize("BB.Sheet.optionsFor", { name }),
    figures: [attackFigure(attack.toHit), ...diceFigures(() => weaponDamage(formFor({}), attack))],
    tags: [
      localize(`FIFTH.DamageType.${system.damageType}`),
      ...(multiattack > 1 ? [`×${multiattack}`] : []),
    ],
    extras: countsShots && shots.max > 0 ? [{ action: "reload", shown, label }] : [],
  };
}

function useRow(use: Use, user: FifthActor, settings: FifthSettings<EditionModel>): AttackRow {
  const { id, name, img, system } = use.item;
  const save = { ability: localize(`FIFTH.AbilityShort.${system.save}`), dc: use.difficulty.total };
  const difficulty = {
    id: "difficulty",
    shown: localize("FIFTH.Sheet.dc", save),
    sum: scoreView("FIFTH.Choice.difficulty", use.difficulty),
  };
  const partsOf = (): Part[] => {
    const { damage, healing } = readCasting(formFor({}), user, id, { settings });
    return [...damage, ...healing];
  };
  return {
    id,
    itemId: id,
    name,
    img,
    verb: localize("FIFTH.Sheet.useNamed", { name }),
    options: localize("BB.Sheet.optionsFor", { name }),
    figures: [
      ...(isAttack(use) ? [attackFigure(use.toHit)] : []),
      ...(system.delivery === "save" ? [difficulty] : []),
      ...diceFigures(partsOf),
    ],
    tags: [
      ...(system.healing || system.kind === "medpac" ? [localize("FIFTH.Sheet.heals")] : []),
      ...(isKind(use.item, "Gear") ? [`×${use.item.system.quantity}`] : costTags(use)),
    ],
  };
}

function attackFigure(toHit: Sum): Figure {
  const sum = bonusView("FIFTH.Roll.attack", toHit);
  return { id: "attack", sum, shown: sum.total };
}

/** The dice as a book would print them, or a note that they are unreadable. */
function diceFigures(read: () => Part[]): Figure[] {
  try {
    return read().map(({ dice, bonus, type }) => {
      const id = type ? "damage" : "healing";
      const rolled = dice.length > 0;
      const total = writeFormula({ dice, flat: rolled ? bonus.total : Math.max(0, bonus.total) });
      return {
        id,
        // A bare number beside the attack's bonus would not say what it is.
        shown: rolled ? total : localize(`FIFTH.Sheet.flat_${id}`, { amount: total }),
        dice: rolled ? writeFormula({ dice, flat: 0 }) : "",
        sum: { ...bonusView(partName(type), bonus), total },
      };
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const sum = { label: localize(error.reason), total: "", terms: [] };
    return [{ id: "damage", shown: localize("FIFTH.Sheet.badFormula"), sum }];
  }
}
