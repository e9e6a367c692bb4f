import { expect, test } from "vitest";
import { pipsOf } from "../../../src/rules/core/die-codes.ts";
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
  npc,
  ones,
  resolve,
  shot,
} from "./cast.ts";

const check = (scene, dice, choices) =>
  scene.act("Talia", "skill", { using: "blaster", with: choices, dice });
const talia = (blaster, settings) => fight({ Talia: hero({ skills: { blaster } }) }, settings);

test("D6-01 a code is its dice summed, plus its pips", () => {
  expect(check(talia("5D+2"), [3, 4, 2, 5, 3]).total("blaster")).toBe(19);
});

test("D6-01 case and spaces do not matter, and nothing else is a code", () => {
  expect(["4D+1", "4d+1", "4 D + 1", " 4D +1 "].map(pipsOf)).toEqual([13, 13, 13, 13]);
  expect(["4", "4d6", "4D+3", "D", "4D-1", "1 2D", "lots", ""].map(pipsOf)).toEqual(
    Array(8).fill(null),
  );
});

test("D6-01 a skill never raised rolls its attribute, and a player can add one", () => {
  const ownSkills = [{ name: "Bowcaster", attribute: "dexterity", code: "6D" }];
  const items = [knife({ ownSkill: "bowcaster" }), armor("1D")];
  const scene = fight({ Talia: hero({ ownSkills, items, attributes: { strength: "3D+2" } }) });
  expect(code(scene, "Talia", "lifting")).toBe("3D+2");
  expect(code(scene, "Talia", "own:bowcaster")).toBe("5D");
  expect(
    scene
      .act("Talia", "attack", { using: "knife", dice: ones })
      .total("Verbatim", { words: "Bowcaster" }),
  ).toBe(5);
});

test("D6-02 a roll succeeds when it reaches the difficulty", () => {
  expect(check(talia("4D"), faces(4, 16), { difficulty: 16 }).verdict).toBe("success");
  expect(check(talia("4D"), faces(4, 15), { difficulty: 16 }).verdict).toBe("failure");
});

test.each([
  [1, "5D+2"],
  [2, "4D+2"],
  [3, "3D+2"],
])("D6-09 %i shots at 5D+2 roll %s each", (count, expected) => {
  const scene = declare(talia("5D+2"), { Talia: Array(count).fill(shot([])) });
  expect(code(scene, "Talia", "blaster")).toBe(expected);
  expect(resolve(scene, ones).total("blaster")).toBe(6 - count + 2);
});

test("D6-09 a walk is not counted, and damage takes no penalty", () => {
  const scene = declare(talia("5D+2"), { Talia: [shot([]), shot([]), ["walk"]] });
  expect(resolve(scene, [...faces(4, 12), 2, 3, 3, 4]).total("damage")).toBe(12);
  expect(code(scene, "Talia", "blaster")).toBe("4D+2");
});

test("D6-10 penalties take whole dice and add up, and under 1D the roll fails", () => {
  const wounded = () => fight({ Talia: hero({ skills: { blaster: "3D+1" }, wound: "wounded" }) });
  expect(code(declare(wounded(), { Talia: [shot([]), shot([])] }), "Talia", "blaster")).toBe(
    "1D+1",
  );
  const easy = shot([], { difficulty: 0 });
  expect(resolve(declare(wounded(), { Talia: [easy, easy, easy] }), []).verdict).toBe("miss");
});

test("D6-62 a 6 on the first die is rolled again and added, unless the setting is off", () => {
  expect(check(talia("3D", {}), [6, 2, 3, 6, 1]).total("blaster")).toBe(18);
  expect(check(talia("3D", {}), [1, 6, 6]).total("blaster")).toBe(13);
  expect(check(talia("3D"), [6, 2, 3]).total("blaster")).toBe(11);
});

test("a Force Point doubles attributes and skills for one round", () => {
  const scene = begun(
    fight({ Talia: hero({ forcePoints: 1, skills: { blaster: "4D+2" } }), Thug: npc() }),
  );
  scene.act("Talia", "forcePoint");
  expect([code(scene, "Talia", "blaster"), code(scene, "Talia", "strength")]).toEqual([
    "9D+1",
    "6D",
  ]);
  scene.track("nextRound");
  expect(code(scene, "Talia", "blaster")).toBe("4D+2");
  expect(scene.violations("Talia", "forcePoint")).toEqual([
    said("noForcePoints", { name: "Talia" }),
  ]);
});

test("outside a fight, a Force Point lasts for one action", () => {
  const scene = fight({ Talia: hero({ forcePoints: 1 }) });
  scene.act("Talia", "forcePoint");
  expect([check(scene, ones), check(scene, ones)].map((card) => card.total("blaster"))).toEqual([
    6, 3,
  ]);
});
