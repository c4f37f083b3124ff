// Prints a dealing machine's file, given on standard input, as the npm package `pbn` reads it.
import pbn from "pbn";

process.stdin.pipe(pbn[`convert${process.argv[2].toUpperCase()}`]()).pipe(process.stdout);
