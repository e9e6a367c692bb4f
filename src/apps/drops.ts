import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { tokenAt } from "../host/canvas.ts";
import { isItem } from "../host/documents.ts";
import { dropOn } from "../play/drops.ts";
import { reporting } from "../play/report.ts";
import { UserError } from "../rules/core/text.ts";

const itemSchema = v.object({ type: v.literal("Item"), uuid: v.string() });
const pointSchema = v.object({ x: v.number(), y: v.number() });
/** An opponent that was dragged out of our browser. Anywhere but on the map it is a plain actor. */
const opponentSchema = v.object({
  type: v.literal("Actor"),
  uuid: v.string(),
  opponent: v.literal(true),
});

/** Gives a dragged item to an actor whose sheet is not open: by its row in the party panel, or its token. */
export async function dropItemOn(actor: Actor.Implementation, data: unknown): Promise<void> {
  const item: unknown = v.is(itemSchema, data) ? await fromUuid(data.uuid) : null;
  if (!isItem(item) || !(actor.system instanceof ActorModel) || item.actor === actor) return;
  await reporting(() => {
    const drop = dropOn(actor, item);
    if (!drop) throw new UserError("BB.Party.Problem.dropOnSheet", { item: item.name });
    return drop();
  });
}

export function acceptMapDrops(): void {
  Hooks.on("dropCanvasData", (_, data) => {
    if (!v.is(pointSchema, data)) return true;
    const point = { x: data.x, y: data.y };
    if (v.is(opponentSchema, data)) {
      void import("./opponents/place.ts").then(({ placeOpponent }) =>
        placeOpponent(data.uuid, point),
      );
      return false;
    }
    const actor = v.is(itemSchema, data) ? tokenAt(point)?.actor : null;
    if (actor) void dropItemOn(actor, data);
    return !actor;
  });
}
