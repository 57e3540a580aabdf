// Serves the pocket edition with no network. `fireside site` puts RELEASE above this, and the two
// beside the front page.
//
// A release's files are in folders named after their contents, and its front page is in RELEASE.
// So a page can ask only for its own release's files, and a release takes over only once all of
// them are here.

/** @type {any} */
const worker = self;
/**
 * Each file has its hash. An optional one is kept only once a page has fetched it, and a language's
 * only on a device that reads it.
 * @typedef {Record<string, string>} Files
 * @type {{page: string, files: Files, languages: Record<string, Files>, optional: string[]}}
 */
const { page, files, languages, optional } = worker.RELEASE;
const { scope } = worker.registration;
// Other sites may share this origin. packs.js uses the same name.
const opened = () => caches.open(`fireside ${scope}`);

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [file] = request.url.slice(scope.length).split(/[?#]/);
  event.respondWith(file === "" || file === "index.html" ? frontPage(event) : stored(request));
};
// offline.js asks, since a browser may empty the cache and leave this worker in place.
worker.onmessage = (/** @type {any} */ event) => {
  const [task, language] = event.data.split(" ");
  const filled = task === "fill" ? fill(language).catch(() => {}) : Promise.resolve();
  const whole = filled.then(() => isWhole(language));
  event.waitUntil(whole.then((answer) => event.ports[0].postMessage(answer)));
};

async function keptAddresses() {
  const requests = await opened()
    .then((cache) => cache.keys())
    .catch(() => []);
  return requests.map(({ url }) => url);
}

/**
 * The hash of each file that this device needs, by its address. It needs every language that it has
 * any file of, even from an older release, so that an update leaves none of them behind.
 * @param {string[]} kept
 * @param {string} [language] The one that a page is being read in.
 */
function needed(kept, language) {
  const read = Object.keys(languages).filter(
    (code) => code === language || kept.some((address) => address.includes(`/locales/${code}.`)),
  );
  const all = [files, ...read.map((code) => languages[code])].flatMap(Object.entries);
  return new Map(all.map(([file, hash]) => [scope + file, hash]));
}

/** @param {string} [language] */
async function fill(language) {
  const cache = await opened();
  const keep = [...needed(await keptAddresses(), language)].map(async ([address, integrity]) => {
    const namedByContent = address.slice(scope.length).includes("/");
    if (namedByContent && (await cache.match(address))) return;
    const response = await fetch(address, { integrity, cache: "no-cache" });
    await cache.put(address, response);
  });
  await Promise.all(keep);
}

/** @param {string} [language] */
async function isWhole(language) {
  const kept = await keptAddresses();
  return [...needed(kept, language).keys()].every((address) => kept.includes(address));
}

/** @param {any} event */
async function frontPage(event) {
  const own = new Response(page, { headers: { "Content-Type": "text/html;charset=utf-8" } });
  // The missing files must come from the host, which may have a newer release by now.
  if (!(await isWhole())) return fetch(event.request, { cache: "no-cache" }).catch(() => own);
  event.waitUntil(tidy(event.resultingClientId));
  return own;
}

/** @param {Request} request */
async function stored(request) {
  const found = await opened()
    .then((cache) => cache.match(request, { ignoreVary: true }))
    .catch(() => null);
  return found ?? fetch(request);
}

/**
 * Drops older releases' files, once no tab is left that could want them.
 * @param {string} arriving The page that is being opened.
 */
async function tidy(arriving) {
  await worker.clients.get(arriving);
  const cache = await opened();
  const listed = new Set([...Object.keys(files), ...optional].map((file) => scope + file));
  const unlisted = (await cache.keys()).filter(
    // packs.js keeps each pack a second time, opened.
    ({ url }) => !listed.has(url.replace(/\.open$/, "")),
  );
  const tabs = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.some((/** @type {any} */ tab) => tab.id !== arriving)) return;
  await Promise.all(unlisted.map((request) => cache.delete(request)));
}
