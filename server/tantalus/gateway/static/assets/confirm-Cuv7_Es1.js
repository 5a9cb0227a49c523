import{f as i,a as t,m as h,j as l,K as m,l as p,k as f,t as y,bg as g,bj as v,X as k,Z as w,B as d}from"./index-CUjKzGBF.js";import{a as C}from"./files-DfOuXLHx.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M=[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const B=[["path",{d:"M5 12h14"}],["path",{d:"M12 5v14"}]];function j({text:e}){const[r,s]=i(""),n=()=>navigator.clipboard.writeText(e).then(()=>s(e)),c=r===e;return t("div",{class:"copyable",children:[t("code",{children:e}),isSecureContext&&t(h,{icon:c?C:M,label:c?l.copied:l.copy,onClick:n})]})}function b(e,r){const[s,n]=i({busy:!1});async function c(...o){n({busy:!0});try{await e(...o),n({busy:!1})}catch(a){const u=p(a);n({busy:!1,problem:u}),r?.(u)}f()}return{run:c,...s}}function x(e){return b(e,r=>y(r.message))}function E(e){const[r,s]=i({}),[n,c]=i(0);return m(()=>{const o=new AbortController;return s({}),e(o.signal).then(a=>s({data:a}),a=>o.signal.aborted||s({problem:p(a)})),()=>o.abort()},[n]),{...r,retry:()=>c(n+1)}}function S({title:e,onClose:r,children:s}){const n=g(null);return v(()=>{const c=document.activeElement;return n.current?.showModal(),()=>queueMicrotask(()=>c instanceof HTMLElement&&c.focus({preventScroll:!0}))},[]),t("dialog",{ref:n,class:"sheet","aria-label":e,onClose:r,onPointerDown:c=>c.target===n.current&&r(),children:t("div",{class:"stack",children:[t("div",{class:"sheet-head",children:[t("h2",{children:e}),t(h,{icon:k,label:l.close,onClick:r})]}),s]})})}function O({title:e,text:r,verb:s,kind:n="danger",onConfirm:c,onClose:o}){const a=b(()=>c().then(o));return t(S,{title:e,onClose:o,children:[t("p",{children:r}),t(w,{problem:a.problem}),t("div",{class:"pair",children:[t(d,{onClick:o,children:l.cancel}),t(d,{kind:n,busy:a.busy,onClick:a.run,children:s})]})]})}export{j as C,B as P,S,b as a,O as b,E as c,x as u};
