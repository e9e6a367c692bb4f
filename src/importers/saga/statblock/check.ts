import { signed, text, type Text } from "../../../rules/core/text.ts";
import { SKILLS } from "../../../rules/saga/model/skills.ts";
import { ABILITIES } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import { isAnyWeapon, type PrintedAttack } from "./attack-lines.ts";
import type { Heading } from "./heading.ts";
import { type LabelId, labelName } from "./labels.ts";
import { challengeOf } from "./numbers.ts";
import { type Figure, isFigure, type Printed } from "./printed.ts";
import { figuresOf, printedAttacks, printedDamage, speedOf, writeDamage } from "./values.ts";

// A wrong number with no warning is the one result that will not do.

const EXPECTED: Record<Heading["sort"], (Figure | "speed")[]> = {
  creature: [
    "initiative",
    "reflex",
    "flatFooted",
    "fortitude",
    "will",
    "hp",
    "threshold",
    "speed",
    "baseAttack",
    "grapple",
    ...ABILITIES.values,
  ],
  vehicle: [
    "initiative",
    "reflex",
    "flatFooted",
    "fortitude",
    "hp",
    "threshold",
    "speed",
    "baseAttack",
    "grapple",
    "str",
    "dex",
    "con",
    "int",
  ],
  object: ["reflex", "hp", "threshold"],
};

const SHIP_FIELDS: LabelId[] = ["crew", "passengers", "cargo", "payload", "hyperdrive"];
const UNSTORED: Record<Heading["sort"], LabelId[]> = {
  creature: SHIP_FIELDS,
  vehicle: ["languages", "systems", "possessions"],
  object: [...SHIP_FIELDS, "languages"],
};

/** A printed number this far from what the rules give is more likely damaged than deliberate. */
const SUSPECT = 15;

/** Warns of each field that a block should have, quoting the text where it would be. */
export function reportMissing(draft: Draft, printed: Printed): void {
  const { fields, body, challenge } = printed;
  let near = body;
  for (const id of EXPECTED[printed.sort]) {
    const field = fields.find((each) => each.id === id);
    if (field) near = field.label + field.value;
    else draft.warn("missing", labelName(id), near);
  }
  if (!printed.name) draft.warn("missing", labelName("name"), body);
  else if (printed.nameIsGuess) draft.warn("guessed", labelName("name"), printed.name);
  if (!printed.size) draft.warn("missing", labelName("size"), printed.description);
  if (challenge && challengeOf(printed) === undefined)
    draft.warn("unreadable", labelName("challengeLevel"), challenge);
  if (!challenge && printed.name && printed.sort !== "object")
    draft.warn("missing", labelName("challengeLevel"), printed.name);
}

/** Warns of each field that this sort of actor has no place for. */
export function reportUnstored(draft: Draft, { fields, sort }: Printed): void {
  for (const { id, label, value } of fields)
    if (UNSTORED[sort].includes(id) && !/^(?:none|-)?\W*$/i.test(value))
      draft.warn("notCarried", labelName(id), label + value);
}

/** Derives the finished actor, and warns wherever it differs from the block. */
export function reportDifferences(draft: Draft, printed: Printed, attacks: PrintedAttack[]): void {
  const stats = draft.derive();
  const compare = (
    field: Text,
    wanted: number | string,
    ours: number | string | undefined,
  ): void => {
    if (wanted !== ours) draft.warn("differs", field, String(wanted), { ours: ours ?? "" });
  };
  const figures = figuresOf(draft.creature, stats);
  for (const { id, label } of printed.fields) {
    if (!isFigure(id) || id === "destinyPoints" || id === "forcePoints" || id === "darkSide")
      continue;
    const wanted = printed.figures[id];
    if (wanted === undefined) continue;
    compare(labelName(id), wanted, figures[id]);
    const sum =
      id === "initiative"
        ? stats.skills[id]
        : id === "reflex" || id === "fortitude" || id === "will" || id === "baseAttack"
          ? stats[id]
          : null;
    const gap = Math.abs(sum?.terms.find((term) => term.id === "setByHand")?.value ?? 0);
    const backwards = id === "flatFooted" && wanted > figures.reflex;
    if (backwards || (gap > SUSPECT && stats.classes.length > 0))
      draft.warn("unlikely", labelName(id), `${label}${wanted}`);
  }
  if (figures.damageReduction > 0 && !printed.fields.some(({ id }) => id === "damageReduction"))
    draft.warn("notPrinted", labelName("damageReduction"), "", { ours: figures.damageReduction });
  for (const skill of SKILLS.values)
    compare(
      text(`${SKILLS.labels}.${skill}`),
      printed.skills[skill] ?? stats.skills[skill].total,
      stats.skills[skill].total,
    );
  for (const speed of printed.speeds)
    compare(labelName("speed"), speed.squares, speedOf(draft.creature, stats, speed));

  const derived = printedAttacks(draft.creature, stats);
  for (const [index, attack] of attacks.entries()) {
    const ours = derived[index];
    const sameDamage =
      !attack.damage ||
      isAnyWeapon(attack) ||
      (ours && (printedDamage(ours) || "0") === writeDamage(attack.damage));
    if (!ours || ours.toHit.total !== attack.bonuses[0] || !sameDamage)
      draft.warn("differs", labelName(attack.kind), attack.quote, {
        ours: ours ? `${signed(ours.toHit.total)} ${printedDamage(ours)}` : "",
      });
  }
}
