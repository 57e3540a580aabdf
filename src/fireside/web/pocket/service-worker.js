// Serves the pocket edition with no network. `fireside site` puts RELEASE above this, and the two
// beside the front page.
//
// A release's files are in folders named after their contents, and its front page is in RELEASE.
// So a page can ask only for its own release's files, and a release takes over only once all of
// them are here.

/** @type {any} */
const worker = self;
/**
 * Each file has its hash. An optional one is kept only once a page has fetched it.
 * @type {{page: string, files: Record<string, string>, optional: string[]}}
 */
const { page, files, optional } = worker.RELEASE;
const { scope } = worker.registration;
const hashes = new Map(Object.entries(files).map(([file, hash]) => [scope + file, hash]));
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
  const filled = event.data === "fill" ? fill().catch(() => {}) : Promise.resolve();
  event.waitUntil(filled.then(isWhole).then((whole) => event.ports[0].postMessage(whole)));
};

async function fill() {
  const cache = await opened();
  const keep = [...hashes].map(async ([address, integrity]) => {
    const namedByContent = address.slice(scope.length).includes("/");
    if (namedByContent && (await cache.match(address))) return;
    const response = await fetch(address, { integrity, cache: "no-cache" });
    await cache.put(address, response);
  });
  await Promise.all(keep);
}

async function isWhole() {
  const requests = await opened()
    .then((cache) => cache.keys())
    .catch(() => []);
  const kept = new Set(requests.map(({ url }) => url));
  return [...hashes.keys()].every((address) => kept.has(address));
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
  const listed = new Set([...hashes.keys(), ...optional.map((file) => scope + file)]);
  const unlisted = (await cache.keys()).filter(
    // packs.js keeps each pack a second time, opened.
    ({ url }) => !listed.has(url.replace(/\.open$/, "")),
  );
  const tabs = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.some((/** @type {any} */ tab) => tab.id !== arriving)) return;
  await Promise.all(unlisted.map((request) => cache.delete(request)));
}
