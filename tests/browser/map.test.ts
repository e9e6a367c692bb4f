import { describe, expect, test } from "vitest";
import {
  button,
  cards,
  dialogOf,
  expectState,
  macro,
  posting,
  shoot,
  starterFight,
  starterTable,
  textOf,
  untilStatus,
} from "./support/play.ts";
import {
  aimAt,
  begin,
  give,
  inTracker,
  listed,
  pips,
  row,
  submit,
  place,
  squareOf,
} from "./support/round.ts";
import { GENERATIONS } from "./support/table.ts";

const onMap = (generation) => starterFight(generation, { map: true });

const bring = (gm, pack, name, [x, y]) =>
  macro(
    gm,
    async ([pack, name, x, y]) => {
      const all = await game.packs.get(`blaster-blade.saga-${pack}`).getDocuments();
      const actor = await Actor.implementation.create(
        all.find((each) => each.name === name).toObject(),
      );
      const made = await actor.getTokenDocument({ x: x * 100, y: y * 100 });
      await game.scenes.active.createEmbeddedDocuments("Token", [{ ...made.toObject(), name }]);
    },
    [pack, name, x, y],
  );

describe.each(GENERATIONS)("the map on v%i", (generation) => {
  test("a drag past a guard is charged, offers it an attack, and is undone", async () => {
    const { gm, player } = await onMap(generation);
    await place(gm, { Scoundrel: [11, 5], Officer: [12, 6], "Trooper 1": [9, 2] });
    await begin(gm, { Scoundrel: 20, Officer: 10 });

    const card = await posting(player, () => player.drag("Scoundrel", [7, 5]));
    await textOf(card).toContain("Officer may make an attack of opportunity on Scoundrel.");
    await squareOf(gm, "Scoundrel").toEqual([11, 5]);
    await gm.dice({ 20: [19], 6: [1, 1, 1] });
    await button(gm.lastCard(), "Blaster pistol").click();
    await untilStatus(card, "applied");
    // The Officer's pistol does 3d6+3 at point-blank range.
    await expectState(player, "Scoundrel", { hp: 23 });
    await squareOf(player, "Scoundrel").toEqual([7, 5]);
    await pips(row(player, "Scoundrel")).toEqual(["Std", "Swf"]);
    await textOf(row(player, "Scoundrel")).toContain("2 squares left");

    await button(gm.lastCard(), "Undo").click();
    await squareOf(gm, "Scoundrel").toEqual([11, 5]);
    await expectState(gm, "Scoundrel", { hp: 29 });
    await pips(row(player, "Scoundrel")).toEqual(["Std", "Mov", "Swf"]);
  });

  test("a shot past a wall's corner meets +5, and not even a natural 20 goes through the wall", async () => {
    const { gm, player } = await onMap(generation);
    // The bulkhead runs down from the corner 8,8.
    await place(gm, { Scoundrel: [6, 6], "Trooper 4": [8, 8] });
    const past = await shoot(player, { at: "Trooper 4", dice: { 20: [15] } });
    await untilStatus(past, "applied");
    await textOf(past).toMatch(/miss[^]*4 squares away[^]*Cover: a wall is in the way/i);
    await textOf(gm.lastCard()).toMatch(/against Reflex\s+21[^]*\+5 Cover/);

    await place(gm, { Scoundrel: [6, 9], "Trooper 4": [8, 9] });
    await squareOf(player, "Trooper 4").toEqual([8, 9]);
    await button(await player.openSheet("Scoundrel"), "Attack with Blaster pistol").click();
    await textOf(dialogOf(player)).toContain("Trooper 4 has total cover.");
    await player.dice({ 20: [20] });
    await untilStatus(await submit(player), "applied");
    await expectState(gm, "Trooper 4", { hp: 10 });
  });

  test("two heroes flank a Large beast", async () => {
    const { gm, player } = await onMap(generation);
    await bring(gm, "opponents", "Pit Beast", [6, 5]);
    await place(gm, { Jedi: [5, 5], Scoundrel: [8, 6] });
    await squareOf(player, "Scoundrel").toEqual([8, 6]);
    // The Jedi's lightsaber is +6, and the beast's Reflex is 14.
    const dice = { 20: [6], 8: [1, 1] };
    const card = await shoot(player, { by: "Jedi", weapon: "Lightsaber", at: "Pit Beast", dice });
    await textOf(card).toMatch(/hit[^]*Flanking: with Scoundrel[^]*\+2 Flanking/i);
  });

  test("a grenade catches five tokens on one card, with one Undo", async () => {
    const { gm, player } = await onMap(generation);
    const squares = {
      "Trooper 1": [7, 3],
      "Trooper 2": [8, 3],
      "Trooper 3": [7, 4],
      "Trooper 4": [8, 4],
      Officer: [9, 4],
    };
    await place(gm, { ...squares, Soldier: [3, 4] });
    await squareOf(player, "Soldier").toEqual([3, 4]);
    const sheet = await player.openSheet("Soldier");
    await button(sheet, "Gear").click();
    await button(sheet.locator(".bb-item", { hasText: "Frag grenade" }), "Draw").click();
    await untilStatus(player.lastCard(), "applied");

    await player.dice({ 20: [11], 6: [1, 1, 1, 1] });
    await button(sheet, "Attack with Frag grenade").click();
    await player.page.locator(".application.minimized").waitFor();
    await player.hoverSquare([7.4, 3.4]);
    await expect.poll(() => player.page.locator("#map .highlight").count()).toBe(12);
    await textOf(player.page.locator(".bb-area-banner output")).toMatch(
      /Caught: (\w[\w ]+, ){4}\w/,
    );
    const card = await posting(player, () => player.clickPoint([8, 4]));
    await untilStatus(card, "applied");

    // 11 + 6 hits the troopers for 6. It misses the Officer, who has cover behind one of them.
    for (const name of Object.keys(squares))
      await expectState(gm, name, { hp: name === "Officer" ? 35 : 4 });
    expect(await card.locator(".bb-who").count()).toBe(5);
    await button(gm.lastCard(), "Undo").click();
    for (const name of ["Trooper 1", "Trooper 4"]) await expectState(player, name, { hp: 10 });
  });
});

