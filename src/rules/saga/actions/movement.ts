import { clockFor } from "../../core/clock.ts";
import { labelled } from "../../core/panel.ts";
import { readSpots } from "../../core/place.ts";
import { clamp } from "../../core/records.ts";
import type { Text } from "../../core/text.ts";
import { skirmish } from "../attack/footwork.ts";
import { readGuards } from "../attack/threat.ts";
import { isLaden } from "../derive/load.ts";
import { slowingArmor } from "../derive/speed.ts";
import { hasTrait, isTrained } from "../derive/traits.ts";
import {
  allowanceOf,
  allowMovement,
  freshAllowance,
  type Gait,
  movesOnMap,
} from "../map/allowance.ts";
import type { Step } from "../steps/step.ts";
import { type Cost, MOVEMENTS } from "../terms.ts";
import { hasTimed, isHeld } from "../timed.ts";
import type { SagaFighter } from "../types.ts";
import { alsoObjecting } from "./attack.ts";
import { type Deed, deed, type Doing, objectIf, say } from "./deed.ts";
import { dragged } from "./dragged.ts";

export const FARTHEST = 999;
const TUMBLE_DC = 15;

/** Its speed in the way that the user has picked, if it has more than one. */
export function readSpeed({ actor, panel }: Doing): { speed: number; flying: boolean } {
  const { speeds } = actor.stats;
  const ways = labelled(MOVEMENTS).filter(({ value }) => speeds[value].total > 0);
  const usual = ways[0]?.value ?? "land";
  const way = ways.length > 1 ? panel.pick("movement", ways, usual) : usual;
  return { speed: speeds[way].total, flying: way === "fly" };
}

export function cannotMove(actor: SagaFighter, gait: Gait): Text[] {
  const hurried = gait === "run" || gait === "charge";
  return [
    ...objectIf(isHeld(actor.system), "held", actor),
    ...objectIf(hurried && actor.system.prone, "prone", actor),
    ...objectIf(actor.stats.berth !== null, "isAboard", actor),
    ...objectIf(hasTimed(actor.system, "dogfight"), "inDogfight", actor),
  ];
}

/** On the map the action buys so many squares to drag. Off it, the user says how many were taken. */
export function moving(
  doing: Doing,
  gait: Gait,
  most: number,
  offMap: (squares: number) => Deed,
): Deed {
  const { actor, panel, world } = doing;
  if (movesOnMap(actor, world)) {
    // The count of diagonals runs through the whole turn.
    const { diagonals } = allowanceOf(actor);
    const steps = [allowMovement(actor.ref, { ...freshAllowance(gait, most), diagonals })];
    return { objections: cannotMove(actor, gait), steps };
  }
  const squares = panel.number("squares", most, [0, FARTHEST]);
  const tooFar = objectIf(gait !== "move" && squares > most, "tooFar", actor, { most });
  const made = offMap(squares);
  return alsoObjecting(
    {
      ambiguous: true,
      moving: true,
      ...made,
      steps: [...made.steps, ...skirmish(actor, squares, world)],
    },
    ...cannotMove(actor, gait),
    ...tooFar,
  );
}

export function moveActions(squares: number, speed: number): Cost[] {
  return Array.from({ length: clamp(Math.ceil(squares / Math.max(1, speed)), 0, 3) }, () => "move");
}

export const move = deed({ cost: "move" }, (doing) => {
  const { actor, intent } = doing;
  const [origin, ...spots] = readSpots(intent.choices.path);
  if (origin) return dragged(doing, [origin, ...spots]);
  const { speed } = readSpeed(doing);
  return moving(doing, "move", speed, (squares) => {
    // Off the map, what is left of a move is of use only to someone who can attack in the middle of it.
    const splits =
      hasTrait(actor.stats, "runningAttack") && clockFor(doing.world.clock, actor.ref) !== null;
    const before = splits ? allowanceOf(actor).left : 0;
    const costs = moveActions(Math.max(1, squares) - before, speed);
    const rest = {
      ...freshAllowance("move", Math.max(0, before + costs.length * speed - squares)),
      begun: true,
    };
    return {
      costs,
      provokes: [],
      steps: [
        say("moves", { name: actor.name, squares }),
        ...(splits ? [allowMovement(actor.ref, rest)] : []),
      ],
    };
  });
});

export const tumble = deed({ cost: "move" }, (doing) => {
  const { actor, world, panel } = doing;
  const { ref, name } = actor;
  const { speed } = readSpeed(doing);
  const check = {
    type: "tumble",
    actor: ref,
    difficulty: panel.number("difficulty", TUMBLE_DC, [0, 99]),
  } as const;
  const made = moving(doing, "tumble", speed, (squares) => ({
    steps: [
      { ...check, guards: readGuards(panel, actor, world, []), squares: 0 },
      { type: "carryOn", actor: ref },
      say("moves", { name, squares }),
    ],
  }));
  const steps: Step[] = movesOnMap(actor, world)
    ? [{ ...check, guards: [], squares: speed }]
    : made.steps;
  return alsoObjecting(
    { ...made, steps },
    ...objectIf(!isTrained(actor.stats, "acrobatics"), "noAcrobatics", actor),
  );
});

export const withdraw = deed({ cost: "move" }, (doing) => {
  const { actor, panel } = doing;
  return moving(doing, "withdraw", Math.floor(readSpeed(doing).speed / 2), (squares) => ({
    objections: objectIf(!panel.switch("clearInOne", true), "cannotWithdraw", actor),
    // Only the squares after the first can provoke.
    provokes: squares > 1 && [],
    steps: [say("withdraws", { name: actor.name, squares })],
  }));
});

export const runAction = deed({ cost: "full" }, (doing) => {
  const { name, stats } = doing.actor;
  const burdened = isLaden(stats) || slowingArmor(stats) === "heavyArmor";
  const times = burdened ? 3 : hasTrait(stats, "sprint") ? 5 : 4;
  const made = moving(doing, "run", readSpeed(doing).speed * times, (squares) => ({
    provokes: [],
    steps: [say("runs", { name, squares })],
  }));
  return { ...made, steps: [...made.steps, say("runEndurance", {})] };
});
