declare namespace App {
  interface Locals {
    /** The figure of the page being built. Formulas and controls read their first values from it. */
    figure: import('./figure/model/figure.ts').Figure;
    /** Its folder under lessons/, on a lesson's page. */
    lessonFolder: string;
  }
}
