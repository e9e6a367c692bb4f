import { localize } from "../../host/localize.ts";
import { signed } from "../../rules/core/text.ts";
import { commitControl, type Edited, editValue } from "../sheets/editing.ts";
import { template } from "../templates.ts";

/** From here up, a number that is typed for an ability is more likely a score than a modifier. */
const LIKELY_SCORE = 7;

export function holdsModifier(control: HTMLElement): control is HTMLInputElement {
  return control.matches("input[data-field^='abilities.']");
}

/** Stores an ability's modifier, after asking about one that looks like a score. */
export async function commitModifier(actor: Edited, control: HTMLInputElement): Promise<void> {
  const typed = Number(control.value.replaceAll(" ", ""));
  if (!Number.isInteger(typed) || typed < LIKELY_SCORE || typed > 99)
    return commitControl(actor, control);
  const [path = "", field] = [control.dataset.field, control.getAttribute("aria-label") ?? ""];
  const modifier = Math.floor((typed - 10) / 2);
  const { api, handlebars } = foundry.applications;
  const lead = localize("FANTASY.Sheet.likelyScore", { field, typed, modifier: signed(modifier) });
  const isScore = await api.DialogV2.confirm({
    classes: ["bb", "bb-dialog"],
    position: { width: 420 },
    window: { title: "FANTASY.Sheet.scoreOrModifier" },
    content: await handlebars.renderTemplate(template("question"), { lead, items: [] }),
    yes: {
      label: localize("FANTASY.Sheet.useModifier", { modifier: signed(modifier) }),
      default: true,
    },
    no: {
      label: localize("FANTASY.Sheet.keepModifier", { modifier: signed(typed) }),
      default: false,
    },
  });
  if (isScore !== null) await editValue(actor, path, () => (isScore ? modifier : typed));
}
