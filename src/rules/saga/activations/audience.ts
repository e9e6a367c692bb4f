import { leavesTargetsToMap, type Target } from "../../core/intent.ts";
import { readSpots } from "../../core/place.ts";
import type { ActorState } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import { type Text, text } from "../../core/text.ts";
import type { ActionContext, ActionPlan } from "../actions/define.ts";
import { coneFrom } from "../combat/attack/areas.ts";
import { canSee } from "../combat/map/sight.ts";
import { isInRange } from "../combat/map/touch.ts";
import { alliesOf, isActive, standingFoes } from "../combat/sides.ts";
import { violationIf } from "../combat/violations.ts";
import type { Cost } from "../model/terms.ts";
import type { Usage } from "../model/usage.ts";

const USUAL_CONE = 6;
/** As for a weapon. Each square of a cone is traced, so a longer one would hang the client. */
const LONGEST_CONE = 99;

/** Those whom a power or a talent is used on, and what stands against that. */
export interface Audience extends Pick<ActionPlan, "area" | "missing"> {
  aims: Target[];
  violations: Text[];
}

export function costsOf({ cost }: Pick<Usage, "cost">): Cost[] {
  if (cost === "twoSwift") return ["swift", "swift"];
  return cost === "reaction" ? [] : [cost];
}

export function readAudience(
  { actor, intent, world }: ActionContext,
  { who, range }: Pick<Usage, "who" | "range">,
): Audience {
  const aimAt = ({ ref }: ActorState): Target =>
    intent.targets.find((each) => each.ref === ref) ?? { ref, choices: {} };
  if (who === "self") return { aims: [], violations: [] };

  if (who === "cone") {
    const area = coneFrom(actor, Math.min(range || USUAL_CONE, LONGEST_CONE), world);
    const [point] = readSpots(intent.choices.point);
    const caught = area && point && leavesTargetsToMap(intent) ? area.at(point).caught : null;
    return { area, aims: caught?.map(aimAt) ?? intent.targets, violations: [] };
  }

  if (who === "target" || who === "ally") {
    const targets = intent.targets.map(({ ref }) => world.actor(ref));
    return {
      aims: intent.targets,
      missing: targets.length === 0 ? text(`SAGA.Missing.${who}`) : undefined,
      violations: targets.flatMap((target) => [
        ...violationIf(!isInRange(actor, target, range, world), "outOfRange", target, {
          squares: range,
        }),
        ...violationIf(!canSee(actor, target, world), "outOfSight", target),
        ...violationIf(who === "ally" && target.ref === actor.ref, "notOneself", actor),
        ...violationIf(who === "ally" && areFoes(actor, target), "noAlly", target),
      ]),
    };
  }

  const about =
    who === "foes" ? standingFoes(actor, world) : alliesOf(actor, world).filter(isActive);
  const reached = about.filter(
    (other) => isInRange(actor, other, range, world) && canSee(actor, other, world),
  );
  return {
    aims: [...(who === "selfAndAllies" ? [actor] : []), ...reached].map(aimAt),
    violations: [],
  };
}
