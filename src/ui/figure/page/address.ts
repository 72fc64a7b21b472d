/** The step that this page's address names, and the code of the figure's state if it has one. */
export function addressed(): { stepId: string; code: string | undefined } {
  const [stepId = '', code] = location.hash.slice(1).split(/~|%7E/i);
  return { stepId, code };
}
