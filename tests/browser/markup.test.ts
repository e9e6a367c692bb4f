import { initialValue, shapeOf } from "../../src/rules/core/schema.ts";
import { STORED_TYPES } from "../../tools/build/stored-types.ts";
import { macro, button, textOf, dialogOf } from "./support/play.ts";
import { tracker } from "./support/round.ts";
import { savedWorld } from "./support/saved-worlds.ts";
import { openTable } from "./support/table.ts";
import { test, expect } from "vitest";

const MARKUP = '"><img src=x onerror="globalThis.struck=1">{{7}}';

/** The rules write these, and nobody types them. */
const IDS = ["id", "save", "detail"];

/** Puts markup in every text that a shape has. Each list gets a row, so that its texts are shown. */
function marked(shape, value = initialValue(shape), key = "") {
  if (shape.kind === "text") return shape.format === "plain" && !IDS.includes(key) ? MARKUP : value;
  if (shape.kind === "variant") return marked(shapeOf(shape, value), value);
  if (shape.kind === "list")
    return (value.length > 0 || key === "conditions" ? value : [undefined]).map((row) =>
      marked(shape.of, row, key),
    );
  if (shape.kind !== "group") return value;
  const fields = Object.entries(shape.fields).map(([name, inner]) => [
    name,
    marked(inner, value[name], name),
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}

function mark(kind, document) {
  const { schema } = STORED_TYPES[kind].find(({ type }) => type === document.type);
  Object.assign(document, { name: MARKUP, system: marked(schema.shape, document.system) });
  for (const item of document.items ?? []) mark("Item", item);
}

test("markup in any text of any actor or item stays text on sheets, cards, dialogs and the tracker", async () => {
  const world = savedWorld(1);
  const { Actor, Item, Scene } = world.documents;
  for (const actor of Actor) mark("Actor", actor);
  for (const item of Item) mark("Item", item);
  for (const token of Scene.flatMap(({ tokens }) => tokens)) token.name = MARKUP;
  const gm = await (
    await openTable({ generation: 13, prepare: (seeded) => Object.assign(seeded, world) })
  ).join("gm");

  const unshown = await macro(
    gm,
    async (markup) => {
      const unshown = [];
      const shows = ({ textContent }) => textContent.includes(markup);
      for (const document of [...game.actors, ...game.items]) {
        const { element } = await document.sheet.render({ force: true });
        if (!shows(element)) unshown.push(document.type);
        element.querySelector("[data-action=toggleEditing]")?.click();
        await document.sheet.render({ force: true });
        await document.sheet.close();
      }
      for (const actor of game.actors.filter(({ type }) => /character$/i.test(type))) {
        const using = actor.items.find(({ type }) => /weapon$/i.test(type)).id;
        const foe = game.actors.find(
          (each) => each.system.ruleset === actor.system.ruleset && /npc$/i.test(each.type),
        );
        const card = await actor.act("attack", { using, targets: [foe], dialog: false });
        if (!card || !shows(await card.renderHTML())) unshown.push(`${actor.type} card`);
      }
      return unshown;
    },
    MARKUP,
  );
  expect(unshown).toEqual([]);

  await button(gm.lastCard(), "Correct").click();
  await textOf(dialogOf(gm)).toContain(MARKUP);
  await gm.page.keyboard.press("Escape");
  for (const tool of ["party", "opponents"]) {
    await gm.page.locator(`#actors-popout [data-tool=${tool}]`).click();
    await textOf(gm.page.locator(`#bb-${tool}`)).toContain(MARKUP);
    await gm.page.keyboard.press("Escape");
  }
  await textOf(tracker(gm)).toContain(MARKUP);
  // An image that had been made anywhere would have struck by now, and failed to load.
  expect(await macro(gm, () => globalThis.struck)).toBeUndefined();
}, 120_000);
