// What a person has typed outlives a reload. It may tell of a patient, so it goes when the tab closes.

/** `[state, keep]`: the object that was last kept under this name, and a function that keeps it again. */
export function kept(name, initial) {
  const state = { ...initial, ...JSON.parse(sessionStorage.getItem(name)) };
  const keep = () => {
    try {
      sessionStorage.setItem(name, JSON.stringify(state));
    } catch {
      // It is past the browser's quota, and an older copy must not come back in its place.
      sessionStorage.removeItem(name);
    }
  };
  return [state, keep];
}
