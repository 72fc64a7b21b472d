let hasAsked = false;

/**
 * Asks the browser not to evict this site's storage when the disk runs low. Call it after saving
 * someone's work, and never on a mere visit: Firefox puts the question to the user.
 */
export function keepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no `navigator.storage`, and some browsers have one with no `persist`.
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  // A refusal changes nothing: the work is stored as before.
  storage?.persist?.().catch(() => false);
}
