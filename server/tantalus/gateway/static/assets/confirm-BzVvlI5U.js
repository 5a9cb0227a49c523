import{s as i,a as n,k as h,f as l,at as m,ah as f,g as p,r as y,t as g,b5 as v,bi as k,F as w,B as d}from"./index-CkeDJ24M.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const C=[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const P=[["path",{d:"M5 12h14"}],["path",{d:"M12 5v14"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M=[["path",{d:"M18 6 6 18"}],["path",{d:"m6 6 12 12"}]];function B({text:e}){const[r,s]=i(""),t=()=>navigator.clipboard.writeText(e).then(()=>s(e)),c=r===e;return n("div",{class:"copyable",children:[n("code",{children:e}),isSecureContext&&n(h,{icon:c?m:C,label:c?l.copied:l.copy,onClick:t})]})}function b(e,r){const[s,t]=i({busy:!1});async function c(...a){t({busy:!0});try{await e(...a),t({busy:!1})}catch(o){const u=p(o);t({busy:!1,problem:u}),r?.(u)}y()}return{run:c,...s}}function x(e){return b(e,r=>g(r.message))}function E(e){const[r,s]=i({}),[t,c]=i(0);return f(()=>{const a=new AbortController;return s({}),e(a.signal).then(o=>s({data:o}),o=>a.signal.aborted||s({problem:p(o)})),()=>a.abort()},[t]),{...r,retry:()=>c(t+1)}}function S({title:e,onClose:r,children:s}){const t=v(null);return k(()=>{const c=document.activeElement;return t.current?.showModal(),()=>queueMicrotask(()=>c instanceof HTMLElement&&c.focus({preventScroll:!0}))},[]),n("dialog",{ref:t,class:"sheet","aria-label":e,onClose:r,onPointerDown:c=>c.target===t.current&&r(),children:n("div",{class:"stack",children:[n("div",{class:"sheet-head",children:[n("h2",{children:e}),n(h,{icon:M,label:l.close,onClick:r})]}),s]})})}function F({title:e,text:r,verb:s,kind:t="danger",onConfirm:c,onClose:a}){const o=b(()=>c().then(a));return n(S,{title:e,onClose:a,children:[n("p",{children:r}),n(w,{problem:o.problem}),n("div",{class:"pair",children:[n(d,{onClick:a,children:l.cancel}),n(d,{kind:t,busy:o.busy,onClick:o.run,children:s})]})]})}export{B as C,P,S,M as X,b as a,F as b,E as c,x as u};
