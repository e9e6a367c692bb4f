import { expect, test } from "vitest";
import { Builder, drop, storedNew } from "./support/builder.ts";
import { button, macro, starterTable, textOf } from "./support/play.ts";
import { created, stat } from "./support/sheets.ts";

/** The numbers on a sheet, read from whichever tab they are on. */
async function numbersOn(sheet, kind) {
  const pairs = await sheet
    .locator(`[data-${kind}]`)
    .evaluateAll(
      (all, kind) =>
        all.map((each) => [each.dataset[kind], each.querySelector(".bb-number").textContent]),
      kind,
    );
  return Object.fromEntries(pairs);
}

const figures = (sheet, weapon) =>
  sheet
    .locator(".bb-side .bb-attack", { hasText: weapon })
    .locator("[data-figure] > b")
    .allTextContents();

test(
  "a hero goes from nothing to level 8 in three classes, and a level is taken back",
  { timeout: 180_000 },
  async () => {
    const gm = await (await starterTable()).join("gm", { canvas: false });
    const sheet = await created(gm, "character");
    const blank = await storedNew(gm);
    await gm.dice({ 4: [2, 3, 4], 10: [7] });
    const builder = await Builder.open(gm, sheet);
    const levelUp = async (name) => {
      await Builder.open(gm, sheet);
      await builder.choose("class", name);
    };

    await builder.choose("species", "Human");
    await builder.go("abilities");
    const bought = { Strength: 13, Dexterity: 15, Constitution: 13, Intelligence: 13, Charisma: 8 };
    for (const [name, score] of Object.entries(bought)) await builder.select(name, String(score));
    await textOf(builder.window).toContain("25 of 25 points spent");
    await builder.choose("class", "Soldier");
    // Three for the class, one for Intelligence and one for a Human.
    await builder.tick("skills", "Endurance", "Initiative", "Mechanics", "Perception", "Pilot");
    await builder.go("feat");
    await textOf(builder.entry("Precise Shot")).toContain("Needs Point-Blank Shot.");
    await builder.choose("feat", "Point-Blank Shot", "Precise Shot");
    await builder.choose("talent", "Melee Smash");
    await builder.go("languages");
    await builder.type("Language 1", " Huttese ");
    await builder.go("credits");
    await builder.press("Roll 3d4 × 250");
    await builder.type("Destiny", "Rescue");
    expect(await storedNew(gm)).toEqual(blank);
    await builder.finish();
    await textOf(gm.lastCard()).toMatch(/3d4\s+9/);
    expect((await storedNew(gm)).system).toMatchObject({
      hp: { value: 31, max: 31 },
      forcePoints: 5,
    });

    await levelUp("Soldier");
    await builder.choose("bonusFeat", "Weapon Focus (Pistols)");
    await builder.go("hitPoints");
    await builder.press("Roll d10");
    await builder.finish();

    await levelUp("Scout");
    await builder.choose("startingFeat", "Shake It Off");
    await builder.choose("feat", "Quick Draw");
    await builder.choose("talent", "Long Stride");
    await builder.takeAverage();
    await builder.finish();

    await Builder.open(gm, sheet);
    await builder.tick("increases", "Dexterity", "Constitution");
    await builder.choose("bonusFeat", "Skill Training (Stealth)");
    await builder.go("hitPoints");
    await builder.type("Hit die result", "8");
    await builder.finish();

    await levelUp("Soldier");
    await builder.choose("talent", "Tough as Nails");
    await builder.takeAverage();
    await builder.finish();

    await Builder.open(gm, sheet);
    await builder.choose("feat", "Improved Defenses");
    await builder.choose("bonusFeat", "Toughness");
    await builder.takeAverage();
    await builder.finish();

    await levelUp("Scout");
    await textOf(builder.entry("Gunslinger")).toContain("Needs level 7.");
    await builder.choose("talent", "Acute Senses");
    await builder.takeAverage();
    await builder.finish();
    await drop(gm, sheet, "saga-weapons", "Blaster pistol");
    await button(sheet, "Edit").click();
    await expect.poll(() => figures(sheet, "Blaster pistol")).toEqual(["+10", "3d6+3"]);
    const seventh = await storedNew(gm);

    await levelUp("Gunslinger");
    await builder.tick("increases", "Strength", "Intelligence");
    await builder.tick("skills", "Survival");
    await builder.choose("talent", "Improved Initiative");
    await builder.go("languages");
    await builder.type("Language 1", "Bocce");
    await builder.takeAverage();
    await builder.finish();

    // Soldier 4, Scout 3, Gunslinger 1, with scores of 14, 16, 14, 14, 10 and 8.
    await textOf(stat(sheet, "reflex")).toBe("26");
    expect(await numbersOn(sheet, "ability")).toEqual({
      str: "+2",
      dex: "+3",
      con: "+2",
      int: "+2",
      wis: "+0",
      cha: "−1",
    });
    // 10, the level, the ability, the best class bonus and Improved Defenses.
    expect(await numbersOn(sheet, "stat")).toMatchObject({
      reflex: String(10 + 8 + 3 + 4 + 1),
      fortitude: String(10 + 8 + 2 + 2 + 1),
      will: String(10 + 8 + 0 + 2 + 1),
      threshold: "23",
      speed: String(6 + 2),
    });
    // Base attack is 4 + 2 + 1. Damage has half the level, and Melee Smash where it counts.
    await textOf(sheet.locator(".bb-summary")).toMatch(/Level 8\s+Base attack \+7\s+Grapple \+10/);
    expect(await figures(sheet, "Blaster pistol")).toEqual([`+${7 + 3 + 1}`, "3d6+4"]);
    expect(await figures(sheet, "Unarmed")).toEqual([`+${7 + 2}`, `1d4+${4 + 2 + 1}`]);
    // Half the level, the ability, and 5 if trained.
    expect(await numbersOn(sheet, "skill")).toEqual({
      ...{ climb: "+6", jump: "+6", swim: "+6", endurance: "+11" },
      ...{ acrobatics: "+7", ride: "+7", initiative: "+12", pilot: "+12", stealth: "+12" },
      ...{ bureaucracy: "+6", galacticLore: "+6", lifeSciences: "+6", physicalSciences: "+6" },
      ...{
        socialSciences: "+6",
        tactics: "+6",
        technology: "+6",
        useComputer: "+6",
        mechanics: "+11",
      },
      ...{ treatInjury: "+4", perception: "+9", survival: "+9" },
      ...{ deception: "+3", gatherInformation: "+3", persuasion: "+3", useTheForce: "+3" },
    });
    // The dice, then Constitution and Toughness for every level.
    const hp = 30 + 7 + 5 + 8 + 6 + 6 + 5 + 5 + 8 * 2 + 8;
    await textOf(sheet.locator(".bb-pool .bb-max").first()).toContain(String(hp));
    expect((await storedNew(gm)).system).toMatchObject({
      hp: { value: hp },
      forcePoints: 6 + 4,
      destinyPoints: 8,
      credits: 9 * 250,
      experience: 28_000,
      languages: ["Basic", "Huttese", "Bocce"],
    });
    const unshown = await macro(gm, () => {
      const { stats } = game.actors.getName("New");
      const totals = (sums) =>
        Object.fromEntries(Object.entries(sums).map(([id, { total }]) => [id, total]));
      const {
        flatFooted,
        heroicLevel,
        challengeLevel,
        reach,
        secondWindsPerDay,
        opportunities,
        load,
      } = stats;
      return {
        ...totals({ flatFooted, heroicLevel, challengeLevel, reach }),
        ...{
          secondWindsPerDay,
          opportunities,
          load,
          proficiencies: stats.proficiencies.toSorted(),
        },
        ...{
          scores: totals(stats.scores),
          checks: totals(stats.abilityChecks),
          speeds: totals(stats.speeds),
        },
      };
    });
    expect(unshown).toEqual({
      ...{ flatFooted: 26 - 3, heroicLevel: 8, challengeLevel: 8, reach: 1, opportunities: 1 },
      // Tough as Nails gives the second.
      secondWindsPerDay: 2,
      load: {
        carried: 1,
        heavy: (14 / 2) ** 2,
        strained: 14 ** 2 / 2,
        most: 14 ** 2,
        burden: "light",
      },
      proficiencies: ["lightArmor", "mediumArmor", "pistols", "rifles", "simple"],
      scores: { str: 13 + 1, dex: 15 + 1, con: 13 + 1, int: 13 + 1, wis: 10, cha: 8 },
      checks: { str: 2, dex: 3, con: 2, int: 2, wis: 0, cha: -1 },
      speeds: { land: 6 + 2, fly: 0, swim: 0, climb: 0, burrow: 0 },
    });

    await button(sheet, "Take back the last level").click();
    await button(gm.page, "Yes").click();
    await expect.poll(() => storedNew(gm)).toEqual(seventh);
    await textOf(stat(sheet, "reflex")).toBe(String(10 + 7 + 3 + 2 + 1));
  },
);
