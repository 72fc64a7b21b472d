declare namespace App {
  interface Locals {
    /** The figure of the page being built. Formulas and controls read their first values from it. */
    figure: import('./figure/model/figure.ts').Figure;
    /** Its folder under lessons/, on a lesson's page. */
    lessonFolder: string;
    /** Of the steps in its text, in order. */
    stepIds: string[];
    /** How many terms have shown their meaning so far, which gives each an id. */
    termCount?: number;
    /** The page has no header and no footer. */
    isBare?: boolean;
  }
}

// scripts/programLibraries.ts makes these.
declare module '*?bundle' {
  const commonJs: string;
  export default commonJs;
}
declare module 'virtual:programs/libraries' {
  const commonJsByName: Readonly<Record<string, string>>;
  export default commonJsByName;
}
declare module 'virtual:programs/names' {
  const names: { three: string[]; members: Record<string, string>; modules: string[] };
  export default names;
}
declare module 'virtual:programs/project' {
  const project: { versions: Record<string, string>; picklab: string };
  export default project;
}
declare module 'virtual:declarations/*' {
  const textByPath: Readonly<Record<string, string>>;
  export default textByPath;
}
