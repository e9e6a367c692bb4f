import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { actorAt, refOf } from "../data/refs.ts";
import { isItem } from "../host/documents.ts";
import { isElement } from "../host/dom.ts";
import { existingActorAt } from "../play/actors.ts";
import type { Card } from "../play/cards.ts";
import type { ActionOptions } from "../play/perform.ts";
import { reporting } from "../play/report.ts";
import { UserError } from "../rules/core/text.ts";

const ACTION = "BladeAction";

const droppedSchema = v.variant("type", [
  v.object({ type: v.literal("Item"), uuid: v.string() }),
  v.object({
    type: v.literal(ACTION),
    actor: v.string(),
    action: v.string(),
    using: v.string(),
    name: v.string(),
  }),
]);

/** What hotbar macros call. `actor` is an actor's UUID, or an unlinked token's. */
export function act(actor: string, action: string, options?: ActionOptions): Promise<Card | null> {
  return reporting(() => existingActorAt(actor).act(action, options));
}

/** What the macro of an item on the hotbar calls. */
export function use(uuid: string, options?: ActionOptions): Promise<Card | null> {
  return reporting(async () => {
    const item: unknown = await fromUuid(uuid);
    if (!isItem(item)) throw new UserError("BB.Problem.itemGone");
    return item.use(options);
  });
}

/** Lets a button of the action list be dragged to the hotbar. */
export function dragAction(actor: Actor.Implementation, event: DragEvent): void {
  const button = isElement(event.target) ? event.target : null;
  const { act: action, using = "", label: name } = button?.dataset ?? {};
  if (!action || !name) return;
  // The row that it is in would put its item in place of the action.
  event.stopPropagation();
  event.dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: ACTION, actor: refOf(actor), action, using, name }),
  );
}

export function acceptHotbarDrops(): void {
  Hooks.on("hotbarDrop", (_, data, slot) => {
    const made = v.is(droppedSchema, data) ? macroFor(data) : null;
    if (!made) return true;
    void assign(made, Number(slot));
    return false;
  });
}

interface MacroSource {
  name: string;
  img: string;
  command: string;
}

function macroFor(dropped: v.InferOutput<typeof droppedSchema>): MacroSource | null {
  // As JSON, nothing in the arguments can be taken for code.
  const command = (actor: string, action: string, using: string): string =>
    `game.system.api.act(${[actor, action, { using }].map((each) => JSON.stringify(each)).join(", ")});`;
  if (dropped.type === ACTION) {
    const { actor, action, using, name } = dropped;
    return { name, img: actorAt(actor)?.img ?? "", command: command(actor, action, using) };
  }
  const item = dropped.uuid.startsWith("Compendium") ? null : fromUuidSync(dropped.uuid);
  if (!(item instanceof Item) || !(item.actor?.system instanceof ActorModel)) return null;
  const uses = `game.system.api.use(${JSON.stringify(item.uuid)});`;
  return { name: item.name, img: item.img ?? "", command: uses };
}

async function assign(source: MacroSource, slot: number): Promise<void> {
  const known = game.macros.find(({ command, isAuthor }) => isAuthor && command === source.command);
  const macro = known ?? (await Macro.implementation.create({ ...source, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
