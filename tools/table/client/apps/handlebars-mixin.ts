/* eslint-disable @typescript-eslint/require-await -- async wherever Foundry is */
/** HandlebarsApplicationMixin: an application drawn from templates, one for each part. */
import type { Data } from "../../common/objects.ts";
import { trustedHtml } from "../page/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    readonly parts: Record<string, HTMLElement> = {};
    #config: Record<string, Part> = {};

    _configureRenderParts(options: Data): Record<string, Part>;
    _configureRenderParts(): Record<string, Part> {
      return { ...(this.constructor as typeof HandlebarsApplication).PARTS };
    }

    override _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      this.#config = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#config);
    }

    async _preparePartContext(...[id, context]: [string, Data, Data]): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    override async _renderHTML(context: Data, options: Data): Promise<Node[]> {
      const asked = Array.isArray(options.parts) ? options.parts : [];
      const parts = Object.entries(this.#config).filter(([id]) => asked.includes(id));
      await loadTemplates(parts.flatMap(([, part]) => [part.template, ...(part.templates ?? [])]));
      const elements: Node[] = [];
      for (const [id, part] of parts) {
        const partContext = await this._preparePartContext(id, context, options);
        const html = await renderTemplate(part.template, partContext);
        const element = parsePart(part.template, html, this.options.tag === "form");
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        elements.push(element);
      }
      return elements;
    }

    override _replaceHTML(result: Node[], content: Element): void {
      for (const element of result.filter((node) => node instanceof HTMLElement)) {
        const id = element.dataset.applicationPart ?? "";
        const old = this.parts[id];
        this.parts[id] = element;
        if (old && content.contains(old)) swap(old, element, this.#config[id]?.scrollable ?? []);
        else content.append(element);
      }
    }
  };
}

function parsePart(template: string, html: string, isInForm: boolean): HTMLElement {
  const fragment = trustedHtml(html);
  const element = fragment.firstElementChild;
  if (!(element instanceof HTMLElement) || fragment.childElementCount !== 1) {
    throw new Error(`${template} must render exactly one element.`);
  }
  if (isInForm && fragment.querySelector("form")) throw new Error(`${template} nests a form.`);
  if (fragment.querySelector("button:not([type])")) {
    throw new Error(`${template} has a button without a type, which would submit its form.`);
  }
  return element;
}

/** Replaces a part, keeping its scroll positions and the focus, but not what was being typed. */
function swap(old: HTMLElement, fresh: HTMLElement, scrollable: string[]): void {
  const within = (part: HTMLElement, selector: string): HTMLElement | null =>
    selector ? part.querySelector<HTMLElement>(selector) : part;
  const scrolled = scrollable.map((selector) => within(old, selector)?.scrollTop ?? 0);
  const focused = old.querySelector(":focus");
  const key = ["id", "name"].find((attribute) => focused?.hasAttribute(attribute));
  // As in Foundry, an id is not escaped.
  const focusSelector =
    key === "id"
      ? `#${focused?.id}`
      : key && `[name="${CSS.escape(focused?.getAttribute(key) ?? "")}"]`;
  // Removing a focused input fires its change event in the middle of the removal.
  old.addEventListener("change", (event) => event.stopPropagation(), { capture: true });
  old.replaceWith(fresh);
  if (focusSelector) within(fresh, focusSelector)?.focus();
  for (const [index, selector] of scrollable.entries()) {
    // Scrolling makes the browser lay out the page there and then.
    if (scrolled[index]) within(fresh, selector)?.scrollTo({ top: scrolled[index] });
  }
}
