import { isElement, isTag } from "../host/dom.ts";

const LONGEST_PRESS = 500;

interface Typing {
  id: string;
  /** Null unless the user has changed it. */
  value: string | null;
  start: number | null;
  /** Null if all of it is selected, as it should still be if the redraw makes it longer. */
  end: number | null;
}

/**
 * Windows redraw whenever their data changes, which in a fight can be at any moment. This carries
 * the user through a redraw: a click under way, text half typed, and the folds they have opened.
 */
export class InputKeeper {
  #released: Promise<void> = Promise.resolve();
  #typing: Typing | null = null;
  #folds = new Map<string, boolean>();

  /** Calls `commit` once for each edit that the user finishes. */
  listen(root: HTMLElement, commit: (control: HTMLElement) => void): void {
    const finish = ({ target, type }: Event): void => {
      if (!isTextBox(target)) {
        if (["change", "save"].includes(type) && isElement(target)) commit(target);
      } else if (target.value !== target.defaultValue) {
        target.defaultValue = target.value;
        commit(target);
      }
    };
    root.addEventListener("change", finish);
    // This is all that Foundry's editor is sure to send, and it may not bubble.
    root.addEventListener("save", finish, { capture: true });
    // Text that was carried through a redraw gives no change event.
    root.addEventListener("focusout", finish);
    root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && isTag(event.target, "input")) finish(event);
    });
    root.addEventListener("pointerdown", ({ target }) => {
      if (isTag(target, "select")) return;
      this.#released = new Promise((resolve) => {
        root.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
        setTimeout(resolve, LONGEST_PRESS);
      });
    });
  }

  async beforeRedraw(root: HTMLElement): Promise<void> {
    await this.#released;
    saveNotes(root);
    const folds = [...root.querySelectorAll<HTMLDetailsElement>("details[id]")];
    this.#folds = new Map(folds.map(({ id, open }) => [id, open]));

    const box = root.ownerDocument.activeElement;
    if (!isTextBox(box) || !root.contains(box)) return;
    const value = box.value === box.defaultValue ? null : box.value;
    const { id, selectionStart: start, selectionEnd: end } = box;
    this.#typing = { id, value, start, end: start === 0 && end === box.value.length ? null : end };
    // Losing the focus to the redraw is not finishing the edit.
    box.defaultValue = box.value;
  }

  afterRedraw(root: HTMLElement): void {
    for (const fold of root.querySelectorAll<HTMLDetailsElement>("details[id]")) {
      fold.open = this.#folds.get(fold.id) ?? fold.open;
    }
    const typing = this.#typing;
    this.#typing = null;
    const box = typing && root.ownerDocument.getElementById(typing.id);
    if (!typing || !isTextBox(box)) return;
    if (typing.value !== null) box.value = typing.value;
    box.focus();
    box.setSelectionRange(typing.start, typing.end ?? box.value.length);
  }
}

/** Foundry's editor cannot be carried through a redraw, so redraws wait while someone types in it. */
export function isWritingNotes(root: HTMLElement): boolean {
  return root.querySelector("prose-mirror.active:focus-within") !== null;
}

/** Closing an editor saves it. One that is removed while open would lose its text. */
export function saveNotes(root: HTMLElement): void {
  for (const editor of root.querySelectorAll("prose-mirror.active"))
    Reflect.set(editor, "open", false);
}

function isTextBox(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  if (isTag(target, "textarea")) return target.hasAttribute("data-field");
  return isTag(target, "input") && target.type === "text";
}
