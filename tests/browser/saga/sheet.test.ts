import { expect, test } from "vitest";
import {
  button,
  change,
  expectState,
  macro,
  posting,
  starterFight,
  starterTable,
  textOf,
  type,
} from "../support/play.ts";
import { applying, give, itemOf, listed } from "../support/round.ts";
import { box, stat } from "../support/sheets.ts";
import { makeVeteran } from "../support/veteran.ts";

const add = (tab, name, ...items) =>
  macro(
    tab,
    async ([name, items]) => void (await token(name).actor.createEmbeddedDocuments("Item", items)),
    [name, items],
  );
const feature = (sheet, name) => sheet.locator(".bb-feature").filter({ hasText: name });

test("a reminder is marked as one and goes to chat, with its markup staying text", async () => {
  const { gm, player } = await starterFight();
  const [name, reminder] = ["Old <i>Friends</i>", 'Call in a <b>favor</b> <img src="x"> [[1d6]]'];
  await add(player, "Soldier", { type: "feat", name, system: { reminder } });
  await give(player, "Soldier", ["feats", "Weapon Focus"]);
  const sheet = await player.openSheet("Soldier");
  await button(sheet, "Features").click();
  await textOf(feature(sheet, name).locator(".bb-mark")).toMatch("Reminder");
  await textOf(feature(sheet, name)).toContain(reminder);
  await button(feature(sheet, "This does nothing until"), "Choose weapons").waitFor();

  const card = await posting(gm, () => button(sheet, `Post to chat: ${name}`).click());
  await textOf(card).toContain(name);
  await textOf(card).toContain(reminder);
  expect(await button(card, "Correct").count()).toBe(0);

  await add(player, "Soldier", { type: "equipment", name: "Lucky coin", system: { reminder } });
  await button(sheet, "Gear").click();
  await textOf(sheet.locator(".bb-item-more:visible").last()).toContain(`Up to you: ${reminder}`);
  const coin = await posting(gm, () => button(sheet, "Post to chat: Lucky coin").click());
  await textOf(coin).toMatch(/Lucky coin\s+Call in a <b>favor/);
});

test("an activation's button counts its uses, to which each copy adds", async () => {
  const gm = await (await starterTable(14)).join("gm");
  const results = [{ effects: [{ target: "will", value: 2, type: "morale" }], lasts: "encounter" }];
  const system = { key: "steel", activations: [{ cost: "swift", per: "encounter", results }] };
  await add(gm, "Jedi", ...Array(2).fill({ type: "talent", name: "Steel Yourself", system }));
  const sheet = await gm.openSheet("Jedi");
  await button(sheet, "Features").click();
  const row = feature(sheet, "Steel Yourself ×2");
  const use = row.locator(".bb-use");
  await textOf(row).toMatch(/Automatic[^]*once an encounter[^]*Will \+2[^]*2 of 2 left/);

  const card = await applying(gm, use);
  await textOf(use).toContain("1 of 2 left");
  await textOf(stat(sheet, "will")).toBe(String(16 + 2));
  await button(card, "Undo").click();
  await textOf(use).toContain("2 of 2 left");
});

test("a power's pips empty as it is used, and a Force Point fills one again", async () => {
  const gm = await (await starterTable()).join("gm");
  const results = [
    { difficulty: 10, effects: [{ target: "speed", value: 2 }], lasts: "encounter" },
    { difficulty: 30, effects: [{ target: "speed", value: 4 }], lasts: "encounter" },
  ];
  await add(gm, "Jedi", { type: "power", name: "Hurry", system: { cost: "swift", results } });
  expect(await button(await gm.openSheet("Soldier"), "Force").count()).toBe(0);

  const sheet = await gm.openSheet("Jedi");
  await button(sheet, "Force").click();
  await textOf(feature(sheet, "Hurry").locator(".bb-workings")).toBe(
    "Swift action\nDC 10: Speed +2\nDC 30: Speed +4\nFor the encounter",
  );
  // Its margin sways an attitude, and moves nobody along the track.
  await give(gm, "Jedi", ["powers", "Mind Trick"], ["powers", "Surge"]);
  await textOf(feature(sheet, "Mind Trick")).toContain("against Will; Mind-affecting)");
  await textOf(feature(sheet, "Surge")).toContain("For a Force Point: 2 more squares, and 10 more");
  // With +12 that is 22, which reaches only the first tier.
  await gm.dice({ 20: [10] });
  await applying(gm, button(sheet, "Use Hurry (1 of 1 left)"));
  await button(sheet.locator(".bb-feature.bb-spent"), "Use Hurry (0 of 1 left)").waitFor();
  await textOf(stat(sheet, "speed")).toBe("8");
  await applying(gm, button(sheet, "Regain Hurry for a Force Point"));
  await button(sheet, "Use Hurry (1 of 1 left)").waitFor();
  expect(await box(sheet, "Force Points").inputValue()).toBe("5");
});

