/** A link to one of the site's own pages that also works under a base path. */
export function siteLink(path = ''): string {
  return import.meta.env.BASE_URL + path;
}
