import{b as d,a as c,I as h,g as t,aG as p,Z as i,$ as l,ay as u}from"./index-Qdrq1hSg.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w=[["path",{d:"m9 18 6-6-6-6"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const f=[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b=[["path",{d:"M15 21v-5a1 1 0 0 0-1-1h-4a1 1 0 0 0-1 1v5"}],["path",{d:"M17.774 10.31a1.12 1.12 0 0 0-1.549 0 2.5 2.5 0 0 1-3.451 0 1.12 1.12 0 0 0-1.548 0 2.5 2.5 0 0 1-3.452 0 1.12 1.12 0 0 0-1.549 0 2.5 2.5 0 0 1-3.77-3.248l2.889-4.184A2 2 0 0 1 7 2h10a2 2 0 0 1 1.653.873l2.895 4.192a2.5 2.5 0 0 1-3.774 3.244"}],["path",{d:"M4 10.95V19a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-8.05"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const y=[["path",{d:"M10 11v6"}],["path",{d:"M14 11v6"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6"}],["path",{d:"M3 6h18"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2"}]];function m({text:a}){const[s,n]=d(""),e=()=>navigator.clipboard.writeText(a).then(()=>n(a)),o=s===a;return c("div",{class:"copyable",children:[c("code",{children:a}),isSecureContext&&c(h,{icon:o?p:f,label:o?t.copied:t.copy,onClick:e})]})}function R({title:a,action:s,note:n,children:e}){return c("section",{class:"section","aria-label":a,children:[c("div",{class:"section-head",children:[c("h2",{children:a}),s]}),e,n&&c("p",{class:"soft",children:n})]})}function M({children:a}){return c("ul",{class:"card rows",children:a})}function r({start:a,over:s,title:n,detail:e,end:o}){return c(l,{children:[a,c("span",{class:"row-text",children:[s,c("span",{class:"row-title two-lines",children:n}),e&&c("span",{class:"soft",children:e})]}),o&&c("span",{class:"row-end",children:o})]})}function k({to:a,onClick:s,...n}){const e=c(l,{children:[c(r,{...n}),(a||s)&&!n.end&&c(i,{of:w,size:18})]});return c("li",{children:a?c("a",{class:"row",href:`#${a}`,children:e}):s?c("button",{type:"button",class:"row",onClick:s,children:e}):c("div",{class:"row",children:e})})}function C({on:a,onChange:s,disabled:n,...e}){return c("li",{children:c("label",{class:"row",children:[c(r,{...e}),c("input",{class:"covering",type:"checkbox",role:"switch",checked:a,"aria-checked":a,disabled:n,onChange:o=>s(o.currentTarget.checked)}),c("span",{class:"switch"})]})})}function g({children:a,open:s,...n}){return c("details",{class:"card fold",open:s,children:[c("summary",{class:"row",children:[c(r,{...n}),c(i,{of:u,size:18})]}),c("div",{class:"stack",children:a})]})}function S(a,s,n){const e=document.createElement("a");e.href=URL.createObjectURL(new Blob([n],{type:s})),e.download=a,e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}export{m as C,g as F,M as R,R as S,y as T,k as a,r as b,C as c,S as d,b as e};