test("credits take arithmetic, and a heavy load shows and slows", async () => {
  const player = await (await starterTable()).join("player");
  await macro(player, async () => {
    const { actor } = token("Soldier");
    const gear = actor.items.filter(({ system }) => system.mass > 0).map(({ id }) => id);
    await actor.deleteEmbeddedDocuments("Item", gear);
  });
  const sheet = await player.openSheet("Soldier");
  await button(sheet, "Gear").click();
  for (const [typed, credits] of [
    ["1,000", 1000],
    ["-250", 750],
    ["+ 30", 780],
  ]) {
    await type(box(sheet, "Credits"), typed);
    await expect.poll(() => box(sheet, "Credits").inputValue()).toBe(String(credits));
  }
  await type(box(sheet, "Credits"), "-800");
  await textOf(player.notifications()).toContain("would bring Credits to -20");
  await expectState(player, "Soldier", { credits: 780 });

  await button(sheet, "Add: Equipment").click();
  const form = player.page.locator(".application:has(.bb-item-sheet)");
  await form.getByRole("heading", { name: "Price and weight" }).click();
  await type(box(form, "Weight, in kg"), "0,5");
  const gauge = sheet.locator(".bb-gauge:visible");
  // Strength 13: heavy from 6.5 × 6.5 kg.
  await textOf(gauge).toMatch(/Carrying 0.5 kg\s+Light load\s+Heavy from 42.25 kg/);
  await type(box(form, "Quantity"), "85");
  await textOf(gauge).toMatch(/Carrying 42.5 kg\s+Heavy load/);
  await textOf(sheet.locator(".bb-weight").last()).toBe("42.5 kg");
  await textOf(stat(sheet, "speed")).toBe("4");
});

// Trooper 1 is an unlinked token.
test.each(["Soldier", "Trooper 1"])(
  "the hit points of %s, once built, follow Constitution or a typed maximum",
  async (name) => {
    const gm = await (await starterTable(14)).join("gm");
    await macro(
      gm,
      async (name) => {
        const { actor } = token(name);
        const feats = actor.items.filter(({ type }) => ["feat", "species"].includes(type));
        await actor.deleteEmbeddedDocuments(
          "Item",
          feats.map(({ id }) => id),
        );
      },
      name,
    );
    const history = [30, 6].map((hitPoints) => ({ class: "soldier", hitPoints, increases: [] }));
    await change(gm, name, {
      system: { history, abilities: { con: 14 }, overrides: { hitPoints: null } },
    });
    const bar = () =>
      expect.poll(() => macro(gm, (name) => token(name).getBarAttribute("bar1"), name));
    await bar().toMatchObject({ value: 40, max: 40 });

    const sheet = await gm.openSheet(name);
    await sheet.locator(".bb-max").first().hover();
    await textOf(sheet.locator(".bb-breakdown:popover-open")).toMatch(
      /Hit dice\s+\+36\s+Constitution\s+\+4/,
    );
    await button(sheet, "Edit").click();
    await type(box(sheet, "Constitution"), "16");
    await bar().toMatchObject({ value: 42, max: 42 });

    await macro(
      gm,
      async (name) =>
        void (await token(name).actor.act("takeDamage", {
          choices: { amount: "5" },
          dialog: false,
        })),
      name,
    );
    await bar().toMatchObject({ value: 37, max: 42 });
    await type(box(sheet, "Maximum hit points"), "50");
    await expectState(gm, name, { overrides: { hitPoints: 50 } });
    await bar().toMatchObject({ value: 37, max: 50 });
    await button(gm.lastCard(), "Undo").click();
    await bar().toMatchObject({ value: 42, max: 50 });
    await type(box(sheet, "Maximum hit points"), "30");
    await bar().toMatchObject({ value: 30, max: 30 });
    await type(box(sheet, "Maximum hit points"), "");
    await bar().toMatchObject({ value: 42, max: 42 });
  },
);

test("on a level 20 sheet an edit is one write and one render, and five quick ones lose none", async () => {
  const gm = await (await starterTable()).join("gm");
  await makeVeteran(gm, "Soldier");
  await change(gm, "Soldier", { system: { credits: 1000 } });
  const sheet = await gm.openSheet("Soldier");
  await box(sheet, "Find an action").fill("second WIND");
  await button(sheet, "Gear").click();
  await macro(gm, () => {
    globalThis.counts = { writes: 0, renders: 0 };
    for (const hook of ["updateActor", "updateItem"]) Hooks.on(hook, () => counts.writes++);
    Hooks.on(`render${token("Soldier").actor.sheet.constructor.name}`, () => counts.renders++);
  });
  const counted = () => expect.poll(() => macro(gm, () => counts));
  const medpacs = sheet
    .locator(".bb-item")
    .filter({ hasText: "Medpac" })
    .first()
    .getByLabel("Quantity");

  const singles = [
    [box(sheet, "Credits"), "-100", "900"],
    [box(sheet, "Hit points"), "=100", "100"],
    [medpacs, "+2", "2"],
  ];
  for (const [index, [input, typed, shown]] of singles.entries()) {
    await type(input, typed);
    await expect.poll(() => input.inputValue()).toBe(shown);
    await counted().toEqual({ writes: index + 1, renders: index + 1 });
  }

  await gm.setDelay(150);
  await type(box(sheet, "Credits"), "-250");
  await type(box(sheet, "Hit points"), "-7");
  await type(box(sheet, "Force Points"), "9");
  await type(medpacs, "4");
  await type(box(sheet, "Credits"), "-50");
  await expectState(gm, "Soldier", { credits: 600, hp: 93, forcePoints: 9 });
  expect(await itemOf(gm, "Soldier", "Medpac")).toMatchObject({ quantity: 4 });
  await counted().toMatchObject({ writes: 8 });
  expect((await macro(gm, () => counts)).renders).toBeLessThanOrEqual(8);

  // The search has outlasted the redraws.
  await button(sheet, "Actions").click();
  await listed(sheet, "secondWind").waitFor();
  expect(await sheet.locator(".bb-action:visible").count()).toBe(1);
});
