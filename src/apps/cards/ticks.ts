import { dataOf } from "../clicks.ts";

/** A card is drawn again whenever someone else answers, which must not cost this user their ticks. */
const ticked = new Set<string>();

/** Makes an offer's button for "Only the ticked" answer with the boxes that are ticked above it. */
export function followTicks(root: HTMLElement, card: string): void {
  for (const offer of root.querySelectorAll(".bb-offer")) {
    const button = offer.querySelector<HTMLElement>("[data-ticked]");
    if (!button) continue;
    const boxes = [...offer.querySelectorAll("input")];
    const keyOf = ({ value }: HTMLInputElement): string =>
      [card, dataOf(offer, "act"), button.dataset.path, value].join(" ");
    const read = (): void => {
      const ids = boxes.filter(({ checked }) => checked).map(({ value }) => value);
      button.dataset.option = ids.join(",");
      button.hidden = ids.length === 0;
    };
    for (const box of boxes) {
      box.checked = ticked.has(keyOf(box));
      box.addEventListener("change", () => {
        if (box.checked) ticked.add(keyOf(box));
        else ticked.delete(keyOf(box));
        read();
      });
    }
    read();
  }
}
