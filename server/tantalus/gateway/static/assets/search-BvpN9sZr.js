import{bp as h,bz as d,a,y as u,l as i,Z as p,D as m,G as v,B as l,a4 as b,a8 as f}from"./index-DaG7lWQD.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const S=[["polyline",{points:"22 12 16 12 14 15 10 15 8 12 2 12"}],["path",{d:"M5.45 5.11 2 12v6a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2v-6l-3.45-6.89A2 2 0 0 0 16.76 4H7.24a2 2 0 0 0-1.79 1.11"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const k=[["path",{d:"M10 11v6"}],["path",{d:"M14 11v6"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6"}],["path",{d:"M3 6h18"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2"}]];function M({title:e,onClose:n,children:t}){const r=h(null);return d(()=>{const c=document.activeElement;return r.current?.showModal(),()=>queueMicrotask(()=>c instanceof HTMLElement&&c.focus({preventScroll:!0}))},[]),a("dialog",{ref:r,class:"sheet","aria-label":e,onClose:n,onPointerDown:c=>c.target===r.current&&n(),children:a("div",{class:"stack",children:[a("div",{class:"sheet-head",children:[a("h2",{children:e}),a(u,{icon:p,label:i.close,onClick:n})]}),t]})})}function y({title:e,text:n,verb:t,kind:r="danger",onConfirm:c,onClose:s}){const o=m(()=>c().then(s));return a(M,{title:e,onClose:s,children:[a("p",{children:n}),a(v,{problem:o.problem}),a("div",{class:"pair",children:[a(l,{onClick:s,children:i.cancel}),a(l,{kind:r,busy:o.busy,onClick:o.run,children:t})]})]})}function I({label:e,value:n,onInput:t}){return a("div",{class:"search",children:[a(b,{of:f,size:18}),a("input",{class:"input",type:"search","aria-label":e,placeholder:e,maxLength:200,value:n,onInput:r=>t(r.currentTarget.value)})]})}export{y as C,S as I,M as S,k as T,I as a};