test("opening a door, marking smoke and hiding a token change what the dialog reads", async () => {
  const { gm, player } = await onMap(14);
  await place(gm, { Scoundrel: [8, 1], Officer: [14, 1], "Trooper 2": [10, 5] });
  await squareOf(player, "Trooper 2").toEqual([10, 5]);
  await aimAt(player, "Officer");
  const read = async (label) => {
    const sheet = await player.openSheet("Scoundrel");
    await button(sheet, "Options for Blaster pistol").click();
    const field = dialogOf(player).locator(".bb-field", {
      has: player.page.getByLabel(label, { exact: true }),
    });
    const reading = [
      await field.locator("select").inputValue(),
      ...(await field.locator("small").allInnerTexts()),
    ];
    await dialogOf(player).getByRole("button", { name: "Close" }).click();
    return reading;
  };
  expect(await read("Cover")).toEqual(["total", "no line of effect"]);
  await gm.page.locator("#map .door").click();
  await expect.poll(() => read("Cover")).toEqual(["none"]);

  await place(gm, { "Trooper 2": [10, 1] });
  await expect.poll(() => read("Cover")).toEqual(["cover", "behind Trooper 2"]);
  await macro(gm, async () => void (await token("Trooper 2").update({ hidden: true })));
  await expect.poll(() => read("Cover")).toEqual(["none"]);

  await macro(gm, async () => {
    const shapes = [{ type: "rectangle", x: 900, y: 0, width: 200, height: 300 }];
    const behaviors = [{ type: "blaster-blade.terrain", system: { haze: "partial" } }];
    await game.scenes.active.createEmbeddedDocuments("Region", [
      { name: "Smoke", shapes, behaviors },
    ]);
  });
  await expect.poll(() => read("Concealment")).toEqual(["concealed", "smoke or fog"]);
});

