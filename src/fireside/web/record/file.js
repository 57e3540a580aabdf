// The file that takes a record to any other Fireside.

import { saveFile } from "../device/files.js";
import { addRecord, getRecordFile } from "../server/api.js";
import { tr } from "../ui/i18n.js";
import { messageOf, say } from "../ui/notices.js";
import { whileWaiting } from "../ui/waiting.js";
import { dayAt } from "./days.js";
import { refreshProfile } from "./profile.js";

// A record says what it is at its start, unless an editor has sorted its keys.
const SEARCHED_BYTES = 2_000_000;

/** @param {File} file */
export async function isRecordFile(file) {
  return /"format"\s*:\s*"fireside record"/.test(await file.slice(0, SEARCHED_BYTES).text());
}

/** @param {File} file */
export async function addRecordFile(file) {
  await whileWaiting(addRecord(file).then(refreshProfile)).catch((error) => {
    const values = { file: file.name, reason: messageOf(error) };
    // Translators: {reason} is one whole sentence or more.
    throw new Error(tr("“{file}” cannot be added. {reason}", values));
  });
  // Translators: A record is a person's results so far.
  say(tr("That record is added to this one."));
}

export async function saveRecordFile() {
  saveFile(await getRecordFile(), `fireside-record-${dayAt()}.json`);
}
