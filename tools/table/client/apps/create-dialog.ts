import { asData, asText, type Data } from "../../common/objects.ts";
import { i18n } from "../i18n.ts";
import { h, select } from "../page/dom.ts";
import { DialogV2 } from "./dialog.ts";

/** Asks for the name and type of a new document. */
export async function askToCreate(kind: string, types: string[]): Promise<Data | null> {
  const choices = types.map((t): [string, string] => [t, i18n.localize(`TYPES.${kind}.${t}`)]);
  const content = h(
    "div",
    {},
    h("label.form-group", {}, "Name", h("input", { type: "text", name: "name", autofocus: true })),
    h("label.form-group", {}, "Type", select({ name: "type" }, choices)),
  );
  const title = `Create ${kind.toLowerCase()}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: "Create" } });
  if (!answer) return null;
  const { name, type } = asData(answer);
  return { name: asText(name).trim() || kind, type };
}
