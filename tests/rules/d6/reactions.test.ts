import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  blow,
  declare,
  faces,
  fight,
  grenade,
  hero,
  knife,
  npc,
  ones,
  resolve,
  sections,
  shot,
  vibroblade,
} from "./cast.ts";

const jericho = (more) =>
  hero({
    skills: { dodge: "4D+1", blaster: "5D+1", meleeParry: "4D", brawlingParry: "3D" },
    ...more,
  });
const talia = (more) => npc({ skills: { blaster: "5D+2" }, ...more });
const at16 = shot("Jericho", { difficulty: 16 });
const underFire = (shots, own = []) =>
  declare(fight({ Talia: talia(), Jericho: jericho() }), {
    Talia: Array(shots).fill(at16),
    Jericho: own,
  });

test("D6-22 a dodge is not declared, and uses no segment", () => {
  const card = resolve(underFire(1, [shot([])])).answer("dodge", ones);
  expect(sections(card)).toEqual(["Jericho", "Talia", "Jericho"]);
  expect(card.totals("blaster")).toHaveLength(2);
});

test("D6-22 a player is asked once, however many of their characters are attacked", () => {
  const cast = {
    A: hero({ player: "Ann" }),
    B: hero({ player: "Ann" }),
    X: npc(),
    Y: npc(),
    Z: npc(),
  };
  const card = resolve(
    declare(fight(cast), { X: [shot("A")], Y: [shot("B")], Z: [blow("unarmed", "A")] }),
  );
  expect(card.offers.map(({ options }) => options)).toEqual([
    ["all", "dodge A", "dodge B", "parry A", "decline"],
  ]);
  card.answer("all", ones);
  expect([card.totals("dodge"), card.totals("brawlingParry")]).toEqual([[3, 3], [2]]);
});

test("D6-22 any of a player's reactions can be ticked, and a shared character adds no question", () => {
  const cast = {
    A: hero({ player: "Ann Bob" }),
    B: hero({ player: "Ann" }),
    C: hero({ player: "Ann" }),
    X: npc(),
    Y: npc(),
    Z: npc(),
  };
  const card = resolve(declare(fight(cast), { X: [shot("A")], Y: [shot("B")], Z: [shot("C")] }));
  expect(card.offers.map(({ to }) => to)).toEqual(["B"]);
  card.answer("dodge A,dodge C", ones);
  expect(card.totals("difficulty")).toEqual([13, 10, 13]);
});

test("D6-25 a roll that is called for while a segment waits does not end a dodge", () => {
  const scene = fight({ Talia: talia(), Jericho: jericho() });
  const card = resolve(declare(scene, { Talia: [at16], Jericho: [shot("Talia")] }));
  card.answer("dodge", faces(3, 9), "Jericho");
  scene.act("Jericho", "skill", { using: "search", dice: ones });
  expect(card.answer("decline", ones).totals("difficulty")).toContain(16 + 10);
});

test("outside a fight, a Force Point is not lost by declining to dodge", () => {
  const scene = fight({ Talia: talia(), Jericho: jericho({ forcePoints: 1 }) });
  scene.act("Jericho", "forcePoint");
  scene.act("Talia", ...at16).answer("decline", ones);
  expect(scene.state("Jericho").usingForce).toBe(true);
  scene.act("Talia", ...at16).answer("dodge", ones);
  expect(scene.state("Jericho").usingForce).toBe(false);
});

test("D6-23 the reaction is asked for before any dice, and not after", () => {
  const card = resolve(underFire(1), []);
  expect(card.offers).toMatchObject([{ to: "Jericho", options: ["dodge", "decline"] }]);
  card.answer("decline", [...faces(5, 17), ...faces(4, 12), ...faces(3, 13)]);
  expect([card.verdict, card.offers]).toEqual(["hit", []]);
});

test("D6-24 a dodge of 14 makes 16 into 30, and 19 misses", () => {
  const card = resolve(underFire(1)).answer("dodge", [...faces(4, 13), ...faces(5, 17)]);
  expect(["dodge", "blaster", "difficulty"].map((line) => card.total(line))).toEqual([14, 19, 30]);
  expect(card.verdict).toBe("miss");
});

