/** Small helpers for building the page. Text given to them stays text. */
import { asData, toText, type Data } from "../../common/objects.ts";

export type Child = Node | string | false | null | undefined;

function isGiven<T>(value: T | false | null | undefined): value is T {
  return value !== false && value !== null && value !== undefined;
}

/** `h("li.row", { title, onclick }, ...children)`. False and null attributes are left out. */
export function h(selector: string, attributes: Data = {}, ...children: Child[]): HTMLElement {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (isGiven(value)) element.setAttribute(name, toText(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter(isGiven));
}

/** Spares the browser from laying out and painting the same thing again. */
export function fillIfChanged(element: Element, ...children: Child[]): void {
  const fresh = h("div", {}, ...children);
  if (fresh.innerHTML !== element.innerHTML) element.replaceChildren(...fresh.childNodes);
}

export const icon = (name: string): HTMLElement => h(`i.fa-solid.fa-${name}`, { inert: true });

type OnClick = (event: MouseEvent) => unknown;

export function button(text: string, onclick: OnClick, attributes: Data = {}): HTMLElement {
  return h("button", { type: "button", onclick, ...attributes }, text);
}

export function iconButton(
  name: string,
  text: string,
  onclick: OnClick,
  classes = "",
): HTMLElement {
  const attributes = { type: "button", "aria-label": text, "data-tooltip": text, onclick };
  return h(`button.icon.${classes}`, attributes, icon(name));
}

export function select(
  attributes: Data,
  choices: [string, string][],
  current?: unknown,
): HTMLElement {
  const option = ([value, text]: [string, string]): HTMLElement =>
    h("option", { value, selected: value === String(current) }, text);
  return h("select", attributes, ...choices.map(option));
}

export function formGroup(text: string, control: HTMLElement, hint?: string): HTMLElement {
  return h(
    "div.form-group",
    {},
    h("label", { for: control.id || null }, text),
    h("div.form-fields", {}, control),
    hint && h("p.hint", {}, hint),
  );
}

export const submitButton = (text: string): HTMLElement =>
  h("footer.form-footer", {}, h("button", { type: "submit" }, text));

/** Only for markup from a template, or that has been sanitised. */
export function trustedHtml(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    // Anything can be dropped on a page, and most of it is not ours.
    return {};
  }
}

export function acceptDrops(element: HTMLElement, onDrop: (event: DragEvent) => unknown): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(event);
  });
}

/** Follows the pointer from a press until its release. */
export function followDrag(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onEnd?: (event: PointerEvent) => void,
): void {
  const done = new AbortController();
  const move = ({ clientX, clientY }: PointerEvent): void =>
    onMove(clientX - start.clientX, clientY - start.clientY);
  const end = (event: PointerEvent): void => {
    done.abort();
    onEnd?.(event);
  };
  addEventListener("pointermove", move, { signal: done.signal });
  addEventListener("pointerup", end, { signal: done.signal });
}
