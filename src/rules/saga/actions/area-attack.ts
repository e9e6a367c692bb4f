import { CHOSEN_TARGETS, type Intent, leavesTargetsToMap, type Target } from "../../core/intent.ts";
import { readSpots } from "../../core/place.ts";
import type { ActorState, Area } from "../../core/ruleset.ts";
import type { StepOf } from "../../core/steps.ts";
import { adjacentTo } from "../../grid/areas.ts";
import { weaponViolations } from "../combat/attack/ammunition.ts";
import { areaAttackRoll } from "../combat/attack/area-roll.ts";
import { readExposure } from "../combat/attack/area-target.ts";
import { areaOf, everyoneIn } from "../combat/attack/areas.ts";
import { type Handling, readHandling } from "../combat/attack/handling.ts";
import { prepareAreaAttack } from "../combat/attack/prepare-area.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaWorld } from "../model/types.ts";
import { preparation, settingMode, tagsOf } from "./attack-plan.ts";
import type { ActionContext, ActionPlan } from "./define.ts";

/** An attack with a grenade, a splash weapon or autofire. Off the map, its victims are the targets. */
export function planAreaAttack({ actor, intent, world, form }: ActionContext): ActionPlan {
  const { using: weapon, choices } = intent;
  const handling = readHandling(formFor(choices), actor, weapon, true);
  const area = areaOf(handling, actor, world);
  const aims = victims(intent, handling, area, world);
  const step: StepOf<typeof areaAttackRoll> = areaAttackRoll({
    actor: actor.ref,
    weapon,
    choices,
    targets: aims,
  });
  const prepared = prepareAreaAttack(form, step, world);

  return {
    img: prepared.attack.weapon.img,
    tags: tagsOf(prepared.attack),
    area,
    aims,
    targets: aims.map((aim, index) => readExposure(aim, index, prepared, world).form),
    violations: [...weaponViolations([handling], world), ...prepared.violations],
    attacks: true,
    surcharge: preparation(handling),
    steps: [...settingMode(actor, prepared.attack), step],
  };
}

function victims(
  intent: Intent,
  handling: Handling,
  area: Area | undefined,
  world: SagaWorld,
): Target[] {
  const { targets, choices } = intent;
  const asTargets = (fighters: ActorState[]): Target[] =>
    fighters.map(({ ref }) => ({ ref, choices: {} }));
  const [point] = readSpots(choices.point);
  if (area && point && leavesTargetsToMap(intent)) return asTargets(area.at(point).caught);

  const [main, ...others] = targets;
  const struck =
    handling.area === "splash" && main && others.length === 0 && choices[CHOSEN_TARGETS] !== true
      ? world.actor(main.ref).space
      : null;
  if (!main || !struck) return targets;
  return [
    main,
    ...asTargets(everyoneIn(adjacentTo(struck), world).filter(({ ref }) => ref !== main.ref)),
  ];
}
