import { expect, test } from "vitest";
import { said, says } from "../support/texts.ts";
import {
  begun,
  blow,
  declare,
  faces,
  fight,
  grenade,
  hero,
  knife,
  npc,
  ones,
  onMap,
  resolve,
  sections,
  shot,
  unopposed,
  vibroblade,
} from "./cast.ts";

const ARMS = { skills: { brawling: "4D", melee: "3D+1" }, items: [knife(), vibroblade()] };
const pair = (more) => fight({ A: hero(more), B: npc() });

test("D6-34 range sets a shot's difficulty, and the GM may change it or add cover", () => {
  const roll = (choices) =>
    pair().act("A", "attack", { using: "pistol", with: choices, dice: ones }).total("difficulty");
  expect([2, 3, 10, 20, 31].map((metres) => roll({ metres }))).toEqual([5, 10, 10, 15, 20]);
  expect(roll({ metres: 20, difficulty: 16 })).toBe(16);
  expect(roll({ metres: 20, cover: "half" })).toBe(15 + 2);
  expect(pair().violations("A", ...shot("B", { metres: 121 }))).toEqual([
    said("outOfReach", { metres: 121, most: 120 }),
  ]);
});

test("D6-34 the GM can set the difficulty of a declared shot, and a wall stops one", () => {
  const scene = declare(pair(), { A: [shot("B")] });
  expect(unopposed(resolve(scene, [], { "difficulty A": 16 }), ones).total("difficulty")).toBe(16);
  const walled = onMap("A .|. B", { A: hero(), B: npc() });
  expect(walled.violations("A", ...shot("B"))).toEqual([said("fullCover")]);
});

test("D6-35 close combat reaches 2 m", () => {
  const at = (metres) =>
    pair().violations("A", "attack", { using: "unarmed", at: "B", with: { metres } });
  expect([at(2), at(4)]).toEqual([[], [said("outOfReach", { metres: 4, most: 2 })]]);
  expect(
    onMap("A .\n. B", { A: hero(), B: npc() }).violations("A", ...blow("unarmed", "B")),
  ).toEqual([]);
  const far = declare(onMap("A . B", { A: hero(), B: npc() }), { A: [blow("unarmed", "B")] });
  expect(unopposed(resolve(far), [6, 6, 6]).verdict).toBe("lost");
});

test("D6-36 a fist rolls brawling, and a weapon melee", () => {
  expect(pair(ARMS).act("A", "attack", { using: "unarmed", dice: ones }).total("brawling")).toBe(4);
  expect(pair(ARMS).act("A", "attack", { using: "knife", dice: ones }).total("melee")).toBe(3 + 1);
});

test("D6-37 a 12 hits with a knife and misses with a vibroblade", () => {
  expect(
    pair(ARMS).act("A", "attack", { using: "knife", dice: [...faces(3, 11), 1, 1, 1, 1] }).verdict,
  ).toBe("hit");
  expect(pair(ARMS).act("A", "attack", { using: "vibroblade", dice: faces(3, 11) }).verdict).toBe(
    "miss",
  );
});

// A throws at the square of B, 15 m away. C is 4 m from it, and D 5 m.
const FIELD = `
  A . . . . . . . . . B . . D . . .
  . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . C . . . .`;
const field = () =>
  onMap(FIELD, { A: hero({ items: [grenade()] }), B: npc(), C: hero(), D: npc() });
const lob = (scene, point, dice) =>
  scene.act("A", "attack", { using: "grenade", with: { point }, dice });
const DAMAGE = faces(5, 10);
const RESISTS = faces(3, 11);
const EAST = 3;

test.each(["D6-38", "D6-39"])(
  "%s a throw of 15 m needs 15 in throwing, and 15 lands on the spot",
  () => {
    const scene = field();
    const card = unopposed(lob(scene, "10,0"), [
      ...faces(3, 15),
      ...DAMAGE,
      ...RESISTS,
      ...RESISTS,
    ]);
    expect([card.total("throwing"), card.verdict]).toEqual([15, "lands"]);
    expect(card.line("difficulty").terms).toMatchObject([
      { label: said("measured", { named: "medium", metres: 15 }), value: 15 },
    ]);
    expect(scene.item("A", "grenade").quantity).toBe(0);
    expect(scene.violations("A", "attack", { using: "grenade" })).toEqual([
      said("noneLeft", { name: "grenade" }),
    ]);
  },
);

test("D6-38 a grenade that is thrown along a balcony spares those below, and one that is thrown off it does not", () => {
  const caught = (...upstairs) => {
    const scene = field();
    for (const ref of upstairs) scene.cast[ref].facts.space.elevation = 4;
    const { area } = scene.plan("A", "attack", { using: "grenade" });
    return area.at({ x: 10, y: 0 }).caught.map(({ ref }) => ref);
  };
  expect([caught("A", "B"), caught("A")]).toEqual([["B"], ["B", "C"]]);
});

