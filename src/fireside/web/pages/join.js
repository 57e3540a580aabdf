import { pageAddress } from "../server/address.js";
import { findTable } from "../server/api.js";

/**
 * An invitation's address, which leads straight to its table.
 * @param {HTMLElement} _root
 * @param {string} code
 */
export async function joinPage(_root, code) {
  if (!code) return location.replace(pageAddress(""));
  const { id } = await findTable(code);
  location.replace(pageAddress(`t/${id}`));
}
