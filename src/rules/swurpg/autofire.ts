import type { Intent } from "../core/intent.ts";
import type { Sum } from "../core/modifiers.ts";
import { Panel } from "../core/panel.ts";
import type { Branch } from "../core/ruleset.ts";
import type { Step } from "../core/steps.ts";
import { text } from "../core/text.ts";
import { deed, lacking, pickWeapon } from "../fifth/actions/deed.ts";
import { lift } from "../fifth/condition-changes.ts";
import { influence, rollTest } from "../fifth/d20.ts";
import { applyButtons, type Part, rollParts, weaponDamage } from "../fifth/damage.ts";
import { type Attack, inHand, usualAttack } from "../fifth/derive/attacks.ts";
import { type Cover, special, type Special } from "../fifth/edition.ts";
import { has } from "../fifth/held.ts";
import { hasProperty } from "../fifth/items.ts";
import { areaOf, caughtBy, feetToPoint, type Footprint } from "../fifth/map/areas.ts";
import { feetBetween, screensOf } from "../fifth/map/sight.ts";
import { armorClassBehind, charmObjections, lineUp, meansOf, type Shot } from "../fifth/shot.ts";
import { applyDamage } from "../fifth/steps/harm.ts";
import type { Attempt } from "../fifth/steps/parts.ts";
import { afterAttacking, againstLines, HIT, MISS } from "../fifth/steps/strike.ts";
import { testOf } from "../fifth/steps/tests.ts";
import type { FifthFighter, FifthWorld } from "../fifth/types.ts";
import { addLines, branchOut, conditionName, panelFor } from "../fifth/words.ts";
import { difficultyOf } from "./attacks.ts";
import { PRONE } from "./conditions.ts";

const FOOTPRINT: Footprint = { shape: "rectangle", size: 10, width: 10, spreads: false };
const PENALTY = { loose: -5, braced: -2 };

interface Sweep {
  attack: Attack;
  damage: Part[];
  /** The one roll, which is at the area and not at anyone in it. */
  shot: Shot;
  victims: { target: FifthFighter; panel: Panel; cover: Cover; armorClass: Sum }[];
}

function lineUpSweep(
  { actor, using, choices, targets }: Intent,
  panel: Panel,
  world: FifthWorld,
): Sweep {
  const attacker = world.fighter(actor);
  const attack = usualAttack(attacker, using);
  const [first] = targets;
  const distance =
    feetToPoint(attacker, choices, world) ??
    (first && feetBetween(attacker, world.fighter(first.ref), world));
  const penalty = has(attacker, "braced")
    ? influence("braced", PENALTY.braced)
    : influence("autofire", PENALTY.loose);
  const shot = lineUp(
    attacker,
    meansOf(attack),
    { ref: null, choices: { distance: distance ?? null, ...choices } },
    world,
    penalty,
  );
  panel.include(shot.panel);

  const victims = targets.map(({ ref, choices: own }) => {
    const [target, panel] = [world.fighter(ref), panelFor(own)];
    const cover = world.settings.edition.readCover(
      panel,
      screensOf(attacker.space, target, { attacker: actor, melee: false }, world),
    );
    // The roll is everybody's, so what lying prone takes off it goes on the one Armor Class.
    const prone = {
      id: "prone",
      label: conditionName("prone"),
      value: has(target, "prone") ? PRONE : 0,
    };
    return { target, panel, cover, armorClass: armorClassBehind(panel, target, cover, [prone]) };
  });
  return { attack, shot, victims, damage: weaponDamage(panel, attack) };
}

export const autofire = deed({ cost: "action", targeted: true }, (doing) => {
  const { actor, intent, world, panel } = doing;
  const picked = pickWeapon(
    doing,
    inHand(actor).filter(({ weapon }) => hasProperty(weapon, "autofire")),
  );
  if (!picked) return lacking("autofire");
  const area = areaOf(FOOTPRINT, actor, world, true);
  const aimed = { ...intent, using: picked.weapon.id, targets: caughtBy(area, intent) };
  const { shot, victims } = lineUpSweep(aimed, panel, world);
  return {
    img: picked.weapon.img,
    tags: [picked.label],
    area,
    aims: aimed.targets,
    targets: victims.map((each) => each.panel),
    objections: [
      ...shot.objections,
      ...victims.flatMap(({ target }) => charmObjections(actor, target)),
    ],
    steps: [special("sweep", actor.ref, aimed)],
  };
});

/** One roll against each Armor Class, and never critical. Those hit save for half. */
export const sweep: Special = function* (intent, world) {
  const { attack, damage, shot, victims } = lineUpSweep(intent, panelFor(intent.choices), world);
  const { attacker } = shot;
  const { face, total, lines, steps } = yield* rollTest(
    "attack",
    text("FIFTH.Roll.attack"),
    shot.reading,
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
