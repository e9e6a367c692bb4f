/** TextEditor.enrichHTML: links, inline rolls and a system's own enrichers. Like Foundry, it does not sanitise. */
import { asData, type Data } from "../common/objects.ts";
import { CONFIG, type Enricher } from "./config.ts";
import { Roll } from "./dice.ts";
import { ChatMessage } from "./documents/message.ts";
import { fromUuid } from "./packs.ts";
import { closest, h, trustedHtml } from "./page/dom.ts";

const LINKS: Enricher = {
  pattern: /@UUID\[([^\]]+)](?:{([^}]+)})?/g,
  enricher: ([, uuid, label]) =>
    h("a.content-link", { href: "#", "data-uuid": uuid }, label ?? uuid),
};

const INLINE_ROLLS: Enricher = {
  pattern: /\[\[(\/r )?([^/\]][^\]]*)]]/g,
  async enricher([, command, formula = ""], { rollData }) {
    if (command) return h("a.inline-roll.roll", { href: "#", "data-formula": formula }, formula);
    const roll = new Roll(formula, asData(rollData));
    return h("span.inline-roll.inline-result", {}, String((await roll.evaluate()).total));
  },
};

export async function enrichHTML(html: string, options: Data = {}): Promise<string> {
  if (!/\[\[|@/.test(html)) return html;
  const root = h("div", {}, trustedHtml(html));
  for (const { id, pattern, enricher, onRender } of [
    LINKS,
    INLINE_ROLLS,
    ...CONFIG.TextEditor.enrichers,
  ]) {
    for (const node of textsIn(root)) {
      for (const match of [...node.data.matchAll(pattern)].reverse()) {
        const made = await enricher(match, options);
        if (!made) continue;
        const matched = node.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith(onRender ? h("enriched-content", { enricher: id }, made) : made);
      }
    }
  }
  return root.innerHTML;
}

function textsIn(node: Node): Text[] {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn);
}

/** Enriched text travels as markup, so this is how an enricher gets to add its listeners. */
customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      CONFIG.TextEditor.enrichers
        .find(({ id }) => id === this.getAttribute("enricher"))
        ?.onRender?.(this);
    }
  },
);

export function followLink(event: Event): void {
  const { uuid, formula } = closest(event, "a.content-link, a.inline-roll")?.dataset ?? {};
  if (uuid ?? formula) event.preventDefault();
  if (uuid) void fromUuid(uuid).then((found) => found?.sheet?.render({ force: true }));
  if (!formula) return;
  const speaker = ChatMessage.getSpeaker();
  void new Roll(formula, ChatMessage.rollDataOf(speaker)).toMessage({ speaker });
}
