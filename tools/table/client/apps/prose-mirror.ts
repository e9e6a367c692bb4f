import { fill, h, iconButton, trustedHtml } from "../page/dom.ts";
import { utils } from "../utils.ts";

/** A plain stand-in for Foundry's rich text editor: edit, then save. */
export class ProseMirrorElement extends HTMLElement {
  value = "";

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  set open(open: boolean) {
    const button = this.querySelector(open ? ".toggle" : ".save");
    if (!(button instanceof HTMLElement))
      throw new Error(`The editor is ${open ? "open" : "closed"} already.`);
    button.click();
  }

  connectedCallback(): void {
    this.value = this.getAttribute("value") ?? "";
    if (this.hasAttribute("toggled")) this.show(this.innerHTML);
    else this.edit();
  }

  private show(html: string): void {
    const content = h("div.editor-content", {}, trustedHtml(html));
    const toggle = iconButton("pen-to-square", "Edit", () => this.edit(), "toggle");
    fill(this, content, !this.hasAttribute("disabled") && toggle);
  }

  private edit(): void {
    const attributes = { contenteditable: true, role: "textbox", "aria-label": "Text" };
    const content = h("div.editor-content", attributes, trustedHtml(utils.cleanHTML(this.value)));
    const save = (): void => {
      this.value = content.innerHTML;
      this.classList.remove("active");
      if (this.hasAttribute("toggled")) this.show(utils.cleanHTML(this.value));
      // Foundry's documentation promises no `change`, and does not say that `save` bubbles.
      this.dispatchEvent(new Event("save"));
      this.dispatchEvent(new Event("close"));
    };
    this.classList.add("active");
    fill(this, content, iconButton("floppy-disk", "Save", save, "save"));
    if (this.hasAttribute("toggled")) content.focus();
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