test("D6-40 a failed throw at medium range lands 2D metres off", () => {
  const card = unopposed(lob(field(), "10,0"), [
    ...faces(3, 12),
    3,
    4,
    EAST,
    ...DAMAGE,
    ...RESISTS,
  ]);
  expect([card.verdict, card.total("scatter", { direction: "e" })]).toEqual(["strays", 7]);
  expect([card.offers, sections(card)]).toEqual([[], ["D"]]);
});

test("D6-42 the one question covers a stray grenade, and only those it reaches pay for a dodge", () => {
  const scene = declare(field(), {
    A: [["attack", { using: "grenade", with: { point: "10,0" } }], ["walk"]],
  });
  const card = resolve(scene, []);
  // 2D of scatter and a radius of 4 m reach 16 m, which takes in the thrower.
  expect(card.offers.map(({ to, options }) => [to, options])).toEqual([
    ["B", ["all", "dodge", "dive", "decline"]],
    ["C", ["dodge", "decline"]],
    ["A", ["dive", "decline"]],
  ]);
  card.answer("dive").answer("decline");
  card.answer("dive", [...faces(3, 12), 3, 4, EAST, ...faces(3, 3), ...DAMAGE]);
  expect([card.offers, card.totals("dodge")]).toEqual([[], [3]]);
  expect(scene.state("D")).toMatchObject({
    prone: true,
    stunned: false,
    reactions: 1,
    wary: false,
  });
  expect(scene.state("A")).toMatchObject({ reactions: 0, wary: false });
});

test("D6-42 someone whom only an open-ended scatter reaches dodges unasked", () => {
  const scene = onMap("B . A . . . . . . . . . C", {
    A: hero({ items: [grenade()] }),
    B: npc(),
    C: hero(),
  });
  scene.settings.openEnded = true;
  const card = lob(scene, "0,0");
  expect(card.offers.map(({ to }) => to).sort()).toEqual(["A", "B"]);
  // C is 18 m from the spot, and the die shows 6, 6 and 5.
  unopposed(card, [...faces(3, 3), 6, 6, 5, EAST, ...faces(3, 3), ...DAMAGE]);
  expect([card.offers, card.says("divesClear", { name: "C" })]).toEqual([[], true]);
  expect(scene.state("C").dodge).toBe(null);
});

test("D6-35 the declaration form objects to a blow from afar, unless either side moves", () => {
  const scene = begun(onMap("A . . B", { A: hero({ items: [knife()] }), B: npc() }));
  const form = (choices) =>
    scene
      .violations("A", "declare", { with: choices })
      .filter((each) => says([each], "outOfReach"));
  expect(form({ action1: "knife" })).toEqual([said("outOfReach", { metres: 5, most: 2 })]);
  expect(form({ action1: "walk", action2: "knife" })).toEqual([]);
  expect(scene.plan("A", "declare").form.settled().action1).toBe("run");
  scene.act("B", "walk");
  expect(form({ action1: "knife" })).toEqual([]);
});

test("D6-40 the GM can put the blast elsewhere, even at the thrower's feet", () => {
  const scene = declare(field(), {
    A: [["attack", { using: "grenade", with: { point: "10,0" } }]],
  });
  const card = resolve(scene, [], { placeBlast: "A", point: "0,0" });
  unopposed(card, [...faces(3, 12), ...DAMAGE, ...RESISTS]);
  expect(card.total("difficulty")).toBe(15);
  expect(card.texts).toContainEqual(said("Result.stunned", { name: "A" }));
});

test("D6-41 a blast hits friends at 4 m and spares a foe at 5 m, with one roll of damage", () => {
  const card = unopposed(lob(field(), "10,0"), [
    ...faces(3, 15),
    ...DAMAGE,
    ...RESISTS,
    ...faces(3, 9),
  ]);
  expect(sections(card)).toEqual(["B", "C"]);
  expect(card.totals("damage")).toEqual([10]);
  expect(card.textsOf("Result.stunned", "Result.wounded")).toEqual([
    said("Result.stunned", { name: "B" }),
    said("Result.wounded", { name: "C" }),
  ]);
});

function dodged(dodge, more = []) {
  const scene = pair({ items: [grenade()] });
  const card = scene.act("A", ...blow("grenade", "B"));
  card.answer("dodge", [...faces(3, dodge), ...faces(3, 18), ...DAMAGE, ...more]);
  return { card, state: scene.state("B") };
}

test("D6-42 a dodge of 9 escapes a throw of 18 against 10, and a dodge of 8 does not", () => {
  expect(dodged(9).state.wound).toBe("healthy");
  expect(dodged(8, faces(3, 9)).state.wound).toBe("wounded");
});

test("D6-43 dodging a grenade ends prone, whether or not it worked", () => {
  expect(dodged(9).state.prone).toBe(true);
  expect(dodged(4, faces(3, 9)).state).toMatchObject({ prone: true, wound: "wounded" });
});
