import { localize } from "../../host/localize.ts";
import type { Question } from "../../play/screens.ts";
import { template } from "../templates.ts";

/** Asks the user to agree to something that has a list of consequences. */
export async function confirm({ title, lead, items, yes }: Question): Promise<boolean> {
  const { api, handlebars } = foundry.applications;
  const view = { lead: localize(lead), items: items.map((item) => localize(item)) };
  const answer = await api.DialogV2.confirm({
    classes: ["bb", "bb-dialog"],
    position: { width: 420 },
    window: { title },
    content: await handlebars.renderTemplate(template("question"), view),
    yes: { label: yes },
    no: { label: "BB.Dialog.cancel" },
  });
  return answer === true;
}
