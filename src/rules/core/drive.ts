import type { DiceRequest, Rolling } from "./dice.ts";
import type { Edit } from "./draft.ts";
import type { Ref } from "./intent.ts";
import { Judge, type Ruling, type Timeframe } from "./judge.ts";
import { note } from "./lines.ts";
import { Paths } from "./paths.ts";
import {
  type Answer,
  answerTo,
  type Entry,
  type OpenOffer,
  openOffers,
  optionsTaken,
  type Progress,
  withAnswer,
} from "./progress.ts";
import { isRecord } from "./records.ts";
import type { Lapse, Ruleset, World } from "./ruleset.ts";
import type { Step } from "./steps.ts";
import { text, UserError } from "./text.ts";

/** An action runs once when it is made, and once more each time that it has had to wait. */
export interface Driving extends Timeframe {
  /** Which run this is, from 0. */
  run?: number;
  /** Those who owe an earlier answer. Damage to them waits for it. */
  waitsFor?: Ref[];
  /** The option that an offer takes without anyone being asked, if there is one. */
  unasked?: ((offer: OpenOffer) => string | undefined) | undefined;
}

export interface Driven {
  progress: Progress;
  /** What the steps that ran this time changed, in order. */
  edits: Edit[];
  /** The world with those changes made. */
  world: World;
  /** False while any part of it waits. */
  complete: boolean;
  /** Those whose damage is waiting for an answer of theirs. */
  waitsFor: Ref[];
}

/**
 * Takes an action as far as it can go: to its end, or until each branch waits. Steps in the log are
 * not run again, and only dice that are not on record are asked for.
 */
export function* drive(
  ruleset: Ruleset,
  world: World,
  progress: Progress,
  driving: Driving = {},
): Rolling<Driven> {
  return yield* new Driver(ruleset, world, progress, driving).drive();
}

/** Why an offer no longer applies, or null if it still does. */
export function lapseOf(ruleset: Ruleset, offer: OpenOffer, world: World): Lapse | null {
  if (!world.has(offer.to)) return { why: text("BB.Lapse.gone"), declines: true };
  return ruleset.lapseOf(offer, world.actor(offer.to), world);
}

/** Whether damage to whoever has this offer must wait for their answer. */
export function holdsUpDamage({ offers }: Ruleset, { kind }: OpenOffer): boolean {
  return !offers[kind]?.aside;
}

class Driver {
  readonly #ruleset: Ruleset;
  readonly #world: World;
  readonly #driving: Driving;
  readonly #run: number;
  readonly #judge: Judge;
  readonly #progress: Progress;
  readonly #logged: Map<string, Entry>;
  readonly #edits: Edit[] = [];
  /** Those who owe an answer, and those of them whose damage has come up. */
  readonly #owing: Set<Ref>;
  readonly #waitsFor = new Set<Ref>();

