/* eslint-disable @typescript-eslint/require-await -- async wherever Foundry is */
/** foundry.applications.api.ApplicationV2 */
import { asData, isData, type Data } from "../../common/objects.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { closest } from "../page/dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, type Position } from "./frame.ts";

type Action = (event: Event, target: HTMLElement) => unknown;
type FormHandler = (event: Event, form: HTMLElement, data: FormDataExtended) => unknown;

export interface Options extends Data {
  id: string;
  tag: string;
  classes: string[];
  position: Position;
  window: { title: string; icon?: string; resizable?: boolean; contentClasses?: string[] };
  actions: Record<string, Action | { handler: Action }>;
  form: { handler?: FormHandler; submitOnChange?: boolean; closeOnSubmit?: boolean };
}

interface TabGroup {
  tabs: { id: string; label?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
let lastUniqueId = 0;
let topZ = 100;

/** Objects merge and arrays join, so a subclass adds to its parents' classes. */
function mergeOptions(target: Data, extra: Data): Data {
  for (const [key, value] of Object.entries(extra)) {
    const old = target[key];
    if (isData(value)) target[key] = mergeOptions({ ...asData(old) }, value);
    else target[key] = Array.isArray(old) && Array.isArray(value) ? old.concat(value) : value;
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    position: { width: "auto", height: "auto" },
    window: { title: "" },
    actions: {},
    form: {},
  };
  static TABS: Record<string, TabGroup> = {};

  readonly options: Options;
  readonly position: Position;
  tabGroups: Record<string, string | undefined> = {};
  #frame?: HTMLElement;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = this._initializeApplicationOptions(options);
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(new.target.TABS)) {
      this.tabGroups[group] = initial;
    }
  }

