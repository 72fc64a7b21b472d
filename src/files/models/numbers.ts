/** A pattern for all of a number. Loaders use `parseFloat`, which reads "1,5" as 1. */
export const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?`;
