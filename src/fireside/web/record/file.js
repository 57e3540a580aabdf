// The file that takes a record to any other Fireside.

import { saveFile } from "../device/files.js";
import { messageOf, say } from "../ui/notices.js";
import { dayAt } from "./days.js";
import { mergeRecord, yourRecord } from "./record.js";

const MAX_BYTES = 2_000_000;

/** @param {File} file */
export async function isRecordFile(file) {
  return /"format"\s*:\s*"fireside record"/.test(await file.slice(0, MAX_BYTES).text());
}

/** @param {File} file */
export async function addRecordFile(file) {
  try {
    if (file.size > MAX_BYTES) throw new Error("It is larger than the limit of 2 MB.");
    mergeRecord(await file.text());
  } catch (error) {
    throw new Error(`“${file.name}” cannot be added. ${messageOf(error)}`);
  }
  say("That record is added to this one.");
}

export function saveRecordFile() {
  const content = new Blob([JSON.stringify(yourRecord())], { type: "application/json" });
  saveFile(content, `fireside-record-${dayAt()}.json`);
}
