import { FifthModel } from "../../data/fifth/creature-model.ts";
import { rulingsFor } from "../../data/settings.ts";
import { say } from "../../host/say.ts";
import { systemPath } from "../../host/system.ts";
import { fighterOf } from "../../play/actors.ts";
import { writeFormula } from "../../rules/core/dice.ts";
import type { Sum } from "../../rules/core/modifiers.ts";
import { Problem } from "../../rules/core/text.ts";
import { isAttack, readCasting } from "../../rules/fifth/casting.ts";
import { partName, weaponDamage, type Part } from "../../rules/fifth/damage.ts";
import { inHand, UNARMED, type Attack } from "../../rules/fifth/derive/attacks.ts";
import type { Use } from "../../rules/fifth/derive/uses.ts";
import type { FifthSettings } from "../../rules/fifth/edition.ts";
import { isKind } from "../../rules/fifth/items.ts";
import type { FifthFighter } from "../../rules/fifth/types.ts";
import { panelFor } from "../../rules/fifth/words.ts";
import type { AttackRow } from "../sheets/views.ts";
import { bonusView, scoreView } from "../sums.ts";
import { costTags, hasButton } from "./tags.ts";

type Figure = AttackRow["figures"][number];

/** The weapons in hand, then every power and piece of gear that can be used on a turn. */
export function attackRows(model: FifthModel): AttackRow[] {
  const fighter = fighterOf(model);
  const settings = rulingsFor(model.ruleset);
  return [
    ...inHand(fighter).map((attack) => weaponRow(attack, settings.countAmmunition)),
    ...model.stats.uses.filter(hasButton).map((use) => useRow(use, fighter, settings)),
  ];
}

function weaponRow(attack: Attack, countsShots: boolean): AttackRow {
  const { id, img, system } = attack.weapon;
  const name = say(attack.label);
  const { shots, multiattack } = system;
  const shown = `${shots.value}/${shots.max}`;
  const label = say("FIFTH.Sheet.reload", { name, ...shots });
  return {
    id,
    itemId: id === UNARMED ? "" : id,
    name,
    img: img || systemPath("icons/default/unarmed.svg"),
    verb: say("BB.Sheet.attackWith", { name }),
    options: say("BB.Sheet.optionsFor", { name }),
    figures: [attackFigure(attack.toHit), ...diceFigures(() => weaponDamage(panelFor({}), attack))],
    tags: [
      say(`FIFTH.DamageType.${system.damageType}`),
      ...(multiattack > 1 ? [`×${multiattack}`] : []),
    ],
    extras: countsShots && shots.max > 0 ? [{ action: "reload", shown, label }] : [],
  };
}

function useRow(use: Use, user: FifthFighter, settings: FifthSettings): AttackRow {
  const { id, name, img, system } = use.item;
  const save = { ability: say(`FIFTH.AbilityShort.${system.save}`), dc: use.difficulty.total };
  const difficulty = {
    id: "difficulty",
    shown: say("FIFTH.Sheet.dc", save),
    sum: scoreView("FIFTH.Choice.difficulty", use.difficulty),
  };
  const partsOf = (): Part[] => {
    const { damage, healing } = readCasting(panelFor({}), user, id, { settings });
    return [...damage, ...healing];
  };
  return {
    id,
    itemId: id,
    name,
    img,
    verb: say("FIFTH.Sheet.useNamed", { name }),
    options: say("BB.Sheet.optionsFor", { name }),
    figures: [
      ...(isAttack(use) ? [attackFigure(use.toHit)] : []),
      ...(system.delivery === "save" ? [difficulty] : []),
      ...diceFigures(partsOf),
    ],
    tags: [
      ...(system.healing || system.kind === "medpac" ? [say("FIFTH.Sheet.heals")] : []),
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
        shown: rolled ? total : say(`FIFTH.Sheet.flat_${id}`, { amount: total }),
        dice: rolled ? writeFormula({ dice, flat: 0 }) : "",
        sum: { ...bonusView(partName(type), bonus), total },
      };
    });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const sum = { label: say(error.reason), total: "", terms: [] };
    return [{ id: "damage", shown: say("FIFTH.Sheet.badFormula"), sum }];
  }
}
