import { diagram } from "../../grid/diagram.ts";
import { checked } from "../../support/texts.ts";
import { levels, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";

/** 100 hit points, 15 in every defense, and a threshold that nothing meets. */
export const plain = ({ overrides, level = 1, items = [], hp = 100, ...more } = {}) => ({
  hp: { value: hp, max: 100 },
  overrides: { reflex: 15, fortitude: 15, will: 15, threshold: 99, ...overrides },
  items: [levels(level), ...items],
  ...more,
});

export const foe = (more) => plain({ type: "npc", ...more });

/** Level 4, and +10 in Use the Force. */
export const adept = (items = [], more = {}) =>
  plain({
    level: 4,
    skills: { useTheForce: { trained: true, override: 10 } },
    ...more,
    items: [entry("feats/force-sensitivity"), ...items],
  });

/** H has these items, and faces F and G with A at their side. */
export const duel = (items, more = {}, others = {}) =>
  sagaFight({ H: adept(items, more), A: plain(), F: foe(), G: foe(), ...others });

export const onMap = (fight, drawing) => fight.on(diagram(drawing));

/** H uses the first power that they have. */
const usage = (fight, options) => ({
  using: fight.actor("H").items.find(({ type }) => type === "power").id,
  ...options,
});
export const use = (fight, options) => fight.act("H", "usePower", usage(fight, options));
export const against = (fight, options) => fight.violations("H", "usePower", usage(fight, options));
export const asked = (fight, options) => fight.plan("H", "usePower", usage(fight, options));

/** A d20, and then so many dice that all show one face. */
export const rolls = (d20, count = 0, face = 3) => [d20, ...Array(count).fill(face)];

export const hp = (fight, ref = "F") => fight.state(ref).hp.value;
export const FORCE_POINT = { forcePointOn: "power" };
export const DESTINY_POINT = { destinyPointOn: "power" };

/** The labels of H's powers in the action list. */
export const suite = (fight, ref = "H") =>
  fight.ruleset
    .buttons(fight.actor(ref), fight.world)
    .filter(({ action }) => action === "usePower")
    .map(({ label }) => checked(label));

export const spent = (fight, ref = "H") => fight.state(ref).spent.map(({ cost }) => cost);
export const started = (fight) => fight.begin({ H: 20, F: 10 });
export const nextRound = (fight) => [fight.nextTurn(), fight.nextTurn()];
