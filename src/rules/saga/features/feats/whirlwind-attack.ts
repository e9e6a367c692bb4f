import type { Target } from "../../../core/intent.ts";
import { othersOnMap } from "../../../core/on-map.ts";
import type { StepOf } from "../../../core/steps.ts";
import { reachDistance } from "../../../grid/distance.ts";
import { threatens } from "../../../grid/melee.ts";
import { preparation, provokesUnarmed, settingMode, tagsOf } from "../../actions/attack-plan.ts";
import { defineAction, lacking, pickWeapon } from "../../actions/define.ts";
import { areaAttackRoll } from "../../combat/attack/area-roll.ts";
import { readExposure } from "../../combat/attack/area-target.ts";
import { lastingOptions } from "../../combat/attack/options.ts";
import { prepareAreaAttack } from "../../combat/attack/prepare-area.ts";
import { collect } from "../../combat/events.ts";
import { reachWith } from "../../combat/map/reach.ts";
import { violationIf } from "../../combat/violations.ts";
import { inHand, usualAttack } from "../../combat/weapons.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { UNARMED } from "../../model/derive/unarmed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";

/** One melee roll against everyone in reach. Off the map, or by choice, those are the targets. */
export const whirlwindAttack = defineAction(
  {
    icon: "fa-tornado",
    shown: ({ stats }) => hasTrait(stats, "whirlwindAttack"),
    cost: "full",
    targeted: true,
    asks: true,
  },
  (context) => {
    const { actor, intent, world, form } = context;
    const attack =
      pickWeapon(
        context,
        inHand(actor).filter(({ melee }) => melee),
      ) ?? usualAttack(actor, UNARMED);
    const aims = intent.targets.length > 0 ? intent.targets : inReach(actor, attack, world);
    if (aims.length === 0) return lacking("target");
    const step: StepOf<typeof areaAttackRoll> = areaAttackRoll({
      actor: actor.ref,
      weapon: attack.weapon.id,
      choices: intent.choices,
      targets: aims,
      whirls: true,
    });
    const prepared = prepareAreaAttack(form, step, world);
    const exposures = aims.map((aim, index) => readExposure(aim, index, prepared, world));
    const apart = ({ space }: SagaActor): number =>
      actor.space && space ? reachDistance(actor.space, space) : 0;
    return {
      img: attack.weapon.img,
      tags: tagsOf(prepared.attack),
      aims,
      targets: exposures.map((exposure) => exposure.form),
      violations: [
        ...violationIf(
          !hasTrait(actor.stats, "whirlwindAttack") || !prepared.attack.melee,
          "noWhirlwind",
          actor,
        ),
        ...exposures.flatMap(({ actor: actorState }) =>
          violationIf(apart(actorState) > reachWith(actor, attack), "outOfReach", actorState),
        ),
        ...exposures.flatMap(({ actor: target, attack }) =>
          collect("attackViolations", { attacker: actor, target, attack, world }),
        ),
      ],
      attacks: true,
      surcharge: preparation(prepared.handling),
      provokes: provokesUnarmed(actor, attack.weapon.id) && aims.map(({ ref }) => ref),
      steps: [
        ...settingMode(actor, prepared.attack),
        step,
        ...lastingOptions(context.actor, prepared.handling.options, context.world),
      ],
    };
  },
);

function inReach(actor: SagaActor, attack: Attack, world: SagaWorld): Target[] {
  const [{ ground }, { space }] = [world, actor];
  if (!ground || !space) return [];
  return othersOnMap(actor, world)
    .filter((other) => !other.system.dead && other.system.nature !== "object")
    .filter((other) => threatens(ground, space, reachWith(actor, attack), other.space))
    .map(({ ref }) => ({ ref, choices: {} }));
}
