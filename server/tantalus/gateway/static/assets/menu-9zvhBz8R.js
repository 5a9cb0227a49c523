import{aU as h,b5 as u,a,I as m,c as d,u as p,F as M,B as i,b6 as b,aA as l,Q as f}from"./index-gQ79Im-k.js";import{a as g,R as v}from"./rows-vXH5JS6c.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const R=[["path",{d:"M10.268 21a2 2 0 0 0 3.464 0"}],["path",{d:"M22 8c0-2.3-.8-4.3-2-6"}],["path",{d:"M3.262 15.326A1 1 0 0 0 4 17h16a1 1 0 0 0 .74-1.673C19.41 13.956 18 12.499 18 8A6 6 0 0 0 6 8c0 4.499-1.411 5.956-2.738 7.326"}],["path",{d:"M4 2C2.8 3.7 2 5.7 2 8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const S=[["path",{d:"M5 12h14"}],["path",{d:"M12 5v14"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const B=[["path",{d:"M18 6 6 18"}],["path",{d:"m6 6 12 12"}]];function k({title:r,onClose:e,children:c}){const t=h(null);return u(()=>{const n=document.activeElement;return t.current?.showModal(),()=>queueMicrotask(()=>n instanceof HTMLElement&&n.focus({preventScroll:!0}))},[]),a("dialog",{ref:t,class:"sheet","aria-label":r,onClose:e,onPointerDown:n=>n.target===t.current&&e(),children:a("div",{class:"stack",children:[a("div",{class:"sheet-head",children:[a("h2",{children:r}),a(m,{icon:B,label:d.close,onClick:e})]}),c]})})}function y({title:r,text:e,verb:c,kind:t="danger",onConfirm:n,onClose:s}){const o=p(()=>n().then(s));return a(k,{title:r,onClose:s,children:[a("p",{children:e}),a(M,{problem:o.problem}),a("div",{class:"pair",children:[a(i,{onClick:s,children:d.cancel}),a(i,{kind:t,busy:o.busy,onClick:o.run,children:c})]})]})}function A({place:r}){return a(v,{children:b(r).map(({path:e,icon:c,label:t,detail:n})=>a(g,{to:e,start:a(f,{icon:c}),title:l(t),detail:n&&l(n)},e))})}export{R as B,y as C,A as M,S as P,k as S,B as X};
