import{a as s,Q as l,$ as o,bs as h,z as t,_ as d}from"./index-CUjKzGBF.js";import{C as u}from"./files-DfOuXLHx.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w=[["path",{d:"m9 18 6-6-6-6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const m=[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const g=[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z"}]];function x({title:c,action:r,note:e,children:n}){return s("section",{class:"section","aria-label":c,children:[s("div",{class:"section-head",children:[s("h2",{children:c}),r]}),n,e&&s("p",{class:"soft",children:e})]})}function f({children:c}){return s("ul",{class:"card rows",children:c})}function i({start:c,over:r,title:e,detail:n,end:a}){return s(o,{children:[c,s("span",{class:"row-text",children:[r,s("span",{class:"row-title two-lines",children:e}),n&&s("span",{class:"soft",children:n})]}),a&&s("span",{class:"row-end",children:a})]})}function p({to:c,onClick:r,...e}){const n=s(o,{children:[s(i,{...e}),(c||r)&&!e.end&&s(l,{of:w,size:18})]});return s("li",{children:c?s("a",{class:"row",href:`#${c}`,children:n}):r?s("button",{type:"button",class:"row",onClick:r,children:n}):s("div",{class:"row",children:n})})}function v({on:c,onChange:r,disabled:e,...n}){return s("li",{children:s("label",{class:"row",children:[s(i,{...n}),s("input",{class:"covering",type:"checkbox",role:"switch",checked:c,"aria-checked":c,disabled:e,onChange:a=>r(a.currentTarget.checked)}),s("span",{class:"switch"})]})})}function R({children:c,open:r,...e}){return s("details",{class:"card fold",open:r,children:[s("summary",{class:"row",children:[s(i,{...e}),s(l,{of:u,size:18})]}),s("div",{class:"stack",children:c})]})}function z({place:c}){return s(f,{children:h(c).map(({path:r,icon:e,label:n,detail:a})=>s(p,{to:r,start:s(d,{icon:e}),title:t(n),detail:a&&t(a)},r))})}export{R as F,z as M,m as P,f as R,x as S,g as a,p as b,v as c,i as d};
