import { ActionForm } from "../core/action-form.ts";
import { note } from "../core/lines.ts";
import type { Step } from "../core/steps.ts";
import { text } from "../core/text.ts";
import { influence } from "../fifth/d20.ts";
import type { Grip } from "../fifth/derive/attacks.ts";
import type { Edition } from "../fifth/edition.ts";
import { heldBy } from "../fifth/held.ts";
import { hasProperty, type Weapon } from "../fifth/items.ts";
import { activeFoes, feetBetween, sees } from "../fifth/map/sight.ts";
import type { Aim } from "../fifth/prepare-attack.ts";
import type { Hit } from "../fifth/steps/parts.ts";
import { HIT, type Miss, readArms, resolveHit } from "../fifth/steps/strike.ts";
import { FEET_PER_SQUARE } from "../fifth/terms.ts";
import type { FifthActor, FifthOutcome, FifthWorld } from "../fifth/types.ts";
import {
  about,
  addLine,
  addLines,
  makeOffer,
  offerTo,
  option,
  violationIf,
} from "../fifth/words.ts";
import { guardBeside } from "./conditions.ts";

export function readGrip(form: ActionForm, weapon: Weapon): Partial<Grip> {
  const either = hasProperty(weapon, "versatile") || hasProperty(weapon, "double");
  return either ? { twoHands: form.switch("twoHands", weapon.system.twoHands) } : {};
}

export function adjustAttack({
  form,
  attacker,
  target,
  prepared,
  range,
  world,
}: Aim): ReturnType<Edition["adjustAttack"]> {
  const { melee, feet, weapon } = prepared;
  const { normal, long } = weapon?.system.range ?? { normal: range ?? 0, long: 0 };
  const farthest = Math.max(normal, long);
  const { str, dex } = attacker.system.abilities;
  const crowding = (foe: FifthActor): boolean =>
    (foe.ref === target?.ref
      ? feet <= FEET_PER_SQUARE
      : (feetBetween(attacker, foe, world) ?? Infinity) <= FEET_PER_SQUARE) &&
    sees(foe, attacker, world);

  if (target) {
    form.switch("choosesHit", false, { folded: true });
    if (form.given.stray === true) form.switch("stray", false, { folded: true });
  }
  const unseen = !target || !sees(attacker, target, world);
  return {
    influences: [
      ...influence("longRange", "disadvantage", !melee && feet > normal),
      ...influence(
        "closeCombat",
        "disadvantage",
        !melee && activeFoes(attacker, world).some(crowding),
      ),
      ...influence("tooWeak", "disadvantage", str < (weapon?.system.minimum.str ?? 0)),
      ...influence("tooClumsy", "disadvantage", dex < (weapon?.system.minimum.dex ?? 0)),
      ...influence("wrongSpot", "fails", unseen).map((each) => ({ ...each, off: true })),
    ],
    violations: violationIf(!melee && feet > farthest, "outOfRange", attacker, { feet: farthest }),
  };
}

/** Each guard beside the target may take the hit, unless it is damage that nothing can redirect. */
export function onHit(hit: Hit, world: FifthWorld): Step[] {
  const landing: Step = resolveHit({ hit });
  const ward = hit.victim === null ? null : world.actor(hit.victim);
  if (!ward || readArms(hit.strike, world).damage.some(({ type }) => type === "true"))
    return [landing];
  const ask = (otherwise: Step, guard: FifthActor): Step => {
    const taken: Step[] = [
      addLine(guard, "takesTheHit"),
      resolveHit({ hit: { ...hit, victim: guard.ref, maximum: true } }),
    ];
    const answers = [option("takeTheHit", taken), option("decline", [otherwise])];
    return makeOffer({ offer: offerTo(guard, "guard", answers, { other: ward.name }) });
  };
  const guards = heldBy(ward, "guarded").flatMap((mark) => guardBeside(ward, mark, world) ?? []);
  return [guards.reduceRight(ask, landing)];
}

/** The target may choose to be hit and, by the variant rule, a creature in the way may be. */
export function onMiss(
  { strike, prepared, face, total }: Miss,
  world: FifthWorld,
  strayShots: boolean,
): FifthOutcome {
  const { target, cover, armorClass, reading } = prepared;
  if (!target || reading.reasons.fails.length > 0) return {};
  const hit = { strike, victim: target.ref, critical: false, maximum: false };
  if (strike.targetChoices.choosesHit === true) {
    return {
      verdict: HIT,
      next: [addLine(target, "choosesHit"), resolveHit({ hit: { ...hit, maximum: true } })],
    };
  }

  const screened =
    strayShots && face !== 1 && cover?.by && total >= (armorClass?.total ?? 0) - cover.bonus;
  const blocker = screened && cover.by ? world.actor(cover.by) : null;
  const struck = blocker && total >= blocker.stats.armorClass.total ? blocker : null;
  if (struck && strike.targetChoices.stray === true) {
    return {
      branches: [
        {
          about: struck.ref,
          steps: [
            addLines({ lines: [note(about(struck, "inTheWay"))], verdict: HIT }),
            resolveHit({ hit: { ...hit, victim: struck.ref } }),
          ],
        },
      ],
    };
  }
  if (strike.index === null) return {};
  const amend = { kind: "amend", target: strike.index } as const;
  return {
    buttons: [
      ...(struck
        ? [
            {
              ...amend,
              label: text("SW5E.Button.stray", { name: struck.name }),
              choices: { stray: true },
            },
          ]
        : []),
      {
        ...amend,
        label: text("SW5E.Button.choosesHit"),
        choices: { choosesHit: true },
        by: target.ref,
      },
    ],
  };
}
