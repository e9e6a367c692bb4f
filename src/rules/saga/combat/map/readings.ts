import type { ActionForm, PickOption } from "../../../core/action-form.ts";
import { type Text, text } from "../../../core/text.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import type { RangeBand } from "../../model/terms.ts";
import { type Range, rangeAt, rangeOptions } from "./ranges.ts";
import type { Reading } from "./sight.ts";

/** Puts the map's readings to the user as choices, and notes the reasons of those that stand. */
export class Readings {
  readonly notes: Text[] = [];
  readonly #form: ActionForm;

  constructor(form: ActionForm) {
    this.#form = form;
  }

  pick<T extends string>(id: string, options: PickOption<T>[], { value, note }: Reading<T>): T {
    const picked = this.#form.pick(id, options, value, { note });
    const label = options.find((option) => option.value === picked)?.label;
    if (label && note && picked === value) this.#note(label, note);
    else if (label && picked !== value)
      this.notes.push(
        text("SAGA.Reason.byHand", { what: text(`SAGA.Choice.${id}`), picked: label }),
      );
    return picked;
  }

  switch(id: string, { value, note }: Reading<boolean>): boolean {
    const on = this.#form.switch(id, value, { note });
    if (on && note) this.#note(text(`SAGA.Modifier.${id}`), note);
    return on;
  }

  /** The band of a chase counts for more than where its tokens are parked. */
  range(attack: Attack, squares: number | null, chase: RangeBand | null = null): Range {
    const options = rangeOptions(attack);
    if (chase) {
      const value = options.some((each) => each.value === chase) ? chase : "beyond";
      return this.pick("range", options, { value, note: text("SAGA.Reason.chase") });
    }
    const value = squares === null ? "pointBlank" : rangeAt(attack, squares);
    const note = squares === null ? undefined : text("SAGA.Reason.squares", { squares });
    return this.pick("range", options, { value, note });
  }

  #note(what: Text, why: Text): void {
    this.notes.push(text("SAGA.Line.because", { what, why }));
  }
}
