import fc from "fast-check";
import { expect, test } from "vitest";
import { acting } from "../../../src/rules/core/encounter.ts";
import { receiptsOf } from "../../../src/rules/core/history/act.ts";
import { playRun } from "../../../src/rules/core/history/runs.ts";
import { quantityOf } from "../../../src/rules/core/inventory.ts";
import { sectionsFor, veiledPrompt } from "../../../src/rules/core/secrets.ts";
import { orUserError, UserError, verbatim } from "../../../src/rules/core/text.ts";
import { aimedAt, ChatLog, setting } from "../support/chat-log.ts";
import { words } from "../support/words.ts";
import { FIGHTS, REFS } from "./tables.ts";

const EVENINGS = 6;
const MOVES = 45;
const CORRECTIONS = [
  { damageModifier: 3 },
  { attackModifier: -6 },
  { extraDice: 1 },
  { cover: "cover" },
];
/** They need a map or a dialog's text, or would end the encounter for one alone. */
const LEFT_OUT = ["endEncounter", "move", "delay", "stepIn", "rest", "longRest", "shortRest"];

/** One messy evening: anything that a user might do next, drawn from `draw`. */
class Evening {
  deletions = [];

  constructor(id, draw, seen) {
    Object.assign(this, { id, draw, seen, fight: FIGHTS[id]() });
    this.log = new ChatLog(this.fight);
    this.dice = (sides) => draw(sides) + 1;
    this.start = goodsOf(Object.values(this.fight.cast));
    this.fight.seat(seatsOf(id));
    this.log.track("startCombat", { dice: this.dice });
  }

  oneOf(list) {
    return list[this.draw(list.length)];
  }

  cardWhere(test) {
    const cards = this.log.cards.slice(1).filter(test);
    return cards.length > 0 ? this.oneOf(cards) : undefined;
  }

  get refs() {
    return Object.keys(this.fight.cast);
  }

  act() {
    const { fight, refs } = this;
    const [current] = acting(fight.encounter);
    const actor = current && this.draw(3) > 0 ? current.actor : this.oneOf(refs);
    const fighter = fight.world.actor(actor);
    const buttons = fight.ruleset.buttons(fighter, fight.world);
    const attacks = fighter.items.map(({ id }) => ({ action: "attack", using: id }));
    const kinds = [attacks, attacks, buttons.filter(({ action }) => !LEFT_OUT.includes(action))];
    const { action, using } = this.oneOf(this.oneOf(kinds)) ?? buttons[0];
    const others = refs.filter((ref) => ref !== actor);
    const at = fight.ruleset.actions[action].targeted ? [this.oneOf(others)] : [];
    this.post(actor, action, { using, at, with: { atOnce: this.draw(2) === 0 } });
  }

  trade() {
    const [actor, other] = [this.oneOf(this.refs), this.oneOf(this.refs)];
    const using = this.oneOf(this.fight.cast[actor].items)?.id ?? "";
    if (this.draw(4) === 0) return this.post(actor, "loot", { at: other });
    const credits = Math.min(this.draw(60), this.fight.state(actor).credits);
    this.post(actor, "give", { using, at: other, with: { credits } });
  }

  post(actor, action, options) {
    if (this.fight.plan(actor, action, options).missing) return;
    const isHeld = this.draw(6) === 0 && !this.fight.ruleset.actions[action].keepsTime;
    this.log.post(actor, action, { ...options, dice: this.dice, withheld: isHeld ? "held" : null });
  }

  passTurn() {
    if (this.fight.encounter.seats.some(({ id }) => id === (this.fight.encounter.turn ?? id)))
      this.log.track("nextTurn", { dice: this.dice });
  }

  answer() {
    const card = this.cardWhere(({ offers }) => offers.length > 0);
    const offer = card && this.oneOf(card.offers);
    card?.answer(this.oneOf(offer.options).id, this.dice, offer.to);
    if (card && card !== this.log.cards.at(-1)) this.seen.add("late answer");
  }

  apply() {
    if (this.cardWhere(({ status }) => status === "held")?.apply(this.dice))
      this.seen.add("late card");
  }

  undo() {
    const card = this.cardWhere(({ status }) => status !== "undone");
    const along = this.draw(2) === 0;
    if (card?.undo({ along }).length > 0) this.seen.add(along ? "undone together" : "refused");
    if (this.log.cards.some(({ act }) => act.reworked)) this.seen.add("reworked");
  }

  correct() {
    const card = this.cardWhere(({ status, act }) => status === "applied" && act.intent.targets[0]);
    const others = this.refs.filter((ref) => ref !== card?.act.intent.actor);
    const change =
      this.draw(3) === 0 ? aimedAt(this.oneOf(others)) : setting(this.oneOf(CORRECTIONS));
    if (card?.correct(change, this.dice).length === 0) this.seen.add("corrected");
  }

  remove() {
    const gone = this.oneOf(this.refs.filter((ref) => "FG".includes(ref)));
    if (!gone || this.draw(2) === 0) return;
    this.deletions.push(this.fight.cast[gone]);
    this.log.remove(gone);
    this.seen.add("deletion");
  }

  next() {
    const often = ["act", "act", "act", "act", "answer", "answer", "undo", "undo", "passTurn"];
    const move = this.oneOf([
      ...often,
      ...often,
      "trade",
      "trade",
      "apply",
      "apply",
      "correct",
      "correct",
      "remove",
    ]);
    // A refusal is a fair result of any of them.
    orUserError(() => this[move]());
    this.log.settle(this.dice);
    return move;
  }
}

