import { expect, test } from "vitest";
import { CUTTER, jotted, MAULER, WARDEN } from "../../importers/blocks.ts";
import { read } from "../../importers/reading.ts";
import { button, expectState, macro, starterTable, textOf } from "../support/play.ts";
import { aimAt, applying } from "../support/round.ts";
import { stat } from "../support/sheets.ts";

async function importer(gm) {
  await gm.page.locator('#actors-popout [data-tool="import"]').click();
  return gm.page.locator("#bb-import");
}

test("a pasted block makes an actor with the command line's numbers, who attacks and is copied back", async () => {
  const gm = await (await starterTable(14)).join("gm");
  await macro(gm, async () => {
    const system = { effects: [{ target: "swim", value: 4 }] };
    await Item.implementation.create({ name: "Harbor Sense", type: "talent", system });
  });
  const window = await importer(gm);
  const paste = (text) => window.getByLabel("Paste one or more stat blocks").fill(text);
  await paste("Dear diary");
  await textOf(window.getByRole("alert")).toContain("no Saga Edition stat block");
  const block = WARDEN.replace("Dock Warden", "Dock <img src=x> Warden").replace("CL 5", "CL S");
  await paste(block);
  await textOf(window.locator("article")).toMatch(
    /Dock <img src=x> Warden[^]*could not read “CL S”[^]*plain items: Shock glaive/,
  );
  await button(window, "Create the actor").click();

  const sheet = gm.page.locator(".bb-sheet");
  const { values } = read(block);
  for (const id of ["reflex", "flatFooted", "fortitude", "will", "threshold", "speed"])
    await textOf(stat(sheet, id)).toBe(String(values[id]));
  const rows = await sheet
    .locator(".bb-attack")
    .evaluateAll((all) =>
      all.map((row) =>
        [...row.querySelectorAll("[data-figure] > b")].map((each) => each.textContent).join(" "),
      ),
    );
  expect(rows).toEqual(
    expect.arrayContaining(values.attacks.map(({ bonus, damage }) => `+${bonus} ${damage}`)),
  );
  // The world's own talent is linked, and works: half of level 7, Strength, and its +4.
  expect(
    await macro(
      gm,
      () => game.actors.find(({ name }) => name.startsWith("Dock")).stats.skills.swim.total,
    ),
  ).toBe(3 + 2 + 4);

  await aimAt(gm, "Officer");
  await gm.dice({ 20: [18], 6: [1, 1, 1, 1] });
  await applying(gm, button(sheet, "Attack with Blaster pistol with Rapid Shot"));
  await expectState(gm, "Officer", { hp: 35 - (4 + 2 + 1) });

  await sheet.locator('[data-action=tab][data-tab="notes"]').click();
  expect(await sheet.locator("pre").textContent()).toBe(block);
  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(sheet, "Copy as a stat block").click();
  await textOf(gm.notifications().last()).toContain("on the clipboard");
  expect(await gm.page.evaluate("navigator.clipboard.readText()")).toContain(
    "Ranged Blaster pistol +7 (4d6+2) with Rapid Shot",
  );
});

test("an export is picked as a file and cleaned, and one paste makes several actors", async () => {
  const gm = await (await starterTable()).join("gm");
  const system = {
    credits: 70,
    pets: ["tooka"],
    biography: '<p>Hi<img src="data:," onerror="alert(1)"></p>',
  };
  const buffer = Buffer.from(
    JSON.stringify({ name: "Old hand", type: "character", _stats: { systemId: "swse" }, system }),
  );
  let window = await importer(gm);
  await window
    .getByLabel("exported from the swse system")
    .setInputFiles({ name: "old.json", mimeType: "application/json", buffer });
  await textOf(window.locator(".bb-warning")).toContain("tooka");
  await button(window, "Create the actor").click();
  await gm.page.locator(".bb-sheet").waitFor();
  const stored = await macro(gm, () => game.actors.getName("Old hand").toObject().system);
  expect([stored.credits, stored.notes.includes("Hi"), stored.notes.includes("onerror")]).toEqual([
    70,
    true,
    false,
  ]);

  await gm.page.keyboard.press("Escape");
  window = await importer(gm);
  const box = window.getByLabel("Paste one or more stat blocks");
  // Playwright's `fill` takes many seconds over so many lines.
  await box.evaluate(
    (element, value) =>
      Object.assign(element, { value }).dispatchEvent(new Event("input", { bubbles: true })),
    Array.from({ length: 2000 }, (_, index) => jotted("Porter", index + 1)).join("\n"),
  );
  await window.getByRole("progressbar", { name: /Reading stat blocks: \d+ of 2,?000/ }).waitFor();
  // An edit overtakes the reading.
  await box.fill(`${MAULER}\n${CUTTER}`);
  await button(window, "Create 2 actors").click();
  await textOf(gm.page.locator("#actors-popout")).toMatch(/Heron-Class Cutter[^]*Marsh Mauler/);
});
