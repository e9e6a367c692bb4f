import { uniqBy } from "es-toolkit";
import { rollD20, type Rolled, type Rolling } from "../../../core/dice.ts";
import { ofKind } from "../../../core/effects.ts";
import { type CardButton, type Line, note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import type { Creature } from "../../model/creature.ts";
import { effectsOfKind, type Occasion } from "../../model/derive/effects.ts";
import { grants } from "../../model/effects.ts";
import type { Reroll } from "../../model/item-effects.ts";
import type { ItemWithEffects } from "../../model/items.ts";
import type { SkillUse } from "../../model/skill-uses.ts";
import { asSkill } from "../../model/skills.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { amend } from "../events.ts";
import { afterUse, type Limit, limitOf, usesLeft } from "../limits.ts";
import { afterForcePoint, forcePointBarred } from "./force-points.ts";

/** A roll that may be rolled again. */
export interface Roll {
  /** The name of a skill or an ability, or "attack" or "damage". */
  roll: string;
  use: SkillUse;
  occasion?: Occasion | undefined;
}

interface Chance {
  item: ItemWithEffects;
  reroll: Reroll;
  limit: Limit;
}

/** The rerolls that someone has left for this roll, one of each kind. */
function chancesOf(roller: SagaActor, { roll, use, occasion }: Roll): Chance[] {
  const isSkill = asSkill(roll) !== undefined;
  const chances = effectsOfKind(roller.stats, "reroll", occasion).flatMap(
    ({ effect: reroll, source: item }) => {
      const suits = reroll.roll === roll || (reroll.roll === "skills" && isSkill);
      if (!item || !suits || (reroll.use !== "any" && reroll.use !== use)) return [];
      const place = ofKind(item.system.effects, "reroll").indexOf(reroll);
      const limit = limitOf(item, `reroll${place}`, reroll, roller.items);
      const affordable = !reroll.costsForcePoint || !forcePointBarred(roller);
      return affordable && usesLeft(roller.system, limit) > 0 ? { item, reroll, limit } : [];
    },
  );
  return uniqBy(chances, ({ limit }) => limit.what);
}

export interface Rerolled {
  die: Rolled;
  lines: Line[];
  buttons: CardButton[];
  /** The roller, having paid for any reroll. */
  system: Creature;
}

/** `wanted` names the reroll that has been taken, and `target` is the roll's place on a card of several. */
type Wanted = Roll & { wanted: string; target?: number | undefined };

/** Rolls a d20, unless something fixes it. */
export function* rollOrReroll(
  id: string,
  roller: SagaActor,
  roll: Wanted,
  world: SagaWorld,
): Rolling<Rerolled> {
  const fixed = amend("fixedD20", { roller, roll: roll.roll, world }, null);
  return (
    fixed ??
    (yield* withRerolls((again) => rollD20(`${id}${again}`, roller.ref), roller, roll, world))
  );
}

/**
 * Each reroll is a button on the card, which runs the action again with its name in the choice
 * `reroll`, or for damage `rerollDamage`. `rollDice` adds what it is given to the id of its dice.
 */
export function* withRerolls(
  rollDice: (again: string) => Rolling<Rolled>,
  roller: SagaActor,
  roll: Wanted,
  world: SagaWorld,
): Rolling<Rerolled> {
  const { ref } = roller;
  const isDamage = roll.roll === "damage";
  const first = yield* rollDice("");
  const chances = chancesOf(roller, roll);
  const taken = chances.find(({ limit }) => limit.what === roll.wanted);
  if (!taken) {
    const buttons = chances.map(({ item, limit }): CardButton => ({
      kind: "amend",
      label: text(isDamage ? "SAGA.Button.rerollDamage" : "SAGA.Button.reroll", {
        name: item.name,
      }),
      choices: { [isDamage ? "rerollDamage" : "reroll"]: limit.what },
      by: ref,
      target: roll.target,
    }));
    return { die: first, lines: [], buttons, system: roller.system };
  }

  const { item, reroll } = taken;
  const second = yield* rollDice("Again");
  const kept = reroll.keepsBest && first.total > second.total ? first : second;
  const dice = [first, second].flatMap((each) =>
    each.dice.map((die) => ({ ...die, dropped: each !== kept })),
  );
  const refunded = second.total === 20 && grants(item.system, "foresight");
  return {
    die: { dice, total: kept.total },
    lines: [
      note(
        text("SAGA.Line.rerolled", { name: item.name, first: first.total, second: second.total }),
      ),
      ...(refunded ? [note(text("SAGA.Line.pointRefunded"), "success")] : []),
    ],
    buttons: [],
    system: afterReroll(roller, taken, refunded, world),
  };
}

function afterReroll(
  { ref, system }: SagaActor,
  { reroll, limit }: Chance,
  refunded: boolean,
  world: SagaWorld,
): Creature {
  const used = afterUse(system, limit, ref, world);
  return reroll.costsForcePoint && !refunded ? afterForcePoint(used, ref, world) : used;
}
