import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  armor,
  begun,
  code,
  declare,
  faces,
  fight,
  hero,
  knife,
  medpacs,
  npc,
  ones,
  resolve,
  shot,
  unopposed,
} from "./cast.ts";

const alone = (more, settings) => fight({ A: hero(more) }, settings);
const hurt = (scene, damage, strength) =>
  scene.act("A", "takeDamage", { with: { damage }, dice: faces(3, strength) });

function after(damage, strength, wound = "healthy") {
  const scene = begun(alone({ wound }));
  hurt(scene, damage, strength);
  return scene.state("A");
}

test("D6-45 a hit rolls the weapon's damage code", () => {
  expect(
    alone()
      .act("A", "attack", { using: "pistol", dice: [4, 4, 4, 2, 3, 3, 4] })
      .total("damage"),
  ).toBe(12);
});

test("D6-46 a melee code adds to Strength, three pips making a die", () => {
  const damage = (strength, code) =>
    alone({ attributes: { strength }, items: [knife({ damage: code })] })
      .act("A", "attack", { using: "knife", dice: () => 2 })
      .total("damage");
  expect([damage("3D+1", "1D"), damage("3D+2", "1D+2")]).toEqual([4 * 2 + 1, 5 * 2 + 1]);
});

test("D6-47 resisting suffers no penalty, and causes none", () => {
  const scene = declare(alone({ wound: "wounded" }), { A: [shot([]), shot([]), shot([])] });
  expect(hurt(scene, 5, 9).total("resists", { name: "A" })).toBe(9);
  expect(scene.state("A").reactions).toBe(0);
});

test.each([
  ["D6-48", [13, 18], "healthy"],
  ["D6-49", [7, 12], "wounded"],
  ["D6-50", [5, 6], "incapacitated"],
  ["D6-51", [3, 4], "mortallyWounded"],
])("%s damage 12 against Strength %j leaves %s, stunned and prone", (_, rolls, wound) => {
  for (const strength of rolls)
    expect(after(12, strength)).toMatchObject({ wound, stunned: true, prone: true });
});

/** B has three shots declared, and is hit in the first segment before making any. */
function hitFirst(strength) {
  const scene = fight({
    A: hero({ skills: { blaster: "5D" } }),
    B: npc({ skills: { blaster: "5D+1" } }),
  });
  declare(scene, { A: [shot("B"), shot("B")], B: [shot("A"), shot("A"), shot("A")] });
  unopposed(resolve(scene), [
    ...faces(3, 3),
    ...faces(4, 20),
    ...faces(4, 12),
    ...faces(3, strength),
  ]);
  return { scene, second: resolve(scene, ones) };
}

test("D6-52 the stunned lose the rest of the round and their reactions, and nothing more", () => {
  const { scene, second } = hitFirst(13);
  expect([second.offers, second.totals("blaster")]).toEqual([[], [4]]);
  expect([scene.encounter.round, code(scene, "B", "blaster")]).toEqual([2, "5D+1"]);
  expect(scene.state("B").prone).toBe(true);
  expect(declare(scene, {}).state("B").prone).toBe(false);
});

test("D6-53 the wounded fall prone, and lose what they had declared", () => {
  const { scene, second } = hitFirst(12);
  expect(second.says("Deed.aimed", { whom: "A" })).toBe(false);
  expect(scene.state("B")).toMatchObject({ wound: "wounded", prone: true });
});

test("D6-54 a wound takes 1D off skills in later rounds, but not off damage", () => {
  expect(code(hitFirst(12).scene, "B", "blaster")).toBe("4D+1");
  const punch = alone({ wound: "wounded" }).act("A", "attack", { using: "unarmed", dice: () => 3 });
  expect([punch.total("brawling"), punch.total("damage")]).toEqual([6, 9]);
});

test("D6-55 a second wound incapacitates, but a stun worsens nothing", () => {
  expect([after(10, 9, "wounded").wound, after(8, 9, "wounded").wound]).toEqual([
    "incapacitated",
    "wounded",
  ]);
});

test("D6-56 the incapacitated are skipped when declaring", () => {
  const scene = begun(fight({ A: npc({ wound: "incapacitated" }), B: hero() }));
  expect(scene.encounter.turn).toBe("B");
  expect(scene.violations("A", "walk")).toContainEqual(
    said("unable", { name: "A", state: "incapacitated" }),
  );
});

