import{a as s,I as t,$ as o,al as d,bh as h,aL as i,X as u}from"./index-OpcK0SC_.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w=[["path",{d:"m9 18 6-6-6-6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const y=[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const m=[["path",{d:"m21 21-4.34-4.34"}],["circle",{cx:"11",cy:"11",r:"8"}]];function v({title:c,action:a,note:n,children:r}){return s("section",{class:"section","aria-label":c,children:[s("div",{class:"section-head",children:[s("h2",{children:c}),a]}),r,n&&s("p",{class:"soft",children:n})]})}function f({children:c}){return s("ul",{class:"card rows",children:c})}function l({start:c,over:a,title:n,detail:r,end:e}){return s(o,{children:[c,s("span",{class:"row-text",children:[a,s("span",{class:"row-title two-lines",children:n}),r&&s("span",{class:"soft",children:r})]}),e&&s("span",{class:"row-end",children:e})]})}function p({to:c,onClick:a,...n}){const r=s(o,{children:[s(l,{...n}),(c||a)&&!n.end&&s(t,{of:w,size:18})]});return s("li",{children:c?s("a",{class:"row",href:`#${c}`,children:r}):a?s("button",{type:"button",class:"row",onClick:a,children:r}):s("div",{class:"row",children:r})})}function R({on:c,onChange:a,disabled:n,...r}){return s("li",{children:s("label",{class:"row",children:[s(l,{...r}),s("input",{class:"covering",type:"checkbox",role:"switch",checked:c,"aria-checked":c,disabled:n,onChange:e=>a(e.currentTarget.checked)}),s("span",{class:"switch"})]})})}function g({children:c,open:a,...n}){return s("details",{class:"card fold",open:a,children:[s("summary",{class:"row",children:[s(l,{...n}),s(t,{of:d,size:18})]}),s("div",{class:"stack",children:c})]})}function x({place:c}){return s(f,{children:h(c).map(({path:a,icon:n,label:r,detail:e})=>s(p,{to:a,start:s(u,{icon:n}),title:i(r),detail:e&&i(e)},a))})}export{g as F,x as M,y as P,f as R,v as S,p as a,m as b,l as c,R as d};
