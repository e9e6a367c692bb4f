/** foundry.applications.handlebars, and the helpers that both generations have. */
import Handlebars, { type HelperOptions, type TemplateDelegate } from "handlebars";
import { asData, asText, getProperty, isData, toText, type Data } from "../../common/objects.ts";
import { welcome } from "../connection.ts";
import { i18n } from "../i18n.ts";
import { h } from "../page/dom.ts";

interface TemplateScript {
  default: Map<string, () => TemplateSpecification>;
}

const compiled = new Map<string, Promise<TemplateDelegate>>();

async function compile(path: string): Promise<TemplateDelegate> {
  const start = `systems/${welcome.manifest.id}/`;
  if (!path.startsWith(start)) throw new Error(`The template ${path} must start with ${start}.`);
  const script = new URL("templates.js", location.href).href;
  const { default: all } = (await import(/* @vite-ignore */ script)) as TemplateScript;
  // Foundry asks its server for each template, so none may be here at once.
  await new Promise((resolve) => setTimeout(resolve));
  const specify = all.get(path.slice(start.length));
  if (!specify) throw new Error(`${path} does not exist.`);
  return Handlebars.template(specify());
}

async function getTemplate(path: string, name = path): Promise<TemplateDelegate> {
  const loading = compiled.get(path) ?? compile(path);
  compiled.set(path, loading);
  Handlebars.registerPartial(name, await loading);
  return loading;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: unknown = {}): Promise<string> {
  const access = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };
  const template = await getTemplate(path);
  try {
    return template(context, access);
  } catch (cause) {
    // Handlebars does not say which template failed.
    throw new Error(`${path}: ${cause instanceof Error ? cause.message : ""}`, { cause });
  }
}

const hashOf = (options: HelperOptions): Data => asData(options.hash);
const markup = (...elements: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

function selectOptions(choices: unknown, options: HelperOptions): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr, labelAttr = "label" } = hashOf(options);
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const entries = Object.entries<unknown>(Object(choices) as Data).map(([key, choice]) => {
    const isRecord = isData(choice);
    const text = String(isRecord ? getProperty(choice, String(labelAttr)) : choice);
    const valueKey = asText(valueAttr) || (Array.isArray(choices) ? "value" : "");
    const value = toText((isRecord && valueKey ? choice[valueKey] : undefined) ?? key);
    return { value, text: localize ? i18n.localize(text) : text };
  });
  if (typeof blank === "string") {
    entries.unshift({ value: "", text: localize && blank ? i18n.localize(blank) : blank });
  }
  return markup(
    ...entries.map(({ value, text }) =>
      h("option", { value, selected: chosen.includes(value) }, text),
    ),
  );
}

Handlebars.registerHelper({
  selectOptions,
  localize(key: unknown, options: HelperOptions) {
    const values = hashOf(options);
    return Object.keys(values).length
      ? i18n.format(String(key), values)
      : i18n.localize(String(key));
  },
  concat: (...args: unknown[]) => new Handlebars.SafeString(args.slice(0, -1).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  lte: (a: number, b: number) => a <= b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => args.slice(0, -1).every(Boolean),
  or: (...args: unknown[]) => args.slice(0, -1).some(Boolean),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  object: hashOf,
});