  /** This application's class and its ancestors, nearest first. */
  get #classes(): (typeof ApplicationV2)[] {
    const chain = [this.constructor as typeof ApplicationV2];
    while (chain.at(-1) !== ApplicationV2) {
      chain.push(Object.getPrototypeOf(chain.at(-1)) as typeof ApplicationV2);
    }
    return chain;
  }

  _initializeApplicationOptions(given: Data): Options {
    const own = this.#classes.filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS")).reverse();
    const layers = [...own.map((each) => each.DEFAULT_OPTIONS), given];
    return layers.reduce(mergeOptions, { uniqueId: String(++lastUniqueId) }) as Options;
  }

  get id(): string {
    return this.options.id.replace("{id}", String(this.options.uniqueId));
  }
  get title(): string {
    return label(this.options.window.title);
  }
  get rendered(): boolean {
    return this.#frame !== undefined;
  }
  get element(): HTMLElement {
    if (!this.#frame) throw new Error(`${this.id} has no element until it is rendered.`);
    return this.#frame;
  }
  get form(): HTMLFormElement | null {
    return this.#frame instanceof HTMLFormElement ? this.#frame : null;
  }

  /** Renders and closes run one at a time, in the order asked for. */
  #enqueue(job: () => Promise<void> | void): Promise<this> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  render(given: Data | boolean = {}): Promise<this> {
    return this.#enqueue(() => this.#render(isData(given) ? { ...given } : { force: given }));
  }

  async #render(options: Data): Promise<void> {
    const isFirstRender = (options.isFirstRender = !this.rendered);
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    const frame = (this.#frame ??= this.#open());
    frame.querySelector(".window-title")?.replaceChildren(this.title);
    this._replaceHTML(result, frame.querySelector(".window-content") ?? frame, options);
    this.setPosition(asData(options.position));
    if (options.force) this.bringToFront();
    if (options.force) void this.maximize();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of this.#classes)
      Hooks.callAll(`render${name}`, this, frame, context, options);
  }

  #open(): HTMLElement {
    const frame = buildFrame(this);
    frame.addEventListener("click", (event) => this.#onClick(event));
    if (frame instanceof HTMLFormElement) {
      frame.addEventListener("submit", (e) => void this._onSubmitForm(this.options.form, e));
      frame.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
      frame.addEventListener("save", (event) => this._onChangeForm(this.options.form, event), true);
    }
    document.getElementById(this.id)?.remove();
    document.body.append(frame);
    instances.set(this.id, this);
    return frame;
  }

  #onClick(event: Event): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (!handler) this._onClickAction(event, target);
    else ("handler" in handler ? handler.handler : handler).call(this, event, target);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      const frame = this.#frame;
      if (!frame) return;
      await this._preClose(options);
      frame.remove();
      this.#frame = undefined;
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._onClose(options);
      for (const { name } of this.#classes) Hooks.callAll(`close${name}`, this);
      this.dispatchEvent(new Event("close"));
    });
  }

  setPosition(position: Position = {}): void {
    place(this.element, Object.assign(this.position, position));
  }

  bringToFront(): void {
    this.element.style.zIndex = String(++topZ);
  }

  get minimized(): boolean {
    return this.#frame?.classList.contains("minimized") ?? false;
  }
  async minimize(): Promise<void> {
    this.#frame?.classList.add("minimized");
  }
  async maximize(): Promise<void> {
    this.#frame?.classList.remove("minimized");
  }

  _prepareTabs(group: string): Data {
    const config = this.#classes[0]?.TABS[group];
    if (!config) throw new Error(`${this.constructor.name} has no tab group "${group}".`);
    this.tabGroups[group] ??= config.initial;
    const entries = config.tabs.map((tab): [string, Data] => {
      const active = this.tabGroups[group] === tab.id;
      const text = config.labelPrefix && `${config.labelPrefix}.${tab.id}`;
      return [tab.id, { label: text, ...tab, group, active, cssClass: active ? "active" : "" }];
    });
    return Object.fromEntries(entries);
  }

  changeTab(tab: string, group: string): void {
    const inGroup = `[data-group="${group}"]`;
    if (!this.element.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
      throw new Error(`No link inside .tabs leads to the tab "${tab}" of "${group}".`);
    }
    for (const node of this.element.querySelectorAll(`.tabs ${inGroup}, .tab${inGroup}`)) {
      node.classList.toggle("active", node.getAttribute("data-tab") === tab);
    }
    this.tabGroups[group] = tab;
  }

  async _onSubmitForm(form: Options["form"], event: Event): Promise<void> {
    event.preventDefault();
    await form.handler?.call(this, event, this.element, new FormDataExtended(this.element));
    if (form.closeOnSubmit) await this.close({ submitted: true });
  }
  _onChangeForm(form: Options["form"], event: Event): void {
    if (form.submitOnChange && this.rendered) void this._onSubmitForm(form, event);
  }
  submit(): Promise<void> {
    return this._onSubmitForm(this.options.form, new Event("submit"));
  }
  _onClickAction(...[, target]: [Event, HTMLElement]): void {
    throw new Error(`${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  _prepareContext(options: Data): Promise<Data>;
  async _prepareContext(): Promise<Data> {
    const [group, ...others] = Object.keys(this.#classes[0]?.TABS ?? {});
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }
  _canRender(options: Data): boolean;
  _canRender(): boolean {
    return true;
  }
  _configureRenderOptions(options: Data): void;
  _configureRenderOptions(): void {}
  _preRender(context: Data, options: Data): Promise<void>;
  async _preRender(): Promise<void> {}
  _renderHTML(context: Data, options: Data): Promise<Node[]> | Node[];
  _renderHTML(): Promise<Node[]> | Node[] {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }
  _replaceHTML(...[result, content]: [result: Node[], content: Element, options: Data]): void {
    content.replaceChildren(...result);
  }
  _onFirstRender(context: Data, options: Data): Promise<void>;
  async _onFirstRender(): Promise<void> {}
  _onRender(context: Data, options: Data): Promise<void>;
  async _onRender(): Promise<void> {}
  _preClose(options: Data): Promise<void>;
  async _preClose(): Promise<void> {}
  _onClose(options: Data): void;
  _onClose(): void {}
}
