import{a as e,a4 as d,$ as u,ax as f,k as o,W as h,ap as w,bk as p,bi as b,bA as g,T as l,a7 as m}from"./index-DaG7lWQD.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const R=[["path",{d:"m9 18 6-6-6-6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M=[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const L=[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const S=[["path",{d:"M3 12a9 9 0 0 1 9-9 9.75 9.75 0 0 1 6.74 2.74L21 8"}],["path",{d:"M21 3v5h-5"}],["path",{d:"M21 12a9 9 0 0 1-9 9 9.75 9.75 0 0 1-6.74-2.74L3 16"}],["path",{d:"M8 16H3v5"}]];function W({title:a,action:s,note:n,children:c}){return e("section",{class:"section","aria-label":a,children:[e("div",{class:"section-head",children:[e("h2",{children:a}),s]}),c,n&&e("p",{class:"soft",children:n})]})}function v({children:a}){return e("ul",{class:"card rows",children:a})}function i({start:a,over:s,title:n,detail:c,end:t}){return e(u,{children:[a,e("span",{class:"row-text",children:[s,e("span",{class:"row-title two-lines",children:n}),c&&e("span",{class:"soft",children:c})]}),t&&e("span",{class:"row-end",children:t})]})}function y({to:a,onClick:s,...n}){const c=e(u,{children:[e(i,{...n}),(a||s)&&!n.end&&e(d,{of:R,size:18})]});return e("li",{children:a?e("a",{class:"row",href:`#${a}`,children:c}):s?e("button",{type:"button",class:"row",onClick:s,children:c}):e("div",{class:"row",children:c})})}function C({on:a,onChange:s,disabled:n,...c}){return e("li",{children:e("label",{class:"row",children:[e(i,{...c}),e("input",{class:"covering",type:"checkbox",role:"switch",checked:a,"aria-checked":a,disabled:n,onChange:t=>s(t.currentTarget.checked)}),e("span",{class:"switch"})]})})}function P({children:a,open:s,...n}){return e("details",{class:"card fold",open:s,children:[e("summary",{class:"row",children:[e(i,{...n}),e(d,{of:f,size:18})]}),e("div",{class:"stack",children:a})]})}async function k(a,s,n={}){const{detail:c}=await o(h.method.getWatcher,{watcherId:a}),t=c?.watcher?.config??w(p);s(t),await o(h.method.updateWatcher,{watcherId:a,config:t,...n})}function U(a,{channels:s,policies:n,...c}){return k(a,r=>{r.channels=s??r.channels,r.policies=Object.assign(r.policies??w(b),n)},c)}function j({place:a}){return e(v,{children:g(a).map(({path:s,icon:n,label:c,detail:t})=>e(y,{to:s,start:e(m,{icon:n}),title:l(c),detail:t&&l(t)},s))})}function z(a,s,n){const c=document.createElement("a");c.href=URL.createObjectURL(new Blob([n],{type:s})),c.download=a,c.click(),setTimeout(()=>URL.revokeObjectURL(c.href),6e4)}export{P as F,j as M,M as P,v as R,W as S,L as a,y as b,i as c,z as d,C as e,k as f,S as g,U as h};
