import { asData, asText } from "../../common/objects.ts";
import { h } from "../page/dom.ts";
import { DialogV2 } from "./dialog.ts";

interface Options {
  current: string;
  callback(path: string): void;
}

/** Foundry browses its data folder here; the table asks for a path. */
export class FilePicker {
  static readonly implementation = FilePicker;
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
  }

  async browse(): Promise<void> {
    const value = this.#options.current;
    const input = h("input", { type: "text", name: "path", value, "aria-label": "Image path" });
    const answer = await DialogV2.input({
      window: { title: "Image" },
      content: h("div", {}, input),
    });
    if (answer) this.#options.callback(asText(asData(answer).path));
  }
}
