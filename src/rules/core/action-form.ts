import { type Formula, parseFormula } from "./dice.ts";
import type { Choices } from "./intent.ts";
import { type Modifier, stack, type Stacking, type Sum } from "./modifiers.ts";
import type { Options } from "./schema.ts";
import { text, type Text, UserError } from "./text.ts";

export interface PickOption<T extends string = string> {
  value: T;
  label: Text;
}

export type Choice = {
  id: string;
  label: Text;
  note?: Text;
  folded?: boolean;
  startsRow?: boolean;
} & (
  | { kind: "switch"; value: boolean }
  | { kind: "pick"; value: string; options: PickOption[] }
  | { kind: "number"; value: number | null; optional: boolean; min: number; max: number }
  | { kind: "text"; value: string }
);

interface Extras {
  label?: Text;
  /** Where the initial value came from. */
  note?: Text;
  /** Seldom needed, so the dialog folds it away. */
  folded?: boolean;
  /** It begins a new row of the dialog. */
  startsRow?: boolean;
}

export interface Preview {
  id: string;
  label: Text;
  sum: Sum;
  /** The dice that the sum is added to. */
  dice?: string;
  /** Writes the total, if it is no plain number. */
  write?: (total: number) => string;
  /** Whose numbers these are, if not the acting character's. */
  secretOf?: string;
}

export function switchOff(previewId: string, modifierId: string): string {
  return `off:${previewId}:${modifierId}`;
}

export function labelled<T extends string>({ labels, values }: Options<T>): PickOption<T>[] {
  return values.map((value) => ({ value, label: text(`${labels}.${value}`) }));
}

/**
 * A rule reads each of the user's choices through a form, which notes what was asked. The dialog
 * shows those notes, so it offers exactly the choices that the rule reads, and no others count.
 */
export class ActionForm {
  readonly choices: Choice[] = [];
  readonly previews: Preview[] = [];
  readonly given: Choices;
  readonly #labels: string;
  readonly #stacking: Stacking;

  constructor(given: Choices, labels: string, stacking: Stacking) {
    this.given = given;
    this.#labels = labels;
    this.#stacking = stacking;
  }

  switch(id: string, initial = false, extras?: Extras): boolean {
    const given = this.given[id];
    const value = typeof given === "boolean" ? given : initial;
    this.choices.push({ ...this.#heading(id, extras), kind: "switch", value });
    return value;
  }

  pick<T extends string>(id: string, options: PickOption<T>[], initial: T, extras?: Extras): T {
    const value = options.find((option) => option.value === this.given[id])?.value ?? initial;
    this.choices.push({ ...this.#heading(id, extras), kind: "pick", value, options });
    return value;
  }

  number(id: string, initial: number, [min, max]: [number, number], extras?: Extras): number {
    const heading = this.#heading(id, extras);
    const value = wholeNumber(this.given[id] ?? initial, heading.label, min, max);
    this.choices.push({ ...heading, kind: "number", value, optional: false, min, max });
    return value;
  }

  optionalNumber(id: string, [min, max]: [number, number], extras?: Extras): number | null {
    const heading = this.#heading(id, extras);
    const given = this.given[id] ?? null;
    const value = given === null ? null : wholeNumber(given, heading.label, min, max);
    this.choices.push({ ...heading, kind: "number", value, optional: true, min, max });
    return value;
  }

  text(id: string, initial = "", extras?: Extras): string {
    const value = String(this.given[id] ?? initial).trim();
    this.choices.push({ ...this.#heading(id, extras), kind: "text", value });
    return value;
  }

  /** A blank formula is worth nothing. */
  formula(id: string, extras?: Extras): Formula {
    return parseFormula(this.text(id, "", extras) || "0");
  }

  /** Adds up modifiers, each of which the user can then switch off. */
  sum(preview: Omit<Preview, "sum">, modifiers: readonly Modifier[]): Sum {
    const switchedOff = (id: string): boolean => this.given[switchOff(preview.id, id)] === true;
    const sum = stack(modifiers, { ...this.#stacking, switchedOff });
    this.previews.push({ ...preview, sum });
    return sum;
  }

  /** Takes in what another form, given the same choices, has noted. */
  include(other: ActionForm): void {
    this.choices.push(...other.choices);
    this.previews.push(...other.previews);
  }

  /** Every choice as it now stands, so that running the action again asks nothing anew. */
  settled(): Choices {
    const standing = this.choices.map(({ id, value }) => [id, value] as const);
    return { ...this.given, ...Object.fromEntries(standing) };
  }

  #heading(id: string, extras?: Extras): Extras & { id: string; label: Text } {
    return { id, label: text(`${this.#labels}.${id}`), ...extras };
  }
}

function wholeNumber(value: unknown, field: Text, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw new UserError("BB.Problem.number", { field, min, max });
}
