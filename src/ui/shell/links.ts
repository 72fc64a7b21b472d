/** A link to one of the site's own pages or files, wherever the site is. A page's path ends in a slash. */
export function siteLink(path = ''): string {
  const link = import.meta.env.BASE_URL + path;
  return import.meta.env.SSR ? link : inLocalStyle(link);
}

/**
 * Pages are built with links that name `index.html`, which every server understands. If this page came
 * from a folder's address, the server understands those too, and they are the better ones to share.
 */
export function inLocalStyle(link: string): string {
  const ending = location.pathname.endsWith('/index.html') ? '/index.html' : '/';
  return link.replace(/^([^?#]*)\/(?:index\.html)?(?=$|[?#])/, `$1${ending}`);
}

export function keepLinksInLocalStyle(): void {
  const restyle = (link: HTMLAnchorElement | null): void => {
    const written = link?.getAttribute('href');
    if (!link || !written || link.origin !== location.origin) return;
    if (inLocalStyle(written) !== written) link.href = inLocalStyle(link.href);
  };
  document.querySelectorAll('a').forEach(restyle);
  // Some links, such as search results, come later.
  for (const type of ['pointerover', 'focusin', 'click'])
    document.body.addEventListener(type, ({ target }) => {
      restyle((target as Element).closest('a'));
    });
}
