// What this browser remembers between visits.

const DEFAULTS = {
  token: "",
  /** The owner's key, from the link that `fireside serve` prints. Each start makes a new one. */
  owner: "",
  name: "",
  face: "",
  /** The player's private key, once it has been shown or used here. */
  key: "",
  key_offered: false,
  /** This copy on a Home Screen has found out whose it is, or has been told that it is nobody's. */
  settled_in: false,
  /** The invitations' address when advice on it was last put away. */
  address_noted: "",
  /** The replay that is being opened from a room, and that room's table. */
  leaving: { replay: "", table: "", awaited: false, highlight: false },
  /** The name or the face was chosen here, and the server has yet to hear it. */
  name_unsent: false,
  face_unsent: false,
  /** Set-up keeps these out of the way until they have been used here. */
  used_random: false,
  used_own_deck: false,
  /** A language's code, or "" to follow the browser. */
  language: "",
  /** Turn alerts: "on", "off", or "" until this device has been asked. */
  alerts: "",
  sound: true,
  /** Whether campers may speak. */
  remarks: true,
  read_aloud: false,
  pace: 1,
  /** Whether single keys say parts of the table. */
  shortcuts: true,
  /**
   * The house rules that were set by hand or by file, under the id of the last table made here.
   * @type {Record<string, Record<string, boolean>>}
   */
  chosen: {},
  /**
   * By game, the deck last chosen here and the house rules that were set by hand.
   * @type {{version?: number, games?: Record<string, {deck?: string, house_rules?: Record<string, boolean>}>}}
   */
  choices: {},
  /**
   * By game, how *Play now* and a new table were last set.
   * @type {{version?: number, games?: Record<string, {quick?: any, table?: any}>}}
   */
  settings: {},
  /** The best bot's score in the latest daily deals, by game and day. @type {Record<string, number>} */
  best_bot: {},
  /** The latest tables whose scores have been counted up here. @type {string[]} */
  counted: [],
  /** The latest tables to be taken off the front page. @type {string[]} */
  dismissed: [],
  /**
   * A gesture that its table has not answered, in case the page is gone before it does.
   * @type {{table?: string, step?: number, moves?: string[]}}
   */
  unanswered: {},
  /**
   * By game, the tries at puzzles that the server has yet to take, in order.
   * @type {Record<string, [id: string, solved: boolean][]>}
   */
  puzzles_unsent: {},
  /** The last line of each room's chat that was read here. @type {Record<string, number>} */
  read: {},
  /**
   * The step up to which a game was seen here: a slow one by table and seat, and any end by table.
   * @type {Record<string, number>}
   */
  recapped: {},
};

/** Stands in for storage where the browser forbids it. @type {Partial<typeof DEFAULTS>} */
const unsaved = {};

/**
 * What `localStorage` has under a key, or `null`, as also where the browser forbids storage.
 * @param {string} key
 */
export function storedText(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @template {keyof typeof DEFAULTS} Key
 * @param {Key} key
 * @returns {(typeof DEFAULTS)[Key]}
 */
export function recall(key) {
  try {
    const value = JSON.parse(storedText(`fireside.${key}`) ?? "null");
    if (value !== null && typeof value === typeof DEFAULTS[key]) return value;
  } catch {
    // What is not JSON counts as not stored.
  }
  return unsaved[key] ?? DEFAULTS[key];
}

/**
 * @template {keyof typeof DEFAULTS} Key
 * @param {Key} key
 * @param {(typeof DEFAULTS)[Key]} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`fireside.${key}`, JSON.stringify(value));
  } catch {
    unsaved[key] = value;
  }
}

/** For signing out. Preferences, such as sound and game settings, belong to the device and stay. */
export function forgetPerson() {
  const personal = /** @type {const} */ ([
    "token",
    "name",
    "face",
    "key",
    "key_offered",
    "counted",
    "dismissed",
    "read",
    "recapped",
  ]);
  for (const key of personal) remember(key, DEFAULTS[key]);
}
