import { localize } from "../../host/localize.ts";
import { seesNumbersOf } from "../../play/permissions.ts";
import { ActionForm, type Choice, type Preview, switchOff } from "../../rules/core/action-form.ts";
import { signed } from "../../rules/core/text.ts";
import { termView } from "../sums.ts";

export interface PanelView {
  id: string;
  inputs: { kind: string; folded?: boolean }[];
  switches: { kind: string; folded?: boolean }[];
  folded: { kind: string; folded?: boolean }[];
  previews: PreviewView[];
}

/** A panel of choices and sums, as the partial `bb.panel` draws it. */
export function panelView(panel: ActionForm, idPrefix: string): PanelView {
  const choices = panel.choices.map((choice) => choiceView(choice, idPrefix));
  const unfolded = choices.filter(({ folded }) => !folded);
  return {
    id: idPrefix,
    inputs: unfolded.filter(({ kind }) => kind !== "switch"),
    switches: unfolded.filter(({ kind }) => kind === "switch"),
    folded: choices.filter(({ folded }) => folded),
    previews: panel.previews
      .filter(({ secretOf }) => !secretOf || seesNumbersOf(secretOf))
      .map((preview) => previewView(panel, preview, idPrefix)),
  };
}

function choiceView(choice: Choice, idPrefix: string): Pick<Choice, "kind" | "folded"> {
  const options = choice.kind === "pick" ? choice.options : [];
  const view = {
    ...choice,
    elementId: elementIdOf(idPrefix, choice.id),
    label: localize(choice.label),
    note: choice.note && localize(choice.note),
    options: options.map(({ value, label }) => ({
      value,
      label: localize(label),
      selected: value === choice.value,
    })),
  };
  return view;
}

export function previewTotal({ dice, write, sum: { total } }: Preview): string {
  if (write) return write(total);
  if (dice === undefined) return String(total);
  return total === 0 ? dice : `${dice}${signed(total)}`;
}

export interface PreviewView {
  id: string;
  label: string;
  total: string;
  terms: {
    choice: string;
    elementId: string;
    on: boolean;
    label: string;
    value: string;
    omitted: string;
  }[];
}

function previewView(panel: ActionForm, preview: Preview, idPrefix: string): PreviewView {
  const terms = preview.sum.terms.map((term) => {
    const choice = switchOff(preview.id, term.id);
    const elementId = elementIdOf(idPrefix, preview.id, term.id);
    return { ...termView(term), choice, elementId, on: panel.given[choice] !== true };
  });
  return { id: preview.id, label: localize(preview.label), total: previewTotal(preview), terms };
}

/** Foundry finds the focused control again by its id, which it does not escape. */
function elementIdOf(...parts: string[]): string {
  return parts.join("-").replace(/[^\w-]/g, "-");
}
