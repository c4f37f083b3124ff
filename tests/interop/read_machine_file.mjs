// Prints the tags that the npm package `pbn` finds in a dealing machine's file, given on
// standard input.
import pbn from "pbn";

process.stdin.pipe(pbn[`convert${process.argv[2].toUpperCase()}`]()).on("data", (item) => {
  if (item.type === "tag") console.log(`[${item.name} "${item.value}"]`);
});
