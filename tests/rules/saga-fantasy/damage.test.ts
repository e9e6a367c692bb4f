import { expect, test } from "vitest";
import { whoseTurn } from "../saga/rounds.ts";
import { said } from "../support/texts.ts";
import {
  against,
  attempt,
  bout,
  duel,
  hp,
  icons,
  refusal,
  spell,
  spent,
  suffer,
  swing,
  sword,
} from "./cast.ts";

const DR = { damageReductions: [{ value: 5 }] };
const fire = (trait, value = 10) => ({ energies: [{ energy: "fire", trait, value }] });

test.each([
  ["FAN-41", DR, 12, "slashing", 7],
  ["FAN-41", DR, 12, "fire", 12],
  ["FAN-43", DR, 4, "slashing", 0],
  ["FAN-44", fire("resistance"), 14, "fire", 4],
  ["FAN-44", fire("resistance"), 14, "cold", 14],
  ["FAN-45", fire("immunity"), 30, "fire", 0],
  ["FAN-46", fire("weakness"), 4, "fire", 6],
  ["FAN-46", fire("weakness"), 7, "fire", 10],
  [
    "FAN-46",
    { energies: [...fire("weakness").energies, ...fire("resistance").energies] },
    20,
    "fire",
    20,
  ],
  ["FAN-48", {}, 15, "electricity", 7],
  ["FAN-48", {}, 15, "ion", 7],
])("%s with %j, %i %s deals %i", (_, foe, amount, type, dealt) => {
  const fight = duel({}, foe);
  suffer(fight, amount, type);
  expect(100 - hp(fight)).toBe(dealt);
});

test.each([
  [["magic"], 12],
  [["silver"], 7],
])("FAN-42 against DR 5/Magic, a %j sword's 12 deals %i", (qualities, dealt) => {
  const fight = duel(
    { items: [sword({ damage: "12", qualities })] },
    { damageReductions: [{ value: 5, bypassedBy: ["magic"] }] },
  );
  swing(fight, [15]);
  expect(100 - hp(fight)).toBe(dealt);
});

test.each([
  [4, 0],
  [6, 2],
])("FAN-43 a poisoned %i against DR 5 does %i ability damage", (damage, lost) => {
  const fight = duel({ items: [sword({ damage: String(damage), affliction: { dice: "2" } })] }, DR);
  swing(fight, [15]);
  expect(fight.state("F").abilityDamage.str).toBe(lost);
});

test("FAN-47 absorption heals, up to the maximum", () => {
  const fight = duel({}, { hp: 20, max: 30, ...fire("absorption") });
  suffer(fight, 14, "fire");
  expect(hp(fight)).toBe(30);
});

test.each(["mechanical", "cybernetic"])(
  "FAN-49 the %s take all of it, and 2 steps at the threshold",
  (kind) => {
    const fight = duel({}, { [kind]: true, overrides: { threshold: 14 } });
    suffer(fight, 15, "electricity");
    expect([hp(fight), fight.state("F").step]).toEqual([85, 2]);
  },
);

const troll = (more) =>
  bout({}, { hp: 12, regeneration: { value: 5, suspendedBy: ["cold"] }, ...more });

test("FAN-50 regeneration comes at the start of its turn, and never to the dead", () => {
  const fight = troll();
  fight.nextTurn();
  expect(hp(fight)).toBe(17);
  const dead = troll({ hp: 0, step: 5, dead: true });
  dead.nextTurn();
  expect(hp(dead)).toBe(0);
  const down = troll({ hp: 0, step: 5 });
  down.nextTurn();
  expect([hp(down), whoseTurn(down)]).toEqual([5, "F"]);
});

test("FAN-51 cold suspends it for its next two turns", () => {
  const fight = troll();
  suffer(fight, 2, "cold");
  const turns = [1, 2, 3].map(() => {
    fight.nextTurn();
    fight.nextTurn();
    return hp(fight);
  });
  expect(turns).toEqual([10, 10, 15]);
});

test.each(["endEncounter", "rest"])("FAN-51 the suspension does not outlast %s", (action) => {
  const fight = troll();
  suffer(fight, 2, "cold");
  fight.act("F", action);
  const before = hp(fight);
  fight.nextTurn();
  expect(hp(fight)).toBe(before + 5);
});

test("FAN-52 nonlethal damage comes off the same hit points", () => {
  const fight = duel({}, { hp: 20 });
  suffer(fight, 8, "slashing");
  suffer(fight, 5, "slashing", { stun: true });
  expect(hp(fight)).toBe(7);
});

function knockedOut(damage = "10") {
  const fight = bout(
    { items: [sword({ damage, nonlethal: "tagged" })] },
    { hp: 7, overrides: { threshold: 5 } },
  );
  swing(fight, [15]);
  return fight;
}

test("FAN-53 it stops at 0, never kills, and is an hour for each point over", () => {
  const fight = knockedOut();
  expect(fight.state("F")).toMatchObject({ hp: { value: 0 }, sleepHours: 3, dead: false, step: 5 });
  expect(knockedOut("7").state("F").sleepHours).toBe(1);
  // Saga's check to wake would ask for a die after ten rounds.
  for (let round = 0; round < 12; round++) fight.nextTurn();
  expect(icons(fight)).toContain("unconscious");
});

test("FAN-53 the hours count down, and the sleeper wakes with 1 HP when they are up", () => {
  const fight = knockedOut();
  fight.act("F", "sleepOn", { with: { hours: 2 } });
  expect([hp(fight), fight.state("F").sleepHours]).toEqual([0, 1]);
  fight.act("F", "sleepOn", { with: { hours: 1 } });
  expect([hp(fight), icons(fight).includes("unconscious")]).toEqual([1, false]);
});

