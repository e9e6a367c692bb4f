import type { Data } from "../../common/objects.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";

/** The value of every enabled, named control of a form. A repeated name gives an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLElement) {
    const values = new Map<string, unknown[]>();
    const controls = ":is(input, select, textarea, prose-mirror)[name]:not(:disabled, [disabled])";
    for (const control of form.querySelectorAll(controls)) {
      if (control.matches("[type=radio]:not(:checked), [readonly]")) continue;
      const name = control.getAttribute("name") ?? "";
      values.set(name, [...(values.get(name) ?? []), valueOf(control)]);
    }
    for (const [name, all] of values) this.object[name] = all.length > 1 ? all : all[0];
  }
}

function valueOf(control: Element): unknown {
  if (control instanceof ProseMirrorElement) return control.value;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => option.value);
  }
  const value = String(Reflect.get(control, "value"));
  if (control.matches("[type=checkbox]")) {
    const checked = control.matches(":checked");
    if (!control.hasAttribute("value")) return checked;
    return checked ? value : null;
  }
  if (control.matches("[type=number], [type=range], [data-dtype=Number]")) {
    return value === "" ? null : Number(value);
  }
  return control.matches("[data-dtype=Boolean]") ? value === "true" : value;
}
