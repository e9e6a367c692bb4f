import type { Rolling } from "../../core/dice.ts";
import { DIE } from "../../core/die-codes.ts";
import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { text } from "../../core/text.ts";
import type { Attack } from "../derive.ts";
import { targetsOf } from "../describe.ts";
import { difficultyLine, rangeOf, type Reach, succeeds } from "../difficulty.ts";
import type { Weapon } from "../items.ts";
import { rollCode, rollPips } from "../rolls.ts";
import type { D6Actor, D6Outcome } from "../types.ts";
import { land } from "./grenades.ts";
import { canParry } from "./reactions.ts";
import { lost, type RolledDeclaration, verdict } from "./verdicts.ts";
import { resist } from "./wounds.ts";

const COVER_DICE = { none: 0, quarter: 1, half: 2, threeQuarters: 4, full: 0 };

/** The roll is made. Range is read only now, since the target may have moved first. */
export function* strike(
  context: RolledDeclaration,
  attack: Attack,
  asked: Ref[],
): Rolling<D6Outcome> {
  const { actor, deed, world } = context;
  const { weapon } = attack;
  const range = rangeOf(actor, attack, deed, world);
  if (range.bar) return lost(range.bar);
  const thrown = weapon.kind === "thrown";
  if (thrown && weapon.quantity === 0)
    return lost(text("D6.Objection.noneLeft", { name: attack.label }));

  const outcome =
    weapon.blastRadius > 0
      ? yield* land(context, attack, range, asked)
      : yield* hitOrMiss(context, attack, range);
  const items = thrown ? [{ id: attack.id, system: { quantity: weapon.quantity - 1 } }] : [];
  return { ...outcome, patch: { actor: actor.ref, items } };
}

function* hitOrMiss(
  { actor, deed, roll, world }: RolledDeclaration,
  attack: Attack,
  { base }: Reach,
): Rolling<D6Outcome> {
  const [target] = targetsOf(deed, world);
  const cover = yield* rollPips(
    "cover",
    actor.ref,
    COVER_DICE[deed.cover] * DIE,
    world.settings.openEnded,
  );
  const difficulty = difficultyLine([
    base,
    { id: "cover", label: text(`D6.Cover.${deed.cover}`), value: cover.total },
    ...(target ? [reactionOf(target, attack.weapon)] : []),
  ]);
  if (!succeeds(roll, difficulty.total))
    return { lines: [difficulty], verdict: { ...verdict("miss", "failure"), hit: false } };

  const damage = yield* rollCode("damage", actor.ref, text("D6.Line.damage"), attack.damage, world);
  return {
    lines: [difficulty, damage],
    verdict: { ...verdict("hit", "success"), hit: true },
    next: target ? [resist({ actor: target.ref, damage: damage.total })] : [],
  };
}

function reactionOf(target: D6Actor, weapon: Weapon): Modifier {
  const { dodge, parry } = target.system;
  if (weapon.kind !== "close")
    return { id: "dodge", label: text("D6.Skill.dodge"), value: dodge ?? 0 };
  const inactive = canParry(target, weapon) ? undefined : text("D6.Modifier.unarmed");
  return { id: "parry", label: text("D6.Modifier.parry"), value: parry ?? 0, inactive };
}
