import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { callOn, isActor, isItem } from "../host/documents.ts";
import { TAB_ID } from "../host/system.ts";
import { editByHand } from "./by-hand.ts";
import { wearOnly } from "./gear.ts";
import { conditionsOf, mirrorConditions } from "./icons.ts";
import { reporting } from "./report.ts";
import { refitSight, visionOf } from "./tokens.ts";

interface Part {
  parent: Part | null;
}

const notedSchema = v.object({
  owner: v.object({ tab: v.literal(TAB_ID), statuses: v.array(v.string()), vision: v.string() }),
});
type Before = v.InferOutput<typeof notedSchema>["owner"];

/**
 * Sheets, macros and modules write to an actor's effects and items without asking the rules. The tab that
 * did so passes on any status that came or went, and any new vision, and takes off a second suit.
 */
export function watchOutsideChanges(): void {
  for (const kind of ["Item", "ActiveEffect"]) {
    for (const verb of ["Create", "Update", "Delete"]) {
      // The arguments of both hooks end with the write's options and the user's id.
      callOn(Hooks, "on", `pre${verb}${kind}`, (part: Part, ...rest: object[]) => {
        const [model, options = {}] = [modelAround(part), rest.at(-2)];
        if (!model || "mirrored" in options) return;
        const owner = {
          tab: TAB_ID,
          statuses: [...model.parent.statuses],
          vision: visionOf(model),
        };
        Object.assign(options, { owner });
      });
      callOn(Hooks, "on", `${verb.toLowerCase()}${kind}`, (part: Part, ...rest: unknown[]) => {
        const [model, options] = [modelAround(part), rest.at(-2)];
        if (!model || !v.is(notedSchema, options)) return;
        const hasEffects = part instanceof ActiveEffect || (isItem(part) && part.effects.size > 0);
        void passOn(model, options.owner, hasEffects);
        if (isItem(part)) void wearOnly(model.parent, part.id ?? "");
      });
    }
  }
}

function modelAround(part: Part | null): ActorModel | null {
  if (!isActor(part)) return part && modelAround(part.parent);
  return part.system instanceof ActorModel && !part.pack ? part.system : null;
}

async function passOn(model: ActorModel, before: Before, hasEffects: boolean): Promise<void> {
  const { parent: actor, ruleset } = model;
  const changed = (hasEffects ? ruleset.conditions : [])
    .map((condition) => ({ ...condition, active: actor.statuses.has(condition.id) }))
    .filter(({ id, active }) => active !== before.statuses.includes(id));
  for (const { id, switchable, active } of changed) {
    if (switchable && active !== conditionsOf(model).includes(id))
      await reporting(() => editByHand(actor, "setCondition", id, { active }));
  }
  if (changed.length > 0) await mirrorConditions(actor);
  if (before.vision !== visionOf(model)) await refitSight(model);
}