function seatsOf(id) {
  return Object.fromEntries(REFS.map((ref, index) => [ref, id === "d6" ? {} : 20 - index]));
}

function goodsOf(actors) {
  const goods = { credits: 0 };
  for (const { system, items } of actors) {
    goods.credits += system.credits;
    for (const item of items) goods[item.name] = (goods[item.name] ?? 0) + quantityOf(item);
  }
  return goods;
}

/** Gear and credits only change hands. Just those that are used up may get fewer. */
function expectConserved({ fight, deletions, start }) {
  const {
    grenade = 0,
    medpac = 0,
    ...rest
  } = goodsOf([...Object.values(fight.cast), ...deletions]);
  const { grenade: grenades = 0, medpac: medpacs = 0, ...kept } = start;
  expect(rest).toEqual(kept);
  expect([grenade <= grenades, medpac <= medpacs]).toEqual([true, true]);
}

function expectSound({ fight }) {
  for (const { system, items } of Object.values(fight.cast)) {
    expect(fight.ruleset.isReachable(system)).toBe(true);
    for (const { shots = { value: 0, max: 0 } } of items.map((item) => item.system))
      expect(shots.value >= 0 && shots.value <= shots.max).toBe(true);
  }
}

/** All that the heroes' player can read: the cards, and the tracker's rows. */
function readByPlayer({ fight, log }) {
  const viewer = { isGM: false, owns: (ref) => "HA".includes(ref) };
  const onCards = log.cards.flatMap(({ act }) => {
    const isWhispered = act.intent.actor === "Villain" && act.intent.action !== "nextTurn";
    const heading = isWhispered ? [] : [act.heading.title, act.problem];
    const sections = sectionsFor(act, viewer, isWhispered).flatMap(({ about, entries }) => [
      about && verbatim(about.name),
      ...entries.flatMap(({ lines, offer, verdict }) => [
        ...lines.flatMap(({ text, terms = [] }) => [text, ...terms.map(({ label }) => label)]),
        ...(offer ? [veiledPrompt(offer.prompt), ...offer.options.map(({ label }) => label)] : []),
        verdict?.text,
      ]),
    ]);
    return [...heading, ...sections];
  });
  const { world } = fight;
  const inTracker = world
    .roster()
    .filter((ref) => ref !== "Villain")
    .flatMap((ref) => fight.ruleset.trackerRow(world.actor(ref), world).notes);
  return [...onCards, ...inTracker].filter(Boolean).map(words).join("\n");
}

/**
 * Plays the cards that stand on a fresh fight, in order, with their own dice and answers. Null if a
 * roll would then come out otherwise than it did, since it is the roll that stands.
 */
function replayed({ id, log }) {
  const fresh = new ChatLog(FIGHTS[id]().seat(seatsOf(id)));
  const runs = log.cards
    .flatMap(({ id, act }) => act.runs.map((run, index) => ({ id, act, run, index })))
    .filter(({ run }) => run.found)
    .toSorted((a, b) => a.run.order - b.run.order);
  const acts = new Map();
  const numbers = ({ log }, index) =>
    log
      .filter(({ run = 0 }) => run === index)
      .flatMap(({ lines, verdict }) => [
        ...lines.flatMap(({ total }) => total ?? []),
        verdict?.text.key,
      ])
      .filter((each) => each !== undefined)
      .join();
  for (const { id, act, run, index } of runs) {
    const from = acts.get(id) ?? { ...act, log: [], copies: undefined };
    const running = { index, order: run.order, waitsFor: run.waitsFor ?? [] };
    const state = orUserError(() =>
      playRun(fresh.ruleset, fresh.fight.world, from, running).next(),
    );
    if (
      state instanceof UserError ||
      !state.done ||
      numbers(state.value, index) !== numbers(act, index)
    )
      return null;
    acts.set(id, state.value);
    for (const edit of state.value.runs[index].receipts) fresh.fight.write(edit, edit.changes);
  }
  return fresh.fight;
}

function stateOf({ cast, encounter }) {
  const byId = (a, b) => (a.id < b.id ? -1 : 1);
  const actors = Object.entries(cast).map(([ref, { system, items }]) => [
    ref,
    system,
    items.toSorted(byId),
  ]);
  return JSON.parse(JSON.stringify([actors, encounter]));
}

test.each(Object.keys(FIGHTS))(
  "a messy evening of %s loses nothing, leaks nothing, and undoes as a replay would",
  (id) => {
    const seen = new Set();
    fc.assert(
      fc.property(fc.infiniteStream(fc.noBias(fc.nat(55439))), (numbers) => {
        const evening = new Evening(id, (below) => numbers.next().value % below, seen);
        for (let moves = 0; moves < MOVES; moves++) {
          const move = evening.next();
          expectSound(evening);
          expectConserved(evening);
          const isComparable =
            (move === "undo" || move === "correct") && evening.deletions.length === 0;
          const expected = isComparable && replayed(evening);
          if (expected) {
            expect(stateOf(evening.fight)).toEqual(stateOf(expected));
            seen.add("compared");
          }
          if (moves % 5 === 4) expect(readByPlayer(evening)).not.toContain("Villain");
        }
        if (
          evening.log.cards.some(({ act }) =>
            receiptsOf(act).some(({ actor }) => actor === "Villain"),
          )
        )
          seen.add("hidden");
      }),
      { seed: 1983, numRuns: EVENINGS, endOnFailure: true },
    );
    const kinds = [
      "compared",
      "corrected",
      "deletion",
      "hidden",
      "late answer",
      "late card",
      "reworked",
    ];
    expect([...seen]).toEqual(expect.arrayContaining(kinds));
  },
  60_000,
);
