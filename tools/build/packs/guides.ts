import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { MANIFEST, ROOT, served } from "../project.ts";
import { basics, type PackDocument, uuidOf } from "./documents.ts";

/** The pages of `docs/` that are for those who play, in the order that they are listed. */
export const GUIDES = [
  "playing",
  "running",
  "effects",
  "building",
  "skills",
  "force",
  "vehicles",
  "importing",
  "homebrew",
];

const markdown = new Marked({
  renderer: {
    // Foundry would turn an example of a roll into a button, unless its brackets are kept apart.
    codespan({ text }) {
      const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      return `<code>${escaped.replaceAll("[[", "<span>[</span>[")}</code>`;
    },
    link({ href, text, tokens }) {
      const [, name = ""] = /^(\w+)\.md/.exec(href) ?? [];
      if (GUIDES.includes(name))
        return `@UUID[${uuidOf("JournalEntry", `guides/${name}`)}]{${text}}`;
      return /^https?:/.test(href) ? false : this.parser.parseInline(tokens);
    },
    image: ({ href, text }) => `<img src="${served(`docs/${href}`)}" alt="${text}">`,
  },
});

/** A page of the manual as a journal entry, with a page for each of its sections. */
export function buildGuide(name: string): PackDocument & Record<string, unknown> {
  const source = readFileSync(join(ROOT, "docs", `${name}.md`), "utf8");
  const pages = source
    .split(/^##? (?=\S)/m)
    .slice(1)
    .map((section, index) => {
      const [title = "", ...lines] = section.split(/\r?\n/);
      const text = { format: 1, content: markdown.parse(lines.join("\n"), { async: false }) };
      const { _id, _stats } = basics(`guides/${name}/${title}`);
      return { _id, _stats, name: title, type: "text", text, sort: index + 1 };
    });
  return {
    ...basics(`guides/${name}`),
    name: pages[0]?.name ?? name,
    sort: GUIDES.indexOf(name) + 1,
    flags: { [MANIFEST.id]: { guide: name } },
    pages,
  };
}
