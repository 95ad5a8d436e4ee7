// Questions to MDN's browser compatibility data.

import data from "@mdn/browser-compat-data" with { type: "json" };

export { data };

/** The feature at a path such as "css.selectors.has", if there is one. */
export function featureAt(path) {
  return path.split(".").reduce((node, key) => node && Object.hasOwn(node, key) ? node[key] : undefined, data)
    ?.__compat;
}

/** Which of `browsers`, such as `{ safari: 16.4 }`, lack the feature under any of these prefixes. */
export function lacking(path, browsers, prefixes = [""]) {
  const { support } = featureAt(path);
  const number = (version) => parseFloat(String(version).replace("≤", ""));
  return Object.entries(browsers).filter(([name, version]) =>
    ![support[name]].flat().some(({ version_added, version_removed, prefix = "", flags, alternative_name }) =>
      number(version_added) <= version && !(number(version_removed) <= version) &&
      prefixes.includes(prefix) &&
      !flags && !alternative_name
    )
  ).map(([name]) => name);
}
