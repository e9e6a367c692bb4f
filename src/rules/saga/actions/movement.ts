import { clamp } from "../../core/records.ts";
import { text, type Text } from "../../core/text.ts";
import { readGuards } from "../attack/threat.ts";
import { UNARMED } from "../derive/unarmed.ts";
import { modifier } from "../modifiers.ts";
import { affect } from "../steps/effects.ts";
import type { Step } from "../steps/step.ts";
import type { Cost } from "../terms.ts";
import { effect, isHeld, timed, untilNextTurn } from "../timed.ts";
import type { SagaFighter } from "../types.ts";
import { alsoObjecting, attackDeed } from "./attack.ts";
import { deed, inHand, lacking, objectIf, pickWeapon, say, type Deed, type Doing } from "./deed.ts";

const FARTHEST = 999;
const SHORTEST_CHARGE = 2;
const TUMBLE_DC = 15;

function speedOf({ stats }: SagaFighter): number {
  return Math.max(...Object.values(stats.speeds).map(({ total }) => total));
}

function cannotMove(actor: SagaFighter): Text[] {
  return objectIf(isHeld(actor.system), "held", actor);
}

function readSquares(
  { panel, actor }: Doing,
  usual: number,
  most: number,
): { squares: number; objections: Text[] } {
  const squares = panel.number("squares", usual, [0, FARTHEST]);
  return {
    squares,
    objections: [...cannotMove(actor), ...objectIf(squares > most, "tooFar", actor, { most })],
  };
}

export const move = deed({ cost: "move", asks: true }, (doing) => {
  const { actor } = doing;
  const speed = Math.max(1, speedOf(actor));
  const { squares, objections } = readSquares(doing, speed, FARTHEST);
  return {
    objections,
    costs: Array.from({ length: clamp(Math.ceil(squares / speed), 1, 3) }, () => "move"),
    provokes: [],
    steps: [say("moves", { name: actor.name, squares })],
  };
});

export const tumble = deed({ cost: "move", asks: true }, (doing) => {
  const { actor, world, panel } = doing;
  const { squares, objections } = readSquares(doing, speedOf(actor), speedOf(actor));
  const guards = readGuards(panel, actor, world, []);
  return {
    objections: [
      ...objections,
      ...objectIf(!actor.system.skills.acrobatics.trained, "noAcrobatics", actor),
    ],
    steps: [
      {
        type: "tumble",
        actor: actor.ref,
        guards,
        difficulty: panel.number("difficulty", TUMBLE_DC, [0, 99]),
      },
      { type: "carryOn", actor: actor.ref },
      say("moves", { name: actor.name, squares }),
    ],
  };
});

export const withdraw = deed({ cost: "move", asks: true }, (doing) => {
  const { actor, panel } = doing;
  const most = Math.floor(speedOf(actor) / 2);
  const { squares, objections } = readSquares(doing, most, most);
  const clear = panel.switch("clearInOne", true);
  return {
    objections: [...objections, ...objectIf(!clear, "cannotWithdraw", actor)],
    // Only the squares after the first can provoke.
    provokes: squares > 1 && [],
    steps: [say("withdraws", { name: actor.name, squares })],
  };
});

export function runningSpeed(actor: SagaFighter): number {
  const burdened = actor.system.heavyLoad || actor.stats.armor?.system.weight === "heavyArmor";
  return speedOf(actor) * (burdened ? 3 : 4);
}

export const runAction = deed({ cost: "full", asks: true }, (doing) => {
  const { actor } = doing;
  const { squares, objections } = readSquares(doing, runningSpeed(actor), runningSpeed(actor));
  return { objections, provokes: [], steps: [say("runs", { name: actor.name, squares })] };
});

export const charge = deed({ cost: "standard", targeted: true, asks: true }, (doing) => {
  const { actor, target, panel } = doing;
  const { ref } = actor;
  if (!target) return lacking("target");
  const weapon =
    pickWeapon(
      doing,
      inHand(actor).filter(({ melee }) => melee),
    )?.weapon.id ?? UNARMED;
  const squares = panel.number("squares", SHORTEST_CHARGE, [0, FARTHEST]);
  const cost = squares + panel.number("difficultSquares", 0, [0, FARTHEST]);
  const blocked = panel.switch("chargeBlocked");

  const made = attackDeed(doing, weapon, {
    terms: [modifier("charge", 2, "competence")],
    facts: ["charge"],
  });
  const exposed = timed("charge", { effects: [effect("reflex", -2)], ...untilNextTurn(ref) });
  const line = text("SAGA.Line.charges", { name: actor.name, squares });
  return alsoObjecting(
    {
      ...made,
      provokes: made.provokes || [],
      steps: [affect(ref, [exposed], line, "charge"), ...made.steps],
    },
    ...cannotMove(actor),
    ...objectIf(squares < SHORTEST_CHARGE, "chargeTooShort", actor),
    ...objectIf(cost > speedOf(actor), "tooFar", actor, { most: speedOf(actor) }),
    ...objectIf(blocked, "chargeBlocked", actor),
  );
});

function changePosture({ actor, intent }: Doing, prone: boolean, usual: Cost, nimble: Cost): Deed {
  const { ref, system } = actor;
  const objections = objectIf(system.prone === prone, prone ? "alreadyProne" : "notProne", actor);
  const posture: Step = { type: "posture", actor: ref, prone };
  if (!system.skills.acrobatics.trained) return { objections, steps: [posture] };
  const check: Step = {
    type: "acrobatics",
    actor: ref,
    action: intent.action,
    passed: [nimble],
    failed: [usual],
  };
  return { objections, costs: [nimble], paysItself: true, steps: [check, posture] };
}

export const standUp = deed({ cost: "move" }, (doing) =>
  changePosture(doing, false, "move", "swift"),
);
export const fallProne = deed({ cost: "swift" }, (doing) =>
  changePosture(doing, true, "swift", "free"),
);