test("the GM moves anything for free, a blocked move never happens, and a charge moves the token", async () => {
  const { gm, player } = await onMap(13);
  await begin(gm, { Officer: 20, Jedi: 10 });
  await gm.drag("Jedi", [5, 5]);
  await inTracker(gm, "Free move").click();
  await gm.drag("Officer", [13, 6]);
  await inTracker(gm, "Free move").click();
  // The second of these squares has a low crate in it.
  const paid = await posting(gm, () => gm.drag("Officer", [13, 4], [11, 4]));
  await textOf(paid).toContain("Officer moves 5 squares.");
  expect(await cards(gm).count()).toBe(2);

  // Foundry's own undo of a move undoes its card, and so gives the action back.
  await untilStatus(paid, "applied");
  await macro(gm, async () => {
    const { id } = token("Officer");
    await token("Officer").update({ x: 1300, y: 600 }, { movement: { [id]: { method: "undo" } } });
  });
  await untilStatus(paid, "undone");
  await squareOf(player, "Officer").toEqual([13, 6]);

  await gm.setting("ruleBreaking", "block");
  await untilStatus(await posting(gm, () => inTracker(gm, "Next turn").click()), "applied");
  await untilStatus(player.lastCard(), "applied");
  await player.drag("Jedi", [9, 5]).catch(() => undefined);
  await textOf(player.notifications().last()).toContain("Trooper 1");
  await squareOf(gm, "Jedi").toEqual([5, 5]);

  await aimAt(player, "Trooper 1");
  await player.dice({ 20: [2] });
  await listed(await player.openSheet("Jedi"), "charge").click();
  await textOf(await submit(player)).toMatch(/charges 3 squares[^]*\+2 Charge/);
  await squareOf(gm, "Jedi").toEqual([8, 5]);
});

test("off the square grid only range is measured, and in the theatre of the mind nothing is", async () => {
  const { gm, player } = await onMap(14);
  await give(gm, "Scoundrel", ["weapons", "Stun grenade"]);
  await macro(gm, async () => void (await game.scenes.active.update({ "grid.type": 0 })));
  await expect.poll(() => macro(player, () => game.scenes.active.grid.isGridless)).toBe(true);
  const measured = await shoot(player, { at: "Trooper 1", dice: { 20: [2] } });
  await textOf(measured).toMatch(/5 squares away[^]*no square grid/);

  await gm.page.getByRole("button", { name: "Configure scene" }).click();
  await gm.page.getByLabel("Theatre of the mind").check();
  await gm.page.locator(".application [type=submit]").click();
  await expect
    .poll(() => macro(player, () => game.scenes.active.getFlag(game.system.id, "theatre")))
    .toBe(true);
  const dice = { 20: [19], 6: [1, 1, 1, 1] };
  const card = await shoot(player, {
    weapon: "Stun grenade",
    at: ["Trooper 2", "Trooper 4"],
    dice,
  });
  await expectState(gm, "Trooper 4", { hp: 7 });
  expect(await card.innerText()).not.toContain("squares away");
});

test("with the canvas off, the map is still read from the scene's documents", async () => {
  const gm = await (await starterTable(13, { map: true })).join("gm", { canvas: false });
  await gm.dice({ 20: [2] });
  await macro(gm, async () => {
    await token("Scoundrel")
      .actor.items.getName("Blaster pistol")
      .attack({ targets: [token("Trooper 1")] });
  });
  await textOf(gm.lastCard()).toContain("5 squares away");
});

test("a door from the compendium is shot, overloaded and broken", async () => {
  const { gm, player } = await onMap(14);
  await bring(gm, "objects", "Wooden door", [5, 5]);
  // Damage reduction 5, 25 hit points, threshold 10, break DC 15, Strength 10.
  await shoot(player, { at: "Wooden door", dice: { 20: [2], 6: [5, 5, 4] } });
  await expectState(gm, "Wooden door", { hp: 14, step: 1 });

  const sheet = await gm.openSheet("Wooden door");
  await listed(sheet, "overload").click();
  await dialogOf(gm).getByLabel("Load, in kg").fill("30");
  await submit(gm);
  await expectState(gm, "Wooden door", { step: 2 });

  await player.dice({ 20: [13] });
  await listed(await player.openSheet("Scoundrel"), "breakObject").click();
  await expectState(gm, "Wooden door", { hp: 0, step: 5 });
});

test("a drag through a foe waits for a decision", async () => {
  const { gm, player } = await onMap(14);
  await place(gm, { Scoundrel: [8, 5], "Trooper 1": [9, 5] });
  await begin(gm, { Scoundrel: 20, Officer: 10 });
  await player.drag("Scoundrel", [10, 5]);
  await textOf(dialogOf(player)).toContain("Trooper 1 blocks the way.");
  await button(dialogOf(player), "Cancel").click();
  await dialogOf(player).waitFor({ state: "detached" });
  await squareOf(gm, "Scoundrel").toEqual([8, 5]);
  expect(await cards(gm).count()).toBe(1);

  await player.drag("Scoundrel", [10, 5]);
  await button(dialogOf(player), "Do it anyway").click();
  await squareOf(gm, "Scoundrel").toEqual([10, 5]);
});
