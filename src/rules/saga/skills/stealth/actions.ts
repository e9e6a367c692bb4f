import { encounterOf } from "../../../core/encounter.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { squaresTo } from "../../../core/on-map.ts";
import { type ActionContext, type ActionPlan, withViolations } from "../../actions/define.ts";
import { spentThisTurn } from "../../combat/action-budget.ts";
import { concealmentAt } from "../../combat/map/sight.ts";
import { readAttempt } from "../../combat/rolls/attempt.ts";
import { violationIf } from "../../combat/violations.ts";
import { formFor } from "../../model/modifiers.ts";
import { defineSkillAction } from "../define.ts";
import { readFigure, readHaste } from "../figures.ts";
import { attemptViolations } from "../limits.ts";
import { onlookers, readOpposing } from "../opposed.ts";
import { readHiding, readObstacles } from "../senses.ts";
import { sneakPast } from "./steps.ts";

const SNIPING_DISTANCE = 2;

/** One Stealth check, against the Perception of each watcher. */
function hiding(context: ActionContext, modifiers: Modifier[]): ActionPlan {
  const { actor, form, world } = context;
  const aims = onlookers(context);
  const cover = readHiding(
    context,
    aims.map(({ ref }) => world.actor(ref)),
  );
  const attempt = readAttempt(form, actor, { check: "stealth" }, [
    ...cover.modifiers,
    ...modifiers,
  ]);
  const watching = aims.map(({ ref, choices }) => {
    const watcher = world.actor(ref);
    const theirs = formFor(choices);
    const obstacles = readObstacles(theirs, watcher, {
      squares: squaresTo(watcher, actor, world) ?? 0,
      concealment: concealmentAt(watcher, actor.space, false, world).value,
      hiding: cover.hiding,
    });
    return {
      theirs,
      watcher: { actor: ref, attempt: readOpposing(theirs, watcher, "perception", obstacles) },
    };
  });
  return {
    aims,
    targets: watching.map(({ theirs }) => theirs),
    violations: [...attemptViolations(attempt, actor, world), ...cover.violations],
    steps: [
      sneakPast({
        actor: actor.ref,
        attempt,
        watchers: watching.map(({ watcher }) => watcher),
      }),
    ],
  };
}

/** It is part of a move, so it costs nothing of its own. */
export const sneak = defineSkillAction(
  { icon: "fa-user-ninja", cost: null, targeted: true, asks: true },
  (context) => hiding(context, readHaste(context, "hastySneaking")),
);

export const snipe = defineSkillAction(
  { icon: "fa-eye-low-vision", cost: "move", targeted: true },
  (context) => {
    const { actor, target, form, world } = context;
    const encounter = world.settings.countActions ? encounterOf(world.encounter, actor.ref) : null;
    const hasShot = !encounter || spentThisTurn(actor, encounter).some(({ attack }) => attack);
    const least = form.number("snipingDistance", SNIPING_DISTANCE, [0, 99], { folded: true });
    const squares = target && squaresTo(actor, target, world);
    return withViolations(
      hiding(context, [readFigure(form, "sniping", -10)]),
      ...violationIf(!hasShot, "hasNotShot", actor),
      ...(target
        ? violationIf(squares !== null && squares < least, "tooCloseToSnipe", target, { least })
        : []),
    );
  },
);