test("D6-24 outside a fight a dodge serves for one attack, and costs nothing", () => {
  const scene = fight({ Talia: talia(), Jericho: jericho() });
  expect(
    scene
      .act("Talia", ...at16)
      .answer("dodge", [...faces(4, 13), ...faces(5, 17)])
      .total("difficulty"),
  ).toBe(30);
  expect(scene.state("Jericho")).toMatchObject({ dodge: null, reactions: 0 });
});

test("D6-25 one dodge counts against every shot of the segment", () => {
  const scene = fight({ A: npc(), B: npc(), Jericho: jericho() });
  declare(scene, { A: [shot("Jericho", { metres: 10 })], B: [shot("Jericho", { metres: 20 })] });
  const card = resolve(scene).answer("dodge", [...faces(4, 13), ...faces(6, 18)]);
  expect(card.totals("difficulty")).toEqual([24, 29]);
});

test("D6-26 a dodge lapses with its segment", () => {
  const scene = underFire(2);
  expect(resolve(scene).answer("dodge", ones).total("difficulty")).toBe(21);
  expect(resolve(scene).answer("decline", ones).total("difficulty")).toBe(16);
});

test("D6-27 a dodge beside one shot takes 1D off both", () => {
  const card = resolve(underFire(1, [shot([])])).answer("dodge", ones);
  expect([card.total("dodge"), card.totals("blaster")[1]]).toEqual([3 + 1, 4 + 1]);
});

test("D6-28 a first reaction alone has no penalty", () => {
  expect(resolve(underFire(1)).answer("dodge", ones).total("dodge")).toBe(4 + 1);
});

test("D6-29 each further reaction costs 1D more", () => {
  const scene = underFire(3);
  expect([1, 2, 3].map(() => resolve(scene).answer("dodge", ones).total("dodge"))).toEqual([
    4 + 1,
    3 + 1,
    2 + 1,
  ]);
});

/** One attacker for each weapon, all on Jericho in one segment. */
function brawl(weapons, items) {
  const attackers = weapons.map((each) => [
    each,
    npc({ items: [knife({ difficulty: each === "club" ? 10 : 5 }), vibroblade()] }),
  ]);
  const plans = weapons.map((each) => [each, [blow(each === "club" ? "knife" : each, "Jericho")]]);
  const scene = fight({ ...Object.fromEntries(attackers), Jericho: jericho({ items }) });
  return resolve(declare(scene, Object.fromEntries(plans)));
}

test("D6-30 a parry raises the difficulty of a close attack, and a dodge is not offered", () => {
  const card = brawl(["club"], [knife()]);
  expect(card.offers[0].options).toEqual(["parry", "decline"]);
  expect(card.answer("parry", [...faces(4, 9), 6, 6, 6]).total("difficulty")).toBe(19);
});

test("D6-31 the armed use melee parry, and the unarmed brawling parry", () => {
  expect(brawl(["unarmed"], [knife()]).answer("parry", ones).total("meleeParry")).toBe(4);
  expect(
    brawl(["unarmed"], [knife({ equipped: false })])
      .answer("parry", ones)
      .total("brawlingParry"),
  ).toBe(3);
});

test("D6-32 brawling parry counts only against brawling", () => {
  const card = brawl(["unarmed", "knife"], []).answer("parry", [...faces(3, 12), ...faces(6, 6)]);
  expect(card.totals("difficulty")).toEqual([5, 17]);
});

test("D6-33 melee parry counts against both", () => {
  const card = brawl(["unarmed", "vibroblade"], [knife()]).answer("parry", [
    ...faces(4, 12),
    ...faces(6, 6),
  ]);
  expect(card.totals("difficulty")).toEqual([17, 27]);
});

test("D6-44 one dodge serves against a shot and a grenade", () => {
  const scene = fight({ A: npc(), B: npc({ items: [grenade()] }), Jericho: jericho() });
  declare(scene, { A: [shot("Jericho", { metres: 20 })], B: [blow("grenade", "Jericho")] });
  const card = resolve(scene).answer("dodge", [...faces(4, 8), ...faces(6, 36), ...faces(5, 20)]);
  expect(card.totals("difficulty")).toEqual([24, 10]);
  expect(card.texts).toContainEqual(said("divesClear", { name: "Jericho" }));
});
