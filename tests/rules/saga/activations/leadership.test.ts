import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { feat } from "../cast.ts";
import { entry } from "../content.ts";
import { drag, scene } from "../maps.ts";
import { hp, pass, reflex, SHOT, spent, TOO_FEW } from "../rounds.ts";
import {
  bonusOf,
  combat,
  hit,
  hurt,
  kindsOn,
  npc,
  refusals,
  someone,
  table,
  use,
} from "./table.ts";

describe("Born Leader", () => {
  const leader = entry("talents/born-leader");

  test("once an encounter, a swift action gives allies +1 to hit", () => {
    const fight = combat(leader);
    use(fight, "born-leader");
    expect(spent(fight)).toEqual(["swift"]);
    pass(fight, 6);
    expect([bonusOf(fight, "ally"), bonusOf(fight, "hero")]).toEqual([1, 0]);
    expect(refusals(fight, "born-leader")).toEqual([said("noUsesLeft", { name: "Born Leader" })]);
  });

  test("it ends when the leader falls", () => {
    const fight = table(leader, hurt(5));
    use(fight, "born-leader");
    hit(fight, "foe", "hero");
    expect(kindsOn(fight, "ally")).toEqual([]);
  });

  const ROOMS = `
    . . . A . . F
    - - -
    . . . H . . .`;
  const behindWall = (...items) => {
    const fight = scene(ROOMS, { H: { items } });
    use(fight, "born-leader", { by: "H" });
    drag(fight, "0,1");
    return { fight, card: drag(fight, "1,0", "A") };
  };

  test("an ally loses it out of sight", () => {
    const { fight, card } = behindWall(leader);
    expect(bonusOf(fight, "A", "F")).toBe(7);
    card.undo();
    expect(kindsOn(fight, "A")).toEqual(["bestowed"]);
  });

  test("Distant Command keeps it out of sight", () => {
    const { fight } = behindWall(leader, entry("talents/distant-command"));
    expect(bonusOf(fight, "A", "F")).toBe(8);
  });
});

test.each([
  [1, 3],
  [3, 5],
  [6, 7],
])(
  "Coordinate, taken %i times, makes an ally's aid worth %i until the noble's next turn",
  (count, aid) => {
    const fight = combat(
      Array.from({ length: count }, (_, at) => entry("talents/coordinate", { id: `pick${at}` })),
    );
    const aided = () => {
      const card = fight.act("ally", "aidAttack", {
        at: "foe",
        with: { ally: "hero" },
        dice: [15],
      });
      const bonus = bonusOf(fight, "hero");
      card.undo();
      return bonus;
    };
    use(fight, "pick0");
    pass(fight, 2);
    expect(aided()).toBe(aid);
    pass(fight, 1);
    expect(aided()).toBe(2);
  },
);

test("Fearless Leader gives allies +5 Will against fear alone", () => {
  const threat = (descriptors) => ({ who: "target", check: "level", against: "will", descriptors });
  const foe = npc({}, [feat("threat", { activations: [threat(["fear"]), threat([])] })]);
  const fight = table(entry("talents/fearless-leader"), {}, { foe });
  use(fight, "fearless-leader");
  const will = (id, at) =>
    use(fight, id, { by: "foe", at, dice: [1] }).total("against", { defense: "will" });
  expect([will("threat:0", "ally"), will("threat:1", "ally"), will("threat:0", "hero")]).toEqual([
    15, 10, 10,
  ]);
});

test("Rally gives those below half hit points +2 Reflex, Will and damage, once an encounter", () => {
  const fight = table(
    entry("talents/rally"),
    {},
    { ally: someone([], hurt(49)), half: someone([], hurt(50)) },
  );
  use(fight, "rally");
  const defenses = (ref) => [reflex(fight, ref), fight.stats(ref).will.total];
  expect(["ally", "half"].map(defenses)).toEqual([
    [12, 12],
    [10, 10],
  ]);
  hit(fight, "ally");
  expect(hp(fight)).toBe(93);
  expect(refusals(fight, "rally")).toEqual([said("noUsesLeft", { name: "Rally" })]);
});

describe("Trust", () => {
  const trusted = (turns) => {
    const fight = combat(entry("talents/trust"));
    use(fight, "trust", { at: "ally" });
    pass(fight, turns);
    return fight;
  };

  test("the ally has one more standard action on its next turn", () => {
    const fight = trusted(2);
    hit(fight, "ally");
    expect(fight.violations("ally", "attack", SHOT)).toEqual(TOO_FEW);
    expect(fight.violations("ally", "takeTrusted")).toEqual([]);
    fight.act("ally", "takeTrusted");
    expect(fight.violations("ally", "attack", SHOT)).toEqual([]);
    hit(fight, "ally");
    expect(fight.violations("ally", "attack", SHOT)).toEqual(TOO_FEW);
    expect(fight.violations("ally", "takeTrusted")).toEqual([said("notTrusted", { name: "ally" })]);
  });

  test("not before that turn, nor after it", () => {
    expect(trusted(1).violations("ally", "takeTrusted")).toEqual([
      said("notYourTurn", { name: "ally" }),
    ]);
    expect(trusted(5).violations("ally", "takeTrusted")).toEqual([
      said("notTrusted", { name: "ally" }),
    ]);
  });
});
