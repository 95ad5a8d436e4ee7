// Cuts from Lit's ReactiveElement the features that no element of the kit uses: decorators' metadata and initializers,
// `useDefault`, attributes of type Object or Array, and hooks for polyfills. Lit's version is pinned for this.

import type { Plugin } from "rollup";

const UNUSED = [
  // Polyfills and version warnings
  /,p=a\.reactiveElementPolyfillSupport/,
  /,p\?\.\(\{ReactiveElement:y\}\),\(a\.reactiveElementVersions.*?"\)/,
  /c=a\.trustedTypes,/,
  /c\?c\.emptyScript:/,
  // Ways to declare a property or a converter that the kit does not use
  /s\.state&&\(s\.attribute=!1\),/,
  /,\.\.\.o\(t\)/,
  /getOwnPropertySymbols:o,/,
  /"function"==typeof t\.converter\?\{fromAttribute:t\.converter\}:/,
  // Object and Array
  /;break;case Object:case Array:t=null==t\?t:JSON\.stringify\(t\)/,
  /;break;case Object:case Array:try\{.*?i=null\}/,
  // Decorators
  /Symbol\.metadata\?\?=.*?new WeakMap;/,
  /const t=this\[Symbol\.metadata\];.*?set\(t,i\)\}/,
  /static addInitializer.*?push\(t\)\}/,
  /void 0!==t\.l&&\(this\.l=\[\.\.\.t\.l\]\),/,
  /,this\.constructor\.l\?\.forEach\(t=>t\(this\)\)/,
  // useDefault
  /useDefault:!1,/,
  /\?\?this\._\$Ej\?\.get\(e\)\?\?r/,
  /\|\|i\.useDefault&&.*?\(t,i\)\)/,
  /useDefault:i,(?=reflect:e)/,
  /i&&!\(this\._\$Ej\?\?=.*?void 0!==r\)\|\|/,
  /(?<=this\.hasUpdated)\|\|i(?=\|\|)/,
];

export function trimLit(): Plugin {
  return {
    name: "trim-lit",
    transform(code, id) {
      if (!/[\\/]reactive-element[\\/]reactive-element\.js$/.test(id)) return null;
      return UNUSED.reduce((rest, feature) => {
        if (!feature.test(rest)) throw new Error(`Lit has changed: reactive-element.js lacks ${feature}.`);
        return rest.replace(feature, "");
      }, code);
    },
  };
}
