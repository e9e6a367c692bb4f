import { expect } from "vitest";
import { button, dialogOf, macro, posting, untilStatus } from "./play.ts";

export const tracker = (tab) => tab.page.locator("#combat-popout");

export const row = (tab, name) =>
  tracker(tab)
    .locator(".combatant:visible")
    .filter({ has: tab.page.locator(".name").getByText(name, { exact: true }) });

export const order = (tab) =>
  expect.poll(() => tracker(tab).locator(".combatant:visible .name").allInnerTexts());

/** The actions that a row shows as left, such as `["Mov", "Swf"]`. */
export const pips = (within) =>
  expect.poll(() => within.locator(".bb-pip:not(.bb-spent)").allTextContents());

export async function expectTurn(tabs, name) {
  for (const tab of [tabs].flat()) {
    const active = tracker(tab).locator(".combatant.active:visible .name");
    await expect.poll(() => active.allInnerTexts()).toEqual([name]);
  }
}

/** Leaves only these in the tracker, with these initiatives. Null is one not rolled yet. */
export const seat = (gm, initiatives) =>
  macro(
    gm,
    async (initiatives) => {
      const { combat } = game;
      const others = combat.combatants.filter(({ name }) => !(name in initiatives));
      await combat.deleteEmbeddedDocuments(
        "Combatant",
        others.map(({ id }) => id),
      );
      await combat.updateEmbeddedDocuments(
        "Combatant",
        combat.combatants.map(({ id, name }) => ({ _id: id, initiative: initiatives[name] })),
      );
    },
    initiatives,
  );

export async function begin(gm, initiatives) {
  await seat(gm, initiatives);
  await macro(gm, async () => void (await game.combat.startCombat()));
}

/** Gives compendium items, each as its pack, its name and any data of its own: `["feats", "Pin"]`. */
export const give = (gm, name, ...items) => giveFrom("saga", gm, name, ...items);

export const giveFrom = (ruleset, gm, name, ...items) =>
  macro(
    gm,
    async ([ruleset, name, items]) => {
      for (const [pack, wanted, own] of items) {
        const all = await game.packs.get(`blaster-blade.${ruleset}-${pack}`).getDocuments();
        const item = all.find((each) => each.name === wanted).toObject();
        Object.assign(item.system, own);
        await token(name).actor.createEmbeddedDocuments("Item", [item]);
      }
    },
    [ruleset, name, items],
  );

export const itemOf = (tab, name, item) =>
  macro(tab, ([name, item]) => token(name).actor.items.getName(item)?.toObject().system, [
    name,
    item,
  ]);

export const timedOn = (tab, name) =>
  expect.poll(() => macro(tab, (name) => token(name).actor.system.timed.map((t) => t.kind), name));

export const handOver = (gm, name, user) =>
  macro(
    gm,
    async ([name, user]) => {
      const levels = game.users
        .filter(({ isGM }) => !isGM)
        .map((each) => [each.id, each.name === user ? 3 : 0]);
      await (token(name)?.actor ?? game.actors.getName(name)).update({
        ownership: Object.fromEntries(levels),
      });
    },
    [name, user],
  );

export const aimAt = (tab, ...names) =>
  macro(tab, (names) => canvas.tokens.setTargets(names.map((name) => token(name).id)), names);

/** Clicks a button that posts a card, and gives the card once it has been applied. */
export async function applying(tab, control) {
  const card = await posting(tab, () => control.click());
  await untilStatus(card, "applied");
  return card;
}

export const passTurn = (tab) =>
  applying(tab, tracker(tab).getByRole("button", { name: /^(End|Next) turn$/ }));

export const closeSheet = (tab, name) =>
  macro(tab, async (name) => void (await token(name).actor.sheet.close()), name);

export const listed = (sheet, action) => sheet.locator(`.bb-action[data-act="${action}"]`);

export const submit = (tab) => posting(tab, () => dialogOf(tab).locator("[type=submit]").click());

export const inTracker = (tab, name) => button(tracker(tab), name);

/** Brings the starter fight's four troopers up to twelve, all in the tracker. */
export const twelveTroopers = (gm) =>
  macro(gm, async () => {
    const scene = game.scenes.active;
    const model = token("Trooper 1").toObject();
    const more = Array.from({ length: 8 }, (_, index) => ({
      ...model,
      name: `Trooper ${index + 5}`,
      x: (7 + index) * scene.grid.size,
      y: 11 * scene.grid.size,
    }));
    const tokens = await scene.createEmbeddedDocuments("Token", more);
    await game.combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
    );
  });

export const TROOPERS = Array.from({ length: 12 }, (_, index) => `Trooper ${index + 1}`);

/** Moves tokens to `[column, row]`, free of charge. */
export const place = (gm, squares) =>
  macro(
    gm,
    async (squares) => {
      for (const [name, [x, y]] of Object.entries(squares))
        await token(name).update({ x: x * 100, y: y * 100 });
    },
    squares,
  );

export const squareOf = (tab, name) =>
  expect.poll(() =>
    macro(tab, (name) => [token(name)._source.x / 100, token(name)._source.y / 100], name),
  );
