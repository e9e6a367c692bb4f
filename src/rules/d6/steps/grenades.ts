import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { DIE } from "../../core/die-codes.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { type Line, note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { centerOf } from "../../grid/spaces.ts";
import type { Attack } from "../derive.ts";
import { targetsOf } from "../describe.ts";
import { difficultyLine, type Reach, succeeds } from "../difficulty.ts";
import { aimOf, blastArea, caughtIn, DIRECTIONS, strayed } from "../map/blasts.ts";
import { rollCode, rollPips } from "../rolls.ts";
import { defineStep } from "../step-table.ts";
import type { D6Outcome } from "../types.ts";
import { canReact, release, takeReactions } from "./reactions.ts";
import { lost, type RolledDeclaration, verdict } from "./verdicts.ts";
import { resist } from "./wounds.ts";

/** The base difficulty alone decides where a grenade lands. */
export function* land(
  context: RolledDeclaration,
  attack: Attack,
  range: Reach,
  asked: Ref[],
): Rolling<D6Outcome> {
  const { actor, deed, roll, world } = context;
  const radius = attack.weapon.blastRadius;
  const onTarget = succeeds(roll, range.base.value);
  const lines: Line[] = [difficultyLine([range.base])];
  let [centre, off] = [aimOf(actor, deed, world), 0];
  if (!onTarget && !deed.switchedOff.includes("scatter")) {
    const stray = yield* rollPips(
      "scatter",
      actor.ref,
      range.scatterDice * DIE,
      world.settings.openEnded,
    );
    const [face = 1] = yield { id: "direction", by: actor.ref, count: 1, sides: DIRECTIONS.length };
    const direction = text(`D6.Direction.${DIRECTIONS[face - 1]}`);
    off = stray.total;
    lines.push({ ...note(text("D6.Line.scatter", { direction })), ...stray });
    centre = centre && world.ground && strayed(world.ground, centre, face - 1, off);
  }

  // With no map, the targets are taken to stand on the spot that was aimed at.
  const caught = centre
    ? caughtIn(centre, radius, world)
    : off <= radius
      ? targetsOf(deed, world)
      : [];
  const victims = caught.map(({ ref }) => ref);
  const surprised = victims.filter((ref) => !asked.includes(ref));
  // Nobody is asked twice. Whoever could not be asked in time dodges, since any hit would cost more.
  const divers = caught.filter(
    (each) => canReact(each, "dodge") && (each.system.wary || surprised.includes(each.ref)),
  );
  const margin = roll.total - range.base.value;
  return {
    lines: victims.length > 0 ? lines : [...lines, note(text("BB.Area.nobody"))],
    area: centre ? blastArea(radius, actor, world)?.at(centerOf(centre)).squares : undefined,
    verdict: onTarget ? verdict("lands", "success") : verdict("strays", "failure"),
    next:
      victims.length === 0
        ? []
        : [
            takeReactions({
              reactions: divers.map(({ ref }) => ({ actor: ref, kind: "dodge" })),
            }),
            blast({ actor: actor.ref, using: attack.id, victims, margin }),
            ...surprised.map((ref): Step => release({ actor: ref, acted: false })),
          ],
  };
}

/** Damage is rolled once, and each victim resists it. */
export const blast = defineStep(
  "blast",
  { actor: refSchema, using: v.string(), victims: v.array(refSchema), margin: v.number() },
  function* ({ actor, using, victims, margin }, world): Rolling<D6Outcome> {
    const attack = world.actor(actor).stats.attacks.find(({ id }) => id === using);
    if (!attack) return lost(text("D6.Line.meansGone"));
    const damage = yield* rollCode("damage", actor, text("D6.Line.damage"), attack.damage, world);
    return {
      lines: [damage],
      branches: victims.map((ref) => ({
        about: ref,
        steps: [escapeBlast({ actor: ref, damage: damage.total, margin })],
      })),
    };
  },
);

/** `margin` is how far the throw beat its difficulty. A dodge must be more than that. */
export const escapeBlast = defineStep(
  "escape",
  { actor: refSchema, damage: v.number(), margin: v.number() },
  ({ actor, damage, margin }, world): D6Outcome => {
    const { name, system } = world.actor(actor);
    const hurt: Step[] = [resist({ actor, damage })];
    if (system.dodge === null) return { next: hurt };
    const clear = system.dodge > Math.max(0, margin);
    return {
      lines: [
        note(
          text(clear ? "D6.Line.divesClear" : "D6.Line.divesLate", { name }),
          clear ? "success" : "plain",
        ),
      ],
      patch: { actor, system: { prone: true } },
      next: clear ? [] : hurt,
    };
  },
);
