import { ActionForm, labelled } from "../../core/action-form.ts";
import { combatantOf, requireEncounter } from "../../core/encounter.ts";
import type { Intent } from "../../core/intent.ts";
import { readSpots, writeSpots } from "../../core/place.ts";
import type { Area, Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text, UserError, verbatim } from "../../core/text.ts";
import { type Attempt, COVER, type Declaration, isMove } from "../declaration.ts";
import { attackIn, describeDeed } from "../describe.ts";
import { aimOf, blastArea } from "../map/blasts.ts";
import { metresApart } from "../map/metres.ts";
import { isRolling, moveClock, segmentOf, stillActing } from "../phases.ts";
import { endSegment } from "../steps/round.ts";
import { affectedBy, lapse, openSegment } from "../steps/segment.ts";
import type { D6, D6World } from "../types.ts";
import { DIFFICULTIES, formFor } from "./choices.ts";

/** Plans the segment that is due. Its dialog is where the GM links actions and sets difficulties. */
export function planSegment(intent: Intent, world: D6World): Plan<D6> {
  const encounter = requireEncounter(world);
  if (isRolling(encounter)) throw new UserError("D6.Problem.awaitingReactions");
  const segment = segmentOf(encounter);
  if (segment === 0) throw new UserError("D6.Problem.stillDeclaring");
  const form = formFor(intent.choices);
  const due = stillActing(world).flatMap(({ ref, system }) =>
    system.declared.slice(segment - 1, segment).map((deed) => ({ actor: ref, deed })),
  );
  const pairs = due.flatMap((each) =>
    affectedBy(each, world)
      .filter(({ ref }) => ref !== each.actor && due.some(({ actor }) => actor === ref))
      .flatMap(({ ref }) => [ref, each.actor]),
  );
  const attempts = due.map(({ actor, deed }) =>
    readAttempt(form, { actor, deed, linked: pairs.includes(actor) }, world),
  );
  const { placed, area } = placeBlast(form, attempts, world);

  const rolling = moveClock(encounter, { phase: `rolling ${segment}` });
  const seated = [...new Set(encounter.seats.map(({ actor }) => actor))];
  return {
    title: text("D6.Action.segment", { round: encounter.round, segment }),
    impersonal: true,
    form,
    area,
    opening: {
      encounter: rolling,
      next: [
        openSegment({ attempts: placed }),
        ...seated.map((actor): Step => lapse({ actor })),
        endSegment({ key: rolling.begun ?? "" }),
      ],
    },
  };
}

function readAttempt(form: ActionForm, { actor, deed, linked }: Attempt, world: D6World): Attempt {
  const actorState = world.actor(actor);
  // Foundry would read the dots of a ref as a path, so choices go by the seat.
  const seat = combatantOf(world.encounter, actor)?.id ?? "";
  const label = (key: string): Text => text(`D6.Choice.${key}`, { name: actorState.name });
  const extras = { label: label("linked"), note: describeDeed(actorState, deed, world) };
  const attempt = { actor, deed, linked: form.switch(`linked ${seat}`, linked, extras) };
  if (isMove(deed)) return attempt;
  const heading = { label: label("difficultyOf"), startsRow: true };
  const difficulty =
    form.optionalNumber(`difficulty ${seat}`, DIFFICULTIES, heading) ?? deed.difficulty;
  const weapon = attackIn(actorState, deed)?.weapon;
  const cover =
    weapon && weapon.kind !== "close" && weapon.blastRadius === 0
      ? form.pick(`cover ${seat}`, labelled(COVER), deed.cover, { label: label("coverOf") })
      : deed.cover;
  return { ...attempt, deed: { ...deed, difficulty, cover } };
}

/** The GM may put one grenade's blast where they like, in place of the scatter. */
function placeBlast(
  form: ActionForm,
  attempts: Attempt[],
  world: D6World,
): { placed: Attempt[]; area?: Area | undefined } {
  const radiusOf = ({ actor, deed }: Attempt): number =>
    attackIn(world.actor(actor), deed)?.weapon.blastRadius ?? 0;
  const throws = attempts.filter((each) => each.deed.spot && radiusOf(each) > 0);
  if (throws.length === 0) return { placed: attempts };
  const throwers = throws.map(({ actor }) => ({
    value: actor,
    label: verbatim(world.actor(actor).name),
  }));
  const thrower = form.pick(
    "placeBlast",
    [{ value: "", label: text("D6.Choice.asRolled") }, ...throwers],
    "",
  );
  const moved = throws.find(({ actor }) => actor === thrower);
  if (!moved) return { placed: attempts };

  const { deed } = moved;
  const [from, aim] = [world.actor(thrower).space, aimOf(world.actor(thrower), deed, world)];
  const put: Declaration = {
    ...deed,
    // The throw is still judged by the spot that it was aimed at.
    metres: deed.metres ?? (from && aim && metresApart(from, aim)),
    spot: writeSpots(readSpots(form.given.point)) || deed.spot,
    switchedOff: [...deed.switchedOff, "scatter"],
  };
  return {
    placed: attempts.map((each) => (each === moved ? { ...moved, deed: put } : each)),
    area: blastArea(radiusOf(moved), world.actor(thrower), world),
  };
}
