import type { Target } from "../../../core/intent.ts";
import { othersOnMap } from "../../../core/on-map.ts";
import type { StepOf } from "../../../core/steps.ts";
import { reachDistance } from "../../../grid/distance.ts";
import { threatens } from "../../../grid/melee.ts";
import { lingering, preparation, provokesUnarmed, settingMode, tagsOf } from "../../actions/attack-plan.ts";
import { deed, lacking, pickWeapon } from "../../actions/deed.ts";
import { areaAttackRoll } from "../../combat/attack/area-roll.ts";
import { readExposure } from "../../combat/attack/area-target.ts";
import { lineUpArea } from "../../combat/attack/prepare-area.ts";
import { collect } from "../../combat/events.ts";
import { reachWith } from "../../combat/map/reach.ts";
import { objectIf } from "../../combat/objections.ts";
import { inHand, usualAttack } from "../../combat/weapons.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { UNARMED } from "../../model/derive/unarmed.ts";
import type { SagaFighter, SagaWorld } from "../../model/types.ts";

/** One melee roll against everyone in reach. Off the map, or by choice, those are the targets. */
export const whirlwindAttack = deed({ cost: "full", targeted: true, asks: true }, (doing) => {
  const { actor, intent, world, panel } = doing;
  const attack =
    pickWeapon(
      doing,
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
  const salvo = lineUpArea(panel, step, world);
  const exposures = aims.map((aim, index) => readExposure(aim, index, salvo, world));
  const apart = ({ space }: SagaFighter): number =>
    actor.space && space ? reachDistance(actor.space, space) : 0;
  return {
    img: attack.weapon.img,
    tags: tagsOf(salvo.attack),
    aims,
    targets: exposures.map((exposure) => exposure.panel),
    objections: [
      ...objectIf(
        !hasTrait(actor.stats, "whirlwindAttack") || !salvo.attack.melee,
        "noWhirlwind",
        actor,
      ),
      ...exposures.flatMap(({ fighter }) =>
        objectIf(apart(fighter) > reachWith(actor, attack), "outOfReach", fighter),
      ),
      ...exposures.flatMap(({ fighter: target, attack }) => collect("attackObjections", { attacker: actor, target, attack, world })),
    ],
    attacks: true,
    surcharge: preparation(salvo.handling),
    provokes: provokesUnarmed(actor, attack.weapon.id) && aims.map(({ ref }) => ref),
    steps: [...settingMode(actor, salvo.attack), step, ...lingering(doing, salvo.handling)],
  };
});

function inReach(actor: SagaFighter, attack: Attack, world: SagaWorld): Target[] {
  const [{ ground }, { space }] = [world, actor];
  if (!ground || !space) return [];
  return othersOnMap(actor, world)
    .filter((other) => !other.system.dead && other.system.nature !== "object")
    .filter((other) => threatens(ground, space, reachWith(actor, attack), other.space))
    .map(({ ref }) => ({ ref, choices: {} }));
}
