import assert from "node:assert/strict";
import { test } from "node:test";

// A Mexican browser that has lost its network.
Object.defineProperty(globalThis, "navigator", { value: { languages: ["es-MX", "en-GB"] } });
globalThis.document = { querySelector: () => ({ getAttribute: () => "en es" }) };
const asked = [];
globalThis.fetch = async (address) => {
  asked.push(address.pathname.split("/").at(-1));
  throw new TypeError("offline");
};
const device = await import("../../src/fireside/web/device/language.js");

test("a locale has the browser's region, whatever else is in its tag", () => {
  for (const [code, tag, expected] of [
    ["es", "es-419", "es-419"],
    ["es", "fr-FR", "es"],
    ["es", "es-Latn-MX", "es-MX"],
    ["nb", "nn-NO", "nb-NO"],
    ["en", "en-US@posix", "en-US"],
    ["de", "de_AT.UTF-8", "de-AT"],
    ["ar", "ar-", "ar"],
  ])
    assert.equal(device.localeFor(code, ["", tag]), `${expected}-u-nu-latn`);
});

test("a page whose translation does not come is English throughout", async () => {
  const { listed } = await import("../../src/fireside/web/ui/words.js");
  assert.deepEqual(asked, ["es.json"]);
  assert.deepEqual([device.language, device.locale], ["en", "en-GB-u-nu-latn"]);
  assert.equal(listed(["Ana", "Bo"]), "Ana and Bo");
});
