import type { Choices, Ref, Target } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text, type Text } from "../../core/text.ts";
import { attacksLeft } from "../budget.ts";
import { busyHands, inHand, UNARMED, usualAttack, type Attack } from "../derive/attacks.ts";
import { hasProperty } from "../items.ts";
import { isWithin } from "../map/sight.ts";
import type { Step, Strike } from "../steps/step.ts";
import { aimStrike, newStrike, readArms, refit, type Arms } from "../steps/strike.ts";
import type { Cost } from "../terms.ts";
import type { FifthFighter, FifthWorld } from "../types.ts";
import { objectIf, panelFor, say } from "../words.ts";
import { deed, lacking, pickWeapon, type Deed, type Doing } from "./deed.ts";
import { useDeed } from "./use.ts";

interface Volley extends Deed {
  steps: Step[];
  objections: Text[];
}

/** One attack roll for each target, or one at nobody in particular, with a weapon or a power. */
export function strikesAt(
  { actor, intent, world, panel }: Doing,
  using: string,
  extra: Strike["extra"] = "none",
): Volley & { arms: Arms } {
  const { targets } = intent;
  const choices = { thrown: mustThrow(actor, using, targets[0], world), ...intent.choices };
  const at = (target: Ref | null, targetChoices: Choices, index: number | null): Strike =>
    newStrike(actor.ref, using, target, { choices, targetChoices, extra, index });
  const strikes =
    targets.length > 0
      ? targets.map((each, index) => at(each.ref, each.choices, index))
      : [at(null, choices, null)];

  const own = panelFor(choices);
  const arms = readArms(at(null, choices, null), world, own);
  const shots = strikes.map((strike) => aimStrike(strike, arms, world));
  // With no target, the choices that a target would have had are among the attacker's.
  if (targets.length === 0) shots.forEach((shot) => panel.include(shot.panel));
  panel.include(own);
  return {
    arms,
    targets: targets.length > 0 ? shots.map((shot) => shot.panel) : [],
    objections: shots.flatMap((shot) => shot.objections),
    steps: [inSections(strikes)],
  };
}

function inSections(strikes: Strike[]): Step {
  return {
    type: "each",
    branches: strikes.map((strike) => ({
      about: strike.target,
      steps: [{ type: "strike", strike }],
    })),
  };
}

/** A weapon that can be thrown is, at a target that it cannot reach. */
function mustThrow(
  actor: FifthFighter,
  using: string,
  target: Target | undefined,
  world: FifthWorld,
): boolean {
  const attack = actor.stats.attacks.find(({ weapon }) => weapon.id === using);
  return !!attack && !!target && !isWithin(attack.reach, actor, world.fighter(target.ref), world);
}

/** What it takes to have the weapon ready as the attack needs it, and what stands in the way. */
export function readying(
  { actor, world }: Doing,
  { weapon, label, grip }: Attack,
  count: number,
): Volley & { costs: Cost[] } {
  const { equipped, twoHands, shots } = weapon.system;
  const regrips = grip.twoHands && !twoHands;
  const needsBoth = grip.twoHands || hasProperty(weapon, "twoHanded");
  const runsDry = world.settings.countAmmunition && shots.max > 0 && shots.value < count;
  return {
    costs: !equipped || regrips ? [world.settings.edition.handling] : [],
    objections: [
      ...objectIf(runsDry, "unloaded", actor, { weapon: label }),
      ...objectIf(needsBoth && busyHands(actor, weapon.id) > 0, "needsBothHands", actor, {
        weapon: label,
      }),
    ],
    steps: [
      ...(equipped ? [] : [say(actor, "draws", { weapon: label })]),
      ...(equipped && grip.twoHands === twoHands
        ? []
        : [refit(actor.ref, weapon.id, { equipped: true, twoHands: grip.twoHands })]),
    ],
  };
}

