import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import axe from "axe-core";
import { RULESETS } from "../../tools/build/stored-types.ts";
import { WARDEN } from "../importers/blocks.ts";
import { tour } from "./support/tour.ts";
import { copyOfSystem } from "./support/variants.ts";
import { beforeAll, test, expect } from "vitest";
import { starterTable } from "./support/play.ts";

const GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ";

/** Each Latin letter becomes a Greek one, except in placeholders and markup. */
function inGreek(words) {
  if (typeof words !== "string")
    return Object.fromEntries(Object.entries(words).map(([key, each]) => [key, inGreek(each)]));
  return words.replace(/{\w+}|<[^>]+>|([a-z])/gi, (kept, letter) =>
    letter ? GREEK[parseInt(letter, 36) - 10] : kept,
  );
}

let system;
beforeAll(async () => {
  system = await copyOfSystem();
  const file = join(system, "lang/en.json");
  await writeFile(file, JSON.stringify(inGreek(JSON.parse(await readFile(file, "utf8")))));
});

/** The window's own frame and the notes' editor are Foundry's. */
const FOUNDRYS = ".window-header button, prose-mirror";

/** Runs in the page. Gives the text that is neither translated nor someone's stored name or words. */
async function untranslated([selector, foundrys, pasted]) {
  const own = (globalThis.own ??= new Set(["Blaster & Blade"]));
  const gather = (value) => {
    if (value && typeof value === "object") Object.values(value).forEach(gather);
    // Ids are left out, so that one shown in place of its label is found.
    else if (typeof value === "string" && /^[A-Z<]| /.test(value))
      for (const part of value.split(/<[^>]+>/)) own.add(part.trim());
  };
  for (const pack of globalThis.packsRead ? [] : game.packs) {
    gather(pack.title);
    if (pack.documentName !== "Adventure")
      gather((await pack.getIndex({ fields: ["system"] })).contents);
  }
  globalThis.packsRead = true;
  for (const kind of ["actors", "items", "scenes", "users"])
    gather(game[kind].map((each) => each.toObject()));
  const longestFirst = [...own]
    .filter((each) => each.length > 1)
    .sort((a, b) => b.length - a.length);

  // A stat block is a format, which is read and written in the books' English.
  const statBlocks = "textarea, .bb-stat-block";
  const shown = [...document.querySelectorAll(`:is(${selector}), :is(${selector}) *`)]
    .filter((element) => !element.closest(`${foundrys}, ${statBlocks}`))
    .flatMap((element) => [
      ...[...element.childNodes]
        .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
        .map(({ data }) => data.trim()),
      ...["aria-label", "title", "placeholder", "alt", "data-tooltip-text"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    ]);
  const hasWords = (text) => /[a-z]{2}/i.test(text);
  return [...new Set(shown)]
    .filter(hasWords)
    .filter((text) => !text.match(/[a-z]+/gi).every((word) => pasted.includes(word.toLowerCase())))
    .filter((text) => !own.has(text))
    .filter((text) =>
      hasWords(longestFirst.reduce((left, each) => left.replaceAll(each, ""), text)),
    );
}

/** Runs in the page. The themes differ only in colour, so the second is checked for contrast alone. */
async function inaccessible([selector, foundrys]) {
  const found = [];
  for (const [theme, runOnly] of [
    ["light", ["color-contrast"]],
    ["dark", undefined],
  ]) {
    for (const each of ["light", "dark"])
      document.body.classList.toggle(`theme-${each}`, each === theme);
    const { violations } = await globalThis.axe.run(
      { include: selector, exclude: foundrys },
      { runOnly, resultTypes: ["violations"] },
    );
    for (const { id, impact, nodes } of violations)
      if (impact === "serious" || impact === "critical")
        found.push(
          `${theme}, ${id}: ${nodes.length} such as ${nodes[0].html.slice(0, 140)} ${nodes[0].any[0]?.message ?? ""}`,
        );
  }
  // A keyboard reaches only real controls.
  const clicked = document.querySelectorAll(
    `:is(${selector}) :is([data-action], [data-card], [data-tool], [data-party])`,
  );
  return [
    ...found,
    ...[...clicked]
      .filter(({ tabIndex }) => tabIndex < 0)
      .map(({ outerHTML }) => `mouse only: ${outerHTML.slice(0, 140)}`),
  ];
}

test.each(RULESETS)(
  "every window of $id is translated, and accessible in both themes",
  async ({ id }) => {
    const gm = await (await starterTable(14, { ruleset: id, system })).join("gm");
    await gm.page.evaluate(axe.source);
    const faults = [];
    await tour(gm, id, async (name, selector) => {
      const given = [
        selector,
        FOUNDRYS,
        name === "import" ? WARDEN.toLowerCase().match(/[a-z]+/g) : [],
      ];
      const found = [
        ...(await gm.page.evaluate(untranslated, given)),
        ...(await gm.page.evaluate(inaccessible, given)),
      ];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    });
    expect(faults).toEqual([]);
  },
  200_000,
);
