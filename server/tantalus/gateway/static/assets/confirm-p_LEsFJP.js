import{b as i,a as t,l as h,h as l,Y as m,i as b,r as f,t as y,bc as g,bp as v,X as w,F as C,B as d}from"./index-1eroUzP0.js";import{b as k}from"./files-cPnQ0qJS.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M=[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const B=[["path",{d:"M5 12h14"}],["path",{d:"M12 5v14"}]];function x({text:e}){const[r,s]=i(""),n=()=>navigator.clipboard.writeText(e).then(()=>s(e)),c=r===e;return t("div",{class:"copyable",children:[t("code",{children:e}),isSecureContext&&t(h,{icon:c?k:M,label:c?l.copied:l.copy,onClick:n})]})}function p(e,r){const[s,n]=i({busy:!1});async function c(...o){n({busy:!0});try{await e(...o),n({busy:!1})}catch(a){const u=b(a);n({busy:!1,problem:u}),r?.(u)}f()}return{run:c,...s}}function E(e){return p(e,r=>y(r.message))}function F(e){const[r,s]=i({}),[n,c]=i(0);return m(()=>{const o=new AbortController;return s({}),e(o.signal).then(a=>s({data:a}),a=>o.signal.aborted||s({problem:b(a)})),()=>o.abort()},[n]),{...r,retry:()=>c(n+1)}}function S({title:e,onClose:r,children:s}){const n=g(null);return v(()=>{const c=document.activeElement;return n.current?.showModal(),()=>queueMicrotask(()=>c instanceof HTMLElement&&c.focus({preventScroll:!0}))},[]),t("dialog",{ref:n,class:"sheet","aria-label":e,onClose:r,onPointerDown:c=>c.target===n.current&&r(),children:t("div",{class:"stack",children:[t("div",{class:"sheet-head",children:[t("h2",{children:e}),t(h,{icon:w,label:l.close,onClick:r})]}),s]})})}function O({title:e,text:r,verb:s,kind:n="danger",onConfirm:c,onClose:o}){const a=p(()=>c().then(o));return t(S,{title:e,onClose:o,children:[t("p",{children:r}),t(C,{problem:a.problem}),t("div",{class:"pair",children:[t(d,{onClick:o,children:l.cancel}),t(d,{kind:n,busy:a.busy,onClick:a.run,children:s})]})]})}export{x as C,B as P,S,p as a,O as b,F as c,E as u};
