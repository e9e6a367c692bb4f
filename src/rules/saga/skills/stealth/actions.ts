import { clockFor } from "../../../core/clock.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { squaresTo } from "../../../core/on-map.ts";
import { alsoObjecting, type Deed, type Doing } from "../../actions/deed.ts";
import { spentThisTurn } from "../../combat/action-budget.ts";
import { concealmentAt } from "../../combat/map/sight.ts";
import { objectIf } from "../../combat/objections.ts";
import { readAttempt } from "../../combat/rolls/attempt.ts";
import { panelFor } from "../../model/modifiers.ts";
import { readFigure, readHaste } from "../figures.ts";
import { attemptObjections } from "../limits.ts";
import { onlookers, readOpposing } from "../opposed.ts";
import { readHiding, readObstacles } from "../senses.ts";
import { skillDeed } from "../skill-deed.ts";
import { sneakPast } from "./steps.ts";

const SNIPING_DISTANCE = 2;

/** One Stealth check, against the Perception of each watcher. */
function hiding(doing: Doing, modifiers: Modifier[]): Deed {
  const { actor, panel, world } = doing;
  const aims = onlookers(doing);
  const cover = readHiding(
    doing,
    aims.map(({ ref }) => world.fighter(ref)),
  );
  const attempt = readAttempt(panel, actor, { check: "stealth" }, [
    ...cover.modifiers,
    ...modifiers,
  ]);
  const watching = aims.map(({ ref, choices }) => {
    const watcher = world.fighter(ref);
    const theirs = panelFor(choices);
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
    objections: [...attemptObjections(attempt, actor, world), ...cover.objections],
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
export const sneak = skillDeed({ cost: null, targeted: true, asks: true }, (doing) =>
  hiding(doing, readHaste(doing, "hiddenMovement")),
);

export const snipe = skillDeed({ cost: "move", targeted: true }, (doing) => {
  const { actor, target, panel, world } = doing;
  const clock = world.settings.countActions ? clockFor(world.clock, actor.ref) : null;
  const hasShot = !clock || spentThisTurn(actor, clock).some(({ attack }) => attack);
  const least = panel.number("snipingDistance", SNIPING_DISTANCE, [0, 99], { folded: true });
  const squares = target && squaresTo(actor, target, world);
  return alsoObjecting(
    hiding(doing, [readFigure(panel, "sniping", -10)]),
    ...objectIf(!hasShot, "hasNotShot", actor),
    ...(target
      ? objectIf(squares !== null && squares < least, "tooCloseToSnipe", target, { least })
      : []),
  );
});
