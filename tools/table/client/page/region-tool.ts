/** The GM's tool for marking a rectangle of squares as a region with one behaviour. */
import { asText, expandObject, getProperty, type Data } from "../../common/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { CONFIG } from "../config.ts";
import { BooleanField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import type { Point } from "../documents/grid.ts";
import type { Scene } from "../documents/scene.ts";
import { i18n, label } from "../i18n.ts";
import { world } from "../world.ts";
import { fill, formGroup, h, iconButton, select, submitButton } from "./dom.ts";
import { map } from "./map.ts";

export const isMarking = (): boolean => map.classList.contains("marking");

export function setMarking(isOn: boolean): void {
  map.classList.toggle("marking", isOn);
  regionButton.ariaPressed = String(isOn);
}

export const regionButton = iconButton("draw-polygon", "Mark regions", () =>
  setMarking(!isMarking()),
);

/** Takes in every square that the drag touched. */
export function markRegion({ grid: { size } }: Scene, from: Point, to: Point): void {
  const span = (a: number, b: number): number[] => {
    const start = Math.floor(Math.min(a, b) / size) * size;
    return [start, Math.max(size, Math.ceil(Math.max(a, b) / size) * size - start)];
  };
  const [[x, width], [y, height]] = [span(from.x, to.x), span(from.y, to.y)];
  setMarking(false);
  const shape = { type: "rectangle", x, y, width, height };
  void new RegionConfig({ shape }).render({ force: true });
}

const nameOf = (type: string): string =>
  type === "modifyMovementCost"
    ? "Modify Movement Cost"
    : i18n.localize(`TYPES.RegionBehavior.${type}`);

function drawFields(schema: SchemaField, prefixes: string[], parent = ""): HTMLElement[] {
  return Object.entries(schema.fields).flatMap(([key, field]) => {
    const path = parent + key;
    if (field instanceof SchemaField) return drawFields(field, prefixes, `${path}.`);
    const textFor = (part: "label" | "hint"): string | undefined =>
      field.options[part] ?? prefixes.map((p) => `${p}.FIELDS.${path}.${part}`).findLast(i18n.has);
    const [name, hint] = [textFor("label"), textFor("hint")];
    if (!name) throw new Error(`The field ${path} has no label under ${prefixes.join(" or ")}.`);

    const { choices, min, max } = field.options;
    const listed = typeof choices === "function" ? choices() : choices;
    const value = field.getInitialValue();
    const base = { name: `system.${path}`, id: `behavior-${path}` };
    const input = (attributes: Data): HTMLElement =>
      formGroup(label(name), h("input", { ...base, ...attributes }), hint && label(hint));
    if (listed) {
      const options = Object.entries(listed).map(([k, text]): [string, string] =>
        Array.isArray(listed) ? [String(text), String(text)] : [k, label(asText(text))],
      );
      return formGroup(label(name), select(base, options, value), hint && label(hint));
    }
    if (field instanceof BooleanField) return input({ type: "checkbox", checked: value });
    if (field instanceof NumberField)
      return input({ type: "number", step: "any", value, min, max });
    if (field instanceof StringField) return input({ type: "text", value });
    throw new Error(`The practice table has no input for the field ${path}.`);
  });
}

class RegionConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "region-config",
    tag: "form",
    position: { width: 500, top: 200 },
    window: { title: "New region", contentClasses: ["standard-form"] },
    form: { handler: create, closeOnSubmit: true },
  };

  override _renderHTML(): Node[] {
    const { dataModels, typeIcons } = CONFIG.RegionBehavior;
    const choices = Object.keys(dataModels).map((type): [string, string] => [type, nameOf(type)]);
    const [fields, symbol] = [h("div.standard-form"), h("i")];
    const showFields = (): void => {
      const type = asText(getProperty(picker, "value"));
      const model = dataModels[type];
      symbol.className = typeIcons[type] ?? "";
      fill(fields, ...(model ? drawFields(model.schema, model.LOCALIZATION_PREFIXES) : []));
    };
    const picker = select({ name: "type", id: "behavior-type", onchange: showFields }, choices);
    showFields();
    const row = formGroup("Behaviour", picker);
    picker.before(symbol);
    return [row, fields, submitButton("Create region")];
  }
}

async function create(
  this: ApplicationV2,
  ...[, , { object }]: [Event, HTMLElement, FormDataExtended]
): Promise<void> {
  const name = nameOf(asText(object.type));
  const behaviors = [{ ...expandObject(object), name }];
  const region = { name, shapes: [this.options.shape], behaviors };
  await world.scenes.viewed?.createEmbeddedDocuments("Region", [region]);
}
