import{c as l,a as t,I as d,$ as m,N as s,f as c,P as p,J as h,a2 as f}from"./index-B7HsQSVR.js";import{C as u,P as M,W as S}from"./watcher-controls-DLozRter.js";import{S as v,R,b as N}from"./menu-DrF827T0.js";import{S as P}from"./index-Csb-4Fa6.js";import{t as i}from"./strings-BImywANu.js";import{S as W}from"./files-CivU9q1I.js";import"./confirm-C2QBWXWT.js";import"./trouble-CsYEPjHu.js";import"./watcher-actions-Dv-EywLM.js";import"./fields-BEnb8rOC.js";import"./why-UM7ETdR8.js";/* empty css            *//**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function L({detail:{watcher:a,infoSources:r,warnings:n}}){if(!a)return null;const o=l()&&t(m,{children:[t(u,{watcher:a}),t(d,{icon:M,label:i.edit,to:`/stories/${a.id}/edit`})]});return t(p,{title:a.name,parent:"/watching",actions:o,wide:!0,children:[!a.enabled&&t(s,{tone:"neutral",children:i.paused}),[a.lastError,...n].filter(Boolean).map(e=>t(s,{children:c(e)},e)),t("div",{class:"columns",children:[t(P,{watcherId:a.id}),t("div",{class:"stack loose",children:[t(v,{title:i.sources,children:t(R,{children:r.map(e=>t(k,{source:e},`${e.kind} ${e.value}`))})}),t(S,{watcher:a})]})]})]})}function k({source:{kind:a,value:r,label:n,lastReadTs:o,lastError:e}}){return t(N,{start:t(f,{icon:a==="search"?W:a==="feed"?b:$,tone:e?"warn":"accent"}),title:n||r,detail:e?c(e):o?h(o):i.notRead})}export{L as default};
