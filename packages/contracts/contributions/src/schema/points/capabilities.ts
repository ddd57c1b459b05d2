import * as z from "zod";
import { power } from "@mortise/powers";
import { cliCard } from "../cards/cli.js";
import { agentCard, browserCard, deviceCard, webextCard } from "../cards/kinds.js";

const card = z
  .discriminatedUnion("kind", [cliCard, browserCard, deviceCard, webextCard, agentCard])
  .meta(
    power({
      key: "capability:${id}",
      sentence: 'a ${kind} capability card "${catalog.name}"',
      group: "connects",
      line: { text: "its ${kind} capability cards", item: '"${catalog.name}"' },
    }),
  );

export const capabilities = z.array(card).describe("Cards: forms from which connections are made.");
