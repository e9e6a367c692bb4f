import * as v from "valibot";
import type { Rolling } from "./dice.ts";
import type { Outcome, RulesetTypes, World } from "./ruleset.ts";
import { UserError } from "./text.ts";

/** One piece of an action, as plain JSON that a card can store. Its type names its definition. */
export type Step = { type: string };

/** A step that rolls no dice gives its outcome at once. */
export type StepResult<T extends RulesetTypes> = Outcome<T> | Rolling<Outcome<T>>;

/** Makes the steps of one type. */
export interface StepConstructor<Data> {
  (data: Data): Data & Step;
  type: string;
  schema: v.GenericSchema<unknown, Data>;
  is: (step: Step) => step is Data & Step;
}

export type StepOf<Constructor> =
  Constructor extends StepConstructor<infer Data> ? Data & Step : never;

type DataOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

interface StepOptions {
  /** Its roll is itself an effect, such as a death save, so a late card rolls it against the world as it is now. */
  isEffect?: boolean;
}

/** A stored step that has been checked against its schema. */
export interface ReadyStep<T extends RulesetTypes = RulesetTypes> extends StepOptions {
  run(world: World<T>): Rolling<Outcome<T>>;
}

/** A step that several games have. Each gives it its code, with `StepTable.implement`. */
export function declareStep<Fields extends v.ObjectEntries>(
  type: string,
  fields: Fields,
): StepConstructor<DataOf<Fields>> {
  return Object.assign((data: DataOf<Fields>) => ({ ...data, type }), {
    type,
    schema: v.object(fields),
    is: (step: Step): step is DataOf<Fields> & Step => step.type === type,
  });
}

/** The steps of one game, by type. A step is entered where it is defined. */
export class StepTable<T extends RulesetTypes> {
  /** The schema of each step, for the record of the stored format. */
  readonly schemas = new Map<string, v.GenericSchema>();
  readonly #readers = new Map<string, (step: Step) => ReadyStep<T>>();

  /** Gives the step's constructor, whose `run` works out the step at once, for a rule that builds on it. */
  readonly define = <Fields extends v.ObjectEntries, Result extends StepResult<T>>(
    type: string,
    fields: Fields,
    run: (step: DataOf<Fields> & Step, world: World<T>) => Result,
    options: StepOptions = {},
  ): StepConstructor<DataOf<Fields>> & {
    run: (data: DataOf<Fields>, world: World<T>) => Result;
  } => {
    const make = declareStep(type, fields);
    this.implement(make, run, options);
    return Object.assign(make, {
      run: (data: DataOf<Fields>, world: World<T>) => run(make(data), world),
    });
  };

  implement<Data>(
    make: StepConstructor<Data>,
    run: (step: Data & Step, world: World<T>) => StepResult<T>,
    options: StepOptions = {},
  ): void {
    if (this.has(make)) throw new Error(`The step "${make.type}" is defined twice.`);
    this.schemas.set(make.type, make.schema);
    this.#readers.set(make.type, (stored) => {
      const step = make(v.parse(make.schema, stored));
      return {
        ...options,
        *run(world) {
          const result = run(step, world);
          return Symbol.iterator in result ? yield* result : result;
        },
      };
    });
  }

  has({ type }: Step): boolean {
    return this.#readers.has(type);
  }

  read(step: Step): ReadyStep<T> {
    const reader = this.#readers.get(step.type);
    if (reader) return reader(step);
    throw new UserError("BB.Card.unreadable");
  }
}