  constructor(ruleset: Ruleset, world: World, progress: Progress, driving: Driving) {
    const { intent, rolls, answers, log } = progress;
    this.#ruleset = ruleset;
    this.#world = world;
    this.#driving = driving;
    this.#run = driving.run ?? 0;
    this.#judge = new Judge(ruleset, world, driving, (path, request) => this.#known(path, request));
    this.#progress = { intent, rolls: rolls.map(requirePossible), answers, log: [] };
    this.#logged = new Map(log.map((entry) => [entry.path, entry]));
    // An offer that came of harm, such as one against death, comes before harm in any other branch.
    const ofHarm = openOffers(progress).filter(({ path, to }) => this.#logged.get(path)?.of === to);
    this.#owing = new Set([...(driving.waitsFor ?? []), ...ofHarm.map(({ to }) => to)]);
  }

  *drive(): Rolling<Driven> {
    const [paths, { intent }] = [new Paths(""), this.#progress];
    const opening = this.#logged.get("") ?? this.#record("", null, this.#judge.open(intent));
    const complete = yield* this.#follow(opening, "", paths);
    const [progress, edits, world] = [this.#progress, this.#edits, this.#judge.world];
    return { progress, edits, world, complete, waitsFor: [...this.#waitsFor] };
  }

  /** Runs whatever follows an entry, and says whether all of it is complete. */
  *#follow(given: Entry, type: string, paths: Paths): Rolling<boolean> {
    const branches = given.branches?.map((branch) => ({
      ...branch,
      path: paths.branch(type, branch.about?.ref ?? null),
    }));
    const entry = { ...given, branches };
    this.#progress.log.push(entry);

    if (entry.offer) {
      const offer = { ...entry.offer, path: entry.path };
      const answer = this.#answerTo(offer);
      if (!answer && holdsUpDamage(this.#ruleset, offer)) this.#owing.add(offer.to);
      const steps = optionsTaken(offer, answer?.option).flatMap((option) => option.steps);
      if (!answer || !(yield* this.#sequence(steps, paths))) return false;
    }
    let complete = true;
    for (const { path, steps } of branches ?? []) {
      if (!(yield* this.#sequence(steps, new Paths(path)))) complete = false;
    }
    return complete && (yield* this.#sequence(entry.next ?? [], paths));
  }

  /** An answer that has yet to be acted on meets the world as it is now, and may find its offer lapsed. */
  #answerTo(offer: OpenOffer): Answer | undefined {
    const [progress, run, { path, kind }] = [this.#progress, this.#run, offer];
    const given = answerTo(offer, progress.answers);
    const isOld = this.#logged.has(path);
    // When an action is played again, each answer keeps its place among its runs.
    if (given && given.run > run) return undefined;
    if (given && isOld && given.run < run) return given;

    const lapse = (isOld || this.#driving.then) && this.#lapseOf(offer);
    const unasked = !lapse && !given && this.#driving.unasked?.(offer);
    const declined = (lapse && lapse.declines && offer.options.at(-1)?.id) || "";
    const answer: Answer | undefined = lapse
      ? { path, kind, run, option: declined, lapsed: lapse.why }
      : unasked
        ? { path, kind, run, option: unasked, unasked: true }
        : given && { ...given, run };
    if (!answer) return undefined;
    progress.answers = withAnswer(progress.answers, answer);
    if (!this.#driving.waitsFor?.includes(offer.to) && lapse) this.#owing.delete(offer.to);
    return answer;
  }

  #lapseOf(offer: OpenOffer): Lapse | null {
    // The judge's world has stand-ins for the deleted, who can answer nothing.
    return lapseOf(
      this.#ruleset,
      offer,
      this.#world.has(offer.to) ? this.#judge.world : this.#world,
    );
  }

  *#sequence(steps: Step[], paths: Paths): Rolling<boolean> {
    for (const step of steps) {
      const path = paths.step(step.type);
      const entry = this.#logged.get(path) ?? (yield* this.#take(path, step));
      if (!entry || !(yield* this.#follow(entry, step.type, paths))) return false;
      if (entry.halts) break;
    }
    return true;
  }

  /** Null if the step has to wait. */
  *#take(path: string, step: Step): Rolling<Entry | null> {
    const ruling = yield* this.#judge.rule(path, step, (request) => this.#dice(path, request));
    const victim = ruling.outcome.dealt?.to;
    if (victim === undefined || !this.#owing.has(victim)) return this.#record(path, step, ruling);
    this.#waitsFor.add(victim);
    return null;
  }

  #onRecord(path: string, { id, sides, by }: DiceRequest): Progress["rolls"][number] {
    const key = `${path}:${id}:d${sides}`;
    const found = this.#progress.rolls.find((each) => each.key === key && (each.by ?? by) === by);
    return found ?? { key, by, faces: [] };
  }

  #known(path: string, request: DiceRequest): number[] | null {
    const { faces } = this.#onRecord(path, request);
    return faces.length >= request.count ? faces.slice(0, request.count) : null;
  }

  *#dice(path: string, request: DiceRequest): Rolling<number[]> {
    const known = this.#known(path, request);
    if (known) return known;
    const roll = this.#onRecord(path, request);
    const faces = [
      ...roll.faces,
      ...(yield { ...request, count: request.count - roll.faces.length }),
    ];
    const progress = this.#progress;
    progress.rolls = [...progress.rolls.filter((each) => each !== roll), { ...roll, faces }];
    return faces;
  }

  #record(path: string, step: Step | null, ruling: Ruling): Entry {
    const { patch, lines = [], verdict, buttons, offer, next, halts } = ruling.outcome;
    this.#edits.push(...this.#judge.apply(ruling));
    const { world } = this.#judge;
    const subject = patch?.actor ?? actorOf(step);
    const of = lines.length > 0 && subject && world.has(subject) ? subject : undefined;
    const hidden = (of && world.actor(of).hidden) || undefined;
    const branches = ruling.outcome.branches
      ?.filter(({ about }) => about === null || world.has(about))
      .map(({ about: ref, steps }) => {
        if (ref === null) return { path: "", about: null, steps };
        const { name, img, hidden } = world.actor(ref);
        return { path: "", about: { ref, name, img, hidden }, steps };
      });
    const isShort = branches?.length !== ruling.outcome.branches?.length;
    const said = isShort ? [...lines, note(text("BB.Card.targetGone"), "warning")] : lines;
    const run = this.#run || undefined;
    const area = ruling.outcome.area?.map(({ x, y }) => `${x},${y}`).join(" ");
    return {
      path,
      run,
      of,
      hidden,
      lines: said,
      verdict,
      buttons,
      offer,
      branches,
      next,
      halts,
      area,
    };
  }
}

function actorOf(step: unknown): Ref | undefined {
  return isRecord(step) && typeof step.actor === "string" ? step.actor : undefined;
}

function requirePossible(roll: Progress["rolls"][number]): Progress["rolls"][number] {
  const sides = Number(roll.key.slice(roll.key.lastIndexOf(":d") + 2));
  if (roll.faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides)) return roll;
  throw new UserError("BB.Problem.impossibleDice", { sides });
}
