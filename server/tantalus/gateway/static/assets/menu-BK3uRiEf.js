import{a as s,G as l,$ as o,bh as h,bi as d,aF as t,Z as u}from"./index-BE2X7efJ.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w=[["path",{d:"m9 18 6-6-6-6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const y=[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const g=[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z"}]];function x({title:c,action:e,note:r,children:n}){return s("section",{class:"section","aria-label":c,children:[s("div",{class:"section-head",children:[s("h2",{children:c}),e]}),n,r&&s("p",{class:"soft",children:r})]})}function f({children:c}){return s("ul",{class:"card rows",children:c})}function i({start:c,over:e,title:r,detail:n,end:a}){return s(o,{children:[c,s("span",{class:"row-text",children:[e,s("span",{class:"row-title two-lines",children:r}),n&&s("span",{class:"soft",children:n})]}),a&&s("span",{class:"row-end",children:a})]})}function p({to:c,onClick:e,...r}){const n=s(o,{children:[s(i,{...r}),(c||e)&&!r.end&&s(l,{of:w,size:18})]});return s("li",{children:c?s("a",{class:"row",href:`#${c}`,children:n}):e?s("button",{type:"button",class:"row",onClick:e,children:n}):s("div",{class:"row",children:n})})}function m({on:c,onChange:e,disabled:r,...n}){return s("li",{children:s("label",{class:"row",children:[s(i,{...n}),s("input",{class:"covering",type:"checkbox",role:"switch",checked:c,"aria-checked":c,disabled:r,onChange:a=>e(a.currentTarget.checked)}),s("span",{class:"switch"})]})})}function v({children:c,open:e,...r}){return s("details",{class:"card fold",open:e,children:[s("summary",{class:"row",children:[s(i,{...r}),s(l,{of:h,size:18})]}),s("div",{class:"stack",children:c})]})}function R({place:c}){return s(f,{children:d(c).map(({path:e,icon:r,label:n,detail:a})=>s(p,{to:e,start:s(u,{icon:r}),title:t(n),detail:a&&t(a)},e))})}export{v as F,R as M,y as P,f as R,x as S,p as a,g as b,i as c,m as d};
