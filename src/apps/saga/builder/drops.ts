import { localize, notify } from "../../../host/localize.ts";
import { receiveCopy } from "../../../play/gear.ts";
import { isRecord } from "../../../rules/core/records.ts";
import { type Text, text, UserError } from "../../../rules/core/text.ts";
import { type CharacterClass, judge } from "../../../rules/saga/building/character.ts";
import { variantsOf } from "../../../rules/saga/building/choices.ts";
import { withLevelIn } from "../../../rules/saga/building/classes.ts";
import { classOffering } from "../../../rules/saga/building/drops.ts";
import type { Variant } from "../../../rules/saga/building/offers.ts";
import { barsOn, barsOnClass, needs } from "../../../rules/saga/building/requirements.ts";
import { withSpecies } from "../../../rules/saga/building/species.ts";
import { sagaModel } from "../../../rules/saga/model.ts";
import { awaitsChoice, labelOf } from "../../../rules/saga/model/choice.ts";
import { isPicked, type Picked, type SagaItem } from "../../../rules/saga/model/items.ts";
import { drawPartial } from "../../templates.ts";
import { reasonsOf, variantOptions } from "./controls.ts";
import { openShelf, readItem, stock } from "./library.ts";
import { changeCharacter, characterOf } from "./store.ts";
import { openBuilder } from "./window.ts";

/** Gives an actor an item that was dropped on its sheet, or added from a list. */
export async function receive(
  actor: Actor.Implementation,
  document: Item.Implementation,
): Promise<void> {
  const item = readItem(document);
  if (item.type === "tree") throw new UserError("SAGA.Build.treeDropped", { name: item.name });
  if (item.type === "class") return receiveClass(actor, item);
  if (item.type === "species") {
    const shelf = await openShelf();
    await stock(shelf, item);
    return changeCharacter(actor, (character) => withSpecies(character, item, shelf));
  }
  if (!isPicked(item)) return receiveCopy(actor, document);
  const { system } = (await settle(actor, item)) ?? {};
  if (system)
    await actor.createEmbeddedDocuments("Item", [Object.assign(document.toObject(), { system })]);
}

/** An NPC whose numbers are typed in simply gains the level. */
async function receiveClass(actor: Actor.Implementation, entry: CharacterClass): Promise<void> {
  const isBuilt = characterOf(actor).creature.history.length > 0;
  if (isBuilt || sagaModel.actorTypes[actor.type]?.hero) return openBuilder(actor, entry);
  const shelf = await openShelf();
  const bars = barsOnClass(entry, judge(characterOf(actor), shelf), shelf);
  await changeCharacter(actor, (character) => withLevelIn(character, entry, shelf));
  warn(entry, bars);
}

/** Asks what an item that the actor already has is for. */
export async function chooseFor(actor: Actor.Implementation, id: string): Promise<void> {
  const item = characterOf(actor).items.find((each) => each.id === id);
  if (!item || !isPicked(item)) throw new UserError("BB.Problem.itemGone");
  const chosen = await settle(actor, item);
  if (!chosen) return;
  await changeCharacter(actor, ({ creature, items }) => ({
    creature,
    items: items.map((each) => (each.id === id ? chosen : each)),
  }));
}

/** Has the user make an item's choice, and warns of what it lacks. Null if they think better of it. */
async function settle(actor: Actor.Implementation, item: Picked): Promise<Picked | null> {
  const shelf = await openShelf();
  const { creature, items } = characterOf(actor);
  const who = judge({ creature, items: items.filter((each) => each !== item) }, shelf);
  const variants = variantsOf(item, who, shelf)
    .map((each) => ({ item: each, bars: barsOn(each, who, shelf) }))
    .sort((a, b) => a.bars.length - b.bars.length);
  if (variants.length === 0)
    throw new UserError("SAGA.Barred.about", { name: item.name, reason: needs("nothingToChoose") });
  const chosen = variants[awaitsChoice(item) ? await askWhich(item, variants) : 0];
  if (!chosen) return null;
  warn(chosen.item, chosen.bars);
  const takenIn = classOffering(item, who, shelf) || item.system.takenIn;
  return Object.assign({}, chosen.item, { system: { ...chosen.item.system, takenIn } });
}

/** The index of the answer, or -1. */
async function askWhich({ name }: Picked, variants: Variant[]): Promise<number> {
  const control = {
    name: "variant",
    label: localize("SAGA.Build.whatFor", { name }),
    options: variantOptions(variants, true),
  };
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    window: { title: "SAGA.Build.choose" },
    content: drawPartial("saga.builder.control", control).outerHTML,
  });
  return isRecord(answer) ? Number(answer.variant) : -1;
}

function warn(item: SagaItem, bars: Text[]): void {
  if (bars.length > 0)
    notify(
      "warn",
      text("SAGA.Build.addedAnyway", { name: labelOf(item), reasons: reasonsOf(bars) }),
    );
}
