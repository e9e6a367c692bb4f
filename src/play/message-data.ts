import { packCard } from "../data/card-storage.ts";
import type { CardData } from "../data/card.ts";
import { actorAt } from "../data/refs.ts";
import { localize } from "../host/localize.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { same } from "../rules/core/changes.ts";
import type { Die } from "../rules/core/dice.ts";
import type { Line } from "../rules/core/lines.ts";
import { total } from "../rules/core/records.ts";
import { withHiddenNames } from "../rules/core/secrets.ts";
import type { Card } from "./cards.ts";

/** What is stored of a card: its own data, and what exports and modules look for. With `card`, as an update. */
export function messageData(data: CardData, card?: Card): Record<string, unknown> {
  const rolls = rolledLines(data).map((line) => wholeRoll(line, !!card));
  const gist = (all: Roll[]): unknown => all.map((roll) => [roll.dice.length, roll.total]);
  const isNew = rolls.length > 0 && !(card && same(gist(card.rolls), gist(rolls)));
  return { system: packCard(data), flags: { [SYSTEM_ID]: flagsOf(data) }, ...(isNew && { rolls }) };
}

function flagsOf({ acts }: CardData): object {
  const { actor = "", using = "" } = acts[0]?.intent ?? {};
  // One of an item's activations is named by the item's id and a number.
  const item = actorAt(actor)?.items.get(using.split(":")[0] ?? "");
  const targets = acts.flatMap(({ intent }) => intent.targets.map(({ ref }) => ref));
  return { item: item?.uuid ?? null, targets: [...new Set(targets)] };
}

/** Whoever may read the card may read its rolls, so those that it keeps from players are left out. */
function rolledLines({ acts }: CardData): Line[] {
  return acts.flatMap(({ log, intent }) =>
    log
      .filter(({ hidden, of }) => !hidden || of === intent.actor)
      .flatMap(({ lines }) => lines)
      .filter(({ dice, secret }) => dice?.length && !secret),
  );
}

/** With `shown`, the referee has had Dice So Nice show its dice, and the module must not do so again. */
function wholeRoll({ dice = [], total: sum = 0, text }: Line, shown: boolean): Roll {
  const groups = [...new Set(dice.map(({ sides }) => sides))].map((size) =>
    dice.filter(({ sides }) => sides === size),
  );
  const modifier = sum - total(kept(dice));
  const flat = modifier === 0 ? "" : ` ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
  const words = JSON.stringify(text);
  const options: object =
    withHiddenNames(words, () => "") === words ? { flavor: localize(text) } : {};

  // Foundry has no way to make a roll of dice that have fallen, so it is rolled and then given them.
  const roll = new Roll(groups.map(formulaOf).join(" + ") + flat, {}, options).evaluateSync({
    maximize: true,
  });
  roll.dice.forEach((term, index) => {
    term.results = (groups[index] ?? []).map(({ face, dropped }) => ({
      result: face,
      active: !dropped,
      ...(dropped && { discarded: true }),
      ...(shown && { hidden: true }),
    }));
  });
  return Object.assign(roll, { _total: sum });
}

function kept(dice: Die[]): number[] {
  return dice.filter(({ dropped }) => !dropped).map(({ face }) => face);
}

function formulaOf(dice: Die[]): string {
  const [faces, all] = [kept(dice), `${dice.length}d${dice[0]?.sides}`];
  if (faces.length === dice.length) return all;
  const keepsBest = dice.every(({ dropped, face }) => !dropped || face <= Math.min(...faces));
  return `${all}${keepsBest ? "kh" : "kl"}${faces.length}`;
}
