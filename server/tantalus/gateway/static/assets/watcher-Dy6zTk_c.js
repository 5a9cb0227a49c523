import{l,a,a0 as d,$ as p,N as s,o as c,P as m,L as h,a1 as u}from"./index-BiTeNBhw.js";import{C as f,P as M,W as v}from"./watcher-controls-eM7SKVpX.js";import{S,R,b as N,a as P}from"./menu-DRsMnIBu.js";import{S as W}from"./index-cWNRx2QG.js";import{t as i}from"./strings-B0AusFqT.js";import"./trouble-Bka2NwWi.js";import"./watcher-actions-C7gaZhgx.js";import"./confirm-CLcjRlQG.js";import"./why-ju6HfIJz.js";/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 9H8"}],["path",{d:"M16 13H8"}],["path",{d:"M16 17H8"}]];/**
 * @license lucide v1.91.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b=[["path",{d:"M4 11a9 9 0 0 1 9 9"}],["path",{d:"M4 4a16 16 0 0 1 16 16"}],["circle",{cx:"5",cy:"19",r:"1"}]];function A({detail:{watcher:t,infoSources:n,warnings:r}}){if(!t)return null;const o=l()&&a(p,{children:[a(f,{watcher:t}),a(d,{icon:M,label:i.edit,to:`/stories/${t.id}/edit`})]});return a(m,{title:t.name,parent:"/watching",actions:o,wide:!0,children:[!t.enabled&&a(s,{tone:"neutral",children:i.paused}),[t.lastError,...r].filter(Boolean).map(e=>a(s,{children:c(e)},e)),a("div",{class:"columns",children:[a(W,{watcherId:t.id}),a("div",{class:"stack loose",children:[a(S,{title:i.sources,children:a(R,{children:n.map(e=>a(k,{source:e},`${e.kind} ${e.value}`))})}),a(v,{watcher:t})]})]})]})}function k({source:{kind:t,value:n,label:r,lastReadTs:o,lastError:e}}){return a(P,{start:a(u,{icon:t==="search"?N:t==="feed"?b:$,tone:e?"warn":"accent"}),title:r||n,detail:e?c(e):o?h(o):i.notRead})}export{A as default};
