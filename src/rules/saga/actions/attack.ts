import { clockFor } from "../../core/clock.ts";
import { type Text, text } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { weaponObjections } from "../attack/ammunition.ts";
import { markUsed } from "../attack/boons.ts";
import { minds } from "../attack/facts.ts";
import { type Handling, readHandling, usualAttack } from "../attack/handling.ts";
import { dealsDamage } from "../attack/purposes.ts";
import { lineUp, newStrike, type Shot } from "../attack/shot.ts";
import { isHandy, opportunityBarred, threateningAttacks } from "../attack/threat.ts";
import { readMeleeDefense } from "../attack/trades.ts";
import { isHelpless } from "../creature.ts";
import type { Attack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { UNARMED } from "../derive/unarmed.ts";
import type { Weapon } from "../items.ts";
import { panelFor } from "../modifiers.ts";
import { affect } from "../steps/effects.ts";
import { countOpportunity } from "../steps/opportunity.ts";
import type { Strike } from "../steps/parts.ts";
import type { Step } from "../steps/step.ts";
import { handle } from "../steps/weapons.ts";
import type { Cost } from "../terms.ts";
import { timed, untilNextTurn } from "../timed.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { areaDeed } from "./area-attack.ts";
import {
  type Deed,
  deed,
  type Doing,
  inHand,
  lacking,
  objectIf,
  objection,
  pickWeapon,
} from "./deed.ts";

/** An action that is one attack roll for each target, or one at nobody in particular. */
export function attackDeed(
  doing: Doing,
  weapon: string,
  more: Partial<Strike> = {},
): Deed & { shots: Shot[] } {
  const { actor, intent, world, panel } = doing;
  const { choices, targets } = intent;
  const forDamage = !more.purpose || dealsDamage(more.purpose);
  const handling = readHandling(panel, actor, weapon, forDamage);
  const { attack } = handling;

  const aims = targets.length > 0 ? targets : [{ ref: null, choices }];
  const strikes = aims.map(({ ref, choices: targetChoices }, index) =>
    newStrike(actor.ref, weapon, ref, { choices, targetChoices, index, ...more }),
  );
  const shots = strikes.map((strike) => lineUp(strike, world));
  // With no target, the choices that a target would have had are among the attacker's.
  if (targets.length === 0) shots.forEach((shot) => panel.include(shot.panel));

  const counted = clockFor(world.clock, actor.ref) !== null && world.settings.countActions;
  return {
    img: attack.weapon.img,
    tags: tagsOf(attack),
    targets: targets.length > 0 ? shots.map((shot) => shot.panel) : [],
    objections: [
      ...objectIf(counted && targets.length > 1, "oneTarget", actor),
      ...shotObjections(shots, world),
    ],
    attacks: true,
    surcharge: preparation(handling),
    provokes: provokesUnarmed(actor, weapon) && targets.map(({ ref }) => ref),
    steps: [
      ...settingMode(actor, attack),
      { type: "strikes", strikes },
      ...lingering(doing, handling),
      ...shots.flatMap(afterThrow),
    ],
    shots,
  };
}

/** What stands against these rolls: their weapons, which share their ammunition, and then each by itself. */
export function shotObjections(shots: Shot[], world: SagaWorld): Text[] {
  const handlings = shots.map(({ handling }) => handling);
  return [...weaponObjections(handlings, world), ...shots.flatMap(({ objections }) => objections)];
}

/** An attack for damage as a standard action, which is when Melee Defense can be used. */
export function standardAttack(doing: Doing, weapon: string, more: Partial<Strike> = {}): Deed {
  const { actor, intent, panel } = doing;
  const { melee } = readHandling(panelFor(intent.choices), actor, weapon, true).attack;
  const guarding = readMeleeDefense(panel, actor, melee);
  const made = attackDeed(doing, weapon, {
    ...more,
    terms: [...(more.terms ?? []), ...guarding.terms],
  });
  return { ...made, steps: [...made.steps, ...guarding.steps] };
}

export function provokesUnarmed({ stats }: SagaFighter, weapon: string): boolean {
  return weapon === UNARMED && !hasTrait(stats, "martialArts");
}

/** Each setting of the weapon that the user has picked otherwise in the dialog. */
function newSettings({ weapon: { system }, grip }: Attack): Partial<Weapon["system"]>[] {
  const mode = grip.stun ? "stun" : "lethal";
  const rate = grip.autofire ? "autofire" : "single";
  return [
    ...(system.stun === "setting" && system.mode !== mode ? [{ mode } as const] : []),
    ...(system.autofire === "setting" && system.rate !== rate ? [{ rate } as const] : []),
  ];
}

export function settingMode({ ref }: SagaFighter, attack: Attack): Step[] {
  return newSettings(attack).map((setting) => handle(ref, attack.weapon.id, setting));
}

/** Switching a setting takes a swift action, and bracing takes two. */
export function preparation({ attack, braced }: Handling): Cost[] {
  return Array.from({ length: newSettings(attack).length + (braced ? 2 : 0) }, () => "swift");
}

/** Notes a throw beyond 6 squares, so that calling the lightsaber back that round is objected to. */
function afterThrow({ attacker, attack, position }: Shot): Step[] {
  const far =
    attack.grip.thrown &&
    attack.weapon.system.group === "lightsabers" &&
    position.range !== "pointBlank";
  return far && hasTrait(attacker.stats, "lightsaberThrow")
    ? [markUsed(attacker, "lightsaberThrow")]
    : [];
}

/** Power Attack goes on until the next turn, if there are turns. */
export function lingering({ actor: { ref }, world }: Doing, { power }: Handling): Step[] {
  if (power.length === 0 || !clockFor(world.clock, ref)) return [];
  return [affect(ref, [timed("powerAttack", { effects: power, ...untilNextTurn(ref) })])];
}

export function tagsOf({ weapon, grip, melee }: Attack): Text[] {
  return [
    text(grip.thrown ? "SAGA.Choice.thrown" : `SAGA.WeaponKind.${melee ? "melee" : "ranged"}`),
    ...weapon.system.types.map((type) => text(`SAGA.DamageType.${type}`)),
    ...(grip.stun ? [text("SAGA.Mode.stun")] : []),
    ...(grip.autofire ? [text("SAGA.Rate.autofire")] : []),
  ];
}

/** The same deed, with more that the rules object to. */
export function alsoObjecting(deed: Deed, ...objections: Text[]): Deed {
  return { ...deed, objections: [...objections, ...(deed.objections ?? [])] };
}

export const attack = deed({ cost: "standard", targeted: true }, (doing) => {
  const { actor, intent } = doing;
  const { area } = readHandling(panelFor(intent.choices), actor, intent.using, true);
  const made = area ? areaDeed(doing) : standardAttack(doing, intent.using);
  return { ...made, title: usualAttack(actor, intent.using).label };
});

export const opportunityAttack = deed({ cost: null, targeted: true }, (doing) => {
  const { actor, target, world } = doing;
  const able = threateningAttacks(actor);
  const weapon = pickWeapon(doing, able.length > 0 ? able : inHand(actor))?.weapon.id ?? UNARMED;
  const barred = opportunityBarred(actor);
  const moving = !!target && minds(target, "moving") && doing.panel.switch("targetMoving", true);
  const made = attackDeed(doing, weapon, {
    facts: moving ? ["opportunity", "moving"] : ["opportunity"],
  });
  const screened = made.shots.some(
    ({ position }) =>
      (position.cover !== "none" && world.settings.policy.coverStopsOpportunity) ||
      position.concealment === "total",
  );
  return alsoObjecting(
    { ...made, steps: [...countOpportunity(actor.ref, world), ...made.steps] },
    // Having given up attacking is objected to in every attack already.
    ...(barred && barred !== "noAttacks" ? [objection(barred, actor)] : []),
    ...objectIf(screened, "screened", target ?? actor),
    ...objectIf(
      able.length > 0 && made.shots.some(({ attack }) => !isHandy(attack.weapon)),
      "onlyAsClub",
      actor,
    ),
  );
});

export const coupDeGrace = deed({ cost: "full", targeted: true }, (doing) => {
  const { actor, target, panel } = doing;
  if (!target) return lacking("target");
  const attack = pickWeapon(doing, inHand(actor));
  const helpless = isHelpless(target.system) || panel.switch("unawareHelpless");
  const apart = actor.space && target.space ? reachDistance(actor.space, target.space) : 1;
  const adjacent = attack?.melee || panel.switch("adjacent", apart <= 1);
  return alsoObjecting(
    attackDeed(doing, attack?.weapon.id ?? UNARMED, { purpose: { kind: "coupDeGrace" } }),
    ...objectIf(!helpless, "notHelpless", target),
    ...objectIf(
      target.system.nature === "object",
      target.system.vehicle ? "isVehicle" : "isObject",
      target,
    ),
    ...objectIf(!adjacent, "notAdjacent", target),
  );
});
