import{l,a as t,V as d,$ as p,N as s,n as c,P as m,G as h,X as u}from"./index-OpcK0SC_.js";import{C as f,P as M,W as v}from"./watcher-controls-BK4Di41P.js";import{S,R,b as N,a as P}from"./menu-KhOjAsg7.js";import{S as W}from"./index-Dd9hKeGp.js";import{t as o}from"./strings-BLvKNsxm.js";import"./confirm-CtpGM5MQ.js";import"./trouble-BbjMR-3-.js";import"./watcher-actions-Jhe0NV2U.js";import"./watcher-changes-Cd_BJZVy.js";import"./paged-BJWCpZwQ.js";import"./why--h0aZsCZ.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function F({detail:{watcher:a,infoSources:n,warnings:r}}){if(!a)return null;const i=l()&&t(p,{children:[t(f,{watcher:a}),t(d,{icon:M,label:o.edit,to:`/stories/${a.id}/edit`})]});return t(m,{title:a.name,parent:"/watching",actions:i,wide:!0,children:[!a.enabled&&t(s,{tone:"neutral",children:o.paused}),[a.lastError,...r].filter(Boolean).map(e=>t(s,{children:c(e)},e)),t("div",{class:"columns",children:[t(W,{watcherId:a.id}),t("div",{class:"stack loose",children:[t(S,{title:o.sources,children:t(R,{children:n.map(e=>t(k,{source:e},`${e.kind} ${e.value}`))})}),t(v,{watcher:a})]})]})]})}function k({source:{kind:a,value:n,label:r,lastReadTs:i,lastError:e}}){return t(P,{start:t(u,{icon:a==="search"?N:a==="feed"?b:$,tone:e?"warn":"accent"}),title:r||n,detail:e?c(e):i?h(i):o.notRead})}export{F as default};
