// Which field an error message is about.

/** @import { Field } from "./fields.js" */

/**
 * The field whose flag or file a message names.
 * @param {string} message
 * @param {Field[]} fields
 */
export function fieldNamedIn(message, fields) {
  return firstIn(message, fields, (field) => {
    const files = field.files().map((file) => file.name);
    return field.isFlag && field.words().length > 0 ? [field.name, ...files] : files;
  });
}

/**
 * The field whose subject a message speaks of, as "South cannot hold 38 points" does of `--south`.
 * @param {string} message
 * @param {Field[]} fields
 */
export function fieldMentionedIn(message, fields) {
  const flags = fields.filter((field) => field.isFlag);
  return firstIn(message.toLowerCase(), flags, (field) => [field.name.replace("--", "")]);
}

/**
 * The field that has a sign earliest in the message.
 * @param {string} message
 * @param {Field[]} fields
 * @param {(field: Field) => string[]} signsOf
 */
function firstIn(message, fields, signsOf) {
  let first;
  let earliest = Infinity;
  for (const field of fields) {
    for (const sign of signsOf(field)) {
      const place = message.indexOf(sign);
      if (place >= 0 && place < earliest) {
        first = field;
        earliest = place;
      }
    }
  }
  return first;
}
