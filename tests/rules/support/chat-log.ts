import { drive } from "../../../src/rules/core/drive.ts";
import { turnKey } from "../../../src/rules/core/encounter.ts";
import { freshAct, liveOffers, receiptsOf } from "../../../src/rules/core/history/act.ts";
import { playLate, playNow } from "../../../src/rules/core/history/present.ts";
import { applying, corrected } from "../../../src/rules/core/history/revisions.ts";
import { worldAsMade } from "../../../src/rules/core/history/rewind.ts";
import { rework } from "../../../src/rules/core/history/rework.ts";
import { owingAnswers, withoutDeleted } from "../../../src/rules/core/history/runs.ts";
import { planAction, settledIntent } from "../../../src/rules/core/plans.ts";
import { answerTo, offersMade, withAnswer } from "../../../src/rules/core/progress.ts";
import { linesSaying, says } from "./texts.ts";

/** Runs a rule to its end. `dice` is a list of faces, which must all be used, or a function from sides to a face. */
export function rolled(rolling, dice = []) {
  const script = Array.isArray(dice) ? [...dice] : [];
  const face = (sides) => {
    const next = Array.isArray(dice) ? script.shift() : dice(sides);
    if (!(next >= 1 && next <= sides)) throw new Error(`The script has no face for a d${sides}.`);
    return next;
  };
  let state = rolling.next();
  while (!state.done) {
    const { count, sides } = state.value;
    state = rolling.next(Array.from({ length: count }, () => face(sides)));
  }
  if (script.length > 0) throw new Error(`Dice were left unrolled: ${script}.`);
  return state.value;
}

/** A fight with a history, as the referee keeps it: cards can be held, undone in any order and corrected. */
export class ChatLog {
  cards = [];
  order = 0;

  constructor(fight) {
    this.fight = fight;
    this.ruleset = fight.ruleset;
  }

  get site() {
    return { scene: "scene", world: this.fight.world };
  }

  get history() {
    const { site } = this;
    return this.cards.map(({ id, act }) => ({ id, act, site }));
  }

  /** What a card needs to know of those before it. */
  around(card) {
    const earlier = this.cards.slice(0, this.cards.indexOf(card)).map(({ act }) => act);
    return {
      nextOrder: () => ++this.order,
      owingBefore: () => owingAnswers(this.ruleset, earlier),
    };
  }

  /** With `withheld`, it is only previewed, as under "GM confirms" or "Rolls only". */
  post(actor, action, { dice, withheld, ...options } = {}) {
    const plan = this.fight.plan(actor, action, options);
    const intent = settledIntent(this.fight.intent(actor, action, options), plan);
    const heading = { name: actor, title: plan.title, img: "", tags: [] };
    const card = new Card(this, freshAct({ intent, heading, rolls: [], attempt: 0 }));
    this.cards.push(card);
    const playable = { id: card.id, act: card.act, withheld };
    this.write(rolled(playNow(this.ruleset, this.site, [playable], this.around(card)), dice));
    return card;
  }

  track(action, options) {
    const { encounter } = this.fight;
    return this.post(encounter.seats[0].actor, action, { using: turnKey(encounter), ...options });
  }

  /** An edit with no card. */
  byHand(actor, action, options) {
    const start = {
      intent: this.fight.intent(actor, action, options),
      rolls: [],
      answers: [],
      log: [],
    };
    for (const edit of rolled(drive(this.ruleset, this.fight.world, start)).edits)
      this.fight.write(edit, edit.changes);
  }

  /** Deletes a creature, with its row in the tracker. */
  remove(gone) {
    const { fight } = this;
    delete fight.cast[gone];
    if (fight.encounter)
      fight.encounter.seats = fight.encounter.seats.filter(({ actor }) => actor !== gone);
    this.release(gone);
  }

  release(gone) {
    for (const ref of Object.keys(this.fight.cast))
      this.byHand(ref, "creatureGone", { using: gone });
  }

