import { describe, expect, test } from "vitest";
import { engines } from "../../test/engines.js";
import { startPeers } from "../../test/peer.js";
import { approval, install, KEY as key } from "../../test/samples.js";

const { id, fingerprint } = approval;

describe.each(engines)("approvals on $name", ({ place: newPlace }) => {
  async function installed() {
    const place = newPlace();
    const store = await place.open({ key });
    await install(store);
    return { place, approvals: store.approvals };
  }

  test("an approval is spent only after it is granted, and before it expires", async () => {
    const { approvals } = await installed();
    await approvals.request(approval);
    expect(await approvals.spend(fingerprint, 1)).toBeUndefined();

    await approvals.grant(id, "console", 200);
    expect(await approvals.spend("another call", 1)).toBeUndefined();
    expect(await approvals.spend(fingerprint, 200)).toBeUndefined();
    expect(await approvals.spend(fingerprint, 199)).toBe("console");
  });

  test("asking again gives the same request until that expires", async () => {
    const { approvals } = await installed();
    await approvals.request(approval);
    const again = { ...approval, id: "again", expiresAt: 300 };
    expect(await approvals.request({ ...again, createdAt: 99 })).toEqual(approval);
    expect(await approvals.request({ ...again, createdAt: 100 })).toMatchObject({ id: "again" });
  });

  test("racing processes make one request, grant it once and spend it once", async () => {
    const { place } = await installed();
    const peers = await startPeers(place, 3);
    await Promise.all(peers.map((peer) => peer("open", { key })));
    const race = (method: string, args: (name: string) => unknown[]) =>
      Promise.all(
        peers.map((peer, index) => peer(`approvals.${method}`, ...args(`peer-${index}`))),
      );

    for (let round = 0; round < 10; round++) {
      const requests = await race("request", (name) => [{ ...approval, id: name }]);
      expect(requests).toEqual(peers.map(() => requests[0]));

      const granted = await race("grant", (name) => [requests[0].id, name, 100]);
      expect(granted.filter(Boolean)).toHaveLength(1);

      const spent = await race("spend", () => [fingerprint, 1]);
      expect(spent.filter(Boolean)).toEqual([`peer-${granted.indexOf(true)}`]);
    }
  });
});
