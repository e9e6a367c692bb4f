import * as v from "valibot";
import type { DiceRequest, Rolling } from "./dice.ts";
import { Draft, type Edit } from "./draft.ts";
import type { Intent } from "./intent.ts";
import { note } from "./lines.ts";
import { optionsTaken, type Entry, type Progress } from "./progress.ts";
import type { Outcome, Plan, Ruleset, World } from "./ruleset.ts";
import { Problem, text } from "./text.ts";

export interface StepEdit extends Edit {
  /** The path of the step that made it. */
  step: string;
}

export interface Driven {
  progress: Progress;
  /** What the steps that ran this time changed, in order. */
  edits: StepEdit[];
  /** The world with those changes made. */
  world: World;
}

export function planAction(ruleset: Ruleset, world: World, intent: Intent): Plan {
  const action = Object.hasOwn(ruleset.actions, intent.action) && ruleset.actions[intent.action];
  if (!action) throw new Problem("BB.Problem.unknownAction", { action: intent.action });
  const { objections = [], ...plan } = action.plan(intent, world);
  // Several attacks at one target can each raise the same objection.
  const distinct = new Map(objections.map((each) => [JSON.stringify(each), each]));
  return { ...plan, objections: [...distinct.values()] };
}

/** The intent with every default written in, as its plan found them. */
export function settledIntent(intent: Intent, plan: Plan): Intent {
  const targets = (plan.aims ?? intent.targets).map(({ ref, choices }, index) => ({
    ref,
    choices: plan.targets?.[index]?.settled() ?? choices,
  }));
  return { ...intent, choices: plan.panel.settled(), targets };
}

/**
 * Takes an action as far as it can go: to its end, or until each branch waits on an offer. Steps in
 * the log are not run again, and only dice that are not on record are asked for.
 */
export function* drive(ruleset: Ruleset, world: World, progress: Progress): Rolling<Driven> {
  const driver = new Driver(ruleset, world, progress);
  yield* driver.begin();
  return driver.result;
}

class Driver {
  readonly result: Driven;
  readonly #ruleset: Ruleset;
  readonly #draft: Draft;
  readonly #logged: Map<string, Entry>;
  readonly #faces: Map<string, number[]>;

  constructor(ruleset: Ruleset, world: World, progress: Progress) {
    this.#ruleset = ruleset;
    this.#draft = new Draft(ruleset, world);
    this.#logged = new Map(progress.log.map((entry) => [entry.path, entry]));
    this.#faces = new Map(progress.rolls.map(({ key, faces }) => [key, faces]));
    this.result = { progress: { ...progress, log: [] }, edits: [], world: this.#draft.world };
  }

  *begin(): Rolling<void> {
    const { progress } = this.result;
    yield* this.#follow(this.#logged.get("") ?? this.#record("", "", this.#opening()));
    progress.rolls = [...this.#faces].map(([key, faces]) => ({ key, faces }));
  }

  #opening(): Outcome {
    const plan = planAction(this.#ruleset, this.#draft.world, this.result.progress.intent);
    if (plan.missing) throw new Problem(plan.missing.key, plan.missing.args);
    const warnings = (plan.objections ?? []).map((reason) =>
      note(text("BB.Card.objection", { reason }), "warning"),
    );
    return { ...plan.opening, lines: [...warnings, ...(plan.opening.lines ?? [])] };
  }

  /** Runs whatever follows an entry, and says whether all of it is complete. */
  *#follow(entry: Entry): Rolling<boolean> {
    const { progress } = this.result;
    progress.log.push(entry);
    const names = new StepNames(entry.path);

    if (entry.offer) {
      const answer = progress.answers.find(({ path }) => path === entry.path);
      const taken = optionsTaken(entry.offer, answer?.option);
      const steps = taken.flatMap((option) => option.steps);
      if (taken.length === 0 || !(yield* this.#sequence(steps, names, entry.section))) return false;
    }
    let complete = true;
    for (const { path, steps } of entry.branches ?? []) {
      if (!(yield* this.#sequence(steps, new StepNames(path), path))) complete = false;
    }
    return complete && (yield* this.#sequence(entry.next ?? [], names, entry.section));
  }

  *#sequence(steps: { type: string }[], names: StepNames, section: string): Rolling<boolean> {
    for (const step of steps) {
      const path = names.next(step.type);
      const entry =
        this.#logged.get(path) ?? this.#record(path, section, yield* this.#run(path, step));
      if (!(yield* this.#follow(entry))) return false;
      if (entry.halts) break;
    }
    return true;
  }

  *#run(path: string, step: unknown): Rolling<Outcome> {
    const running = this.#ruleset.run(v.parse(this.#ruleset.stepSchema, step), this.#draft.world);
    let state = running.next();
    while (!state.done) state = running.next(yield* this.#dice(path, state.value));
    return state.value;
  }

  *#dice(path: string, request: DiceRequest): Rolling<number[]> {
    const { id, count, sides } = request;
    const key = `${path}:${id}:d${sides}`;
    const known = this.#faces.get(key) ?? [];
    if (known.some((face) => !Number.isInteger(face) || face < 1 || face > sides)) {
      throw new Problem("BB.Problem.impossibleDice", { sides });
    }
    if (known.length >= count) return known.slice(0, count);
    const faces = [...known, ...(yield { ...request, count: count - known.length })];
    this.#faces.set(key, faces);
    return faces;
  }

  #record(path: string, section: string, outcome: Outcome): Entry {
    const { patch, clock, lines = [], branches, verdict, buttons, offer, next, halts } = outcome;
    const edits = [
      ...(patch ? this.#draft.apply(patch) : []),
      ...(clock ? this.#draft.setClock(clock) : []),
    ];
    this.result.edits.push(...edits.map((edit) => ({ ...edit, step: path })));
    const sections = branches?.map(({ about, steps }, index) => {
      const fighter = about === null ? null : this.#draft.world.fighter(about);
      const heading = fighter && {
        ref: fighter.ref,
        name: fighter.name,
        img: fighter.img,
        hidden: fighter.hidden,
      };
      return { path: `${path}/${index}`, about: heading, steps };
    });
    return { path, section, lines, verdict, buttons, offer, branches: sections, next, halts };
  }
}

/** Steps are named by type, not by position, so a correction that adds one keeps the dice. */
class StepNames {
  readonly #parent: string;
  readonly #seen = new Map<string, number>();

  constructor(parent: string) {
    this.#parent = parent;
  }

  next(type: string): string {
    const count = (this.#seen.get(type) ?? 0) + 1;
    this.#seen.set(type, count);
    return `${this.#parent}/${type}${count > 1 ? count : ""}`;
  }
}
