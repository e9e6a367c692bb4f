import type { ActorModel } from "../data/actor-model.ts";
import { changesOf } from "../host/effects.ts";
import { systemPath } from "../host/system.ts";
import { actorStateOf, modelOf } from "./actors.ts";
import { iconWork } from "./serial-queue.ts";

/** The option that marks these writes, which follow the rules and so must not lead them. */
const MIRRORED: object = { mirrored: true };

export function conditionsOf(model: ActorModel): string[] {
  return model.ruleset.conditionsOf(actorStateOf(model));
}

/**
 * Makes an actor's status icons agree with the rules. An effect of someone else's making is never deleted:
 * if it gave a condition that has just been `lifted`, it is switched off.
 */
export function mirrorConditions(
  actor: Actor.Implementation,
  lifted: string[] = [],
): Promise<void> {
  return iconWork.run(async () => {
    for (const { id } of modelOf(actor).ruleset.conditions) {
      const holds = conditionsOf(modelOf(actor)).includes(id);
      const spare = actor.effects.filter(
        (effect) => isIcon(effect, id) && (!holds || effect.disabled),
      );
      for (const icon of spare) await icon.delete({ ...MIRRORED });
      if (holds && !actor.statuses.has(id)) await addIcon(actor, id);
      const givers =
        !holds && lifted.includes(id)
          ? actor.appliedEffects.filter(({ statuses }) => statuses.has(id))
          : [];
      for (const effect of givers) await effect.update({ disabled: true }, { ...MIRRORED });
    }
  });
}

function isIcon(effect: ActiveEffect.Implementation, id: string): boolean {
  const { statuses, img } = effect;
  const hasOurPicture = !!img?.startsWith(systemPath("icons/status/"));
  return statuses.size === 1 && statuses.has(id) && hasOurPicture && changesOf(effect).length === 0;
}

async function addIcon(actor: Actor.Implementation, id: string): Promise<void> {
  const icon = await ActiveEffect.implementation.fromStatusEffect(id);
  if (id === CONFIG.specialStatusEffects.DEFEATED)
    icon.updateSource({ flags: { core: { overlay: true } } });
  await actor.createEmbeddedDocuments("ActiveEffect", [icon.toObject()], { ...MIRRORED });
}
