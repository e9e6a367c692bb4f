import { labelled } from "../../core/action-form.ts";
import { readSpots, writeSpots } from "../../core/place.ts";
import { text, type Text, UserError } from "../../core/text.ts";
import { COVER, type Declaration, deedOf, isMove } from "../declaration.ts";
import { attackIn, targetsOf } from "../describe.ts";
import { rangeOf } from "../difficulty.ts";
import type { Weapon } from "../items.ts";
import { blastArea } from "../map/blasts.ts";
import type { D6Actor, D6World } from "../types.ts";
import { readDifficulty, readMetres } from "./choices.ts";
import { type ActionContext, type ActionPlan, defineAction } from "./define.ts";

export const attack = defineAction(
  {
    icon: "fa-crosshairs",
    buttons: ({ stats }) => stats.attacks.map(({ id, label, img }) => ({ using: id, label, img })),
    targeted: true,
  },
  (context) => {
    const { actor, intent, world, form, declares } = context;
    const using = actor.stats.attacks.find(({ id }) => id === intent.using);
    if (!using) throw new UserError("D6.Problem.notInHand", { name: actor.name });
    const { weapon, label, img } = using;
    const common = deedOf({
      kind: "attack",
      using: using.id,
      metres: readMetres(form),
      difficulty: readDifficulty(form),
    });
    const chosen =
      weapon.blastRadius > 0
        ? aimBlast(context, weapon, common)
        : aimShots(context, weapon, common);

    const declared = declares ? actor.system.declared : null;
    return {
      ...chosen,
      title: label,
      img,
      violations: chosen.deeds.flatMap((deed) => barToAttack(actor, deed, declared, world) ?? []),
    };
  },
);

/** Why an attack will come to nothing. `earlier` is what is declared before it, or null if it is made at once. */
export function barToAttack(
  actor: D6Actor,
  deed: Declaration,
  earlier: Declaration[] | null,
  world: D6World,
): Text | null {
  const using = attackIn(actor, deed);
  if (!using) return null;
  if (using.weapon.kind === "thrown" && using.weapon.quantity === 0)
    return text("D6.Objection.noneLeft", { name: using.label });
  // If either of them has declared a move, the distance is not yet known.
  const theirs = targetsOf(deed, world).flatMap(({ system }) => system.declared);
  const moves = earlier && [...earlier, ...theirs].some(isMove);
  return moves ? null : rangeOf(actor, using, deed, world).bar;
}

/** Each target is one more declared action. Done at once, an attack has one target. */
function aimShots(
  { intent, form, declares }: ActionContext,
  weapon: Weapon,
  common: Declaration,
): ActionPlan {
  const cover = weapon.kind === "close" ? "none" : form.pick("cover", labelled(COVER), "none");
  const aims = declares ? intent.targets : intent.targets.slice(0, 1);
  const deeds = aims.map(({ ref }) => ({ ...common, cover, targets: [ref] }));
  return { aims, deeds: deeds.length > 0 ? deeds : [{ ...common, cover }] };
}

function aimBlast(
  { actor, intent, form, world }: ActionContext,
  weapon: Weapon,
  common: Declaration,
): ActionPlan {
  const deed = {
    ...common,
    targets: intent.targets.map(({ ref }) => ref),
    spot: writeSpots(readSpots(intent.choices.point)),
    switchedOff: form.switch("noScatter", false, { folded: true }) ? ["scatter"] : [],
  };
  return {
    area: actor.space ? blastArea(weapon.blastRadius, actor, world) : undefined,
    deeds: [aimedAtSpot(deed, world)],
  };
}

/** A grenade that is thrown at someone is aimed at where they stand. */
export function aimedAtSpot(deed: Declaration, world: D6World): Declaration {
  const space = targetsOf(deed, world)[0]?.space;
  return deed.spot || !space ? deed : { ...deed, spot: writeSpots([space]) };
}
