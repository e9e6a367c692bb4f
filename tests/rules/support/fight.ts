import * as v from "valibot";
import { applyChanges, reversed } from "../../../src/rules/core/changes.ts";
import { broughtAlong, withCarrying } from "../../../src/rules/core/crew-links.ts";
import { drive } from "../../../src/rules/core/drive.ts";
import { encounterRecord, patchEncounter, turnKey } from "../../../src/rules/core/encounter.ts";
import { corrected } from "../../../src/rules/core/history/revisions.ts";
import { changeItems } from "../../../src/rules/core/inventory.ts";
import { sectionOf } from "../../../src/rules/core/paths.ts";
import { spaceAfter } from "../../../src/rules/core/place.ts";
import { planAction, settledIntent } from "../../../src/rules/core/plans.ts";
import { openOffers } from "../../../src/rules/core/progress.ts";
import { asHidden } from "../../../src/rules/core/secrets.ts";
import { UserError } from "../../../src/rules/core/text.ts";
import { record } from "./recording.ts";
import { checked, idOf, linesSaying, said, says } from "./texts.ts";

/**
 * A fight with scripted dice, played through a ruleset's actions as a user's clicks would be.
 * Each actor is its stored data with a list of `items`, and goes by its key. So does each item.
 */
export class Fight {
  constructor(ruleset, cast, settings = {}) {
    this.ruleset = ruleset;
    this.settings = v.parse(ruleset.settingsSchema, settings);
    this.cast = {};
    this.encounter = null;
    this.ground = null;
    this.measure = null;
    this.derived = new Map();
    for (const [ref, actor] of Object.entries(cast)) this.add(ref, actor);
  }

  add(
    ref,
    {
      items = [],
      type = Object.keys(this.ruleset.actorTypes)[0],
      side,
      hidden = false,
      player,
      ...system
    },
  ) {
    const { hero, inanimate } = this.ruleset.actorTypes[type];
    this.cast[ref] = {
      facts: {
        hero,
        hidden,
        player: player ?? (hero ? ref : ""),
        space: null,
        side: side ?? (hero ? "friendly" : inanimate ? "neutral" : "hostile"),
      },
      system: v.parse(this.ruleset.actorTypes[type].schema, system),
      items: items.map(({ type, id, name = id, ...system }) =>
        v.parse(this.ruleset.itemSchema, { type, id, name, img: "", system }),
      ),
    };
  }

  actor(ref) {
    if (!this.cast[ref]) throw new UserError("BB.Problem.actorGone");
    const { system, items, facts } = this.cast[ref];
    // Deriving is most of what a test spends its time on, and the same data gives the same result.
    const key = JSON.stringify([system, items, this.settings]);
    if (!this.derived.has(key)) {
      const stats = this.ruleset.derive(system, items, this.settings);
      this.derived.set(key, {
        stats,
        system: this.ruleset.withMaximums?.(system, stats) ?? system,
      });
    }
    const fighter = { ref, name: ref, img: "", ...facts, items, ...this.derived.get(key) };
    return facts.hidden ? asHidden(fighter) : fighter;
  }

  state(ref) {
    return this.cast[ref].system;
  }

  stats(ref) {
    return this.world.actor(ref).stats;
  }

  item(ref, id) {
    return this.cast[ref].items.find((item) => item.id === id).system;
  }

  get world() {
    const sourceOf = (ref) => this.cast[ref]?.system ?? null;
    const seats = this.encounter?.seats.map((seat) => ({
      ...seat,
      brings: broughtAlong(this.ruleset, seat.actor, sourceOf),
    }));
    // As in play, a world is a snapshot, and reads each actor once.
    const read = {};
    return withCarrying(this.ruleset, {
      settings: this.settings,
      encounter: this.encounter && { ...this.encounter, seats },
      ground: this.ground,
      measure: this.measure,
      roster: () => Object.keys(this.cast),
      has: (ref) => ref in this.cast,
      actor: (ref) => (read[ref] ??= this.actor(ref)),
    });
  }

