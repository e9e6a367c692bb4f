import type { ActionForm } from "../../core/action-form.ts";
import { readSpots, writeSpots } from "../../core/place.ts";
import type { Area } from "../../core/ruleset.ts";
import type { StepOf } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { type Declaration, deedOf, isMove, type MoveKind } from "../declaration.ts";
import { destinationArea, straightMove } from "../map/destinations.ts";
import { metresApart } from "../map/metres.ts";
import { measurePath } from "../map/paths.ts";
import { segmentOf } from "../phases.ts";
import { moveToken } from "../steps/move-token.ts";
import type { D6Action, D6Actor, D6World } from "../types.ts";
import { type ActionContext, type ActionPlan, defineAction } from "./define.ts";

const MOST_METRES = { walk: 5, run: 10 };
const MOST_DEGREES_RUNNING = 90;
const LONGEST_PATH = 500;

function moveViolations(
  { actor, declares }: ActionContext,
  gait: MoveKind,
  metres: number,
  degrees: number,
): Text[] {
  const most = MOST_METRES[gait];
  const swerves = gait === "run" && degrees > MOST_DEGREES_RUNNING;
  return [
    ...(metres > most ? [text(`D6.Objection.${gait}TooFar`, { metres, most })] : []),
    ...(swerves
      ? [text("D6.Objection.turnsTooMuch", { degrees, most: MOST_DEGREES_RUNNING })]
      : []),
    ...(declares && actor.system.declared.some(isMove) ? [text("D6.Objection.oneMove")] : []),
  ];
}

/** On a map, the user may point at where a move leads. `deed` is null until they have. */
export function readDestination(
  form: ActionForm,
  { space }: D6Actor,
  gait: MoveKind,
  { ground }: D6World,
): { area?: Area; deed: Declaration | null } {
  if (!ground || !space) return { deed: null };
  const area = destinationArea(ground, space, MOST_METRES[gait]);
  const [point] = readSpots(form.given.point);
  if (!point) return { area, deed: null };
  const end = straightMove(ground, space, point, MOST_METRES[gait]).at(-1) ?? space;
  const deed = deedOf({ kind: gait, metres: metresApart(space, end), spot: writeSpots([end]) });
  return { area, deed };
}

/** With no map to point at, the user says how far and where to. */
function told(context: ActionContext, gait: MoveKind): ActionPlan {
  const { form } = context;
  const metres = form.number("metres", MOST_METRES[gait], [0, 9999], {
    label: text("D6.Choice.howFar"),
  });
  const degrees = gait === "run" ? form.number("degrees", 0, [0, 3600]) : 0;
  return {
    ambiguous: true,
    deeds: [deedOf({ kind: gait, metres, note: form.text("destination") })],
    violations: moveViolations(context, gait, metres, degrees),
  };
}

function moving(icon: string, gait: MoveKind): D6Action {
  return defineAction({ icon }, (context) => {
    const { area, deed } = readDestination(context.form, context.actor, gait, context.world);
    if (!deed) return { ...told(context, gait), area };
    return {
      area,
      timely: isMoveDue(context),
      deeds: [deed],
      violations: moveViolations(context, gait, deed.metres ?? 0, 0),
    };
  });
}

export const walking = moving("fa-person-walking", "walk");
export const running = moving("fa-person-running", "run");

/** A drag declares the move. The token goes back, to make it when its segment comes. */
export const dragged = defineAction({}, (context) => {
  const path = readSpots(context.intent.choices.path).slice(0, LONGEST_PATH);
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end) return { deeds: [], missing: text("D6.Problem.noPath") };
  const { metres, degrees } = measurePath(path);
  const gait = metres <= MOST_METRES.walk ? "walk" : "run";
  const there: StepOf<typeof moveToken> = moveToken({
    actor: context.actor.ref,
    from: start,
    to: end,
  });
  return {
    title: text(`D6.Action.${gait}`),
    pace: gait === "run" ? "double" : "single",
    timely: isMoveDue(context),
    before: context.declares ? [there, { ...there, from: end, to: start }] : [there],
    deeds: [deedOf({ kind: gait, metres, spot: writeSpots([end]) })],
    violations: moveViolations(context, gait, metres, degrees),
  };
});

/** A move that was declared with no place to go gets one when its segment comes. */
function isMoveDue({ actor, world: { encounter } }: ActionContext): boolean {
  const due = encounter && actor.system.declared[segmentOf(encounter) - 1];
  return !!due && isMove(due) && due.spot === "";
}
