import{a as s,Q as i,i as o,W as r,am as d,aV as p,bc as l}from"./index-CUjKzGBF.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const v=[["path",{d:"M20 6 9 17l-5-5"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const f=[["path",{d:"m6 9 6 6 6-6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const g=[["path",{d:"M15 3h6v6"}],["path",{d:"M10 14 21 3"}],["path",{d:"M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const L=[["path",{d:"M3 12a9 9 0 0 1 9-9 9.75 9.75 0 0 1 6.74 2.74L21 8"}],["path",{d:"M21 3v5h-5"}],["path",{d:"M21 12a9 9 0 0 1-9 9 9.75 9.75 0 0 1-6.74-2.74L3 16"}],["path",{d:"M8 16H3v5"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M=[["path",{d:"m21 21-4.34-4.34"}],["circle",{cx:"11",cy:"11",r:"8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w=[["path",{d:"M10 5H3"}],["path",{d:"M12 19H3"}],["path",{d:"M14 3v4"}],["path",{d:"M16 17v4"}],["path",{d:"M21 12h-9"}],["path",{d:"M21 19h-5"}],["path",{d:"M21 5h-7"}],["path",{d:"M8 10v4"}],["path",{d:"M8 12H3"}]];function S({label:t,value:e,onInput:c}){return s("div",{class:"search",children:[s(i,{of:M,size:18}),s("input",{class:"input",type:"search","aria-label":t,placeholder:t,maxLength:200,value:e,onInput:a=>c(a.currentTarget.value)})]})}async function u(t,e,c={}){const{detail:a}=await o(r.method.getWatcher,{watcherId:t}),n=a?.watcher?.config??d(p);e(n),await o(r.method.updateWatcher,{watcherId:t,config:n,...c})}function b(t,{channels:e,policies:c,...a}){return u(t,h=>{h.channels=e??h.channels,h.policies=Object.assign(h.policies??d(l),c)},a)}function C(t,e,c){const a=document.createElement("a");a.href=URL.createObjectURL(new Blob([c],{type:e})),a.download=t,a.click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e4)}export{f as C,g as E,L as R,M as S,v as a,w as b,u as c,C as d,S as e,b as f};
