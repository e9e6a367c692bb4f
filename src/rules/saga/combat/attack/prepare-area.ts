import { type ActionForm, labelled } from "../../../core/action-form.ts";
import type { Sum } from "../../../core/modifiers.ts";
import { landingHeight, squaresTo } from "../../../core/on-map.ts";
import { readSpots } from "../../../core/place.ts";
import type { StepOf } from "../../../core/steps.ts";
import { type Text, text } from "../../../core/text.ts";
import { block, burstOrigin } from "../../../grid/areas.ts";
import { distance } from "../../../grid/distance.ts";
import { lineOfEffect } from "../../../grid/sight.ts";
import { squareAt } from "../../../grid/spaces.ts";
import type { Point, Space } from "../../../grid/types.ts";
import { type Attack, deriveAttack } from "../../model/derive/attacks.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { collect } from "../events.ts";
import type { Range } from "../map/ranges.ts";
import { meleeAround } from "../map/reach.ts";
import { Readings } from "../map/readings.ts";
import { concealmentAt, CONCEALMENTS } from "../map/sight.ts";
import { readDarkDie, readForcePoint } from "../rolls/force-points.ts";
import type { DamageRoll } from "../schemas.ts";
import type { areaAttackRoll } from "./area-roll.ts";
import { areaOf } from "./areas.ts";
import { readDamage } from "./damage.ts";
import { type Handling, readHandling } from "./handling.ts";
import { withOptions } from "./options.ts";
import { positionFacts, positionModifiers, positionViolations } from "./position.ts";

/** One roll at an area, with every number of the attacker's worked out. */
export interface PreparedAreaAttack {
  attacker: SagaActor;
  handling: Handling;
  attack: Attack;
  toHit: Sum;
  damage: DamageRoll;
  forcePoint: boolean;
  reroll: string;
  hyperdriven: boolean;
  darkDie: boolean;
  range: Range | null;
  /** Where cover is traced from. */
  origin: Space | Point | null;
  notes: Text[];
  violations: Text[];
}

/** Of the four squares at a corner, the one that range and concealment are judged by. */
function aimedSquare(point: Point, elevation: number, from: Space, world: SagaWorld): Space | null {
  const around = block({ x: Math.round(point.x) - 1, y: Math.round(point.y) - 1 }, 2).map((each) =>
    squareAt(each, elevation),
  );
  return (
    around.toSorted(
      (a, b) => distance(from, a, world.settings) - distance(from, b, world.settings),
    )[0] ?? null
  );
}

export function prepareAreaAttack(
  form: ActionForm,
  { actor, weapon, targets, whirls }: Omit<StepOf<typeof areaAttackRoll>, "type" | "choices">,
  world: SagaWorld,
): PreparedAreaAttack {
  const attacker = world.actor(actor);
  const usual = readHandling(form, attacker, weapon, true, whirls ? ["area"] : []);
  const handling: Handling = whirls ? { ...usual, area: "reach" } : usual;
  const { area } = handling;
  const [point] = area === "splash" ? [] : readSpots(form.given.point);
  // With no point, the first target stands in for it.
  const main = targets[0] && !point ? world.actor(targets[0].ref) : null;
  const from = attacker.space;
  const under = point && from?.elevation ? areaOf(handling, attacker, world)?.at(point).caught : [];
  const height = landingHeight(under ?? [], attacker);
  const aimedAt = point && from ? aimedSquare(point, height, from, world) : (main?.space ?? null);

  const read = new Readings(form);
  const squares =
    from && aimedAt
      ? distance(from, aimedAt, world.settings)
      : main && squaresTo(attacker, main, world);
  const splashed = area === "splash" ? main : null;
  const approach = {
    range: area === "cone" || area === "reach" ? null : read.range(handling.attack, squares),
    concealment: read.pick(
      "concealment",
      labelled(CONCEALMENTS),
      concealmentAt(attacker, aimedAt, handling.attack.melee, world),
    ),
    flanking: false,
    intoMelee: !!splashed && read.switch("intoMelee", meleeAround(attacker, splashed, world)),
  };
  if (world.measure) read.notes.push(text("SAGA.Line.noSquares"));

  const facts = [...handling.facts, ...positionFacts(approach, null)];
  const creature = withOptions(attacker.system, handling.options);
  const attack = deriveAttack(
    creature,
    attacker.stats,
    handling.attack.weapon,
    handling.attack.grip,
    { facts },
  );
  const toHit = form.sum({ id: "attack", label: text("SAGA.Roll.attack"), dice: "1d20" }, [
    ...attack.toHit.terms,
    ...positionModifiers(approach, attack, attacker, splashed),
    ...handling.toHit,
  ]);
  const { ground } = world;
  const walledOff =
    ground && from && aimedAt && area !== "cone" && !lineOfEffect(ground, from, aimedAt);
  const centre =
    point && ground && from ? burstOrigin(ground, point, from) : (splashed?.space ?? null);

  return {
    attacker,
    handling,
    attack,
    toHit,
    damage: readDamage(form, actor, attack, handling),
    forcePoint: readForcePoint(form, attacker),
    reroll: String(form.given.reroll ?? ""),
    hyperdriven: form.given.hyperdriven === true,
    darkDie: readDarkDie(form, attacker),
    range: approach.range,
    origin: area === "burst" || area === "splash" ? centre : from,
    notes: read.notes,
    violations: [
      ...[main, ...targets.map(({ ref }) => world.actor(ref))].flatMap((target) =>
        collect("attackViolations", { attacker, target, attack, world }),
      ),
      ...positionViolations(
        { ...approach, cover: walledOff ? "total" : "none" },
        attack,
        text("SAGA.TheTarget"),
      ),
    ],
  };
}
