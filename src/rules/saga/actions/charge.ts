import type { Ref } from "../../core/intent.ts";
import { isPlaced } from "../../core/on-map.ts";
import { spotOf } from "../../core/place.ts";
import { type Text, text } from "../../core/text.ts";
import { distance, reachDistance } from "../../grid/distance.ts";
import { grow } from "../../grid/lines.ts";
import { threatens } from "../../grid/melee.ts";
import { squareAt, squaresOf } from "../../grid/spaces.ts";
import type { Space } from "../../grid/types.ts";
import { usualAttack } from "../attack/handling.ts";
import { readGuards } from "../attack/threat.ts";
import type { Attack } from "../derive/attacks.ts";
import { UNARMED } from "../derive/unarmed.ts";
import { freshAllowance } from "../map/allowance.ts";
import { reachWith } from "../map/melee.ts";
import { routeAlong } from "../map/route.ts";
import { modifier } from "../modifiers.ts";
import { affect } from "../steps/effects.ts";
import type { Step } from "../steps/step.ts";
import { effect, timed, untilNextTurn } from "../timed.ts";
import type { SagaFighter } from "../types.ts";
import { alsoObjecting, attackDeed } from "./attack.ts";
import { deed, type Doing, inHand, lacking, objectIf, pickWeapon } from "./deed.ts";
import { cannotMove, FARTHEST, readSpeed } from "./movement.ts";

const SHORTEST_CHARGE = 2;

/** How the charger gets there. */
interface RunUp {
  squares: number;
  cost: number;
  objections: Text[];
  steps: Step[];
  /** Where the blow is struck from, if the map is being used. */
  end: Space | null;
}

export const charge = deed({ cost: "standard", targeted: true, asks: true }, (doing) => {
  const { actor, target, world, panel } = doing;
  const { ref } = actor;
  if (!target) return lacking("target");
  const attack =
    pickWeapon(
      doing,
      inHand(actor).filter(({ melee }) => melee),
    ) ?? usualAttack(actor, UNARMED);
  const { cost, speeds, reflex } = world.settings.policy.charge;
  const { speed: usual, flying } = readSpeed(doing);
  const speed = usual * speeds;
  const runUp = overTheMap(doing, target, attack, { speed, flying }) ?? asTold(doing);

  const there = { ...actor, space: runUp.end ?? actor.space };
  const arrived = {
    ...world,
    fighter: (other: Ref) => (other === ref ? there : world.fighter(other)),
  };
  const bonus = { terms: [modifier("charge", 2, "competence")], facts: ["charge" as const] };
  const made = attackDeed({ ...doing, actor: there, world: arrived }, attack.weapon.id, bonus);
  const exposed = timed("charge", { effects: [effect("reflex", reflex)], ...untilNextTurn(ref) });
  const line = text(reflex < 0 ? "SAGA.Line.charges" : "SAGA.Line.chargesSafely", {
    name: actor.name,
    squares: runUp.squares,
  });
  // On the map, a bare-handed blow provokes where it is struck, and not where the run began.
  const guards = runUp.end && made.provokes ? readGuards(panel, there, arrived, made.provokes) : [];
  const provoking: Step[] = [
    { type: "provoke", actor: ref, guards },
    { type: "carryOn", actor: ref },
  ];
  return alsoObjecting(
    {
      ...made,
      costs: [cost],
      moving: true,
      provokes: !runUp.end && (made.provokes || []),
      steps: [
        affect(ref, reflex < 0 ? [exposed] : [], line, "charge"),
        ...runUp.steps,
        ...(guards.length > 0 ? provoking : []),
        ...made.steps,
      ],
    },
    ...cannotMove(actor, "charge"),
    ...objectIf(runUp.squares < SHORTEST_CHARGE, "chargeTooShort", actor),
    ...objectIf(runUp.cost > speed, "tooFar", actor, { most: speed }),
    ...runUp.objections,
  );
});

function asTold({ actor, panel }: Doing): RunUp {
  const squares = panel.number("squares", SHORTEST_CHARGE, [0, FARTHEST]);
  const cost = squares + panel.number("difficultSquares", 0, [0, FARTHEST]);
  const objections = objectIf(panel.switch("chargeBlocked"), "chargeBlocked", actor);
  return { squares, cost, objections, steps: [], end: null };
}

/** The shortest straight run to a square from which the target is in reach, a clear one if any is. */
function overTheMap(
  { actor, panel, world }: Doing,
  target: SagaFighter,
  attack: Attack,
  { speed, flying }: { speed: number; flying: boolean },
): RunUp | null {
  const [{ ground, settings }, goal] = [world, target.space];
  if (!ground || !goal || !isPlaced(actor) || !panel.switch("moveToken", true)) return null;
  const { space } = actor;
  const reach = reachWith(actor, attack);
  const ends = squaresOf(grow(goal, reach + space.width))
    .map((square) => ({ ...space, ...square }))
    .filter(
      (end) => threatens(ground, end, reach, goal) && (reach === 0 || reachDistance(end, goal) > 0),
    );

  const going = { ...freshAllowance("charge", speed), speed, flying };
  const runUps = ends.map((end): RunUp => {
    const { cost, objections, steps } = routeAlong(actor, [spotOf(space), spotOf(end)], going, {
      ...world,
      ground,
    });
    const squares = distance(squareAt(space), squareAt(end), settings);
    return { squares, cost, objections, steps, end };
  });
  const faults = ({ squares, cost, objections }: RunUp): number =>
    objections.length + Number(squares < SHORTEST_CHARGE) + Number(cost > speed);
  const length = ({ end }: RunUp): number =>
    end ? Math.hypot(end.x - space.x, end.y - space.y) : 0;
  // From within reach already, there is no charging round to another side.
  const standing = runUps.find(({ squares }) => squares === 0);
  return (
    standing ??
    runUps.toSorted(
      (a, b) => faults(a) - faults(b) || a.cost - b.cost || length(a) - length(b),
    )[0] ??
    null
  );
}
