import { expect, test } from "vitest";
import { clickEveryAction, dialogFillers, sagaTurn } from "../support/action-list.ts";
import { change, macro, starterTable, systemOf } from "../support/play.ts";
import { begin, handOver } from "../support/round.ts";

const [standard, move, swift, full, free] = [["standard"], ["move"], ["swift"], ["full"], []];
const ROBBER = "Tomb robber";

/**
 * Each action of the list, in an order in which they can follow one another.
 *
 * The Knight: 44 HP, a longsword at +6 for 1d8+4. The Troll: Reflex 14. The robber: Reflex 15.
 */
function script(gm) {
  const { accept: asks, fill, pick } = dialogFillers(gm);
  const set =
    (system, name = "Knight") =>
    () =>
      change(gm, name, { system });
  const setItem = (name, system) => () =>
    macro(
      gm,
      async ([name, system]) =>
        void (await token("Knight").actor.items.getName(name).update({ system })),
      [name, system],
    );
  const hit = { at: "Troll", dice: { 20: [10] }, costs: standard };
  const grappled = async () => {
    await gm.dice({ 20: [19] });
    await macro(
      gm,
      async () =>
        void (await token("Troll").actor.act("grapple", {
          targets: [token("Knight")],
          dialog: false,
        })),
    );
    await expect.poll(async () => (await systemOf(gm, "Knight")).timed.length).toBe(1);
  };
  const down = { hp: { value: 0 }, step: 5 };

  // prettier-ignore
  return {
    partialDefense: { costs: standard, says: "+2 to all defenses" },
    totalDefense: { costs: full, says: "+5 to all defenses" },
    aidAttack: { ...hit, asks: pick("Ally", "Rogue"), says: "Rogue gets +2" },
    aidCheck: { ...hit, at: "Rogue", asks, says: "Rogue gets +2 on that check" },
    ready: { asks, costs: standard, says: "Knight readies" },
    grapple: { ...hit, says: "Troll is grappled" },
    keepGrip: { keepsEffects: true, costs: swift, says: "keeps hold of Troll" },
    letGo: { keepsEffects: true, costs: free, says: "no longer holds Troll" },
    escape: { before: grappled, dice: { 20: [10] }, costs: standard, says: "no longer holds Knight" },
    bullRush: { ...hit, answer: "Stay", says: "pushed back 1" },
    overrun: { ...hit, says: "runs through Troll's square" },
    reposition: { ...hit, asks: pick("Direction", "west"), says: "west, by 1" },
    feint: { ...hit, says: "Troll loses Dexterity" },
    trip: { ...hit, says: "Troll is prone" },
    sunder: { ...hit, at: ROBBER, asks: pick("Strike at", "Shortbow"), dice: { 20: [10], 8: [3] }, says: "Shortbow takes 2" },
    disarm: { ...hit, at: ROBBER, asks, says: "loses the Shortbow" },
    steal: { ...hit, at: ROBBER, asks: pick("Take", "Pouch"), answer: "It is taken", says: "now holds the Pouch" },
    move: { asks, costs: move, says: "moves 4 squares" },
    tumble: { at: "Troll", dice: { 20: [18] }, costs: move, says: "enters Troll's square" },
    step: { costs: free, says: "steps 1 square" },
    fallProne: { costs: free, says: "Knight is prone" },
    standUp: { costs: move, says: "stands up" },
    draw: { asks: pick("Weapon", "Dagger"), costs: move, says: "draws the Dagger" },
    holster: { asks: pick("Weapon", "Dagger"), costs: move, says: "puts away the Dagger" },
    reload: { before: setItem("Light crossbow", { shots: { value: 0 } }), costs: move, says: "is loaded" },
    manipulate: { asks: fill("What", "Opens the gate"), costs: move, says: "Opens the gate" },
    activate: { asks: fill("What", "Lights the blade"), costs: swift, says: "Lights the blade" },
    freeAction: { asks: fill("What", "Shouts"), costs: free, says: "Shouts" },
    aim: { at: "Troll", costs: ["swift", "swift"], says: "takes aim" },
    recover: { before: set({ step: 1 }), costs: swift, says: "1 of 3" },
    secondWind: { before: set({ step: 0, hp: { value: 10 } }), costs: swift, says: "10 → 24" },
    fullAttack: { at: "Wight", asks: pick("Swap one attack for", "Trip"), dice: { 20: [14, 9], 8: [1] }, costs: full, says: "34 → 29" },
    charge: { at: "Troll", asks, dice: { 20: [2], 8: [1] }, costs: full, says: "50 → 45" },
    opportunityAttack: { at: "Troll", dice: { 20: [10], 8: [1] }, costs: free, says: "45 → 40" },
    coupDeGrace: { before: set({ paralyzed: true }, ROBBER), at: ROBBER, dice: { 20: [10], 8: [4] }, costs: full, says: "Tomb robber dies" },
    withdraw: { asks, costs: full, says: "withdraws 8 squares" },
    run: { asks, costs: full, says: "runs 16 squares" },
    drop: { costs: free, says: "drops the Longsword" },
    refoot: { costs: free, says: "will reroll initiative" },
    takeDamage: { asks: fill("Amount", "4"), costs: free, says: "24 → 20" },
    abilityDamage: { asks: fill("Amount", "2"), costs: free, says: "Strength: +3 → +1" },
    heal: { asks: fill("Amount", "3"), costs: free, says: "20 → 23" },
    healTarget: { at: "Troll", asks: fill("Amount", "3"), costs: free, says: "40 → 43" },
    regenerate: { before: set({ regeneration: { value: 2 } }), costs: free, says: "23 → 25" },
    addEffect: { asks, costs: free, says: "−2 to Attack" },
    sleepOn: { before: set({ ...down, stunned: true, sleepHours: 3 }), asks: fill("Hours", "2"), costs: free, says: "1 h to go" },
    wakeUp: { costs: free, says: "0 → 1" },
    wakeCheck: { before: set(down), dice: { 20: [15] }, costs: free, says: "0 → 3" },
    rest: { asks, costs: free, says: "ability damage is gone" },
    endEncounter: { costs: free, says: "The encounter is over" },
    delay: { asks, costs: free, says: "Knight delays" },
  };
}

test("every fantasy action in the list does what it says, at its cost", async () => {
  const gm = await (await starterTable(14, { ruleset: "saga-fantasy" })).join("gm");
  await handOver(gm, "Knight", "Gamemaster");
  await begin(gm, { Knight: 20, Troll: 10 });
  const sheet = await gm.openSheet("Knight");
  await clickEveryAction(gm, sheet, script(gm), sagaTurn(gm, "Knight"));
}, 90_000);