  /** Puts the fight on a drawn map. Each actor stands where the letter that is its key is drawn. */
  on({ ground, spaces }) {
    this.ground = ground;
    for (const [ref, space] of Object.entries(spaces)) this.cast[ref].facts.space = space;
    return this;
  }

  /** Puts the fight on a hex or gridless scene, where any two actors are so many squares apart. */
  apart(squares) {
    this.measure = () => squares;
    return this;
  }

  /** Puts actors in the tracker, each with an initiative (or null) or with more of a seat's fields. */
  seat(seats) {
    const blank = { rank: 0, group: "", aware: true, delay: "", defeated: false, initiative: null };
    const added = Object.entries(seats).map(([id, seat]) => ({
      ...blank,
      id,
      actor: id,
      kin: id,
      ...(typeof seat === "number" ? { initiative: seat } : seat),
    }));
    const encounter = this.encounter ?? {
      id: "clock",
      round: 0,
      phase: "",
      turn: null,
      begun: "",
      furthest: "",
      seats: [],
    };
    this.encounter = patchEncounter({ ...encounter, seats: [...encounter.seats, ...added] }, {});
    return this;
  }

  /** One of the tracker's own actions, as the GM takes it. */
  track(action, options) {
    return this.act(this.encounter.seats[0].actor, action, {
      using: turnKey(this.encounter),
      ...options,
    });
  }

  /** Seats everyone named and begins the fight. */
  begin(seats, dice) {
    this.seat(seats).track("startCombat", { dice });
    return this;
  }

  nextTurn(dice) {
    return this.track("nextTurn", { dice });
  }

  /** `at` is a target, or several. `with` holds the switches of the dialog, a target's too. */
  intent(actor, action, { using = "", at = [], with: choices = {} } = {}) {
    const targets = [at]
      .flat()
      .map((each) => ({ ref: each.ref ?? each, choices: each.with ?? choices }));
    return { action, actor, using, choices, targets };
  }

  /** What the dialog would show. */
  plan(actor, action, options) {
    return planAction(this.ruleset, this.world, this.intent(actor, action, options));
  }

  /** Why the rules would refuse it, as texts to compare with `said`. */
  violations(actor, action, options) {
    return (this.plan(actor, action, options).violations ?? []).map(checked);
  }

  /** Acts. `dice` are the faces in the order rolled, and must all be used. */
  act(actor, action, options = {}) {
    const intent = settledIntent(
      this.intent(actor, action, options),
      this.plan(actor, action, options),
    );
    return new PlayedCard(this, { intent, rolls: [], answers: [], log: [] }).play(options.dice);
  }

  write({ actor, item }, changes) {
    if (actor === this.encounter?.id) {
      this.encounter = patchEncounter(
        this.encounter,
        applyChanges(encounterRecord(this.encounter), changes),
      );
      return;
    }
    this.cast[actor].facts.space = spaceAfter(this.cast[actor].facts.space, changes);
    this.cast[actor].items = changeItems(this.cast[actor].items, changes);
    const document = item ? this.cast[actor].items.find(({ id }) => id === item) : this.cast[actor];
    document.system = applyChanges(document.system, changes);
  }
}

class PlayedCard {
  edits = [];
  runs = 0;

  constructor(fight, progress) {
    this.fight = fight;
    this.progress = progress;
  }

