import{bk as u,bz as h,a as e,I as m,g as d,X as b,o as f,F as p,B as o,bA as g,b3 as l,a2 as k}from"./index-Qdrq1hSg.js";import{a as w,R as y}from"./files-Bo30t_8u.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const P=[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const B=[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z"}]];function M({title:t,onClose:r,children:c}){const a=u(null);return h(()=>{const n=document.activeElement;return a.current?.showModal(),()=>queueMicrotask(()=>n instanceof HTMLElement&&n.focus({preventScroll:!0}))},[]),e("dialog",{ref:a,class:"sheet","aria-label":t,onClose:r,onPointerDown:n=>n.target===a.current&&r(),children:e("div",{class:"stack",children:[e("div",{class:"sheet-head",children:[e("h2",{children:t}),e(m,{icon:b,label:d.close,onClick:r})]}),c]})})}function S({title:t,text:r,verb:c,kind:a="danger",onConfirm:n,onClose:s}){const i=f(()=>n().then(s));return e(M,{title:t,onClose:s,children:[e("p",{children:r}),e(p,{problem:i.problem}),e("div",{class:"pair",children:[e(o,{onClick:s,children:d.cancel}),e(o,{kind:a,busy:i.busy,onClick:i.run,children:c})]})]})}function I({place:t}){return e(y,{children:g(t).map(({path:r,icon:c,label:a,detail:n})=>e(w,{to:r,start:e(k,{icon:c}),title:l(a),detail:n&&l(n)},r))})}export{S as C,I as M,P,M as S,B as a};
