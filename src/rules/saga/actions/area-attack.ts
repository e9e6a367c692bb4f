import { type Intent, type Target, CHOSEN_TARGETS, leavesTargetsToMap } from "../../core/intent.ts";
import { readSpots } from "../../core/place.ts";
import type { Area, Fighter } from "../../core/ruleset.ts";
import { adjacentTo } from "../../grid/areas.ts";
import { restraints } from "../activations/reactions/restraints.ts";
import { weaponObjections } from "../attack/ammunition.ts";
import { readExposure } from "../attack/exposure.ts";
import { type Handling, readHandling } from "../attack/handling.ts";
import { lineUpArea } from "../attack/salvo.ts";
import { areaOf, everyoneIn } from "../map/areas.ts";
import { panelFor } from "../modifiers.ts";
import type { StepOf } from "../steps/step.ts";
import type { SagaWorld } from "../types.ts";
import { preparation, settingMode, tagsOf } from "./attack.ts";
import type { Deed, Doing } from "./deed.ts";

/** An attack with a grenade, a splash weapon or autofire. Off the map, its victims are the targets. */
export function areaDeed({ actor, intent, world, panel }: Doing): Deed {
  const { using: weapon, choices } = intent;
  const handling = readHandling(panelFor(choices), actor, weapon, true);
  const area = areaOf(handling, actor, world);
  const aims = victims(intent, handling, area, world);
  const step: StepOf<"blast"> = { type: "blast", actor: actor.ref, weapon, choices, targets: aims };
  const salvo = lineUpArea(panel, step, world);

  return {
    img: salvo.attack.weapon.img,
    tags: tagsOf(salvo.attack),
    area,
    aims,
    targets: aims.map((aim, index) => readExposure(aim, index, salvo, world).panel),
    objections: [
      ...weaponObjections([handling], world),
      ...salvo.objections,
      ...[null, ...aims.map(({ ref }) => world.fighter(ref))].flatMap((each) =>
        restraints(actor, each, world),
      ),
    ],
    attacks: true,
    surcharge: preparation(handling),
    steps: [...settingMode(actor, salvo.attack), step],
  };
}

function victims(
  intent: Intent,
  handling: Handling,
  area: Area | undefined,
  world: SagaWorld,
): Target[] {
  const { targets, choices } = intent;
  const asTargets = (fighters: Fighter[]): Target[] =>
    fighters.map(({ ref }) => ({ ref, choices: {} }));
  const [point] = readSpots(choices.point);
  if (area && point && leavesTargetsToMap(intent)) return asTargets(area.at(point).caught);

  const [main, ...others] = targets;
  const struck =
    handling.area === "splash" && main && others.length === 0 && choices[CHOSEN_TARGETS] !== true
      ? world.fighter(main.ref).space
      : null;
  if (!main || !struck) return targets;
  return [
    main,
    ...asTargets(everyoneIn(adjacentTo(struck), world).filter(({ ref }) => ref !== main.ref)),
  ];
}
