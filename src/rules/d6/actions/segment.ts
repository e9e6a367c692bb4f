import { requireClock, seatOf } from "../../core/clock.ts";
import type { Intent } from "../../core/intent.ts";
import { labelled, Panel } from "../../core/panel.ts";
import { readSpots, writeSpots } from "../../core/place.ts";
import type { Area, Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { Problem, text, verbatim, type Text } from "../../core/text.ts";
import { COVER, isMove, type Attempt, type Deed } from "../deeds.ts";
import { attackIn, describeDeed } from "../describe.ts";
import { aimOf, blastArea } from "../map/blasts.ts";
import { metresApart } from "../map/metres.ts";
import { isRolling, moveClock, segmentOf, stillActing } from "../phases.ts";
import { endSegment } from "../steps/round.ts";
import { affectedBy, openSegment, lapse } from "../steps/segment.ts";
import type { D6, D6World } from "../types.ts";
import { DIFFICULTIES, panelFor } from "./choices.ts";

/** Plans the segment that is due. Its dialog is where the GM links actions and sets difficulties. */
export function planSegment(intent: Intent, world: D6World): Plan<D6> {
  const clock = requireClock(world);
  if (isRolling(clock)) throw new Problem("D6.Problem.awaitingReactions");
  const segment = segmentOf(clock);
  if (segment === 0) throw new Problem("D6.Problem.stillDeclaring");
  const panel = panelFor(intent.choices);
  const due = stillActing(world).flatMap(({ ref, system }) =>
    system.declared.slice(segment - 1, segment).map((deed) => ({ actor: ref, deed })),
  );
  const pairs = due.flatMap((each) =>
    affectedBy(each, world)
      .filter(({ ref }) => ref !== each.actor && due.some(({ actor }) => actor === ref))
      .flatMap(({ ref }) => [ref, each.actor]),
  );
  const attempts = due.map(({ actor, deed }) =>
    readAttempt(panel, { actor, deed, linked: pairs.includes(actor) }, world),
  );
  const { placed, area } = placeBlast(panel, attempts, world);

  const rolling = moveClock(clock, { phase: `rolling ${segment}` });
  const seated = [...new Set(clock.seats.map(({ actor }) => actor))];
  return {
    title: text("D6.Action.segment", { round: clock.round, segment }),
    impersonal: true,
    panel,
    area,
    opening: {
      clock: rolling,
      next: [
        openSegment({ attempts: placed }),
        ...seated.map((actor): Step => lapse({ actor })),
        endSegment({ key: rolling.begun ?? "" }),
      ],
    },
  };
}

function readAttempt(panel: Panel, { actor, deed, linked }: Attempt, world: D6World): Attempt {
  const fighter = world.fighter(actor);
  // Foundry would read the dots of a ref as a path, so choices go by the seat.
  const seat = seatOf(world.clock, actor)?.id ?? "";
  const label = (key: string): Text => text(`D6.Choice.${key}`, { name: fighter.name });
  const extras = { label: label("linked"), note: describeDeed(fighter, deed, world) };
  const attempt = { actor, deed, linked: panel.switch(`linked ${seat}`, linked, extras) };
  if (isMove(deed)) return attempt;
  const heading = { label: label("difficultyOf"), startsRow: true };
  const difficulty =
    panel.optionalNumber(`difficulty ${seat}`, DIFFICULTIES, heading) ?? deed.difficulty;
  const weapon = attackIn(fighter, deed)?.weapon;
  const cover =
    weapon && weapon.kind !== "close" && weapon.blastRadius === 0
      ? panel.pick(`cover ${seat}`, labelled(COVER), deed.cover, { label: label("coverOf") })
      : deed.cover;
  return { ...attempt, deed: { ...deed, difficulty, cover } };
}

/** The GM may put one grenade's blast where they like, in place of the scatter. */
function placeBlast(
  panel: Panel,
  attempts: Attempt[],
  world: D6World,
): { placed: Attempt[]; area?: Area | undefined } {
  const radiusOf = ({ actor, deed }: Attempt): number =>
    attackIn(world.fighter(actor), deed)?.weapon.blastRadius ?? 0;
  const throws = attempts.filter((each) => each.deed.spot && radiusOf(each) > 0);
  if (throws.length === 0) return { placed: attempts };
  const throwers = throws.map(({ actor }) => ({
    value: actor,
    label: verbatim(world.fighter(actor).name),
  }));
  const thrower = panel.pick(
    "placeBlast",
    [{ value: "", label: text("D6.Choice.asRolled") }, ...throwers],
    "",
  );
  const moved = throws.find(({ actor }) => actor === thrower);
  if (!moved) return { placed: attempts };

  const { deed } = moved;
  const [from, aim] = [world.fighter(thrower).space, aimOf(world.fighter(thrower), deed, world)];
  const put: Deed = {
    ...deed,
    // The throw is still judged by the spot that it was aimed at.
    metres: deed.metres ?? (from && aim && metresApart(from, aim)),
    spot: writeSpots(readSpots(panel.given.point)) || deed.spot,
    switchedOff: [...deed.switchedOff, "scatter"],
  };
  return {
    placed: attempts.map((each) => (each === moved ? { ...moved, deed: put } : each)),
    area: blastArea(radiusOf(moved), world.fighter(thrower), world),
  };
}
