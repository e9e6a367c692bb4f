import { macro } from "./play.ts";

/**
 * Makes a token's actor a level 20 hero: ten levels each of Jedi and Soldier at 6 hit points a
 * level, with so many of each compendium's entries as such a hero would have.
 */
export const makeVeteran = (gm, name) =>
  macro(
    gm,
    async (name) => {
      const { actor } = token(name);
      const all = async (pack) =>
        (await game.packs.get(`blaster-blade.saga-${pack}`).getDocuments())
          .map((each) => each.toObject())
          .sort((a, b) => a.name.localeCompare(b.name));
      const spread = async (pack, count) => {
        const entries = await all(pack);
        return Array.from(
          { length: count },
          (_, at) => entries[Math.floor((at * entries.length) / count)],
        );
      };
      const classes = (await all("classes")).filter(({ name }) =>
        ["Jedi", "Soldier"].includes(name),
      );
      for (const each of classes) each.system.levels = 10;
      const old = actor.items.filter(({ type }) => type === "class").map(({ id }) => id);
      await actor.deleteEmbeddedDocuments("Item", old);
      await actor.createEmbeddedDocuments("Item", [
        ...classes,
        ...(await spread("feats", 18)),
        ...(await spread("talents", 12)),
        ...(await spread("powers", 8)),
        ...(await spread("equipment", 10)),
      ]);
      const history = classes.flatMap(({ system }) =>
        Array(10).fill({ class: system.key, hitPoints: 6, increases: [] }),
      );
      await actor.update({ system: { history, experience: 190_000 } });
    },
    name,
  );
