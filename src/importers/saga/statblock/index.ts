import { recordOf } from "../../../rules/core/records.ts";
import { text } from "../../../rules/core/text.ts";
import { DAMAGE_TYPES, MOVEMENTS } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import { fitScores } from "../fit.ts";
import { Lookup } from "../lookup.ts";
import { mentioned } from "../names.ts";
import { addArms, addTwins } from "./arms.ts";
import type { PrintedAttack } from "./attack-lines.ts";
import { addFeatures, addGear } from "./belongings.ts";
import { type Block, findBlocks } from "./blocks.ts";
import { withoutBrackets } from "./brackets.ts";
import { reportDifferences, reportMissing, reportUnstored } from "./check.ts";
import { fitArms } from "./fit-arms.ts";
import { gunFor } from "./guns.ts";
import { addCareer } from "./heading.ts";
import { labelName } from "./labels.ts";
import { addGuns, reportUnusedGuns, withDescription } from "./mounts.ts";
import { fitNumbers } from "./numbers.ts";
import { fieldText, listed, type Printed, readBlock } from "./printed.ts";
import { hasFigures } from "./prose.ts";
import { addSpace } from "./space.ts";
import { addHull } from "./vehicle.ts";

/** One actor for each stat block in the text. */
export function readStatBlocks(pasted: string, lookup: Lookup): ReadBlock[] {
  return findBlocks(pasted).map((block) => readStatBlock(block, lookup));
}

interface ReadBlock {
  draft: Draft;
  printed: Printed;
}

export function readStatBlock(block: Block, lookup: Lookup): ReadBlock {
  const printed = readBlock(block, lookup);
  return { printed, draft: build(printed, lookup) };
}

function build(printed: Printed, lookup: Lookup): Draft {
  const name = printed.name || lookup.say(text("SAGA.Import.unnamed"));
  const draft = new Draft(name, printed.sort === "creature" ? "npc" : printed.sort, lookup);
  const { creature } = draft;
  reportMissing(draft, printed);
  addBody(draft, printed);

  let attacks: PrintedAttack[];
  if (creature.vehicle) {
    addFeatures(draft, printed);
    fitScores(draft, printed.figures);
    addHull(draft, printed, creature.vehicle);
    fitNumbers(draft, printed);
    attacks = addGuns(draft, printed);
  } else {
    const described = printed.lines.map((line) =>
      line.map((attack) => withDescription(draft, attack, gunFor(attack, printed.guns))),
    );
    const used = printed.lines.flat().map((attack) => gunFor(attack, printed.guns));
    reportUnusedGuns(
      draft,
      printed.guns.filter((gun) => !used.includes(gun)),
    );
    addFeatures(draft, printed);
    const lines = addArms(draft, { ...printed, lines: described });
    const carried = addGear(draft, printed);
    fitScores(draft, printed.figures);
    fitNumbers(draft, printed);
    fitArms(draft, lines);
    addTwins(draft, lines, carried);
    attacks = lines.flatMap((line) => line.attacks.map((each) => each.printed));
  }
  addSpace(draft, printed);
  reportUnstored(draft, printed);
  reportDifferences(draft, printed, attacks);
  draft.warnings.unshift(...printed.warnings);
  return draft.checked();
}

/** What is stored just as it is printed. */
function addBody(draft: Draft, printed: Printed): void {
  const { creature } = draft;
  const {
    hp,
    shieldRating = 0,
    damageReduction,
    forcePoints = 0,
    destinyPoints = 0,
    darkSide = 0,
  } = printed.figures;
  Object.assign(creature, { forcePoints, destinyPoints, darkSide, statBlock: printed.pasted });
  creature.size = printed.size ?? creature.size;
  if (hp) creature.hp = { value: hp, max: hp };
  creature.shield = { value: shieldRating, max: shieldRating };
  const bypass = mentioned(
    DAMAGE_TYPES,
    /^\d+ ?\/ ?(\w+)/.exec(fieldText(printed, "damageReduction"))?.[1] ?? "",
  );
  if (damageReduction)
    creature.reductions = [
      { value: damageReduction, bypassedBy: bypass ? [bypass] : [], stopsLightsabers: false },
    ];
  if (printed.speeds.length > 0)
    creature.speeds = recordOf(
      MOVEMENTS.values,
      (movement) =>
        printed.speeds.find((each) => each.movement === movement && !each.starship)?.squares ?? 0,
    );
  if (printed.sort !== "creature") return;

  addCareer(draft, printed.description);
  if (printed.lacks.includes("con")) creature.nature = "droid";
  creature.languages = listed(printed, "languages");
  for (const entry of creature.languages.filter((each) => hasFigures(withoutBrackets(each))))
    draft.warn("unreadable", labelName("languages"), entry);
  const senses = fieldText(printed, "senses");
  creature.vision = /darkvision/i.test(senses)
    ? "dark"
    : /low-? ?light/i.test(senses)
      ? "lowLight"
      : "normal";
  const isBeast = /\bbeast\b/i.test(printed.description);
  creature.kind =
    creature.nature === "droid"
      ? "droid"
      : isBeast
        ? "beast"
        : fieldText(printed, "powers")
          ? "forceUser"
          : "other";
}
