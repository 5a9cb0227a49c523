import{c as l,a as t,I as d,$ as m,N as s,P as p,G as h,a2 as f}from"./index-DNqFz2pL.js";import{f as c}from"./daemon-words-Ch48HgMq.js";import{C as u,P as M,W as S}from"./watcher-controls-OKFozJhA.js";import{S as v,R,b as N}from"./menu-Byjd-bnF.js";import{S as P}from"./index-DkwRTCLT.js";import{t as i}from"./strings-C2_Oi2CA.js";import{S as W}from"./files-BffYn0cy.js";import"./confirm-CNTEtJV-.js";import"./trouble-C7cTuQg_.js";import"./watcher-actions-BMiFlEKG.js";import"./paged-DCJWU8yr.js";import"./fields-CCf8WnV_.js";import"./why-Cj_wDkzM.js";/* empty css            *//**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function j({detail:{watcher:o,infoSources:r,warnings:n}}){if(!o)return null;const e=l()&&t(m,{children:[t(u,{watcher:o}),t(d,{icon:M,label:i.edit,to:`/stories/${o.id}/edit`})]});return t(p,{title:o.name,parent:"/watching",actions:e,wide:!0,children:[!o.enabled&&t(s,{tone:"neutral",children:i.paused}),[o.lastError,...n].filter(Boolean).map(a=>t(s,{children:c(a)},a)),t("div",{class:"columns",children:[t(P,{watcherId:o.id}),t("div",{class:"stack loose",children:[t(v,{title:i.sources,children:t(R,{children:r.map(a=>t(k,{source:a},`${a.kind} ${a.value}`))})}),t(S,{watcher:o})]})]})]})}function k({source:{kind:o,value:r,label:n,lastReadTs:e,lastError:a}}){return t(N,{start:t(f,{icon:o==="search"?W:o==="feed"?b:$,tone:a?"warn":"accent"}),title:n||r,detail:a?c(a):e?h(e):i.notRead})}export{j as default};
