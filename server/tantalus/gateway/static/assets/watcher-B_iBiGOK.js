import{c as l,a as t,a1 as d,$ as m,N as s,k as c,P as p,H as h,a2 as f}from"./index-CY2wfZiV.js";import{C as u,P as M,W as S}from"./watcher-controls-DelXXoMZ.js";import{S as v,R,b as k}from"./menu-C2IsQIfp.js";import{S as H}from"./index-BEVMRw5e.js";import{t as i}from"./strings-AI7SrIt-.js";import{S as N}from"./files-BAy5z5YG.js";import"./confirm-Cemkdztb.js";import"./trouble-C-CpA5Bd.js";import"./watcher-actions-BGRrE33d.js";import"./fields-DOr6rGyJ.js";import"./why-nJqy8y-6.js";/* empty css            *//**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const P=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const W=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function V({detail:{watcher:a,infoSources:r,warnings:n}}){if(!a)return null;const o=l()&&t(m,{children:[t(u,{watcher:a}),t(d,{icon:M,label:i.edit,to:`/stories/${a.id}/edit`})]});return t(p,{title:a.name,parent:"/watching",actions:o,wide:!0,children:[!a.enabled&&t(s,{tone:"neutral",children:i.paused}),[a.lastError,...n].filter(Boolean).map(e=>t(s,{children:c(e)},e)),t("div",{class:"columns",children:[t(H,{watcherId:a.id}),t("div",{class:"stack loose",children:[t(v,{title:i.sources,children:t(R,{children:r.map(e=>t($,{source:e},`${e.kind} ${e.value}`))})}),t(S,{watcher:a})]})]})]})}function $({source:{kind:a,value:r,label:n,lastReadTs:o,lastError:e}}){return t(k,{start:t(f,{icon:a==="search"?N:a==="feed"?W:P,tone:e?"warn":"accent"}),title:n||r,detail:e?c(e):o?h(o):i.notRead})}export{V as default};
