import { MortiseError, printable } from "@mortise/surfaces";
import { record } from "../access/audit.js";
import type { Context } from "../context.js";
import { changeInstalled } from "../lifecycle/change.js";
import type { CardInstance } from "../loaders/tool-servers.js";
import { mustFind } from "../snapshot/installed.js";
import { answersFor, assertInstanceName, cardsOf, configuredCards, groupOf } from "./cards.js";

export function configureCard(context: Context, id: string, instance: CardInstance): Promise<void> {
  return changeInstalled(context, async (store, installed) => {
    const extension = mustFind(installed, id);
    const { name, values } = instance;
    const cards = cardsOf(extension.manifest);
    const card = cards.find((candidate) => candidate.id === instance.card);
    if (!card) {
      const ids = cards.map((other) => other.id).join(", ") || "none";
      throw new MortiseError(
        "unknown_card",
        `"${id}" has no card "${printable(instance.card)}". Cards: ${ids}.`,
      );
    }
    assertInstanceName(name);
    const earlier = configuredCards(extension, await store.adminValues.list()).find(
      (one) => one.name === name,
    );
    if (earlier && earlier.card !== card.id) {
      throw new MortiseError(
        "name_taken",
        `"${name}" is already a ${earlier.card} card. Choose another name.`,
      );
    }
    const answers = answersFor(card, values, earlier);
    await store.adminValues.put({
      realm: extension.scope,
      group: groupOf(instance),
      values: answers,
    });
    const detail = { card: card.id, name, fields: Object.keys(values) };
    await record(store, { action: "configure", subject: id, detail });
  });
}

export function removeCard(context: Context, id: string, name: string): Promise<void> {
  return changeInstalled(context, async (store, installed) => {
    const extension = mustFind(installed, id);
    const instances = configuredCards(extension, await store.adminValues.list());
    const instance = instances.find((one) => one.name === name);
    if (!instance) {
      const names = instances.map((other) => other.name).join(", ") || "none";
      throw new MortiseError(
        "unknown_card",
        `"${id}" has no card called "${printable(name)}". It has: ${names}.`,
      );
    }
    await store.adminValues.delete(extension.scope, groupOf(instance));
    await store.catalogs.delete(id, `${id}.${name}`);
    await record(store, {
      action: "remove_card",
      subject: id,
      detail: { card: instance.card, name },
    });
  });
}
