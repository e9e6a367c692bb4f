import { text, type Text } from "../../core/text.ts";
import { readHandling } from "../attack/handling.ts";
import { lineUp } from "../attack/shot.ts";
import type { Attack } from "../derive/attacks.ts";
import { panelFor } from "../modifiers.ts";
import type { Strike } from "../steps/step.ts";
import type { SagaAction } from "../types.ts";
import { cannotAct } from "./able.ts";

/** One attack roll for each target, or one at nobody in particular. */
export const attack: SagaAction = {
  targeted: true,
  plan({ actor, using: weapon, choices, targets }, world) {
    const attacker = world.fighter(actor);
    const panel = panelFor(choices);
    const { attack } = readHandling(panel, attacker, weapon);

    const aims = targets.length > 0 ? targets : [{ ref: null, choices }];
    const strikes = aims.map(({ ref, choices: targetChoices }): Strike => ({
      attacker: actor,
      weapon,
      choices,
      target: ref,
      targetChoices,
    }));
    const shots = strikes.map((strike) => lineUp(strike, world));
    // With no target, the choices that a target would have had are among the attacker's.
    if (targets.length === 0) shots.forEach((shot) => panel.include(shot.panel));

    return {
      title: attack.label,
      img: attack.weapon.img,
      tags: tagsOf(attack),
      panel,
      targets: targets.length > 0 ? shots.map((shot) => shot.panel) : [],
      objections: [...cannotAct(attacker), ...shots.flatMap((shot) => shot.objections)],
      opening: {
        branches: strikes.map((strike, target) => ({
          about: strike.target,
          target,
          steps: [{ type: "strike", strike }],
        })),
      },
    };
  },
};

export function tagsOf({ weapon, grip, melee }: Attack): Text[] {
  return [
    text(grip.thrown ? "SAGA.Choice.thrown" : `SAGA.WeaponKind.${melee ? "melee" : "ranged"}`),
    ...weapon.system.types.map((type) => text(`SAGA.DamageType.${type}`)),
    ...(grip.stun ? [text("SAGA.Mode.stun")] : []),
  ];
}