export function tagsOf({ weapon, grip, melee }: Attack): Text[] {
  return [
    text(grip.thrown ? "FIFTH.Choice.thrown" : `FIFTH.WeaponKind.${melee ? "melee" : "ranged"}`),
    text(grip.stun ? "FIFTH.Property.stun" : `FIFTH.DamageType.${weapon.system.damageType}`),
  ];
}

/** Attacks with one weapon, each at this cost. */
export function weaponDeed(
  doing: Doing,
  id: string,
  cost: Cost,
  extra: Strike["extra"] = "none",
): Deed {
  const { arms, ...volley } = strikesAt(doing, id, extra);
  const attack = arms.attack ?? usualAttack(doing.actor, id);
  const count = Math.max(1, doing.intent.targets.length);
  const ready = readying(doing, attack, count);
  return {
    ...volley,
    title: attack.label,
    img: attack.weapon.img,
    tags: tagsOf(attack),
    weapon: id,
    costs: [...ready.costs, ...Array.from({ length: count }, () => cost)],
    objections: [...ready.objections, ...volley.objections],
    steps: [...ready.steps, ...volley.steps],
  };
}

export function attackOrUse(doing: Doing): Deed {
  const {
    actor,
    intent: { using },
  } = doing;
  return actor.stats.uses.some(({ item }) => item.id === using)
    ? useDeed(doing, using)
    : weaponDeed(doing, using, "attack");
}

export const attack = deed({ cost: "attack", targeted: true }, attackOrUse);

export const opportunityAttack = deed({ cost: "reaction", targeted: true }, (doing) => {
  const picked = pickWeapon(
    doing,
    inHand(doing.actor).filter(({ melee }) => melee),
  );
  const made = weaponDeed(doing, picked?.weapon.id ?? UNARMED, "reaction");
  return { ...made, tags: [text("FIFTH.Action.opportunityAttack"), ...(made.tags ?? [])] };
});

/** What is left of the Attack action, on one card: an NPC's Multiattack, or every attack of Extra Attack. */
export const multiattack = deed({ cost: "attack", targeted: true }, (doing) => {
  const {
    actor,
    intent: { targets },
    world,
  } = doing;
  if (targets.length === 0) return lacking("target");
  const repeat = (attack: Attack | undefined, length: number): Attack[] =>
    attack ? Array.from({ length }, () => attack) : [];
  const listed = actor.stats.attacks.flatMap((each) =>
    repeat(each, each.weapon.system.multiattack),
  );
  const left = attacksLeft(actor, world) || actor.stats.attackCount;
  const attacks =
    listed.length > 0 ? listed.slice(-left) : repeat(pickWeapon(doing, inHand(actor)), left);

  // The targets are dealt out among the attacks, and each attack has its choices to itself.
  const made = attacks.flatMap(({ weapon, label }, index) => {
    const aim = targets[index % targets.length];
    if (!aim) return [];
    const choices = { thrown: mustThrow(actor, weapon.id, aim, world), ...aim.choices };
    const strike = newStrike(actor.ref, weapon.id, aim.ref, {
      choices,
      targetChoices: choices,
      index,
    });
    const own = panelFor(choices);
    const shot = aimStrike(strike, readArms(strike, world, own), world);
    shot.panel.include(own);
    return { aim, label, strike, shot };
  });
  const ready = [...new Set(attacks)].map((each) =>
    readying(doing, each, attacks.filter((other) => other === each).length),
  );
  return {
    aims: made.map(({ aim }) => aim),
    captions: made.map(({ label }) => label),
    targets: made.map(({ shot }) => shot.panel),
    weapon: attacks[0]?.weapon.id,
    costs: [...ready.flatMap(({ costs }) => costs), ...attacks.map((): Cost => "attack")],
    objections: [
      ...ready.flatMap(({ objections }) => objections),
      ...made.flatMap(({ shot }) => shot.objections),
    ],
    steps: [
      ...ready.flatMap(({ steps }) => steps),
      {
        type: "each",
        branches: made.map(({ strike, label }) => ({
          about: strike.target,
          steps: [
            { type: "say", lines: [note(label)] },
            { type: "strike", strike },
          ],
        })),
      },
    ],
  };
});
