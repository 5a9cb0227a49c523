import{c as l,a as t,I as d,$ as p,N as s,f as c,P as m,O as h,a7 as f,a8 as u}from"./index-DaG7lWQD.js";import{C as M,P as v,W as S}from"./watcher-controls-kvWdPtdt.js";import{S as R,R as N,b as P}from"./files-DPDqG0tg.js";import{S as W}from"./index-CSYiDEN6.js";import{t as o}from"./strings-BAoNXvSK.js";import"./trouble-D0QrnrKq.js";import"./watcher-actions-CoGYBlVE.js";import"./search-BvpN9sZr.js";import"./fields-DsRB4UXV.js";import"./why-BFRxfdF8.js";/* empty css            *//**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function L({detail:{watcher:a,infoSources:n,warnings:r}}){if(!a)return null;const i=l()&&t(p,{children:[t(M,{watcher:a}),t(d,{icon:v,label:o.edit,to:`/stories/${a.id}/edit`})]});return t(m,{title:a.name,parent:"/watching",actions:i,wide:!0,children:[!a.enabled&&t(s,{tone:"neutral",children:o.paused}),[a.lastError,...r].filter(Boolean).map(e=>t(s,{children:c(e)},e)),t("div",{class:"columns",children:[t(W,{watcherId:a.id}),t("div",{class:"stack loose",children:[t(R,{title:o.sources,children:t(N,{children:n.map(e=>t(k,{source:e},`${e.kind} ${e.value}`))})}),t(S,{watcher:a})]})]})]})}function k({source:{kind:a,value:n,label:r,lastReadTs:i,lastError:e}}){return t(P,{start:t(f,{icon:a==="search"?u:a==="feed"?b:$,tone:e?"warn":"accent"}),title:r||n,detail:e?c(e):i?h(i):o.notRead})}export{L as default};
