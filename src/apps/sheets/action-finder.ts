import { isTag } from "../../host/dom.ts";

/** Narrows the action list to what is typed in its search box, with no redraw. */
export class ActionFinder {
  #typed = "";

  listen(root: HTMLElement): void {
    root.addEventListener("input", ({ target }) => {
      if (!isTag(target, "input") || !target.matches("[data-finds]")) return;
      this.#typed = target.value;
      this.#narrow(root);
    });
  }

  afterRedraw(root: HTMLElement): void {
    const box = root.querySelector<HTMLInputElement>("[data-finds]");
    if (!box || !this.#typed) return;
    box.value = this.#typed;
    this.#narrow(root);
  }

  #narrow(root: HTMLElement): void {
    const words = this.#typed.toLowerCase().split(/\s+/).filter(Boolean);
    for (const group of root.querySelectorAll<HTMLDetailsElement>(".bb-action-group")) {
      const buttons = [...group.querySelectorAll<HTMLElement>(".bb-action")];
      for (const button of buttons) {
        const said = `${group.dataset.label} ${button.dataset.label}`.toLowerCase();
        button.hidden = !words.every((word) => said.includes(word));
      }
      group.hidden = buttons.every(({ hidden }) => hidden);
      group.open ||= words.length > 0 && !group.hidden;
    }
  }
}