test("FAN-53 eight hours of rest do not end a sleep of ten", () => {
  const fight = knockedOut("17");
  fight.act("F", "rest");
  expect([hp(fight), fight.state("F").sleepHours]).toEqual([0, 2]);
  fight.act("F", "rest");
  expect(icons(fight)).not.toContain("unconscious");
});

test("FAN-54 a sleeper is roused with 1 HP", () => {
  const fight = knockedOut();
  fight.act("F", "wakeUp");
  expect([hp(fight), icons(fight).includes("unconscious")]).toEqual([1, false]);
  expect(duel({}, { hp: 0, step: 5 }).violations("F", "wakeUp")).toHaveLength(1);
});

test("FAN-55 nonlethal is at −4 without the tag, and the GM can bar a weapon", () => {
  const armed = (nonlethal) => duel({ baseAttack: 6, items: [sword({ nonlethal })] });
  expect(
    ["penalty", "tagged"].map((tag) => attempt(armed(tag), { nonlethal: true }).bonus),
  ).toEqual([2, 6]);
  expect(refusal(armed("barred"), "sword", { nonlethal: true })).toEqual([
    said("alwaysLethal", { weapon: "sword" }),
  ]);
});

function weakened(ability, from, amount, drain = false) {
  const fight = bout(
    { items: [spell({ defense: "none", restores: true }), sword()] },
    { abilities: { [ability]: from } },
  );
  fight.act("F", "abilityDamage", { with: { ability, amount: String(amount), drain } });
  return fight;
}
const strength = (fight) => fight.stats("F").abilities.str;

test("FAN-56 ability damage lowers an ability until a rest", () => {
  const fight = weakened("str", 2, 3);
  expect([strength(fight), fight.stats("F").attacks[0].toHit.total]).toEqual([-1, 4]);
  fight.act("F", "rest");
  expect(strength(fight)).toBe(2);
});

test("FAN-57 drain outlasts a rest, and magic removes it", () => {
  const fight = weakened("str", 2, 3, true);
  fight.act("F", "rest");
  expect(strength(fight)).toBe(-1);
  swing(fight, [], {}, "spell");
  expect(strength(fight)).toBe(2);
});

test("FAN-58 at Strength −10 it is prone until it recovers", () => {
  const fight = weakened("str", 1, 11);
  expect(icons(fight)).toEqual(["prone"]);
  expect(fight.violations("F", "standUp")).toContainEqual(said("tooWeak", { name: "F" }));
  fight.act("F", "rest");
  expect(icons(fight)).toEqual([]);
});

test("FAN-59 at Dexterity −10 it is paralyzed, and open to a coup de grace", () => {
  const fight = weakened("dex", 0, 10);
  expect(icons(fight)).toContain("paralyzed");
  expect(fight.violations("H", "coupDeGrace", { at: "F" })).toEqual([]);
  expect(fight.violations("F", "move")).toContainEqual(
    said("cannotAct", { name: "F", state: "paralyzed" }),
  );
});

test("FAN-60 at Constitution −10 it dies, whatever its hit points", () => {
  expect(
    [weakened("con", -8, 1), weakened("con", -8, 2)].map((fight) => fight.state("F").dead),
  ).toEqual([false, true]);
});

test("FAN-61 at Intelligence −10 it is unconscious, and at −9 awake", () => {
  expect(icons(weakened("int", 0, 10))).toContain("unconscious");
  expect(icons(weakened("int", 0, 9))).toEqual([]);
});

test("FAN-62 at Wisdom −10 it is marked insane", () => {
  expect(icons(weakened("wis", 0, 10))).toEqual(["insane"]);
});

test("FAN-63 at Charisma −10 its turn is skipped", () => {
  const fight = weakened("cha", 0, 10);
  fight.nextTurn();
  expect([whoseTurn(fight), fight.encounter.round]).toEqual(["H", 2]);
});

function finishing(damage, foe, die = 5) {
  const fight = bout(
    { items: [sword({ damage: String(damage) })] },
    {
      paralyzed: true,
      abilities: { dex: 3 },
      ...foe,
      overrides: { reflex: 16, fortitude: 14, ...foe.overrides },
    },
  );
  return { fight, card: against(fight, "coupDeGrace", [die]) };
}

test("FAN-35 a coup de grace rolls against flat-footed Reflex, and a hit is critical", () => {
  const { fight, card } = finishing(7, { overrides: { fortitude: 30 } });
  expect([
    card.total("attack"),
    card.total("against", { defense: "reflex" }),
    hp(fight),
    spent(fight),
  ]).toEqual([15, 13, 86, ["full"]]);
  expect(finishing(7, {}, 2).fight.state("F")).toMatchObject({ hp: { value: 100 }, step: 0 });
  expect(bout().violations("H", "coupDeGrace", { at: "F" })).toEqual([
    said("notHelpless", { name: "F" }),
  ]);
});

test("FAN-36 it kills when its damage reaches Fortitude", () => {
  expect(finishing(7, {}).fight.state("F").dead).toBe(true);
});

test("FAN-37 a survivor drops a step, and dies if that is the last", () => {
  expect(finishing(6, {}).fight.state("F")).toMatchObject({ step: 1, dead: false });
  expect(finishing(1, { step: 4 }).fight.state("F").dead).toBe(true);
});
