/* eslint-disable @typescript-eslint/require-await -- async wherever Foundry is */
/** foundry.applications.api.DialogV2 */
import { asData, asList, asText, isCallback, type Data } from "../../common/objects.ts";
import { label } from "../i18n.ts";
import { h, trustedHtml } from "../page/dom.ts";
import { utils } from "../utils.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    position: { width: 400 },
  };
  #answer: unknown = null;

  override _renderHTML(): Node[] {
    const { content } = this.options;
    const body = content instanceof Element ? content.innerHTML : utils.cleanHTML(asText(content));
    const choices = asList(this.options.buttons);
    const buttons = choices.map((choice) => {
      const attributes = {
        type: "submit",
        "data-action": choice.action,
        autofocus: choice.default,
      };
      return h("button", attributes, label(asText(choice.label)));
    });
    const onsubmit = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const { callback, action } = choices[buttons.findIndex((b) => b === event.submitter)] ?? {};
      const result: unknown = isCallback(callback)
        ? await callback(event, event.submitter, this)
        : undefined;
      this.#answer = result ?? action;
      await this.close();
    };
    const footer = h("footer.form-footer", {}, ...buttons);
    const inner = h("div.dialog-content.standard-form", {}, trustedHtml(body));
    return [h("form.dialog-form.standard-form", { onsubmit }, inner, footer)];
  }

  override _onClickAction(): void {
    // The buttons act by submitting the form.
  }

  override async _onRender(): Promise<void> {
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    if (isCallback(this.options.render)) this.options.render(new Event("render"), this);
  }

  /** Resolves to the chosen button's result, or to null if the dialog is dismissed. */
  static async wait(config: Data): Promise<unknown> {
    const dialog = new this(config);
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    await dialog.render({ force: true });
    await closed;
    return dialog.#answer;
  }

  static confirm({ yes, no, ...config }: Data): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...asData(yes) },
      { action: "no", label: "No", default: true, callback: () => false, ...asData(no) },
    ];
    return this.wait({ ...config, buttons });
  }

  static input({ ok, ...config }: Data): Promise<unknown> {
    const callback = (_: Event, { form }: HTMLButtonElement): Data | null =>
      form && new FormDataExtended(form).object;
    const submit = { action: "ok", label: "Confirm", default: true, callback, ...asData(ok) };
    return this.wait({ ...config, buttons: [submit] });
  }
}
