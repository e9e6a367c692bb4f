import { expect, test } from "vitest";
import { drag, dragObjections, offered, place, squaresOf } from "../saga/maps.ts";
import { said } from "../support/texts.ts";
import {
  against,
  attempt,
  bout,
  bow,
  duel,
  feat,
  hp,
  refusal,
  scene,
  swing,
  sword,
} from "./cast.ts";

const FIELD = ["H . . . . . . F", ...Array(5).fill(". . . . . . . .")].join("\n");
const archer = (more) => ({ items: [sword(), bow()], ...more });

test("FAN-17 diagonals cost 1 and 2 by turns, and the count runs through the turn", () => {
  const fight = scene(FIELD);
  expect(drag(fight, "0,0 2,2").textsOf("moves", "Line.squaresLeft")).toEqual([
    said("moves", { squares: 3 }),
    said("Line.squaresLeft", { squares: 3 }),
  ]);
  expect(drag(fight, "2,2 4,4").textsOf("moves", "Line.squaresLeft")).toEqual([
    said("moves", { squares: 3 }),
    said("Line.squaresLeft", { squares: 0 }),
  ]);
  const again = scene(FIELD);
  expect(squaresOf(drag(again, "0,0 1,1"))).toBe(1);
  again.act("H", "activate");
  again.act("H", "move");
  expect(squaresOf(drag(again, "1,1 2,2"))).toBe(2);
});

test("FAN-18 only a mover three sizes smaller passes freely", () => {
  const small = duel({ size: "small" }, { size: "huge" });
  expect(against(small, "tumble", []).texts).toContainEqual(said("passes", { foe: "F" }));
  expect(against(duel({ size: "huge" }, { size: "small" }), "tumble", [1]).verdict).toBe("failure");
});

test.each([
  [21, "2,0"],
  [20, "0,0"],
])("FAN-19 Acrobatics %i against Reflex 16 ends on %s, and provokes nothing", (total, end) => {
  const fight = scene("H F .", {
    H: { ranks: { acrobatics: 10 } },
    F: { overrides: { reflex: 16 } },
  });
  expect(dragObjections(fight, "0,0 2,0")).toEqual([]);
  const card = fight.act("H", "move", { with: { path: "0,0 2,0" }, dice: [total - 10] });
  expect([place(fight), card.offers]).toEqual([end, []]);
});

test("FAN-20 reach grows by 1 for each size above Medium, and a weapon extends it", () => {
  const reach = (size) => duel({ size }).stats("H").reach.total;
  expect(["large", "huge", "gargantuan", "colossal"].map(reach)).toEqual([2, 3, 4, 5]);
  expect(refusal(scene("H . F", { H: { items: [sword({ extraReach: 1 })] } }))).toEqual([]);
});

test.each([
  [19, []],
  [18, ["F"]],
])(
  "FAN-21 a Tiny creature with Acrobatics %i against Reflex 14 provokes %j, and enters",
  (die, guards) => {
    const fight = scene("H F", { H: { size: "tiny" }, F: { overrides: { reflex: 14 } } });
    const card = fight.act("H", "move", { with: { path: "0,0 1,0" }, dice: [die] });
    expect(offered(card)).toEqual(guards);
    if (guards.length > 0) card.answer("decline");
    expect([place(fight), refusal(fight)]).toEqual(["1,0", []]);
  },
);

test("FAN-22 leaving a square 2 away from an armed ogre provokes", () => {
  const ogre = (items) => scene("F F . H .\nF F . . .", { F: { size: "large", items } });
  expect(offered(drag(ogre([sword()]), "3,0 4,0"))).toEqual(["F"]);
  expect(offered(drag(ogre([bow()]), "3,0 4,0"))).toEqual([]);
});

test.each([
  [3, 4],
  [-1, 2],
])("FAN-23 Combat Reflexes with Dexterity %i allows %i a round", (dex, allowed) => {
  const fight = bout({ abilities: { dex }, items: [sword(), feat("combatReflexes")] });
  for (let made = 0; made < allowed; made++) {
    expect(fight.violations("H", "opportunityAttack", { at: "F" })).toEqual([]);
    against(fight, "opportunityAttack", [1]);
  }
  expect(fight.violations("H", "opportunityAttack", { at: "F" })).toEqual([
    said("noOpportunityLeft"),
  ]);
});

test("FAN-24 flanking turns +5 into +7", () => {
  expect([attempt(scene("H F A")).bonus, attempt(scene("H F\n. A")).bonus]).toEqual([7, 5]);
});

test("FAN-87 difficult terrain costs double, for any part of a big creature", () => {
  expect(squaresOf(drag(scene("H % %"), "0,0 2,0"))).toBe(4);
  expect(squaresOf(drag(scene("H H .\nH H %", { H: { size: "large" } }), "0,0 1,0"))).toBe(2);
  expect(squaresOf(drag(scene("H . .\n. % .\n. . %"), "0,0 2,2"))).toBe(2 + 4);
});

test("FAN-88 allies and fallen foes are passed with no check", () => {
  const fight = scene("H A F .", { F: { hp: 0, step: 5 } });
  expect([squaresOf(drag(fight, "0,0 3,0")), place(fight)]).toEqual([3, "3,0"]);
});

