import{s as i,a as t,k as h,f as l,au as m,ai as f,g as p,r as y,t as g,a$ as v,bi as k,F as w,B as d}from"./index-OpcK0SC_.js";/**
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
 */const M=[["path",{d:"M18 6 6 18"}],["path",{d:"m6 6 12 12"}]];function B({text:e}){const[r,s]=i(""),n=()=>navigator.clipboard.writeText(e).then(()=>s(e)),c=r===e;return t("div",{class:"copyable",children:[t("code",{children:e}),isSecureContext&&t(h,{icon:c?m:C,label:c?l.copied:l.copy,onClick:n})]})}function b(e,r){const[s,n]=i({busy:!1});async function c(...a){n({busy:!0});try{await e(...a),n({busy:!1})}catch(o){const u=p(o);n({busy:!1,problem:u}),r?.(u)}y()}return{run:c,...s}}function x(e){return b(e,r=>g(r.message))}function E(e){const[r,s]=i({}),[n,c]=i(0);return f(()=>{const a=new AbortController;return s({}),e(a.signal).then(o=>s({data:o}),o=>a.signal.aborted||s({problem:p(o)})),()=>a.abort()},[n]),{...r,retry:()=>c(n+1)}}function S({title:e,onClose:r,children:s}){const n=v(null);return k(()=>{const c=document.activeElement;return n.current?.showModal(),()=>queueMicrotask(()=>c instanceof HTMLElement&&c.focus({preventScroll:!0}))},[]),t("dialog",{ref:n,class:"sheet","aria-label":e,onClose:r,onPointerDown:c=>c.target===n.current&&r(),children:t("div",{class:"stack",children:[t("div",{class:"sheet-head",children:[t("h2",{children:e}),t(h,{icon:M,label:l.close,onClick:r})]}),s]})})}function F({title:e,text:r,verb:s,kind:n="danger",onConfirm:c,onClose:a}){const o=b(()=>c().then(a));return t(S,{title:e,onClose:a,children:[t("p",{children:r}),t(w,{problem:o.problem}),t("div",{class:"pair",children:[t(d,{onClick:a,children:l.cancel}),t(d,{kind:n,busy:o.busy,onClick:o.run,children:s})]})]})}export{B as C,P,S,M as X,b as a,F as b,E as c,x as u};
