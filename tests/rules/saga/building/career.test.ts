import { expect, test } from "vitest";
import { finishLevel, takeBack } from "../../../../src/rules/saga/building/finish.ts";
import { said } from "../../support/texts.ts";
import { barsOn, character, owned, plan, statsOf } from "./workshop.ts";

/** Jedi 7, Jedi Knight 5, Jedi Master 5, then Jedi to 10. Nothing is waived, and every hit die shows 6. */
const CAREER = [
  [
    "jedi",
    {
      feat: ["force-training", "toughness"],
      talent: ["deflect"],
      power: ["surge", "rebuke", "force-slam"],
    },
    {
      species: "human",
      method: "array",
      scores: { str: 15, dex: 13, con: 12, int: 8, wis: 14, cha: 10 },
      skills: ["useTheForce", "acrobatics"],
      destiny: "Redemption",
    },
  ],
  ["jedi", { bonusFeat: ["weapon-focus:lightsabers"] }],
  ["jedi", { feat: ["skill-focus:useTheForce"], talent: ["block"] }],
  ["jedi", { bonusFeat: ["power-attack"] }, { increases: ["str", "wis"] }],
  ["jedi", { talent: ["weapon-specialization-lightsabers"] }],
  ["jedi", { feat: ["improved-defenses"], bonusFeat: ["cleave"] }],
  ["jedi", { talent: ["redirect-shot"] }],
  [
    "jedi-knight",
    { talent: ["lightsaber-defense"], power: ["move-object"] },
    { increases: ["dex", "wis"] },
  ],
  ["jedi-knight", { feat: ["force-boon"], technique: ["force-point-recovery"] }],
  ["jedi-knight", { talent: ["lightsaber-defense"] }],
  ["jedi-knight", { technique: ["force-power-mastery:surge"] }],
  [
    "jedi-knight",
    { feat: ["improved-damage-threshold"], talent: ["lightsaber-throw"] },
    { increases: ["con", "int"] },
  ],
  ["jedi-master", { talent: ["equilibrium"] }],
  ["jedi-master", { secret: ["quicken-power"] }],
  ["jedi-master", { feat: ["martial-arts-i"], talent: ["force-focus"], secret: ["distant-power"] }],
  [
    "jedi-master",
    { secret: ["shaped-power"] },
    { increases: ["con", "int"], skills: ["perception"] },
  ],
  ["jedi-master", { talent: ["force-recovery"], secret: ["devastating-power"] }],
  ["jedi", { feat: ["quick-draw"], bonusFeat: ["great-cleave"] }],
  ["jedi", { talent: ["battle-meditation"] }],
  ["jedi", { bonusFeat: ["double-attack:lightsabers"] }, { increases: ["str", "cha"] }],
];

test("a Jedi goes from level 1 to 20 through two prestige classes, and all the way back", () => {
  const path = [character()];
  for (const [key, picks, rest] of CAREER) {
    path.push(finishLevel(plan(path.at(-1), { class: key, hitPoints: 6, picks, ...rest })));
  }
  const master = path[20];
  const stats = statsOf(master);
  const totals = (sums) =>
    Object.fromEntries(Object.entries(sums).map(([id, sum]) => [id, sum?.total]));

  expect(totals(stats.scores)).toEqual({ str: 17, dex: 14, con: 14, int: 10, wis: 16, cha: 11 });
  // 10, the level, the ability, the Jedi Master's 3 and Improved Defenses. Martial Arts adds to Reflex.
  expect(totals(stats)).toMatchObject({
    level: 20,
    baseAttack: 20,
    reflex: 10 + 20 + 2 + 3 + 1 + 1,
    flatFooted: 10 + 20 + 3 + 1,
    fortitude: 10 + 20 + 2 + 3 + 1,
    will: 10 + 20 + 3 + 3 + 1,
    threshold: 36 + 5,
    grapple: 20 + 3,
  });
  expect(totals(stats.skills)).toMatchObject({
    useTheForce: 10 + 0 + 5 + 5,
    acrobatics: 10 + 2 + 5,
    perception: 10 + 3 + 5,
    climb: 10 + 3,
  });
  const hp = 30 + 19 * 6 + 20 * 2 + 20;
  expect(master.creature).toMatchObject({
    hp: { value: hp, max: hp },
    forcePoints: 5 + 10 + 3,
    destinyPoints: 20,
    experience: 190_000,
  });
  expect([path[12], path[17]].map(({ creature }) => creature.forcePoints)).toEqual([
    6 + 6 + 3,
    7 + 8 + 3,
  ]);
  // Three starting feats, seven by level, one for a Human and five bonus feats.
  const counts = ["feat", "talent", "power", "technique", "secret"].map(
    (type) => owned(master, type).length,
  );
  expect(counts).toEqual([3 + 7 + 1 + 5, 5 + 3 + 3, 1 + 3, 2, 4]);
  expect(barsOn(plan(master), "class", "jedi")).toEqual([
    said("Barred.highestLevel", { level: 20 }),
  ]);

  for (let at = 20, who = master; at > 0; at--) {
    who = takeBack(who);
    expect(who).toEqual(path[at - 1]);
  }
}, 30_000);
