import type { ActionForm } from "../../core/action-form.ts";
import { leavesTargetsToMap, type Target } from "../../core/intent.ts";
import type { Modifier, Sum } from "../../core/modifiers.ts";
import { atItsHeight } from "../../core/on-map.ts";
import { readSpots } from "../../core/place.ts";
import type { Area } from "../../core/ruleset.ts";
import { type Text, text } from "../../core/text.ts";
import { ray } from "../../grid/areas.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import { centerOf, squareAt, squareUnder } from "../../grid/spaces.ts";
import type { ActionContext } from "../actions/define.ts";
import { type Audience, readAudience } from "../activations/audience.ts";
import { everyoneIn } from "../combat/attack/areas.ts";
import { canTouch } from "../combat/map/touch.ts";
import { defenseToMeet } from "../combat/resistance.ts";
import { hasFallen } from "../combat/rolls/dark-side.ts";
import { violationIf } from "../combat/violations.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { Fact } from "../model/facts.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { handlingOf } from "./handler.ts";
import type { Spent } from "./spending.ts";
import type { Power } from "./suite.ts";

const DISTANT = 10;
const LINE_LENGTHS = 5;
const LEVELS_A_TARGET = 4;

/** Whom a power is used on, as its secrets have changed that. */
export function readPowerAudience(context: ActionContext, power: Power, spent: Spent): Audience {
  const { actor, intent, world } = context;
  const { who, range, handler } = power.system;
  if (handler === "farseeing") return { aims: intent.targets, violations: [] };
  if (spent.destinyPoint === "shapedPower") return readAudience(context, { who: "target", range });
  if (spent.forcePoint === "shapedPower") return lineAudience(context, range * LINE_LENGTHS);

  const reach = spent.forcePoint === "distantPower" ? range * DISTANT : range;
  const audience = readAudience(context, { who, range: reach });
  if (who !== "target" && who !== "ally") return audience;
  const most =
    (handler === "moveObject" ? 2 : 1) +
    Number(spent.forcePoint === "multitargetPower") +
    (spent.destinyPoint === "multitargetPower"
      ? Math.floor(actor.stats.level.total / LEVELS_A_TARGET)
      : 0);
  const touched =
    handler === "vitalTransfer" ? audience.aims.map(({ ref }) => world.actor(ref)) : [];
  return {
    ...audience,
    violations: [
      ...(spent.destinyPoint === "distantPower" ? [] : audience.violations),
      ...violationIf(audience.aims.length > most, "powerTargets", power, { most }),
      ...touched.flatMap((other) =>
        violationIf(!canTouch(actor, other, world), "beyondTouch", other),
      ),
    ],
  };
}

function lineAudience({ actor, intent, world }: ActionContext, length: number): Audience {
  const [{ ground }, { space }] = [world, actor];
  if (!ground || !space) return { aims: intent.targets, violations: [] };
  const area: Area = {
    at(pointer) {
      const point = centerOf(squareUnder(pointer));
      const squares = ray(space, point, length, () => 1).filter((square) =>
        lineOfEffect(ground, space, squareAt(square)),
      );
      return { point, squares, caught: atItsHeight(everyoneIn(squares, world), actor) };
    },
  };
  const [point] = readSpots(intent.choices.point);
  const caught = point && leavesTargetsToMap(intent) ? area.at(point).caught : null;
  return {
    area,
    aims: caught?.map(({ ref }) => ({ ref, choices: {} })) ?? intent.targets,
    violations: [],
  };
}

/** One target's side of a power. The dialog and the roll both come through here. */
export interface Facing {
  user: SagaActor;
  power: Power;
  target: SagaActor;
  /** Its place among the targets. */
  index: number;
  form: ActionForm;
  world: SagaWorld;
}

export function faceUp(
  user: SagaActor,
  power: Power,
  aim: Target,
  index: number,
  world: SagaWorld,
): Facing & { defense: Sum | null; defenseName: Text; spared: boolean } {
  const form = formFor(aim.choices);
  const facing = { user, power, target: world.actor(aim.ref), index, form, world };
  const spared =
    power.system.who === "cone" &&
    hasTrait(user.stats, "disciplinedStrike") &&
    form.switch("spared");
  const handling = handlingOf(power);
  const terms = (handling.defense ?? usualDefense)(facing);
  const defenseName =
    handling.defenseName?.(facing) ?? text(`SAGA.Against.${power.system.against}`);
  const preview = { id: "defense", label: defenseName, secretOf: aim.ref };
  return { ...facing, spared, defenseName, defense: terms && form.sum(preview, terms) };
}

export function usualDefense(
  { user, power, target }: Facing,
  against = power.system.against,
): Modifier[] | null {
  const { descriptors } = power.system;
  const facts: Fact[] = descriptors.includes("dark") || hasFallen(user) ? ["darkPower"] : [];
  if (user.system.darkSide > 0) facts.push("darkFoe");
  return defenseToMeet(user, target, { against, descriptors }, facts);
}