  /** Takes every waiting card as far as it can go without an answer. */
  *settling() {
    for (const card of this.cards) {
      for (let more = true; more && card.status === "waiting";) {
        const behind = card.act.copies ?? [];
        const result = yield* playNow(this.ruleset, this.site, [card], this.around(card));
        this.write(result);
        for (const { ref } of behind) if (!this.fight.cast[ref]) this.release(ref);
        more = result.acts.size > 0;
      }
    }
  }

  settle(dice) {
    rolled(this.settling(), dice);
  }

  write({ acts, edits }) {
    // Through JSON, as on a real card.
    const stored = (value) => JSON.parse(JSON.stringify(value));
    for (const edit of stored(edits)) this.fight.write(edit, edit.changes);
    for (const [id, act] of acts) this.cards.find((card) => card.id === id).act = stored(act);
  }
}

class Card {
  constructor(log, act) {
    this.log = log;
    this.id = String(log.cards.length);
    this.act = act;
  }

  get status() {
    return this.act.status;
  }

  get lines() {
    return this.act.log.flatMap(({ lines }) => lines);
  }

  /** Whether this text is on the card. */
  says(key, args) {
    const texts = this.lines.map(({ text }) => text);
    return says(texts, key, args);
  }

  /** The totals of the lines with this text, such as "attack". */
  totals(key, args) {
    return linesSaying(this.lines, key, args).map(({ total }) => total);
  }

  /** Whether each attack roll hit. */
  get hits() {
    return this.act.log.flatMap(({ verdict }) => verdict?.hit ?? []);
  }

  get offers() {
    return liveOffers(this.act);
  }

  /** The key of the reason for each offer that has lapsed. */
  get lapses() {
    return offersMade(this.act).flatMap(
      (offer) => answerTo(offer, this.act.answers)?.lapsed?.key ?? [],
    );
  }

  get changed() {
    return receiptsOf(this.act).map(({ actor }) => actor);
  }

  answer(option, dice, by) {
    const { path, kind } = this.offers.find(
      ({ options, to }) => options.some(({ id }) => id === option) && to === (by ?? to),
    );
    const given = { path, kind, option, run: this.act.runs.length };
    this.act = { ...this.act, answers: withAnswer(this.act.answers, given) };
    this.log.settle(dice);
    return this;
  }

  /** The GM applies it. */
  apply(dice) {
    const { log } = this;
    const playable = { id: this.id, act: this.act, rerun: applying(log.ruleset) };
    log.write(rolled(playLate(log.ruleset, log.history, [playable], log.around(this)), dice));
    return this;
  }

  /** Gives the later cards that stand in the way. Unless there are none, or they go `along`, nothing happens. */
  undo({ along = false } = {}) {
    return this.revise({ undone: [this.id] }, along);
  }

  /** `change` makes the new intent of the old. */
  correct(change, dice, { along = false } = {}) {
    const { ruleset, history } = this.log;
    const world = worldAsMade(ruleset, history, history[Number(this.id)]);
    const wanted = withoutDeleted(change(this.act.intent), world);
    const act = corrected(this.act, settledIntent(wanted, planAction(ruleset, world, wanted)));
    const changed = new Map([[this.id, { act, rerun: applying(ruleset) }]]);
    return this.revise({ undone: [], changed }, along, dice);
  }

  revise(revision, along, dice) {
    const { log } = this;
    const result = rolled(rework(log.ruleset, log.history, revision), dice);
    if (along || result.alsoUndone.length === 0) log.write(result);
    return result.alsoUndone.map((id) => log.cards[Number(id)]);
  }
}

/** A correction that sets these switches, for every target too. */
export const setting = (choices) => (intent) => {
  const set = (each) => ({ ...each, choices: { ...each.choices, ...choices } });
  return { ...set(intent), targets: intent.targets.map(set) };
};

/** A correction that leaves just these targets. */
export const aimedAt =
  (...refs) =>
  (intent) => ({
    ...intent,
    targets: refs.map(
      (ref) => intent.targets.find((each) => each.ref === ref) ?? { ref, choices: {} },
    ),
  });
