import { encounterOf } from "../../core/encounter.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import { weaponViolations } from "../combat/attack/ammunition.ts";
import { attackRolls } from "../combat/attack/attack-roll.ts";
import { type Handling, readHandling } from "../combat/attack/handling.ts";
import { lastingOptions } from "../combat/attack/options.ts";
import { attackRequest, prepareAttack, type PreparedAttack } from "../combat/attack/prepare.ts";
import { dealsDamage } from "../combat/attack/purposes.ts";
import type { AttackRequest } from "../combat/schemas.ts";
import { markUsed } from "../combat/trait-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { handle } from "../combat/weapons.ts";
import type { Attack } from "../model/derive/attacks.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import type { Weapon } from "../model/items.ts";
import type { Cost } from "../model/terms.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import type { ActionContext, ActionPlan } from "./define.ts";

/** An action that is one attack roll for each target, or one at nobody in particular. */
export function planAttack(
  context: ActionContext,
  weapon: string,
  more: Partial<AttackRequest> = {},
): ActionPlan & { shots: PreparedAttack[] } {
  const { actor, intent, world, form } = context;
  const { choices, targets } = intent;
  const forDamage = !more.purpose || dealsDamage(more.purpose);
  const handling = readHandling(form, actor, weapon, forDamage, more.facts);
  const { attack } = handling;

  const aims = targets.length > 0 ? targets : [{ ref: null, choices }];
  const strikes = aims.map(({ ref, choices: targetChoices }, index) =>
    attackRequest(actor.ref, weapon, ref, { choices, targetChoices, index, ...more }),
  );
  const shots = strikes.map((strike) => prepareAttack(strike, world));
  // With no target, the choices that a target would have had are among the attacker's.
  if (targets.length === 0) shots.forEach((prepared) => form.include(prepared.form));

  const counted = encounterOf(world.encounter, actor.ref) !== null && world.settings.countActions;
  return {
    img: attack.weapon.img,
    tags: tagsOf(attack),
    targets: targets.length > 0 ? shots.map((prepared) => prepared.form) : [],
    violations: [
      ...violationIf(counted && targets.length > 1, "oneTarget", actor),
      ...shotViolations(shots, world),
    ],
    attacks: true,
    surcharge: preparation(handling),
    provokes: provokesUnarmed(actor, weapon) && targets.map(({ ref }) => ref),
    steps: [
      ...settingMode(actor, attack),
      attackRolls({ strikes }),
      ...lastingOptions(context.actor, handling.options, context.world),
      ...shots.flatMap(afterThrow),
    ],
    shots,
  };
}

/** What stands against these rolls: their weapons, which share their ammunition, and then each by itself. */
export function shotViolations(shots: PreparedAttack[], world: SagaWorld): Text[] {
  const handlings = shots.map(({ handling }) => handling);
  return [...weaponViolations(handlings, world), ...shots.flatMap(({ violations }) => violations)];
}

export function provokesUnarmed({ stats }: SagaActor, weapon: string): boolean {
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

export function settingMode({ ref }: SagaActor, attack: Attack): Step[] {
  return newSettings(attack).map((setting) => handle(ref, attack.weapon.id, setting));
}

/** Switching a setting takes a swift action, and bracing takes two. */
export function preparation({ attack, braced }: Handling): Cost[] {
  return Array.from({ length: newSettings(attack).length + (braced ? 2 : 0) }, () => "swift");
}

/** Notes a throw beyond 6 squares, so that calling the lightsaber back that round is objected to. */
function afterThrow({ attacker, attack, position }: PreparedAttack): Step[] {
  const far =
    attack.grip.thrown &&
    attack.weapon.system.group === "lightsabers" &&
    position.range !== "pointBlank";
  return far && hasTrait(attacker.stats, "lightsaberThrow")
    ? [markUsed(attacker, "lightsaberThrow")]
    : [];
}

export function tagsOf({ weapon, grip, melee }: Attack): Text[] {
  return [
    text(grip.thrown ? "SAGA.Choice.thrown" : `SAGA.WeaponKind.${melee ? "melee" : "ranged"}`),
    ...weapon.system.types.map((type) => text(`SAGA.DamageType.${type}`)),
    ...(grip.stun ? [text("SAGA.Mode.stun")] : []),
    ...(grip.autofire ? [text("SAGA.Rate.autofire")] : []),
  ];
}
/** An attack for damage as a standard action. */
export function standardAttack(
  context: ActionContext,
  weapon: string,
  more: Partial<AttackRequest> = {},
): ActionPlan {
  return planAttack(context, weapon, { ...more, facts: ["standardAction", ...(more.facts ?? [])] });
}
