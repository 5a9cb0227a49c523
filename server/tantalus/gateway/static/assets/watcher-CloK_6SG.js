import{c as l,a as t,a1 as d,$ as m,N as s,P as p,J as h,a2 as f,a3 as u}from"./index-Qdrq1hSg.js";import{f as c}from"./daemon-words-DF_7-pBo.js";import{C as M,P as v,W as S}from"./watcher-controls-DR7FpFd9.js";import{S as R,R as N,a as P}from"./files-Bo30t_8u.js";import{S as W}from"./index-ewWYYIzV.js";import{t as i}from"./strings-DgGm2Csr.js";import"./trouble-BI1KkQsA.js";import"./watcher-actions-WZplqGMv.js";import"./menu-D1xYAn7J.js";import"./fields-CyIT6xoK.js";import"./why-Cy4yj_Mu.js";/* empty css            *//**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const k=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function L({detail:{watcher:a,infoSources:r,warnings:n}}){if(!a)return null;const o=l()&&t(m,{children:[t(M,{watcher:a}),t(d,{icon:v,label:i.edit,to:`/stories/${a.id}/edit`})]});return t(p,{title:a.name,parent:"/watching",actions:o,wide:!0,children:[!a.enabled&&t(s,{tone:"neutral",children:i.paused}),[a.lastError,...n].filter(Boolean).map(e=>t(s,{children:c(e)},e)),t("div",{class:"columns",children:[t(W,{watcherId:a.id}),t("div",{class:"stack loose",children:[t(R,{title:i.sources,children:t(N,{children:r.map(e=>t(x,{source:e},`${e.kind} ${e.value}`))})}),t(S,{watcher:a})]})]})]})}function x({source:{kind:a,value:r,label:n,lastReadTs:o,lastError:e}}){return t(P,{start:t(f,{icon:a==="search"?u:a==="feed"?k:$,tone:e?"warn":"accent"}),title:n||r,detail:e?c(e):o?h(o):i.notRead})}export{L as default};