test("FAN-88 so is a foe who is unconscious at Intelligence −10", () => {
  const fight = scene("H F .", { F: { abilityDamage: { int: 10 } } });
  drag(fight, "0,0 2,0");
  expect(place(fight)).toBe("2,0");
});

test("FAN-89 a Small creature reaches its neighbour, and a Tiny one does not", () => {
  expect(refusal(scene("H F", { H: { size: "small" } }))).toEqual([]);
  expect(refusal(scene("H F", { H: { size: "tiny" } }))).toEqual([
    said("outOfReach", { name: "F" }),
  ]);
});

test("FAN-90 reloading, picking up and concentrating provoke, and walking up does not", () => {
  const beside = (item) => scene("H F", { H: { items: [item] } });
  expect(offered(beside(bow({ shots: { value: 0, max: 1 } })).act("H", "reload"))).toEqual(["F"]);
  expect(offered(beside(sword({ equipped: false, kept: "ground" })).act("H", "draw"))).toEqual([
    "F",
  ]);
  expect(
    offered(beside(sword()).act("H", "skillCheck", { using: "stealth", with: { provokes: true } })),
  ).toEqual(["F"]);
  expect(offered(drag(scene("H . . F"), "0,0 2,0"))).toEqual([]);
});

test.each([
  ["FAN-25", "concealed", 20, 100],
  ["FAN-25", "concealed", 21, 95],
  ["FAN-26", "total", 50, 100],
  ["FAN-26", "total", 51, 95],
])(
  "%s %s: a d100 of %i leaves %i HP, and the attack has no penalty",
  (_, concealment, d100, left) => {
    const fight = duel();
    expect(swing(fight, [10, d100], { concealment }).total("attack")).toBe(15);
    expect(hp(fight)).toBe(left);
  },
);

test("FAN-25 a natural 20 rolls the miss chance too", () => {
  expect(swing(duel(), [20, 1], { concealment: "concealed" }).verdict).toBe("miss");
});

test.each([
  ["FAN-27", "partial", 17],
  ["FAN-91", "cover", 20],
  ["FAN-91", "improved", 25],
])("%s %s cover makes Reflex 15 into %i", (_, cover, reflex) => {
  expect(attempt(duel(), { cover }).reflex).toBe(reflex);
});

test("FAN-91 total cover forbids the attack", () => {
  expect(refusal(scene("H .|. F", { H: archer() }), "bow")).toEqual([
    said("Objection.totalCover", { name: "F" }),
  ]);
});

test("FAN-28 cover does not prevent an attack of opportunity", () => {
  const fight = scene("F G H .", { F: { items: [sword({ extraReach: 1 })] }, G: { items: [] } });
  expect(drag(fight, "2,0 3,0").answer("sword", [1]).total("against", { defense: "reflex" })).toBe(
    20,
  );
});

test("FAN-92 a blinded guard has no attack of opportunity", () => {
  expect(offered(drag(scene("F H ."), "1,0 2,0"))).toEqual(["F"]);
  expect(offered(drag(scene("F H .", { F: { blinded: true } }), "1,0 2,0"))).toEqual([]);
});

const helpless = { helpless: true, abilities: { dex: 3 }, overrides: { reflex: 16 } };

test("FAN-29 the helpless are flat-footed, and no worse", () => {
  expect(attempt(duel({}, helpless)).reflex).toBe(13);
});

test("FAN-30 melee gets +5 on the helpless, once even if they are prone, and a shot nothing", () => {
  const bonus = (foe, using) => attempt(duel(archer({ baseAttack: 4 }), foe), {}, using).bonus;
  expect([bonus(helpless), bonus({ ...helpless, prone: true }), bonus(helpless, "bow")]).toEqual([
    9, 9, 4,
  ]);
});

test("FAN-93 prone is −5 to one's own melee, +5 to melee against and −5 to shots", () => {
  const bonus = (H, F, using) => attempt(duel(archer({ baseAttack: 4, ...H }), F), {}, using).bonus;
  const prone = { prone: true };
  expect([bonus(prone, {}), bonus({}, prone), bonus({}, prone, "bow")]).toEqual([-1, 9, -1]);
});

const melee = () =>
  scene("H . . F A", { H: archer({ baseAttack: 7 }), F: { overrides: { reflex: 18 } } });

test("FAN-31 a careful shot into a melee is at −5, and never strays", () => {
  const card = swing(melee(), [1], {}, "bow");
  expect([card.total("attack") - 1, card.offers]).toEqual([2, []]);
});

test("FAN-32 a reckless shot strays on a miss by 5, and hits whom the GM picks", () => {
  const fight = melee();
  expect(swing(fight, [7], { reckless: true }, "bow").offers).toEqual([]);
  const card = swing(fight, [6], { reckless: true }, "bow");
  expect([card.total("attack"), card.offers[0].options]).toEqual([13, ["A", "decline"]]);
  card.answer("A");
  expect([hp(fight, "A"), hp(fight)]).toEqual([95, 100]);
});