test("D6-57 any wound to the incapacitated is mortal", () => {
  const results = [
    [10, 9],
    [10, 5],
    [8, 9],
  ].map((rolls) => after(...rolls, "incapacitated").wound);
  expect(results).toEqual(["mortallyWounded", "mortallyWounded", "incapacitated"]);
});

test("D6-58 the mortally wounded are offered no dodge", () => {
  const scene = fight({ A: hero({ wound: "mortallyWounded" }), B: npc() });
  const card = scene.act("B", "attack", { using: "pistol", at: "A", dice: ones });
  expect([card.offers, card.verdict]).toEqual([[], "miss"]);
});

test.each([
  [4, "dead"],
  [5, "mortallyWounded"],
])("D6-59 hurt in round 2, a death roll of %i in round 7 leaves %s", (roll, wound) => {
  const scene = begun(alone({}, { openEnded: true }));
  scene.track("nextRound");
  hurt(scene, 12, 4);
  while (scene.encounter.round < 7) resolve(declare(scene, {}), [6, 1]);
  hurt(scene, 12, 4);
  expect(resolve(scene, faces(2, roll)).total("deathRoll", { rounds: 5 })).toBe(roll);
  expect(scene.state("A").wound).toBe(wound);
});

test("D6-60 armor adds to Strength against damage only", () => {
  const scene = alone({ items: [armor("1D")] });
  expect(scene.act("A", "attack", { using: "unarmed", dice: () => 2 }).total("damage")).toBe(6);
  expect(code(scene, "A", "lifting")).toBe("3D");
  expect(scene.act("A", "takeDamage", { dice: ones }).total("resists", { name: "A" })).toBe(4);
});

test("D6-61 armor takes its code off Dexterity and its skills", () => {
  const scene = alone({ items: [armor("1D")], skills: { dodge: "4D+1" } });
  expect([code(scene, "A", "dexterity"), code(scene, "A", "dodge")]).toEqual(["2D", "3D+1"]);
  expect(code(alone({ items: [armor("+1")] }), "A", "dexterity")).toBe("2D+2");
});

test.each([
  ["wounded", 10, "healthy"],
  ["incapacitated", 15, "wounded"],
  ["mortallyWounded", 20, "incapacitated"],
])("a medpac treats the %s on %i, and is used up either way", (wound, needed, healed) => {
  const scene = fight({
    A: hero({ skills: { medicine: "4D" }, items: [medpacs(2)] }),
    B: hero({ wound }),
  });
  scene.act("A", "medpac", { at: "B", dice: faces(4, needed - 1) });
  expect(scene.state("B").wound).toBe(wound);
  scene.act("A", "medpac", { at: "B", dice: faces(4, needed) });
  expect(scene.state("B").wound).toBe(healed);
  expect(scene.violations("A", "medpac")).toEqual([said("noMedpac", { name: "A" })]);
});

test.each([
  ["healthy", 0],
  ["wounded", 0],
  ["mortallyWounded", 3],
])(
  "Mark defeated, ticked and unticked, leaves someone who is %s as they were",
  (wound, roundsDying) => {
    const scene = fight({ H: hero({ wound, roundsDying }) });
    const before = structuredClone(scene.state("H"));
    scene.act("H", "setCondition", { using: "dead" });
    expect([scene.state("H").wound, scene.ruleset.isReachable(scene.state("H"))]).toEqual([
      "dead",
      true,
    ]);
    scene.act("H", "setCondition", { using: "dead", with: { active: false } });
    expect(scene.state("H")).toEqual(before);
  },
);

test("D6-60 two suits never add up, but a helmet and a vest do", () => {
  const pips = (...codes) => {
    const items = codes.map((code, index) => ({ ...armor(code), id: `armor${index}` }));
    const { resistance, pools } = fight({ H: hero({ items }) }).stats("H");
    return [resistance.total, pools.find(({ id }) => id === "dexterity").sum.total];
  };
  expect([pips("1D", "2D"), pips("+1", "+1")]).toEqual([
    [15, 3],
    [11, 7],
  ]);
});
