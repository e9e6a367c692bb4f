import { localize } from "../../host/localize.ts";
import type { StoredModel } from "../../play/writes.ts";
import { valueAt } from "../../rules/core/changes.ts";
import { type Shape, shapeAt } from "../../rules/core/schema.ts";
import { labelKeys } from "./labels.ts";
import { predicateView, type PredicateView } from "./predicates.ts";

export interface OptionView {
  value: string;
  label: string;
  selected: boolean;
}

/** An input for one stored value, as the partials `bb.input` and `bb.field` draw it. */
export interface FieldView {
  id: string;
  path: string;
  label: string;
  /** "picks" is for more options than fit as chips: it shows those chosen, and a list to add from. */
  kind: "number" | "text" | "long" | "flag" | "choice" | "chips" | "picks" | "rows" | "predicate";
  value: unknown;
  placeholder: string;
  options: OptionView[];
  /** The options under headings, for a list that is too long without. */
  groups?: { label: string; options: OptionView[] }[];
  /** Of a predicate: its statements, and the ways to add one. */
  predicate?: PredicateView;
  /** It takes "-7" and "+3" as changes to what is there. */
  arithmetic?: boolean;
  /** Its label or an option is too long for one column. */
  roomy: boolean;
  /** Each of its rows is one text. */
  words: boolean;
  rows: { path: string; index: number; fields: FieldView[] }[];
}

export interface SectionView {
  title: string;
  hint: string;
  fields: FieldView[];
  /** For one that can be folded away. */
  fold?: { id: string; open: boolean };
}

/** About how many letters fit in one column of a form. A caption's are smaller. */
const COLUMN_HOLDS = { words: 16, caption: 22 };

/** Adapts an input to what the document holds, or with null leaves it out. */
export type Tailor = (field: FieldView) => FieldView | null;

/** Makes inputs from a document's schema. They show stored values, never derived ones. */
export class Fields {
  readonly #model: StoredModel;
  readonly #stored: object;
  readonly #idPrefix: string;
  readonly #labels: string[];
  readonly #tailor: Tailor;

  /** A field at `hp.max` is named by the translation key `<labels>.hp_max`: the first that exists. */
  constructor(
    model: StoredModel,
    idPrefix: string,
    labels: string | string[],
    tailor: Tailor = (field) => field,
  ) {
    this.#model = model;
    this.#stored = model.stored;
    this.#idPrefix = idPrefix;
    this.#labels = [labels].flat();
    this.#tailor = tailor;
  }

  at(path: string, extras: { label?: string; placeholder?: string | number } = {}): FieldView {
    const shape = shapeAt(this.#model.layout.shape, path, this.#stored);
    const value = valueAt(this.#stored, path.split("."));

    const kind = kindOf(shape);
    const entries = kind === "rows" && Array.isArray(value) ? value : [];
    const label = extras.label ?? this.#labelOf(path);
    const options = optionsOf(shape.kind === "list" ? shape.of : shape, [value].flat());
    return {
      id: `${this.#idPrefix}-${path.replaceAll(".", "-")}`,
      path,
      label,
      kind,
      value,
      placeholder: String(extras.placeholder ?? ""),
      options,
      ...(shape.kind === "predicate" && { predicate: predicateView(shape, value, path, label) }),
      roomy:
        label.length > COLUMN_HOLDS[kind === "flag" ? "words" : "caption"] ||
        options.some((option) => option.label.length > COLUMN_HOLDS.words),
      words: shape.kind === "list" && shape.of.kind === "text",
      rows: entries.map((_, index) => ({ path, index, fields: this.all(`${path}.${index}`) })),
    };
  }

  /** The inputs of a group, or the one input of anything else. */
  all(path: string): FieldView[] {
    const shape = shapeAt(this.#model.layout.shape, path, this.#stored);
    if (shape.kind !== "group") return [this.#tailor(this.at(path)) ?? []].flat();
    return Object.entries(shape.fields)
      .filter(([, inner]) => inner.kind !== "choice" || inner.options.length > 1)
      .flatMap(([name]) => this.all(`${path}.${name}`));
  }

  #labelOf(path: string): string {
    const keys = labelKeys(path, this.#labels);
    return localize(keys.find((key) => game.i18n.has(key)) ?? path);
  }

  section(key: string, fields: (string | FieldView)[]): SectionView {
    return {
      title: localize(`${key}.title`),
      hint: game.i18n.has(`${key}.hint`) ? localize(`${key}.hint`) : "",
      fields: fields.flatMap((each) => (typeof each === "string" ? this.all(each) : [each])),
    };
  }
}

function kindOf(shape: Shape): FieldView["kind"] {
  if (shape.kind === "list") return shape.of.kind === "choice" ? "chips" : "rows";
  if (shape.kind === "group" || shape.kind === "variant")
    throw new Error("A group has no input of its own.");
  return shape.kind;
}

function optionsOf(shape: Shape, chosen: unknown[]): OptionView[] {
  if (shape.kind !== "choice" && shape.kind !== "predicate") return [];
  const values = shape.kind === "choice" ? shape.options : [...shape.facts, ...shape.numbers];
  return values.map((value) => ({
    value,
    label: localize(`${shape.labels}.${value}`),
    selected: chosen.includes(value),
  }));
}
