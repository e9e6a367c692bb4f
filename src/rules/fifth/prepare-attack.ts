import { ActionForm, labelled } from "../core/action-form.ts";
import type { Choices, Target } from "../core/intent.ts";
import type { Modifier, Sum } from "../core/modifiers.ts";
import { LARGEST_NUMBER, options } from "../core/schema.ts";
import { text, type Text } from "../core/text.ts";
import { reachDistance } from "../grid/distance.ts";
import {
  type Influence,
  type Reading,
  readTest,
  type Shooting,
  type Sway,
  type Test,
} from "./d20.ts";
import { type Attack, attackWith, bestOf, type Grip, usualAttack } from "./derive/attacks.ts";
import type { Cover } from "./edition.ts";
import { heldBy } from "./held.ts";
import { hasProperty, type Weapon } from "./items.ts";
import { feetBetween, isBlind, isHiddenFrom, screensOf, whyUnseen } from "./map/sight.ts";
import { ABILITIES, type Ability, FEET_PER_SQUARE } from "./terms.ts";
import type { FifthActor, FifthWorld } from "./types.ts";
import { formFor, modifier, violationIf } from "./words.ts";

/** An attack on one target, for a game to adjust. */
export interface Aim {
  form: ActionForm;
  attacker: FifthActor;
  target: FifthActor | null;
  prepared: Shooting;
  /** Of a power, which has only the one. */
  range: number | null;
  world: FifthWorld;
}

/** An attack roll with everything settled but the dice. */
export interface PreparedAttack extends Aim {
  reading: Reading;
  cover: Cover | null;
  armorClass: Sum | null;
  /** The lowest face that is a critical hit. */
  criticalFrom: number;
  violations: Text[];
}

/** What attacks, be it a weapon or a power. */
export interface Means {
  toHit: Sum;
  ability: Ability;
  melee: boolean;
  /** In feet: the reach of a melee attack, or the range of a power. */
  range: number | null;
  weapon: Weapon | null;
}

export function meansOf({ toHit, ability, melee, reach, weapon }: Attack): Means {
  return { toHit, ability, melee, range: melee ? reach : null, weapon };
}

/** Reads the choices that are about the weapon, whoever it is aimed at. */
export function readAttack(
  form: ActionForm,
  attacker: FifthActor,
  id: string,
  world: FifthWorld,
  extra: Grip["extra"],
): Attack {
  const { edition } = world.settings;
  const { weapon } = usualAttack(attacker, id);
  const handToHand = weapon.system.kind === "melee";
  const thrown = handToHand && hasProperty(weapon, "thrown") && form.switch("thrown");
  const abilities = edition.attackAbilities(weapon, handToHand && !thrown);
  const best = bestOf(abilities, attacker.stats);
  const ability =
    abilities.length > 1
      ? form.pick("ability", labelled(options(ABILITIES.labels, abilities)), best, {
          folded: true,
        })
      : best;
  const grip = { ...edition.readGrip(form, weapon), extra, ability, thrown };
  return attackWith(weapon, grip, attacker.system, attacker.stats, edition);
}

const WIDEST_CRITICAL_RANGE = 5;
/** Taken for a ranged attack when there is no map: far enough for no trouble, near enough for no penalty. */
const UNMEASURED = 20;

export function prepareAttack(
  attacker: FifthActor,
  means: Means,
  aimedAt: Target | { ref: null; choices: Choices },
  world: FifthWorld,
  more: Influence[] = [],
): PreparedAttack {
  const { edition } = world.settings;
  const { melee, weapon, range } = means;
  const form = formFor(aimedAt.choices);
  const target = aimedAt.ref === null ? null : world.actor(aimedAt.ref);

  const measured = target && measure(attacker, target, melee, world);
  const usual = melee
    ? FEET_PER_SQUARE
    : Math.min(UNMEASURED, range ?? weapon?.system.range.normal ?? UNMEASURED);
  const feet = form.number("distance", measured ?? usual, [0, LARGEST_NUMBER]);
  const prepared = { melee, feet, weapon };
  const aim = { form, attacker, target, prepared, range: melee ? null : range, world };
  const cover =
    target &&
    edition.readCover(
      form,
      screensOf(attacker.space, target, { attacker: attacker.ref, melee }, world),
    );
  const adjusted = edition.adjustAttack(aim);
  const test: Test = {
    kind: "attack",
    roller: attacker,
    opponent: target,
    ability: means.ability,
    prepared,
    world,
  };
  const reading = readTest(form, test, means.toHit, [
    ...unseen(attacker, target, world),
    ...adjusted.influences,
    ...more,
  ]);

  const armorClass = target && armorClassBehind(form, target, cover);
  const criticalRange = attacker.system.criticalRange + (weapon?.system.criticalRange ?? 1) - 1;
  return {
    ...aim,
    reading,
    cover,
    armorClass,
    criticalFrom: 21 - Math.min(criticalRange, WIDEST_CRITICAL_RANGE),
    violations: [
      ...violationIf(melee && feet > (range ?? 0), "outOfReach", target ?? attacker, {
        feet: range ?? 0,
      }),
      ...adjusted.violations,
      ...(target
        ? [
            ...violationIf(!!cover?.total, "totalCover", target),
            ...targetViolations(attacker, target, world),
          ]
        : []),
    ],
  };
}

export function armorClassBehind(
  form: ActionForm,
  { ref, stats }: FifthActor,
  cover: Cover | null,
  more: Modifier[] = [],
): Sum {
  const preview = { id: "armorClass", label: text("FIFTH.Stat.armorClass"), secretOf: ref };
  return form.sum(preview, [
    ...stats.armorClass.terms,
    modifier("cover", cover?.bonus ?? 0),
    ...more,
  ]);
}

/** Reach counts a diagonal as one square, however range does. */
function measure(
  attacker: FifthActor,
  target: FifthActor,
  melee: boolean,
  world: FifthWorld,
): number | null {
  if (melee && attacker.space && target.space)
    return reachDistance(attacker.space, target.space) * FEET_PER_SQUARE;
  return feetBetween(attacker, target, world);
}

/** With no one target, only what holds against everybody counts. */
function unseen(attacker: FifthActor, target: FifthActor | null, world: FifthWorld): Influence[] {
  const blind = (id: string, sway: Sway, why: string | null): Influence[] =>
    why
      ? [{ id, sway, label: text(`FIFTH.Reason.${id}`, { why: text(`FIFTH.Unseen.${why}`) }) }]
      : [];
  const hidden = heldBy(attacker, "hidden").some(({ except }) => except.length === 0);
  const [ofTarget, ofAttacker] = target
    ? [whyUnseen(attacker, target, world), whyUnseen(target, attacker, world)]
    : [isBlind(attacker) ? "blinded" : null, hidden ? "hidden" : null];
  return [
    ...blind("unseenTarget", "disadvantage", ofTarget),
    ...blind("unseenAttacker", "advantage", ofAttacker),
  ];
}

/** Why the one may not single the other out for harm. */
export function targetViolations(
  attacker: FifthActor,
  target: FifthActor,
  world: FifthWorld,
): Text[] {
  const safe = !world.settings.edition.hiddenCanBeTargeted && isHiddenFrom(target, attacker);
  return [...violationIf(safe, "hidden", target), ...charmViolations(attacker, target)];
}

export function charmViolations(attacker: FifthActor, target: FifthActor): Text[] {
  const charmed = heldBy(attacker, "charmed").some(({ other }) => other === target.ref);
  return violationIf(charmed, "charmed", attacker, { other: target.name });
}
