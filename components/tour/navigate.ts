// Takes the reader to another page of the site, in the way that the site's own links do.

import { pageOf } from "../page/page-address.ts";

/** A query counts only if `href` has one. */
export function isAt(href: string): boolean {
  const url = new URL(href, document.baseURI);
  return pageOf(url) === pageOf() && (!url.search || url.search === location.search);
}

function opensHere(link: unknown): link is HTMLAnchorElement {
  return link instanceof HTMLAnchorElement && link.origin === location.origin &&
    ["", "_self"].includes(link.target) && !link.hasAttribute("download");
}

/** Whether a click was on a link to another page of the site. */
export function leadsAway(click: Event): boolean {
  return click.composedPath().some((node) => opensHere(node) && !isAt(node.href));
}

/** Some routers hear every link. Others hear only their own, so one of the page's is used if there is one. */
export function navigate(href: string): void {
  const url = new URL(href, document.baseURI);
  if (url.origin !== location.origin) return;
  const own = [...document.links].find((link) =>
    opensHere(link) && link.search === url.search && pageOf(new URL(link.href)) === pageOf(url) &&
    // Such a link may log out or delete.
    !link.matches("[data-method], [data-turbo-method]")
  );
  if (own) return own.click();
  const link = Object.assign(document.createElement("a"), { href, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
}