  /** `dice` is a list of faces, or a function from the number of sides to a face. */
  play(dice = []) {
    const script = Array.isArray(dice) ? [...dice] : [];
    const face = (sides) => {
      const next = Array.isArray(dice) ? script.shift() : dice(sides);
      if (!(next >= 1 && next <= sides)) throw new Error(`The script has no face for a d${sides}.`);
      return next;
    };
    const driving = drive(this.fight.ruleset, this.fight.world, this.progress, {
      run: this.runs++,
    });
    let state = driving.next();
    while (!state.done) {
      const { count, sides } = state.value;
      state = driving.next(Array.from({ length: count }, () => face(sides)));
    }
    if (script.length > 0) throw new Error(`Dice were left unrolled: ${script}.`);

    // Through JSON, as on a real card.
    this.progress = JSON.parse(JSON.stringify(state.value.progress));
    for (const edit of state.value.edits) this.fight.write(edit, edit.changes);
    this.edits.push(...state.value.edits);
    record(this.progress, state.value.edits);
    // Every word on the card must be in the language file.
    void [this.texts, this.verdicts, this.offers, this.lines.map(termsOf)];
    return this;
  }

  get lines() {
    return this.progress.log.flatMap(({ lines }) => lines);
  }

  get texts() {
    return this.lines.map(({ text }) => checked(text));
  }

  /** The texts that have any of these keys, in the card's order. */
  textsOf(...keys) {
    const wanted = keys.map((key) => said(key));
    return this.texts.filter((text) => wanted.some((each) => each.asymmetricMatch(text)));
  }

  /** Whether this text is on the card. Here and below, `key` and `args` are as for `said`. */
  says(key, args) {
    return says(this.texts, key, args);
  }

  /** The first line with this text. */
  line(key, args) {
    return linesSaying(this.lines, key, args)[0];
  }

  /** The last verdict of each section that has one, as the last part of its key: "hit", say. */
  get verdicts() {
    const judged = this.progress.log.filter(({ verdict }) => verdict);
    return [
      ...new Map(
        judged.map(({ path, verdict }) => [sectionOf(path), idOf(checked(verdict.text))]),
      ).values(),
    ];
  }

  get verdict() {
    return this.verdicts[0];
  }

  /** The totals of the lines with this text, such as "attack". */
  totals(key, args) {
    return linesSaying(this.lines, key, args).map(({ total }) => total);
  }

  total(key, args) {
    return this.totals(key, args)[0];
  }

  /** The modifiers that counted on the first line with this text, by id. */
  terms(key, args) {
    return termsOf(this.line(key, args));
  }

  get buttons() {
    return this.progress.log.flatMap(({ buttons = [] }) => buttons);
  }

  get offers() {
    return openOffers(this.progress).map(({ kind, to, path, prompt, options }) => {
      options.forEach(({ label }) => checked(label));
      return { kind, to, path, prompt: checked(prompt), options: options.map(({ id }) => id) };
    });
  }

  /** Answers the first open offer that has this option, or these ticks with commas between. */
  answer(option, dice, by) {
    const { path, kind } = this.offers.find(
      ({ options, to }) => options.includes(option.split(",")[0]) && to === (by ?? to),
    );
    this.progress.answers.push({ path, kind, option, run: this.runs });
    return this.play(dice);
  }

  undo() {
    for (const edit of this.edits.splice(0).reverse())
      this.fight.write(edit, reversed(edit.changes));
    return this;
  }

  /** Undoes, then plays the same dice and answers with more switches set, for every target too. */
  correct(choices, dice) {
    const { intent } = this.progress;
    const set = (each) => ({ ...each, choices: { ...each.choices, ...choices } });
    return this.replay({ ...set(intent), targets: intent.targets.map(set) }, dice);
  }

  replay(intent, dice) {
    const answers = this.undo().progress.answers.map((each) => ({ ...each, run: 0 }));
    this.progress = corrected({ ...this.progress, answers }, intent);
    this.runs = 0;
    return this.play(dice);
  }
}

function termsOf({ terms = [] }) {
  terms.forEach(({ label, omitted }) => [label, omitted ?? label].forEach(checked));
  const counted = terms.filter(({ omitted }) => !omitted);
  return Object.fromEntries(counted.map(({ id, value }) => [id, value]));
}
