import { describe, expect, test } from "vitest";
import * as sw5e from "../sw5e/cast.ts";
import { begun, fight as d6Fight, hero, npc } from "../d6/cast.ts";
import { dummy } from "../saga/cast.ts";
import { ChatLog } from "../support/chat-log.ts";
import { FIGHTS, sagaLog } from "./tables.ts";

const IN_TURNS = Object.keys(FIGHTS).filter((id) => id !== "d6");
const moment = ({ encounter }) => [encounter.round, encounter.turn];
const otherRow = (initiative) => ({
  id: "lair",
  name: "Lair",
  actor: "",
  kin: "lair",
  initiative,
  rank: 0,
  group: "",
  aware: true,
  delay: "",
  defeated: false,
});

describe.each(IN_TURNS)("the tracker of %s", (id) => {
  const bout = () => new ChatLog(FIGHTS[id]().begin({ H: 20, F: 10, G: 5 }));

  test.each([
    ["F", 10, 1, [1, "G"]],
    ["G", 5, 2, [2, "H"]],
  ])("goes on after %s, who is deleted while acting", (gone, initiative, turns, expected) => {
    const log = bout();
    for (let turn = 0; turn < turns; turn++) log.track("nextTurn");
    log.remove(gone);
    // Foundry is left pointing at the top of the list.
    log.fight.encounter.turn = "H";
    log.track("beginTurn", { with: { id: gone, initiative, rank: 0 } });
    expect(moment(log.fight)).toEqual(expected);
  });

  test("gives a row with no actor its turn, unless it is defeated", () => {
    const log = bout();
    log.fight.encounter.otherCombatants = [otherRow(15)];
    log.track("nextTurn");
    expect(moment(log.fight)).toEqual([1, "lair"]);
    log.track("nextTurn");
    expect(moment(log.fight)).toEqual([1, "F"]);

    log.fight.encounter.otherCombatants = [{ ...otherRow(7), defeated: true }];
    log.track("nextTurn");
    expect(moment(log.fight)).toEqual([1, "G"]);
  });

  test("steps back into the last round, and no further than the first turn", () => {
    const log = bout();
    expect(() => log.track("previousTurn")).toThrow("BB.Problem.firstTurn");
    log.track("nextRound");
    log.track("previousTurn");
    expect(moment(log.fight)).toEqual([1, "G"]);
  });
});

test("in D6, a row with no actor has its turn to declare", () => {
  const log = new ChatLog(begun(d6Fight({ Talia: hero(), Guard: npc() })));
  log.fight.encounter.otherCombatants = [otherRow(1)];
  log.track("nextTurn");
  log.track("nextTurn");
  expect(log.fight.encounter).toMatchObject({ turn: "lair", phase: "declaring" });
  log.track("nextTurn");
  expect(log.fight.encounter.phase).toBe("segment 1");
});

describe("turns that the GM steps back over do nothing twice", () => {
  test("burning hits once in each round", () => {
    const fire = { name: "Fire", attack: 20, damage: "5", repeats: true };
    const { fight, log, hp } = sagaLog({ foe: dummy({ hazards: [fire] }) });
    fight.begin({ hero: 20, foe: 10 });
    log.track("nextTurn", { dice: [10] });
    log.track("previousTurn");
    log.track("nextTurn");
    expect([hp(), moment(fight)]).toEqual([95, [1, "foe"]]);
    log.track("nextTurn");
    log.track("nextTurn", { dice: [10] });
    expect(hp()).toBe(90);
  });

  test("no second death save is asked", () => {
    const log = new ChatLog(sw5e.bout({ F: { hp: 0, notable: true } }));
    log.track("nextTurn").answer("roll", [12]);
    log.track("previousTurn");
    expect(log.track("nextTurn").offers).toEqual([]);
    log.track("nextTurn");
    expect(log.track("nextTurn").offers).toMatchObject([{ kind: "deathSave" }]);
  });
});

test("a Next round that is answered after a second press does not skip a round", () => {
  const fire = { name: "Fire", attack: 20, damage: "30", repeats: true };
  const foe = dummy({ hp: 20, threshold: 10, forcePoints: 1, hazards: [fire] });
  const { fight, log } = sagaLog({ foe });
  fight.begin({ hero: 20, foe: 10 });
  const waiting = log.track("nextRound", { dice: [10] });
  log.track("nextRound");
  waiting.answer("spend");
  expect([waiting.status, moment(fight)]).toEqual(["applied", [2, "hero"]]);
});

test("passing over the fallen leaves a card no larger than one plain turn's", () => {
  const sizeAfter = (count) => {
    const fallen = Array.from({ length: count }, (_, index) => `fallen${index}`);
    const { fight, log } = sagaLog(
      Object.fromEntries(fallen.map((ref) => [ref, { dead: true, step: 5, hp: { value: 0 } }])),
    );
    fight.begin({ hero: 20, ...Object.fromEntries(fallen.map((ref) => [ref, 15])), foe: 10 });
    return JSON.stringify(log.track("nextTurn").act).length;
  };
  expect(sizeAfter(96) - sizeAfter(0)).toBeLessThan(10);
});
