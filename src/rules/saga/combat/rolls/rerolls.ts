import { rollD20, type Rolled, type Rolling } from "../../../core/dice.ts";
import { type CardButton, type Line, note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import type { Creature } from "../../model/creature.ts";
import type { Reroll } from "../../model/item-effects.ts";
import type { ItemWithEffects } from "../../model/items.ts";
import type { SkillUse } from "../../model/skill-uses.ts";
import { asSkill } from "../../model/skills.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { amend } from "../events.ts";
import { afterUse, type Limit, limitOf, usesLeft } from "../limits.ts";
import { afterForcePoint, forcePointBarred } from "./force-points.ts";

/** A d20 that may be rolled again. */
export interface Roll {
  /** The name of a skill or an ability, or "attack". */
  roll: string;
  use: SkillUse;
}

interface Chance {
  item: ItemWithEffects;
  reroll: Reroll;
  limit: Limit;
}

/** The rerolls that someone has left for this roll, one of each kind. */
function chancesOf(roller: SagaActor, { roll, use }: Roll): Chance[] {
  const isSkill = asSkill(roll) !== undefined;
  const chances = roller.stats.activeItems.flatMap((item) =>
    item.system.rerolls.flatMap((reroll, index) => {
      const suits = reroll.roll === roll || (reroll.roll === "skills" && isSkill);
      if (!suits || (reroll.use !== "any" && reroll.use !== use)) return [];
      const limit = limitOf(item, `reroll${index}`, reroll, roller.items);
      const affordable = !reroll.costsForcePoint || !forcePointBarred(roller);
      return affordable && usesLeft(roller.system, limit) > 0 ? { item, reroll, limit } : [];
    }),
  );
  return [...new Map(chances.map((chance) => [chance.limit.what, chance])).values()];
}

export interface Rerolled {
  die: Rolled;
  lines: Line[];
  buttons: CardButton[];
  /** The roller, having paid for any reroll. */
  system: Creature;
}

/**
 * Rolls a d20. Each reroll is a button on the card, which runs the action again with its name in
 * the choice `reroll`. That name is `wanted`, and `target` is the roll's place on a card of several.
 */
export function* rollOrReroll(
  id: string,
  roller: SagaActor,
  roll: Roll & { wanted: string; target?: number | undefined },
  world: SagaWorld,
): Rolling<Rerolled> {
  const fixed = amend("fixedD20", { roller, roll: roll.roll, world }, null);
  if (fixed) return fixed;
  const { ref } = roller;
  const first = yield* rollD20(id, ref);
  const chances = chancesOf(roller, roll);
  const taken = chances.find(({ limit }) => limit.what === roll.wanted);
  if (!taken) {
    const buttons = chances.map(({ item, limit }): CardButton => ({
      kind: "amend",
      label: text("SAGA.Button.reroll", { name: item.name }),
      choices: { reroll: limit.what },
      by: ref,
      target: roll.target,
    }));
    return { die: first, lines: [], buttons, system: roller.system };
  }

  const { item, reroll } = taken;
  const second = yield* rollD20(`${id}Again`, ref);
  const kept = reroll.keepsBest && first.total > second.total ? first : second;
  const dice = [first, second].flatMap((each) =>
    each.dice.map((die) => ({ ...die, dropped: each !== kept })),
  );
  const refunded = second.total === 20 && item.system.traits.includes("foresight");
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
