import { ActionForm } from "../core/action-form.ts";
import type { Intent } from "../core/intent.ts";
import type { Sum } from "../core/modifiers.ts";
import type { Branch } from "../core/ruleset.ts";
import type { Step } from "../core/steps.ts";
import { text } from "../core/text.ts";
import { defineAction, lacking, pickWeapon } from "../fifth/actions/define.ts";
import { lift } from "../fifth/condition-changes.ts";
import { influence, rollTest } from "../fifth/d20.ts";
import { applyButtons, type Part, rollParts, weaponDamage } from "../fifth/damage.ts";
import { type Attack, inHand, usualAttack } from "../fifth/derive/attacks.ts";
import type { Cover, Special } from "../fifth/edition.ts";
import { has } from "../fifth/held.ts";
import { hasProperty } from "../fifth/items.ts";
import { areaOf, caughtBy, feetToPoint, type Footprint } from "../fifth/map/areas.ts";
import { feetBetween, screensOf } from "../fifth/map/sight.ts";
import {
  armorClassBehind,
  charmViolations,
  meansOf,
  prepareAttack,
  type PreparedAttack,
} from "../fifth/prepare-attack.ts";
import { applyDamage } from "../fifth/steps/harm.ts";
import type { Attempt } from "../fifth/steps/parts.ts";
import { special } from "../fifth/steps/special.ts";
import { afterAttacking, againstLines, HIT, MISS } from "../fifth/steps/strike.ts";
import { testOf } from "../fifth/steps/tests.ts";
import type { FifthActor, FifthWorld } from "../fifth/types.ts";
import { addLines, branchOut, conditionName, formFor } from "../fifth/words.ts";
import { difficultyOf } from "./attacks.ts";
import { PRONE } from "./conditions.ts";

const FOOTPRINT: Footprint = { shape: "rectangle", size: 10, width: 10, spreads: false };
const PENALTY = { loose: -5, braced: -2 };

interface Sweep {
  attack: Attack;
  damage: Part[];
  /** The one roll, which is at the area and not at anyone in it. */
  prepared: PreparedAttack;
  victims: { target: FifthActor; form: ActionForm; cover: Cover; armorClass: Sum }[];
}

function lineUpSweep(
  { actor, using, choices, targets }: Intent,
  form: ActionForm,
  world: FifthWorld,
): Sweep {
  const attacker = world.actor(actor);
  const attack = usualAttack(attacker, using);
  const [first] = targets;
  const distance =
    feetToPoint(attacker, choices, world) ??
    (first && feetBetween(attacker, world.actor(first.ref), world));
  const penalty = has(attacker, "braced")
    ? influence("braced", PENALTY.braced)
    : influence("autofire", PENALTY.loose);
  const prepared = prepareAttack(
    attacker,
    meansOf(attack),
    { ref: null, choices: { distance: distance ?? null, ...choices } },
    world,
    penalty,
  );
  form.include(prepared.form);

  const victims = targets.map(({ ref, choices: own }) => {
    const [target, form] = [world.actor(ref), formFor(own)];
    const cover = world.settings.edition.readCover(
      form,
      screensOf(attacker.space, target, { attacker: actor, melee: false }, world),
    );
    // The roll is everybody's, so what lying prone takes off it goes on the one Armor Class.
    const prone = {
      id: "prone",
      label: conditionName("prone"),
      value: has(target, "prone") ? PRONE : 0,
    };
    return { target, form, cover, armorClass: armorClassBehind(form, target, cover, [prone]) };
  });
  return { attack, prepared, victims, damage: weaponDamage(form, attack) };
}

export const autofire = defineAction(
  { icon: "fa-ellipsis", cost: "action", targeted: true },
  (context) => {
    const { actor, intent, world, form } = context;
    const picked = pickWeapon(
      context,
      inHand(actor).filter(({ weapon }) => hasProperty(weapon, "autofire")),
    );
    if (!picked) return lacking("autofire");
    const area = areaOf(FOOTPRINT, actor, world, true);
    const aimed = { ...intent, using: picked.weapon.id, targets: caughtBy(area, intent) };
    const { prepared, victims } = lineUpSweep(aimed, form, world);
    return {
      img: picked.weapon.img,
      tags: [picked.label],
      area,
      aims: aimed.targets,
      targets: victims.map((each) => each.form),
      violations: [
        ...prepared.violations,
        ...victims.flatMap(({ target }) => charmViolations(actor, target)),
      ],
      steps: [special("sweep", actor.ref, aimed)],
    };
  },
);

/** One roll against each Armor Class, and never critical. Those hit save for half. */
export const sweep: Special = function* (intent, world) {
  const { attack, damage, prepared, victims } = lineUpSweep(intent, formFor(intent.choices), world);
  const { attacker } = prepared;
  const { face, total, lines, steps } = yield* rollTest(
    "attack",
    text("FIFTH.Roll.attack"),
    prepared.reading,
  );
  const hits = victims.filter(
    ({ cover, armorClass }) =>
      face !== 1 && !cover.total && (face === 20 || total >= armorClass.total),
  );
  const rolled =
    hits.length > 0 || victims.length === 0
      ? yield* rollParts(attacker.ref, damage)
      : { parts: [], lines: [] };

  const branches = victims.map((victim): Branch => {
    const { ref } = victim.target;
    const isHit = hits.includes(victim);
    const harmed = (half: boolean): Step[] => [
      applyDamage({
        actor: ref,
        blow: { parts: rolled.parts, by: attacker.ref, weapon: true, half },
      }),
    ];
    const attempt: Attempt = {
      kind: "save",
      actor: ref,
      name: "dex",
      cover: victim.cover.bonus,
      aside: true,
    };
    const save = testOf(attempt, difficultyOf(attacker, attack.weapon, "dex"), {
      prompt: "save",
      onSuccess: harmed(true),
      onFailure: harmed(false),
    });
    return {
      about: ref,
      steps: [
        addLines({ lines: againstLines(victim), verdict: isHit ? HIT : MISS }),
        ...(isHit ? [save] : []),
      ],
    };
  });
  return {
    lines: [...lines, ...rolled.lines],
    buttons: victims.length === 0 ? applyButtons(rolled.parts) : [],
    next: [
      ...steps,
      lift(attacker.ref, "braced"),
      ...afterAttacking(attacker, attack, world),
      branchOut({ branches }),
    ],
  };
};
